# en eb1e48c1
mode-practice = تدريب
# en c6b2b31e
alone-summary = حللت <b>{ $solved }</b> من { $total }.
# en f5f7b69f
alone-missed = فاتتك:
# en 26a7c1be
practice-changed = حُذفت بعض هذه الكلمات مع قائمتها. أرسل /practice للتدريب على الباقي.
# en 38cc66ed
practice-empty = لا كلمات للتدريب. تعود هنا كل كلمة تخسرها أو تحتاج فيها إلى تلميح.
# en bbf9d123
practice-next = لا تدريب الآن. تأتي كلمتك التالية { $when }.
# en baaab85f
private-only = هذا الأمر يعمل في الخاص فقط. أرسله إليّ هناك.
# en c083fb49
button-continue = ▶ متابعة
# en a4c66b04
button-retry = ▶ إعادة ما فاتني
