# en 2d4e17d8
bench-choose = چه کسی { $term ->
        [hour] یک ساعت
        [day] یک روز
       *[open] تا وقتی مدیر اجازه بدهد
    } نیمکت‌نشین شود؟ در این مدت نمی‌تواند اینجا حدس بزند، بازی شروع کند یا کلمه بگذارد.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } یک ساعت نیمکت‌نشین شد.
        [day] { $name } یک روز نیمکت‌نشین شد.
       *[open] { $name } نیمکت‌نشین شد، تا وقتی که مدیر /unbench{ $at } را بفرستد.
    }
# en 4265eb39
unbench-choose = چه کسی به بازی برگردد؟
# en 70cb423b
unbench-done = { $name } می‌تواند دوباره بازی کند.
# en ee7fc0ba
unbench-needless = { $name } نیمکت‌نشین نیست.
# en d976ae73
scores-choose = امتیازهای چه کسی را حذف کنم؟ قبلش دوباره می‌پرسم.
# en 3ae96f2e
scores-remove-ask = همهٔ امتیازها، بردها و قهرمانی‌های { $name } در این چت حذف شود؟ این کار برگشت ندارد.
# en 6b0ecdb8
scores-removed = امتیازهای { $name } را در این چت حذف کردم.
# en 418df296
scores-none = { $name } در این چت امتیازی ندارد.
# en 4d7a0050
bench-needs-person = آن پیام از ربات، کانال یا مدیر ناشناس است. برای دیدن بازیکن‌ها /bench{ $at } را تنها بفرست.
# en 602634e7
bench-usage = بعد از /bench{ $at } می‌توانی 1h یا 1d یا forever بنویسی. اگر ننویسی، یک روز حساب می‌شود.
# en e39563d2
bench-not-admins = مدیر را نمی‌شود نیمکت‌نشین کرد.
# en 196bf0ea
bench-no-players = هنوز کسی اینجا بازی نکرده. برای نیمکت‌نشین کردن کسی، به پیامش با /bench{ $at } پاسخ بده.
# en 797b4477
bench-is-empty = کسی نیمکت‌نشین نیست.
# en 10db1eba
button-unbench = برگشت به بازی
# en 0535ee68
button-remove-scores = حذف امتیازها…
# en 8b9841af
button-remove-their-scores = بله، حذف کن
# en 1b132738
button-bench =
    { $term ->
        [hour] یک ساعت
        [day] یک روز
       *[open] نامحدود
    }
