# en 810dc9fa
mode-lesson = درس
# en 4a1214f6
learn-which = دوست داری چه زبانی یاد بگیری؟
# en eb827b91
learn-level = از کجا شروع کنیم؟
# en 41651272
level-names =
    { $name ->
        [a1] تازه‌کارم
        [a2] مقدماتش را بلدم
       *[b1] کارم راه می‌افتد
    }
# en ef95e2e7
learn-topic = یک موضوع انتخاب کن.
# en 7009d7c5
learn-lesson = یک درس انتخاب کن.
# en 4f184af9
learn-unknown = دوره، سطح یا موضوعی به نام { $option } ندارم.
# en e1062d90
learn-own-language = با تو به همین زبان حرف می‌زنم، پس نمی‌توانم برایت ترجمه‌اش کنم. زبان مرا در /settings می‌توانی عوض کنی.
# en 8ab63f63
learn-due = وقت تمرین { $count } کلمه رسیده است.
# en 82330025
learn-finished = 🏆 همهٔ کلمه‌های این دوره را دیده‌ای. با تمرین یادت می‌مانند.
# en 5c2a7f71
learn-reminder = 🔔 درس بعدی منتظر توست.
# en edaadf28
lesson-how = <i>خوب نگاه کن. وقتی شروع کنی، این‌ها را پنهان می‌کنم و هر کدام را از روی معنی‌اش می‌پرسم.</i>
# en 065897eb
lesson-unfinished = وسط یک درس هستی.
# en 69f01264
lesson-skipped = پس این‌ها را بلدی. یک ماه دیگر می‌پرسم.
# en d86331c1
lesson-gone = آن درس دیگر نیست. بقیه را در /learn ببین.
# en 85e11f8d
lesson-limit = { $limit } درس نیمه‌کاره داری. اول یکی را تمام کن.
# en 87a05f20
lesson-synonym = این هم به سرنخ می‌خورد، پس فرصتی کم نمی‌شود. من دنبال کلمهٔ دیگری هستم.
# en 31681bef
lesson-not-that = این نیست. کلمهٔ من { $count } حرف دارد.
# en 4b1b5614
lesson-accents = ✍️ حواست به نشانه‌های حروف باشد.
# en 68616d6f
lesson-article = ✍️ حواست به حرف تعریف باشد.
# en 0e345c9f
lesson-summary = از { $total } کلمه، <b>{ $solved }</b> تا را بلد بودی.
# en b9d25287
lesson-not-yet = این‌ها را به‌زودی دوباره می‌پرسم:
# en 06c569d2
how-to-recall = <i>کل کلمه را بنویس، یا با دکمه‌ها هجی‌اش کن.</i>
# en daf4d3e8
recall-sure = ✅ بلد بودی: { $word }.
# en b38a23c6
recall-shaky = 👍 بالاخره پیدایش کردی: { $word }.
# en 04755f14
recall-forgotten = 🔁 هنوز نه: { $word }. دوباره می‌پرسم.
# en e5eb860e
recall-passed = بعداً دوباره می‌پرسم.
# en bbe6ec1d
progress-known = { $count } کلمه بلدی
# en cb3b58f7
progress-days = 🔥 { $days } روز پیاپی
# en 651ae95d
progress-row = { $name }: { $known } از { $total }
# en a8ffe304
card-known = کلمه‌های آموخته
# en cd2f5199
card-days = روزهای پیاپی
# en 3a7c2dd8
card-due = آمادهٔ تمرین
# en 68cbd7c0
card-by-level = بر اساس سطح و موضوع
# en 0e540994
setting-learning-reminder = یادآوری درس
# en 2ba5377f
about-learning-reminder = در این ساعت، اگر آن روز درس نخوانده باشی، دوره‌ات را بی‌صدا یادآوری می‌کنم. اگر یک هفته جواب ندهی، دیگر نمی‌فرستم.
# en 187972f4
tip-learn = 💡 می‌توانم زبان دیگری یادت بدهم، هر بار هشت کلمه: /learn
# en 3487b536
button-start-lesson = ▶ شروع
# en 7e43faa8
button-know-these = این‌ها را بلدم
# en 2929b26f
button-pass = 🤷 نمی‌دانم
# en 58b9fda8
button-practise = 🔁 تمرین { $count } کلمه
# en c7912b47
button-new-words = ▶ درس بعدی
# en b5fdad25
button-topics = موضوع‌ها
# en 194cd8b1
button-progress = 📈 پیشرفت
# en 6a6b83a0
button-picture = به شکل تصویر
# en 5b525536
button-level = تغییر سطح
# en 9fff22d4
button-languages = زبان‌های دیگر
