# en f7314a96
about-autoplay = أنشر هنا لعبة دون صوت تنبيه: كل بضع ساعات من 9:00 إلى 21:00، أو مرة في اليوم. لاختيار وقت آخر أرسل <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = اللوحة كلمة واحدة للمجموعة كلها، والحفلة عشر كلمات بوقت محدود. السباق خمس كلمات يلعبها كل منكم في الخاص. والجدول يعرض نتائجكم في كلمة اليوم.
# en 8428ef2b
autoplay-off = اللعب التلقائي متوقف.
# en cf6470f6
autoplay-every =
    اللعب التلقائي: لعبة كل { $hours ->
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
       *[other] { $hours } ساعة
    } من 9:00 إلى 21:00 ({ $zone }).
# en 1e2a823e
autoplay-daily = اللعب التلقائي: لعبة كل يوم عند { $time } ({ $zone }).
# en 5ff15254
autoplay-next = الموعد التالي: { $time }.
# en 9bd70a63
autoplay-options = كلماته: { $options }
# en 9844d8d0
autoplay-elsewhere = اللعب التلقائي مضبوط على موضوع آخر. اختر من جديد لنقله إلى هنا.
# en 3a32d175
autoplay-is-paused = توقّف إلى أن يلعب أحد.
# en 9827e849
autoplay-is-daily = لم يلعب أحد الألعاب الأخيرة، فصار ينشر مرة في اليوم، في أكثر أوقاتكم لعبًا. الموعد التالي: { $time }. أي لعبة تعيده كما كان.
# en 1101a84e
autoplay-is-weekly = لم يلعب أحد منذ مدة، فصار ينشر مرة في الأسبوع. الموعد التالي: { $time }. أي لعبة تعيده كما كان.
# en f7431148
autoplay-now-posts-table = في كل مرة أنشر جدول كلمة اليوم، ومعه زر للعبها.
# en 61465f75
evening-zone = كم الساعة عندكم؟ إن لم تجد توقيتك هنا فأرسل /timezone{ $at } مع اسم مدينتك، ثم اضغط «لعب كل مساء» من جديد.
# en df064fd9
evening-is-on = 🎉 سأنشر، دون صوت تنبيه، حفلة كل مساء عند { $time } ({ $zone })، ومنصة تتويج الأسبوع كل يوم اثنين. لتغيير ذلك أو إيقافه أرسل /autoplay{ $at }.
# en d89f0c34
autoplay-no-topic = موضوعه لم يعد مخصصًا للعب، لذلك لا أنشر شيئًا.
# en a62d26ae
time-zone-is-utc = لاستخدام توقيتك المحلي أرسل /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = لم تعد كلمات اللعب التلقائي موجودة، لذلك توقّف. يستطيع المشرف ضبطه من جديد بالأمر /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    أستطيع نشر لعبة كل ساعة أو 3 ساعات أو 6 ساعات، أو مرة في اليوم:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = هذا الأمر لمشرفي المجموعات. أرسله في المجموعة.
# en 9476ffa2
exit-not-mine =
    اللعبة التي أبدؤها أنا لا ينهيها إلا مشرف، إلى أن تُلعب ثم تُترك { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
# en 78f545e4
setting-autoplay = اللعب التلقائي
# en 195fcbb6
setting-autoplay-posts = ما أنشره
# en e909afd6
autoplay-choice-every =
    كل { $hours ->
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
       *[other] { $hours } ساعة
    }
