# en ba560b7f
game-goes-on = اللعبة مستمرة.
# en 1beb7e33
nothing-to-cancel = لا أنتظر منك أي نص، والزر لا يفعل شيئًا حتى تضغطه. لإنهاء لعبة أرسل /exit{ $at }.
# en e7ff5214
exit-which = { $name }، لك هنا كلمة تنتظر دورها. ماذا تريد أن تفعل؟
# en 4ea7d170
options-unknown = ليس عندي خيار باسم { $option }. أضف ما شئت مما يلي بعد /{ $command }{ $at }:
# en 25c3f72b
options-no-level = ليس في هذه الفئة كلمات من مستوى «{ $level }». جرّب مستوى آخر، أو لا تحدد المستوى.
# en f59a6f2c
options-categories = <b>الفئة:</b> { $choices }
# en 316af2f3
options-difficulties = <b>الصعوبة:</b> { $choices }
# en 669c5802
options-languages = <b>اللغة:</b> { $choices }
# en d044d370
options-variants = <b>النمط:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }، تم إيقافك عن اللعب هنا، فلم يُحسب ذلك.
# en c639078e
forget-wait = ما زلت أمسح بياناتك. حاول بعد ثوانٍ.
# en dd94c546
ask-again = كان في ردي اسم شخص مسح بياناته بعد ذلك. اطلب مرة أخرى من فضلك.
# en 6966a57e
no-hints-here = لا تلميحات في هذا النمط.
# en e4235bb5
cooling-down =
    أعطِ الآخرين فرصة: انتظر { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
# en 5acaa59c
share-spent = نفد نصيبك من المحاولات، فاترك هذه الكلمة للآخرين ما داموا يلعبون.
# en 1d21cd1d
on-the-bench = أوقفك أحد المشرفين، فلا يمكنك اللعب في المجموعة حاليًا.
# en 9ee1d1d9
thrown-out = لم تعد في تلك المجموعة.
# en 208efbcc
admins-only = هذا للمشرفين فقط هنا.
# en cea63b72
admins-only-there = هذا لمشرفي تلك المجموعة فقط.
# en 95536a15
could-not-check = لم أستطع معرفة المشرفين. حاول بعد قليل، وسيسهل الأمر لو صرتُ مشرفًا في المجموعة.
# en 045838a8
could-not-check-member = لم أستطع التأكد من أنك في تلك المجموعة. حاول بعد قليل، وسيسهل الأمر لو صرتُ مشرفًا فيها.
# en 3677231c
members-only = هذا لأعضاء المجموعة فقط. إن كنت مشرفًا مجهولًا هناك فاجعلني مشرفًا لأراك.
# en 0ec7effa
admin-unseen = لا أراك بين المشرفين. إن كنت مشرفًا مجهولًا فاجعلني مشرفًا لأتأكد.
# en 41d7e195
cannot-post-there = لا أستطيع النشر في تلك المجموعة الآن.
# en 5856ab2a
not-in-this-topic = لا ألعب في هذا الموضوع.
# en 9c02952f
guess-usage = اكتب تخمينك بعد الأمر: /guess{ $at } م
# en e9132314
use-the-buttons = يستطيع المشرفون المجهولون والقنوات التخمين بالأزرار.
# en aa8367b3
no-game = لا توجد لعبة جارية. أرسل /play{ $at } لبدء لعبة.
# en 1ae287a7
no-game-but-aside = لا توجد لعبة جارية، لكن هناك لعبة مؤجلة يعيدها زرها في الأعلى. أو أرسل /play.
# en d4a04cec
no-game-but-race = لا يجري الآن إلا سباق، وهو يُلعب في الخاص. الدخول من بطاقته، ولإنهائه أرسل /race{ $at } stop.
# en a32ba971
game-is-aside = هذه اللعبة مؤجلة. استأنفها أولًا.
# en aca7e89b
already-playing = هناك لعبة جارية الآن.
# en 3a7e6ea9
exit-not-yours =
    لا ينهي هذه اللعبة إلا من بدأها أو أحد المشرفين. ويستطيع الجميع ذلك بعد { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    } بلا لعب.
# en cf4d34e3
exit-too-soon = انتهت تلك اللعبة وبدأت لعبة جديدة. لإنهائها أيضًا انتظر بضع ثوانٍ.
# en 606e0b64
question-first = أجب عن سؤالي أولًا، أو أرسل /cancel.
# en 4588e69f
question-gone = أُغلق ذلك السؤال، فلم أفعل شيئًا بردك.
# en 53b592f3
meant-for-last-game = انتهت تلك اللعبة. إن كنت تقصد اللعبة الجديدة فأعد الإرسال.
# en d615d63c
option-not-here = هذا النمط لا يقبل الخيار «{ $option }».
# en a57560fd
button-expired = هذا الزر لم يعد يعمل.
# en 55181f51
question-not-yours = هذا السؤال لشخص آخر.
# en 5f2b078c
word-reported = شكرًا لك. أبلغت مدير البوت عن هذه الكلمة ودليلها.
# en 51e1c120
word-reported-already = سبق أن أبلغت عن هذه الكلمة.
# en 963dcda6
slow-down = لم أستطع مجاراة سرعتك، فلم يُحسب هذا. انتظر بضع ثوانٍ.
# en 646af49d
button-resume = استئنافها
# en dc8a2bd1
button-switch = الاستسلام وبدء الجديدة
# en 98fa3d66
button-withdraw-word = سحب كلمتي
# en f135d104
button-end-game = إنهاء اللعبة الجارية
# en 15e15c6d
button-report-word = ⚑ إبلاغ عن الكلمة
# en 9baa996e
button-report-yes = نعم، أبلغ عنها
# en b1d1fe15
word-report-ask = هل في كلمة { $word } أو دليلها خطأ؟ أستطيع إبلاغ مدير البوت.
# en 59f615d6
word-report-again = لإبلاغ مدير البوت عن هذه الكلمة اضغط مرة أخرى.
