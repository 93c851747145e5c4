# en 1843d602
settings-title =
    <b>تنظیمات</b>
    تغییرها از بازی بعد اعمال می‌شوند.
# en 69631c66
about-language = زبان پیام‌های من، و زبان کلمه‌ها اگر برایشان زبان دیگری انتخاب نکنی.
# en 98b77b49
about-word-language = فقط زبان کلمه‌ها، برای یاد گرفتن زبان. پیام‌های من عوض نمی‌شوند.
# en 7db1b70c
about-clues = سرنخ کلمه کی نشان داده شود. معمولاً وقتی دو فرصت مانده رایگان می‌آید، ولی در بازی‌های آسان و فهرست‌های خودت از اول پیداست.
# en a3d7e2f0
about-attempts = با چند خطا بازی را می‌بازی.
# en b4689e84
about-difficulty = پیدا کردن کلمه‌ها چقدر سخت باشد. «هوشمند» با نتایجت تنظیم می‌شود تا از هر چهار بازی حدود سه تا را ببری.
# en 78a5c030
about-category = کلمه‌ها دربارهٔ چه باشند.
# en 70c213b6
about-strict-accents = اگر روشن باشد، حرف نشانه‌دار (مثل آ) دکمهٔ خودش را دارد و با حرف ساده باز نمی‌شود.
# en a6da0dec
about-starters = چه کسانی می‌توانند بازی را شروع کنند.
# en 1e666d15
about-typed-guesses = اگر خاموش باشد، فقط دکمه‌ها و /guess{ $at } حساب می‌شوند.
# en a7788bbd
about-cool-down = وقتی دو نفر حدس زده باشند، هر که خطا کند یا راهنمایی بگیرد 5 ثانیه صبر می‌کند.
# en 4bd89d3a
about-fair-share = هر بازیکن می‌تواند نصف فرصت‌های بازی را خرج کند. بعد از آن، تا وقتی بقیه بازی می‌کنند منتظر می‌ماند.
# en 6017e435
about-clean-words = اگر روشن باشد، کلمهٔ مخفی یا سرنخی را که فحش یا توهین داشته باشد قبول نمی‌کنم و چنین حدسی را هم نشان نمی‌دهم.
# en 97de0fec
about-topics = بازی کجا بتواند شروع شود. برای انتخاب یک تاپیک، /settings{ $at } را در همان تاپیک باز کن.
# en 7335e6a8
setting-word-language = زبان کلمه‌ها
# en d88b9d33
setting-clues = سرنخ‌ها
# en 57422549
setting-attempts = فرصت‌ها
# en 0e59fb33
setting-difficulty = سختی
# en 4ddf22d2
setting-category = موضوع
# en 7f200403
setting-strict-accents = تفکیک نشانه‌ها
# en 3621cc76
setting-starters = شروع‌کنندهٔ بازی
# en 5ac60107
setting-typed-guesses = حدس تایپی
# en 752e7383
setting-cool-down = مکث بعد از خطا
# en 05b28e75
setting-fair-share = سهم عادلانه
# en 5fc0f3d2
setting-clean-words = کلمه‌های مؤدبانه
# en 4f42b68f
setting-topics = تاپیک‌ها
# en 5d8bb912
settings-saved = ذخیره شد
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] فرقی ندارد
        [same] همان زبان
        [on] روشن
        [off] خاموش
        [everyone] همه
        [admins] مدیران
        [nobody] هیچ‌کس
        [none] هیچ‌کدام
        [all-topics] همه
        [add-topic] افزودن این تاپیک
        [only-topic] فقط این تاپیک
        [remove-topic] حذف این تاپیک
        [send-list] فرستادن فهرست
        [own-list] از فهرست‌هایم…
        [remove-list] حذف فهرست
        [reset] بله، امتیازها را پاک کن
        [with-autoplay] با بازی خودکار
        [board] تخته
        [race] مسابقه
        [party] دورهمی
        [table] جدول روزانه
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] کلمه‌ها
        [rules] قوانین
        [conduct] دسترسی‌ها
        [time] زمان‌بندی
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] طبق معمول
        [shown] از اول
        [late] نزدیک آخر
        [hint] در ازای یک فرصت
        [off] خاموش
       *[other] { $name }
    }
