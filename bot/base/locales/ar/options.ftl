# en 34244685
variant-evil = الماكر
# en 2de8c7f8
category-names =
    { $name ->
        [animals] حيوانات
        [body] جسم
        [clothing] ملابس
        [countries] دول
        [food] طعام
        [home] منزل
        [jobs] مهن
        [music] موسيقى
        [nature] طبيعة
        [phrases] عبارات
        [programming] برمجة
        [school] مدرسة
        [sports] رياضة
        [transport] مواصلات
        [actions] أفعال
        [art] فنون
        [city] مدينة
        [colors] ألوان
        [drinks] مشروبات
        [family] عائلة
        [feelings] مشاعر
        [games] ألعاب
        [health] صحة
        [kitchen] مطبخ
        [numbers] أعداد
        [people] ناس
        [plants] نباتات
        [qualities] صفات
        [science] علوم
        [shopping] تسوق
        [technology] تقنية
        [time] وقت
        [tools] أدوات
        [travel] سفر
        [weather] طقس
        [work] عمل
        [list] قائمة
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [adaptive] تلقائي
       *[other] { $name }
    }
