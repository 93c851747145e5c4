# en 1843d602
settings-title =
    <b>الإعدادات</b>
    تسري التغييرات من اللعبة التالية.
# en 69631c66
about-language = لغة رسائلي، وهي لغة الكلمات أيضًا ما لم تختر لها لغة أخرى.
# en 98b77b49
about-word-language = لغة الكلمات وحدها، لمن يتعلم لغة. تبقى رسائلي كما هي.
# en 7db1b70c
about-clues = متى يظهر دليل الكلمة. يظهر عادة مجانًا حين تبقى محاولتان، لكنه يظهر من البداية في الألعاب السهلة وفي قوائمك الخاصة.
# en a3d7e2f0
about-attempts = بعد كم خطأ تخسر اللعبة.
# en b4689e84
about-difficulty = مدى صعوبة الكلمات. المستوى التلقائي يتبع نتائجك، وهدفه ثلاثة انتصارات من كل أربع ألعاب.
# en 78a5c030
about-category = المجال الذي تأتي منه الكلمات.
# en 70c213b6
about-strict-accents = عند التشغيل يصير للحرف ذي العلامة زر خاص، ولا يكشفه الحرف المجرد: فالألف مثلًا لا تكشف «أ»، والهاء لا تكشف «ة».
# en a6da0dec
about-starters = من يحق له بدء لعبة.
# en 1e666d15
about-typed-guesses = عند الإيقاف لا يُحسب إلا التخمين بالأزرار وبالأمر /guess{ $at }.
# en a7788bbd
about-cool-down = بعد أن يخمّن شخصان، ينتظر من أخطأ أو أخذ تلميحًا 5 ثوانٍ.
# en 4bd89d3a
about-fair-share = للاعب الواحد نصف محاولات اللعبة. وبعدها ينتظر ما دام الآخرون يلعبون.
# en 6017e435
about-clean-words = عند التشغيل أرفض كل كلمة سرية أو دليل فيه إهانة أو لفظ بذيء، ولا أعرض تخمينًا كهذا.
# en 97de0fec
about-topics = أين يمكن بدء الألعاب. لاختيار موضوع افتح /settings{ $at } فيه.
# en 7335e6a8
setting-word-language = لغة الكلمات
# en d88b9d33
setting-clues = الأدلة
# en 57422549
setting-attempts = المحاولات
# en 0e59fb33
setting-difficulty = الصعوبة
# en 4ddf22d2
setting-category = الفئة
# en 7f200403
setting-strict-accents = تمييز العلامات
# en 3621cc76
setting-starters = من يبدأ الألعاب
# en 5ac60107
setting-typed-guesses = كتابة الحروف
# en 752e7383
setting-cool-down = مهلة الانتظار
# en 05b28e75
setting-fair-share = النصيب العادل
# en 5fc0f3d2
setting-clean-words = كلمات مهذبة
# en 4f42b68f
setting-topics = المواضيع
# en 5d8bb912
settings-saved = تم الحفظ
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] بلا تحديد
        [same] اللغة نفسها
        [on] تشغيل
        [off] إيقاف
        [everyone] الجميع
        [admins] المشرفون
        [nobody] لا أحد
        [none] لا يوجد
        [all-topics] الكل
        [add-topic] إضافة هذا الموضوع
        [only-topic] هذا الموضوع فقط
        [remove-topic] إزالة هذا الموضوع
        [send-list] إرسال قائمة
        [own-list] من قوائمي…
        [remove-list] إزالة القائمة
        [reset] نعم، امسح النتائج
        [with-autoplay] مع اللعب التلقائي
        [board] لوحات
        [race] سباقات
        [party] حفلات
        [table] جدول اليوم
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] الكلمات
        [rules] القواعد
        [conduct] الصلاحيات
        [time] المواعيد
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] كالمعتاد
        [shown] ظاهرة
        [late] قرب النهاية
        [hint] مقابل محاولة
        [off] إيقاف
       *[other] { $name }
    }
