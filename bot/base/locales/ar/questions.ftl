# en b32eb70c
unknown-command = لا أعرف هذا الأمر. تجد كل الأوامر في /help.
# en 93d49ef0
try-again = حاول مرة أخرى، أو أرسل /cancel.
# en 6f529038
invitation-expired = انتهت صلاحية هذا الرابط أو سبق استخدامه. اطلب رابطًا جديدًا في المجموعة.
# en a66fd93f
invitation-not-yours = هذا الرابط لشخص آخر. اطلب رابطك في المجموعة.
# en ffbb951a
question-cancelled = تم الإلغاء.
# en f56476a4
guess-again = إن كان هذا تخمينًا في لعبتك فأرسله مرة أخرى.
# en 102d8bd1
exit-again = للاستسلام في لعبتك أرسل /exit مرة أخرى.
# en 50d7bfc2
cannot-take-that = أفهم الحروف والكلمات وقوائم الكلمات والأوامر التي في /help.
# en 800f6d20
done = تم
# en fc23b996
button-cancel = إلغاء
# en 38368d09
or-choose = أو اختر مما لديك:
