# en 2177ea9b
class-how = برای ساختن کلاس، نامش را بفرست: <code>/class 7B</code>. لینکی برای دانش‌آموزانت می‌گیری و می‌توانی از فهرست‌هایت (/lists) یا دوره‌های من به آن‌ها تکلیف بدهی. دانش‌آموزان با لینک معلمشان عضو می‌شوند.
# en 51e4e02b
class-yours = <b>کلاس‌های تو</b>
# en 71fcb8c2
class-size = { $count } دانش‌آموز
# en 577baa70
class-link =
    دانش‌آموزان یک بار با این لینک عضو می‌شوند:
    { $link }
# en d17ededc
class-link-is-closed = لینکش بسته است و عضو تازه نمی‌گیرد.
# en 32cc2e42
class-is-archived = این کلاس بایگانی شده است. نمره‌ها می‌مانند، ولی کسی نمی‌تواند عضو شود یا تکلیف انجام دهد.
# en 8034ccc9
class-kept = هر تکلیف و نمره‌هایش را تا یک سال بعد از مهلتش نگه می‌دارم. کلاسی که یک سال تکلیفی نداشته باشد حذف می‌شود.
# en f81cf64c
class-gone = الان چنین کلاسی نداری. کلاس‌هایت را با /class ببین.
# en 9fe1ff7d
class-limit = { $limit } کلاس داری و بیشتر از این نمی‌شود. اول یکی را حذف کن.
# en 0b8f7b9c
class-renew-ask = لینک تازه بسازم؟ لینک قبلی از کار می‌افتد. دانش‌آموزان می‌مانند و هر که را حذف کرده‌ای می‌تواند با لینک تازه عضو شود.
# en e8735841
class-delete-ask = این کلاس با همهٔ تکلیف‌ها و نمره‌هایش برای همهٔ معلمان و دانش‌آموزان حذف شود؟ این کار برگشت ندارد.
# en c806c65e
class-deleted = کلاس حذف شد.
# en 80323eb6
class-teachers-link =
    این لینک را فقط برای معلم دیگر بفرست و به هیچ‌کس دیگری نده. اولین کسی که بازش کند همهٔ نام‌ها و نمره‌ها را می‌بیند و همهٔ اختیارات تو را دارد. یک هفته اعتبار دارد.
    { $link }
# en a294e6a1
class-new-teacher = حالا { $name } هم در کنار تو معلم این کلاس است.
# en 9bd5b38a
class-not-for-pupils = این لینک برای معلم است و تو دانش‌آموز آن کلاس بوده‌ای.
# en 63137a66
class-link-closed = این لینک کلاس دیگر کار نمی‌کند. از معلم لینک تازه بگیر.
# en 880f5bd2
class-full = آن کلاس پر است: { $limit } دانش‌آموز دارد. به معلمش خبر دادم.
# en a6c9ec8c
class-full-teacher = یک نفر نتوانست عضو شود، چون کلاس به سقف { $limit } دانش‌آموز رسیده است. یکی را حذف کن یا کلاس دیگری بساز.
# en 2ee04c42
class-too-many = عضو { $limit } کلاس هستی و بیشتر از این نمی‌شود. اول در /class از یکی خارج شو.
# en aad0cb49
class-too-many-teacher = یک نفر نتوانست عضو شود، چون همین حالا عضو { $limit } کلاس است. باید اول از یکی خارج شود.
# en 336f6e95
class-joined =
    🏫 عضو کلاس { $name } شدی. معلم: { $teachers }.
    معلمت نام و تکلیف‌هایت را می‌بیند، ولی بازی‌های دیگرت را نه. بقیهٔ دانش‌آموزان هیچ‌کدام را نمی‌بینند. تکلیف‌های تازه را همین‌جا می‌فرستم؛ با /class می‌توانی آن‌ها را ببینی، کلاس را بی‌صدا کنی یا از آن خارج شوی.
# en 2ee44bbb
class-muted = برای این کلاس پیامی نمی‌فرستم. تکلیف‌هایش همچنان در /class هست.
# en 66b2134b
class-unmuted = دوباره تکلیف‌های تازه را خبر می‌دهم.
# en 9dc591ca
class-leave-ask = از { $name } خارج می‌شوی؟ نمره‌هایت 90 روز پیش معلم می‌ماند و اگر برگردی هنوز مال توست.
# en 91efffc1
class-left = از { $name } خارج شدی.
# en 56d94e3e
class-removed = معلم تو را از { $name } حذف کرد.
# en 1f918de5
pupils-how = روی هر کس بزن تا نام واقعی‌اش را بنویسی یا حذفش کنی.
# en f9cb69d6
pupil-name-ask = نام واقعی { $title } را در حداکثر 40 حرف بفرست.
# en 54005bca
pupil-name-timed-out = دیگر منتظر نام نیستم.
# en f6e3bdd6
pupil-remove-ask = این دانش‌آموز و نمره‌هایش حذف شوند؟ تا لینک تازه نسازی نمی‌تواند دوباره عضو شود.
# en b6df9dc5
teacher-remove-ask = این معلم حذف شود؟ دیگر کلاس را نخواهد دید.
# en e6c59d72
pupil-gone = او دیگر در این کلاس نیست.
# en 99e592d4
assign-which-class = برای کدام کلاس؟
# en 12836420
assign-what = تکلیفشان چه باشد؟ یک فهرست انتخاب کن، یا یک زبان برای کلمه‌های دوره‌اش.
# en 4c4e3bed
assign-words = { $name } · { $count } کلمه
# en 3113be20
assign-part = { $total } کلمه دارد و هر تکلیف حداکثر { $limit } کلمه است. برای کلمه‌های بعدی دوباره تکلیف بده.
# en 3f471af7
assign-rules = فرصت‌ها: { $attempts }. سرنخ‌ها: { $clues }. این‌ها را برای تکلیف‌های تازه در /settings تعیین می‌کنی.
# en c43e1a06
assign-day = <b>مهلت تا پایان چه روزی باشد؟</b> ({ $zone })
# en b37f1305
assign-or-lesson = یا با دکمه‌های پایین‌تر، فقط یک درس از این موضوع را انتخاب کن.
# en b7acb515
assign-day-gone = آن روز گذشته است. از /class دوباره انتخاب کن.
# en 44d68170
assign-limit = هر کلاس برای { $limit } تکلیف جا دارد. دفتر نمره را دانلود کن و چند تکلیف قدیمی را پس بگیر.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ ثبت شد. دانش‌آموزان وقتی عضو شوند آن را می‌گیرند.
       *[other] ✅ ثبت شد و دارم به دانش‌آموزان خبر می‌دهم.
    }
