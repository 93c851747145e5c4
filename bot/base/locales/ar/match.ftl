# en 032507d1
mode-match = مباراة
# en 84fa6b71
match-lobby =
    <b>مباراة</b> · من { $fewest } إلى { $most ->
        [zero] { $most } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }
    { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    } بالدور. إن أصبت بقي الدور لك، وينتقل عند الخطأ أو بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
# en 62080674
match-round = الجولة { $round } من { $rounds }
# en 361e31c0
match-turn =
    👈 دورك يا { $name } ({ $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    })
# en 36084302
match-too-slow = انتهى وقت { $name }
# en e9cff10a
match-dropped = { $name } خارج المباراة بعد تفويت دورين
# en 0cf9f2e2
match-has-left = { $name }: انسحاب من المباراة
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 أحسنت يا { $name }! الكلمة هي { $word }.
        [lost] لم يحلها أحد. الكلمة هي { $word }.
       *[other] توقفت الجولة قبل نهايتها. الكلمة هي { $word }.
    }
# en 2a741fa5
match-podium = <b>انتهت المباراة</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (انسحاب)
# en 580e8465
match-row-dropped = { $name } { $points } (استبعاد لتفويت الأدوار)
# en 55965dd8
match-cancelled = أُلغيت المباراة.
# en 071d40aa
match-needs-group = تحتاج المباراة إلى مجموعة. أضفني إلى مجموعة، وأرسل /match هناك.
# en df69b6c7
match-not-started = لم تبدأ المباراة بعد.
# en 1933008c
match-join-first = اضغط «انضمام» أولًا.
# en 548b6fdf
match-wait-your-turn = ليس دورك الآن.
# en 5084e61c
match-joined = أنت في المباراة.
# en 86be753f
match-left = خرجت من المباراة.
# en 5bd57c7a
match-full =
    اكتمل العدد في المباراة: { $limit ->
        [zero] { $limit } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    } على الأكثر.
# en 0dd20fa0
match-too-few =
    تحتاج المباراة إلى { $limit ->
        [zero] { $limit } لاعب
        [one] لاعب واحد
        [two] لاعبين اثنين
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    } على الأقل.
# en 96501328
match-exit-after-leaving = لم تعد في هذه المباراة، فلا يمكنك إنهاؤها.
# en 8212873e
button-join = انضمام
# en e823df80
button-leave = مغادرة
# en 93681abf
button-start = ▶ ابدأ
