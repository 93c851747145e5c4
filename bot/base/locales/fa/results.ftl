# en 7debec24
about-podium = بعد از هر هفته‌ای که دست‌کم سه بازی داشته باشد، صبح دوشنبه سه بازیکن برترش را بی‌صدا اعلام می‌کنم.
# en 1dc32345
about-reset = همهٔ امتیازهای این چت پاک شود؟ این کار برگشت ندارد.
# en f752ae3c
results-title-own = <b>نتایج تو</b>
# en e24c199e
results-title-chat = <b>جدول امتیازها</b>
# en f9c7b78f
results-title-global = <b>جدول جهانی</b>
# en 32271bba
global-rules = <i>فقط کسانی در آن هستند که خودشان بخواهند. بازی‌ای حساب می‌شود که با کلمهٔ خود ربات، 6 فرصت، بدون انتخاب موضوع و بدون سرنخ در آغاز باشد.</i>
# en dc03a0ce
card-caption = آمار { $name } در این چت
# en dc53fd34
results-empty-chat = هنوز کسی امتیازی نگرفته. با /play{ $at } بازی را شروع کن.
# en 75ba4406
results-empty-last-week = هفتهٔ پیش کسی امتیازی نگرفت.
# en 047d1267
champions-none = هنوز قهرمانی نداریم. هر که در پایان هفته بیشترین امتیاز را داشته باشد 👑 را بر سر می‌گذارد.
# en e18d13ef
champion-row = هفتهٔ { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>سکوی هفتهٔ پیش</b>
# en 4d2d5a5a
podium-new-week = هفتهٔ تازه شروع شد و تاج منتظر صاحبش است.
# en 34307b4b
results-empty-global = هیچ‌یک از اعضای جدول در این بازه بازی‌ای ندارد که حساب شود.
# en db640f57
results-own =
    برد: { $wins }
    باخت: { $losses }
    درصد برد: { $rate }%
    برد پیاپی: { $streak } (رکورد { $best })
# en b1cabf86
results-points = امتیاز: { $points }
# en f6e389fe
column-points = امتیاز
# en 89945469
column-wins = برد
# en c5f2e31f
column-losses = باخت
# en a1add7f3
global-joined = حالا نامت در جدول جهانی دیده می‌شود.
# en 2532ca01
global-joined-unscored = عضو شدی. وقتی بازی‌ای را که حساب می‌شود تمام کنی، نامت می‌آید.
# en 365c6b01
global-left = نامت از جدول جهانی پنهان شد.
# en 34807555
card-empty = اول اینجا یک بازی را تمام کن.
# en 1e76bfeb
card-games = بازی‌ها
# en 41bcd466
card-rate = درصد برد
# en e4f7cc06
card-points = امتیاز
# en 9d7612ea
card-rating = ریتینگ
# en 76e2d989
card-provisional = ریتینگ (موقت)
# en 2bb4201c
card-streak = برد پیاپی
# en 5f2d59b0
card-best = رکورد برد پیاپی
# en 3f5221a6
card-misses = بازی‌ها بر اساس تعداد خطا
# en a89f3c06
card-lost = باخت
# en c5e19f2b
setting-podium = سکوی هفتگی
# en 801eddd2
setting-reset = صفر کردن امتیازها
# en a24139ba
scores-erased = امتیازها پاک شد.
# en dc199582
scores-being-erased = امتیازها دارد پاک می‌شود. چند ثانیه طول می‌کشد.
# en c207b889
button-global = 🌍 جهانی
# en 1146aeac
button-chat = این چت
# en f7995a75
button-global-join = نامم بیاید
# en 772a3751
button-global-leave = نامم نیاید
# en 2450375b
button-card = 📊 آمار من
# en 1930c6b8
period-names =
    { $name ->
        [day] امروز
        [week] هفته
        [month] ماه
        [all] از ابتدا
        [last-week] هفتهٔ پیش
        [champions] قهرمانان
       *[other] { $name }
    }
# en 1a200a74
column-player = بازیکن
# en ca907297
button-periods = بازه‌های دیگر…
