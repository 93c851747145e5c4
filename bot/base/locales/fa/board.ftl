# en 7f7eef92
mode-classic = کلمه را حدس بزن
# en 829f3a21
mode-evil = 😈 بدجنس
# en 520a01ab
evil-warning = هنوز کلمه‌ای انتخاب نکرده‌ام. بعد از هر حدس، بزرگ‌ترین دسته از کلمه‌هایی را که به تخته می‌خورند نگه می‌دارم.
# en 7fa547e7
board-letters = { $count } حرف
# en a08a5395
board-setter = طراح: { $name }
# en 81794944
board-list = از فهرست { $name }
# en 4a286fcb
board-clue = سرنخ: { $clue }
# en 33fe90d9
look-it-up = معنی‌اش در ویکی‌واژه
# en 96dd4f92
how-to-private = <i>یک حرف را بزن یا بنویس، یا کل کلمه را بفرست.</i>
# en a1a51026
how-to-group = <i>یک حرف را بزن یا بنویس. کلمه را می‌دانی؟ به همین تخته پاسخ بده.</i>
# en 128b8b37
how-to-privacy = <i>یک حرف را بزن، به همین تخته پاسخ بده یا بنویس</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } گفت { $guess }، ولی نبود
        [1] { $name } پیدا کرد: { $guess }
       *[other] { $name } پیدا کرد: { $guess } ({ $count } بار)
    }
# en f2bc00be
how-to-buttons = <i>یک حرف را بزن یا بنویس</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } سرنخ را گرفت
# en c00fc08b
news-letter-hint = { $name } راهنمایی گرفت: { $guess }
# en 74031b17
credit-found = { $guesses } را پیدا کرد
# en 36bbaefa
credit-hints = { $count } راهنمایی گرفت
# en f9233312
credit-setter = گروه را شکست داد
# en a7a8af5d
credit-others = و { $count } نفر دیگر
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } بعد از سوزاندن فرصت تسلیم شد و برایش باخت حساب می‌شود.
       *[solo] بعد از سوزاندن فرصت تسلیم شدی، پس باخت حساب می‌شود.
    }
# en 10efa7fe
ending-withdrawn = این بازی لغو شد: طراح کلمه آن را پس گرفت.
# en d68919e3
points = { $points } امتیاز
# en e30d6e9f
aside-solo = ⏸ این بازی را کنار گذاشتم. با /play برمی‌گردد.
# en 09cf1967
aside-other = ⏸ { $title }: این بازی را کنار گذاشتم.
# en e6db558a
progress-complete = 🏆 { $category }: هر { $total } کلمه را پیدا کردی!
# en 2ea32f31
progress-category = { $category }: { $found } از { $total } کلمه پیدا شده
# en 02701184
progress-best = 🔥 { $streak } برد پیاپی، بهترین رکوردت!
# en c1a599a1
progress-streak = 🔥 { $streak } برد پیاپی. رکوردت { $best } است.
# en 780be37c
progress-to-beat = رکوردی که باید بشکنی: { $best } برد پیاپی.
# en dfce81ba
progress-wins = { $games ->
        [1] اولین بردت!
       *[other] از { $games } بازی، { $wins } تا را برده‌ای.
    }
# en 27694aa4
board-missed = خطاها: { $guesses }
# en 370d8355
board-attempts = فرصت باقی‌مانده: { $left }/{ $total }
# en b486206a
board-attempts-each = فرصت هر نفر: { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } نبود
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ({ $count } بار)
    }
# en f4289c33
toast-clue-hint = 💡 این هم سرنخ
# en 67fc49ac
toast-letter-hint = 💡 این کلمه { $guess } دارد
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 همگی بردید! کلمه { $word } بود.
       *[solo] 🎉 بردی! کلمه { $word } بود.
    }
# en cb7a7bfb
ending-lost = 💀 این بار نشد. کلمه { $word } بود.
# en 4736a4e9
ending-given-up = بازی تمام شد. کلمه { $word } بود.
# en 3f669ff3
ending-expired = ⌛ مهلت بازی سر آمد. کلمه { $word } بود.
# en 7fa8b081
game-over = آن بازی تمام شده است.
# en e83ee774
repeated-letter = حرف { $letter } قبلاً گفته شده.
# en 4180c80c
repeated-word = این کلمه قبلاً گفته شده.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] نشانه به‌تنهایی حرف نیست. آن را همراه حرفش بنویس.
        [invisible] یک نویسهٔ نامرئی در آن هست. خودت دوباره تایپش کن و کپی نکن.
       *[visible] «{ $character }» در الفبای این بازی ({ $language }) نیست.
    }
# en 1b73a160
wrong-keyboard = «{ $character }» از الفبای دیگری است. زبان صفحه‌کلیدت را { $language } کن یا دکمه‌ها را بزن.
# en 7318f365
ligature = { $character } دو حرف حساب می‌شود: { $letters }.
# en c29f25b2
wrong-length = یک حرف حدس بزن، یا کل کلمه را که { $letters } حرف دارد.
# en 262936c4
hint-on-last-attempt = در فرصت آخر راهنمایی نداریم.
# en cfd3493a
hint-for-last-letter = برای حرف آخر راهنمایی نداریم.
# en 48db1be3
board-not-out = این پیش از تختهٔ جدید رسید و حساب نشد.
# en 801dbab1
button-play = ▶ بازی
# en 79c35f8d
button-again = ▶ یک دست دیگر
# en d96e6e1a
button-hint = 💡 راهنمایی (یک فرصت کمتر)
# en 7d6418b8
button-review = 🎓 تحلیل حدس‌ها
# en d8c672f5
button-change = تغییر موضوع
# en c66f8ffc
button-more = بیشتر…
# en 607f5050
change-ask = سختی یا موضوع کلمهٔ بعدی را انتخاب کن.
# en 06d8f22c
more-ask = بیشتر دربارهٔ آن بازی:
# en f83983c3
tip-daily = 💡 هر روز یک کلمه هست که برای همه یکی است: /daily
# en 60844a5d
tip-duel = 💡 با دوستت سر پنج کلمهٔ یکسان دوئل کن: /duel
# en 6c329f96
tip-evil = 💡 می‌خواهی جر بزنم؟ /play evil
