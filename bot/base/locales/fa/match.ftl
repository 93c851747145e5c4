# en 032507d1
mode-match = رقابت
# en 84fa6b71
match-lobby =
    <b>رقابت</b> · { $fewest } تا { $most } بازیکن
    { $rounds } دور، به نوبت. با حدس درست نوبتت می‌ماند؛ با خطا یا بعد از { $seconds } ثانیه به نفر بعد می‌رسد.
# en 62080674
match-round = دور { $round } از { $rounds }
# en 361e31c0
match-turn = 👈 نوبت توست، { $name } ({ $seconds } ثانیه)
# en 36084302
match-too-slow = وقت { $name } تمام شد
# en e9cff10a
match-dropped = { $name } دو نوبت بازی نکرد و حذف شد
# en 0cf9f2e2
match-has-left = { $name } خارج شد
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } حلش کرد. کلمه { $word } بود.
        [lost] کسی حلش نکرد. کلمه { $word } بود.
       *[other] این دور نیمه‌کاره ماند. کلمه { $word } بود.
    }
# en 2a741fa5
match-podium = <b>رقابت تمام شد</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (خارج شد)
# en 580e8465
match-row-dropped = { $name } { $points } (حذف به‌خاطر بازی نکردن)
# en 55965dd8
match-cancelled = رقابت لغو شد.
# en 071d40aa
match-needs-group = رقابت گروه می‌خواهد. مرا به گروهی اضافه کن و آنجا /match را بفرست.
# en df69b6c7
match-not-started = رقابت هنوز شروع نشده.
# en 1933008c
match-join-first = اول «پیوستن» را بزن.
# en 548b6fdf
match-wait-your-turn = نوبت تو نیست.
# en 5084e61c
match-joined = وارد شدی.
# en 86be753f
match-left = خارج شدی.
# en 5bd57c7a
match-full = ظرفیت رقابت پر است: حداکثر { $limit } بازیکن.
# en 0dd20fa0
match-too-few = رقابت دست‌کم { $limit } بازیکن می‌خواهد.
# en 96501328
match-exit-after-leaving = دیگر در این رقابت نیستی، پس نمی‌توانی تمامش کنی.
# en 8212873e
button-join = پیوستن
# en e823df80
button-leave = خروج
# en 93681abf
button-start = ▶ شروع
