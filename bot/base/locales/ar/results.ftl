# en 7debec24
about-podium = بعد كل أسبوع فيه ثلاث ألعاب أو أكثر، أعلن أفضل ثلاثة لاعبين صباح الاثنين، دون صوت تنبيه.
# en 1dc32345
about-reset = هل أمسح كل النتائج في هذه المحادثة؟ لا يمكن التراجع عن ذلك.
# en f752ae3c
results-title-own = <b>نتائجك</b>
# en e24c199e
results-title-chat = <b>جدول النتائج</b>
# en f9c7b78f
results-title-global = <b>الجدول العالمي</b>
# en 32271bba
global-rules = <i>لا يظهر فيه إلا من انضم إليه. تُحسب اللعبة إذا كانت بكلمة من كلماتي و6 محاولات، بلا فئة مختارة وبلا دليل من البداية.</i>
# en dc03a0ce
card-caption = إحصاءات { $name } في هذه المحادثة
# en dc53fd34
results-empty-chat = لم يسجّل أحد نقاطًا بعد. أرسل /play{ $at } لبدء لعبة.
# en 75ba4406
results-empty-last-week = لم يسجّل أحد نقاطًا في الأسبوع الماضي.
# en 047d1267
champions-none = لا بطل حتى الآن. صاحب أكثر النقاط في نهاية الأسبوع يلبس التاج 👑.
# en e18d13ef
champion-row = أسبوع { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>منصة تتويج الأسبوع الماضي</b>
# en 4d2d5a5a
podium-new-week = بدأ أسبوع جديد، والتاج ينتظر من يفوز به.
# en 34307b4b
results-empty-global = ليس لأحد من المنضمين لعبة محسوبة في هذه الفترة.
# en db640f57
results-own =
    مرات الفوز: { $wins }
    مرات الخسارة: { $losses }
    نسبة الفوز: { $rate }%
    السلسلة: { $streak } (الأفضل { $best })
# en b1cabf86
results-points = النقاط: { $points }
# en f6e389fe
column-points = نقاط
# en 89945469
column-wins = ف
# en c5f2e31f
column-losses = خ
# en a1add7f3
global-joined = يظهر اسمك الآن في الجدول العالمي.
# en 2532ca01
global-joined-unscored = تم انضمامك. سيظهر اسمك بعد أول لعبة محسوبة.
# en 365c6b01
global-left = اسمك مخفي من الجدول العالمي.
# en 34807555
card-empty = أكمل لعبة هنا أولًا.
# en 1e76bfeb
card-games = الألعاب
# en 41bcd466
card-rate = نسبة الفوز
# en e4f7cc06
card-points = النقاط
# en 9d7612ea
card-rating = التصنيف
# en 76e2d989
card-provisional = التصنيف (مبدئي)
# en 2bb4201c
card-streak = السلسلة
# en 5f2d59b0
card-best = أفضل سلسلة
# en 3f5221a6
card-misses = الألعاب حسب عدد الأخطاء
# en a89f3c06
card-lost = خسارة
# en c5e19f2b
setting-podium = تتويج الأسبوع
# en 801eddd2
setting-reset = تصفير النتائج
# en a24139ba
scores-erased = تم مسح النتائج.
# en dc199582
scores-being-erased = أمسح النتائج الآن. يستغرق ذلك بضع ثوانٍ.
# en c207b889
button-global = 🌍 العالمي
# en 1146aeac
button-chat = هذه المحادثة
# en f7995a75
button-global-join = إظهار اسمي
# en 772a3751
button-global-leave = إخفاء اسمي
# en 2450375b
button-card = 📊 إحصاءاتي
# en 1930c6b8
period-names =
    { $name ->
        [day] اليوم
        [week] الأسبوع
        [month] الشهر
        [all] منذ البداية
        [last-week] الأسبوع الماضي
        [champions] الأبطال
       *[other] { $name }
    }
# en 1a200a74
column-player = اللاعب
# en ca907297
button-periods = فترات أخرى…
