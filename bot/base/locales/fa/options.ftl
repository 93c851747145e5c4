# en 34244685
variant-evil = بدجنس
# en 2de8c7f8
category-names =
    { $name ->
        [animals] حیوانات
        [body] بدن
        [clothing] پوشاک
        [countries] کشورها
        [food] خوراکی
        [home] خانه
        [jobs] مشاغل
        [music] موسیقی
        [nature] طبیعت
        [phrases] عبارات
        [programming] برنامه‌نویسی
        [school] مدرسه
        [sports] ورزش
        [transport] حمل‌ونقل
        [actions] افعال
        [art] هنر
        [city] شهر
        [colors] رنگ‌ها
        [drinks] نوشیدنی
        [family] خانواده
        [feelings] احساسات
        [games] سرگرمی
        [health] سلامت
        [kitchen] آشپزخانه
        [numbers] اعداد
        [people] مردم
        [plants] گیاهان
        [qualities] صفات
        [science] علوم
        [shopping] خرید
        [technology] فناوری
        [time] زمان
        [tools] ابزار
        [travel] سفر
        [weather] آب‌وهوا
        [work] کار
        [list] فهرست
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] آسان
        [medium] متوسط
        [hard] سخت
        [adaptive] هوشمند
       *[other] { $name }
    }
