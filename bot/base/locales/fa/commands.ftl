# en 046a98d3
command-play =
    { $where ->
        [private] شروع یا ادامه؛ مثلاً <code>/play animals hard</code> یا <code>/play evil</code>
        [group] شروع یا ادامه
       *[menu] شروع بازی یا برگرداندن تخته
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] چالش برای یک دوست
        [group] گذاشتن کلمه
       *[menu] کلمه بگذار تا بقیه حدس بزنند
    }
# en a841db83
command-guess =
    { $where ->
        [group] حدس زدن
       *[menu] حدس یک حرف یا کل کلمه
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] راهنمایی؛ یک فرصت کم می‌کند
        [group] گرفتن راهنمایی
       *[menu] یک فرصت بده، سرنخ یا حرف بگیر
    }
# en 89689574
command-settings =
    { $where ->
        [private] زبان و تنظیمات دیگر
        [group] برای مدیران
       *[menu] زبان، سختی و تنظیمات دیگر
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] بازی خودکار (مدیران)
       *[menu] بازی‌هایی که خودشان شروع می‌شوند
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] منطقهٔ زمانی چت (مدیران)
       *[menu] تنظیم منطقهٔ زمانی این چت
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] نیمکت‌نشین کردن (مدیران)
       *[menu] نیمکت‌نشین کردن یک بازیکن
    }
# en 72649247
command-unbench =
    { $where ->
        [group] برگرداندن به بازی (مدیران)
       *[menu] برگرداندن یک نفر به بازی
    }
# en f14c269a
command-daily =
    { $where ->
        [private] کلمهٔ امروز
        [group] کلمهٔ امروز
       *[menu] کلمهٔ امروز، یکی برای همه
    }
# en f03497c4
command-match =
    { $where ->
        [group] رقابت نوبتی
       *[menu] رقابت نوبتی در سه دور
    }
# en 24db923c
command-party =
    { $where ->
        [group] دورهمی با ده کلمهٔ سریع
       *[menu] دورهمی: ده کلمهٔ سریع برای همه
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] کلمه‌های یکسان، هر کس در چت خصوصی
       *[menu] مسابقه: پنج کلمهٔ یکسان برای همه، در چت خصوصی
    }
# en 11053d64
command-duel =
    { $where ->
        [private] پنج کلمه در برابر یک دوست
       *[menu] دوئل: پنج کلمه در برابر یک دوست
    }
# en 2313e867
command-review =
    { $where ->
        [private] چقدر خوب بازی کردی
        [group] تحلیل بازی
       *[menu] تحلیل بازی قبلی
    }
# en 433397d3
command-learn =
    { $where ->
        [private] یادگیری زبان
       *[menu] یادگیری زبان، هر بار چند کلمه
    }
# en 782617d7
command-practice =
    { $where ->
        [private] تمرین کلمه‌هایی که پیدا نکردی
       *[menu] تمرین کلمه‌هایی که پیدا نکردی
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] کلمه‌های خودت
       *[menu] فهرست‌های کلمهٔ خودت
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] کلاس و تکلیف
       *[menu] کلاس‌ها و تکلیف‌هایت
    }
# en 9150bc86
command-report =
    { $where ->
        [private] نتیجهٔ دیگران در فهرست‌هایت
       *[menu] نتیجهٔ دیگران در فهرست‌هایت
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] امتیازها
        [group] امتیازها
       *[menu] نمایش امتیازها
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] تسلیم شدن
        [group] پایان بازی
       *[menu] پایان بازی
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] پاک کردن اطلاعاتت
       *[menu] پاک کردن اطلاعات من
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] روش بازی
    }
# en b957fb5d
bot-description = هنگ‌من، بازی حدس کلمه، تنها یا با کل گروه. من کلمه‌ای انتخاب می‌کنم و تو حرف‌به‌حرف پیدایش می‌کنی. کلمهٔ روز، دورهمی، دوره‌های زبان و تکلیف برای کلاس هم دارم.
# en aebac017
bot-short-description = هنگ‌من، بازی حدس کلمه، تنها یا گروهی، با کلمهٔ روز و دوره‌های زبان.