# en 70ef4e86
mode-homework = تکلیف
# en b284b04b
homework-line = 📝 { $name } · { $count } کلمه · مهلت تا { $day }
# en bdf1aab8
homework-again = { $name } (سخت‌ترین کلمه‌ها)
# en 48d1485b
homework-new = تکلیف تازه داری. نتیجهٔ بار اول، نمرهٔ توست.
# en 15902463
homework-moved = مهلت تغییر کرد.
# en c6ce8ad2
homework-withdrawn = این تکلیف پس گرفته شد.
# en 7c8d3c66
homework-reminder = مهلت این تکلیف تا فرداست.
# en 02145171
homework-study = <a href="{ $link }">اول کلمه‌ها را ببین</a>
# en 9f07a6bb
homework-nothing = فعلاً تکلیفی نداری.
# en c76fc0ff
homework-none = این کلاس هنوز تکلیفی نداشته است.
# en 6aeda89b
homework-gone = آن تکلیف دیگر باز نیست.
# en bc26af2d
homework-not-yours = آن تکلیف برای تو نیست، یا دیگر نیست. تکلیف‌هایت را با /class ببین.
# en 8a59c579
homework-handed-in = این نمرهٔ توست و به دست معلمت رسید. دفعه‌های بعد فقط تمرین است.
# en f970a6c6
homework-handed-in-late = این نمرهٔ توست و با علامت تأخیر به دست معلمت رسید. دفعه‌های بعد فقط تمرین است.
# en e848ace6
homework-finished = تمام کرده‌اند: { $count } از { $total }
# en eb58f9b8
homework-withdraw-ask = این تکلیف را پس می‌گیری؟ نمره‌هایش حذف می‌شود و به کسانی که تمامش نکرده‌اند خبر می‌دهم.
# en 776456a4
mark-begun = شروع کرده
# en b005bbb7
mark-not-begun = شروع نکرده
# en ea894756
mark-late = با تأخیر
# en 71e456c2
mark-second-try = بار دوم
# en ff57a36a
mark-practised = 🔁 تمرین کرده
# en 48cdf274
mark-not-reachable = 🚫 در دسترس نیست
# en b5880b4b
mark-left = از کلاس رفته
# en d134f93c
book-marks = نمره‌ها
# en 0a41558c
book-words = کلمه‌ها
# en e964cdbc
book-mark-labels = دانش‌آموز, مهلت, کلمه‌ها, جمع, از, %, تأخیر, یادداشت
# en 55132cbd
book-word-columns = کلمه, سرنخ, تکلیف, ناموفق, بازی‌شده
# en a2c22d5c
forget-classes = با این کار { $count } کلاس هم که معلم دیگری ندارد، همراه تکلیف‌ها و نمره‌های همهٔ دانش‌آموزانش حذف می‌شود.
# en 20a524dd
forget-homework = در کلاسی که معلم دیگری دارد، تکلیف‌هایی که از فهرست‌های توست بسته می‌شوند و نمره‌هایشان می‌ماند.
# en ffdbff4c
button-assign = 📝 تکلیف بده
# en 829a0d8d
button-assign-again = 📝 تکلیف از همین‌ها
# en d93551f1
button-results = 📊 نتایج
# en 2ea50b8d
button-pupils = دانش‌آموزان
# en da30a2d4
button-mark-book = دفتر نمره
# en 3aa5e3f5
button-today = امروز
# en 1c389d52
button-tomorrow = فردا
# en 24fd74f3
button-earlier = ‹ قبل‌تر
# en d68e3d6a
button-later = بعدتر ›
# en 20e8271c
button-move-day = تغییر مهلت
# en 6efee060
button-withdraw-homework = پس گرفتن
# en 3c1ae01f
button-homework = ▶ الان انجام بده
# en 1f1fc062
button-close-link = بستن لینک
# en a2f45230
button-open-link = فعال کردن لینک
# en 997fd75b
button-renew-link = لینک تازه
# en 6728e836
button-add-teacher = افزودن معلم
# en 7d1e3022
button-archive = بایگانی
# en f98452b7
button-unarchive = بازگرداندن
# en f05fd9b3
button-delete-class = حذف
# en ba0988ae
button-real-name = نام واقعی
# en abeda2c7
button-remove-member = حذف
# en 826cdbe7
button-mute = 🔕 بی‌صدا
# en f99b00d4
button-unmute = 🔔 باصدا
