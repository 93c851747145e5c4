# en eb1e48c1
mode-practice = تمرین
# en c6b2b31e
alone-summary = از { $total } کلمه، <b>{ $solved }</b> تا را حل کردی.
# en f5f7b69f
alone-missed = این‌ها را پیدا نکردی:
# en 26a7c1be
practice-changed = بعضی از این کلمه‌ها همراه فهرستشان حذف شده‌اند. برای بقیه /practice را بفرست.
# en 38cc66ed
practice-empty = چیزی برای تمرین نیست. هر کلمه‌ای که ببازی یا برایش راهنمایی بگیری، به اینجا می‌آید.
# en bbf9d123
practice-next = الان وقت تمرین هیچ کلمه‌ای نیست. کلمهٔ بعدی‌ات { $when } می‌آید.
# en baaab85f
private-only = این دستور برای چت خصوصی من است. آنجا برایم بفرست.
# en c083fb49
button-continue = ▶ ادامه
# en a4c66b04
button-retry = ▶ دوباره همین‌ها
