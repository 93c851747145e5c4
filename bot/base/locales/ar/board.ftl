# en 7f7eef92
mode-classic = خمّن الكلمة
# en 829f3a21
mode-evil = 😈 الماكر
# en 520a01ab
evil-warning = لم أستقر على كلمة. بعد كل تخمين أحتفظ بأكبر عدد من الكلمات التي تناسب اللوحة.
# en 7fa547e7
board-letters =
    { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
# en a08a5395
board-setter = من اختيار { $name }
# en 81794944
board-list = من { $name }
# en 4a286fcb
board-clue = الدليل: { $clue }
# en 33fe90d9
look-it-up = معناها في ويكاموس
# en 96dd4f92
how-to-private = <i>اضغط حرفًا أو اكتبه، أو اكتب الكلمة كاملة.</i>
# en a1a51026
how-to-group = <i>اضغط حرفًا أو اكتبه. عرفت الكلمة؟ اكتبها ردًا على هذه اللوحة.</i>
# en 128b8b37
how-to-privacy = <i>اضغط حرفًا، أو رُدّ على هذه اللوحة، أو استخدم</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name }: تخمين خاطئ ({ $guess })
        [1] { $name }: تخمين صحيح ({ $guess })
       *[other] { $name }: تخمين صحيح ({ $guess }) ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>اضغط حرفًا، أو استخدم</i> /guess{ $at }
# en 24be5522
news-clue-hint = ظهر الدليل بطلب من { $name }
# en c00fc08b
news-letter-hint = تلميح بطلب من { $name }: { $guess }
# en 74031b17
credit-found = اكتشاف { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
# en f9233312
credit-setter = فوز على المجموعة
# en a7a8af5d
credit-others = وغيرهم ({ $count })
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] تُحسب خسارة على { $name } بسبب الاستسلام بعد ضياع محاولة.
       *[solo] استسلمت بعد ضياع محاولة، لذلك تُحسب خسارة.
    }
# en 10efa7fe
ending-withdrawn = أُلغيت هذه اللعبة: سحب صاحب الكلمة كلمته.
# en d68919e3
points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
# en e30d6e9f
aside-solo = ⏸ أجّلت هذه اللعبة. أرسل /play لتعود إليها.
# en 09cf1967
aside-other = ⏸ { $title }: أجّلت هذه اللعبة.
# en e6db558a
progress-complete = 🏆 { $category }: وجدت الكلمات كلها، وعددها { $total }!
# en 2ea32f31
progress-category = { $category }: وجدت { $found } من { $total }
# en 02701184
progress-best =
    🔥 { $streak ->
        [zero] { $streak } انتصار
        [one] انتصار واحد
        [two] انتصاران
        [few] { $streak } انتصارات
        [many] { $streak } انتصارًا
       *[other] { $streak } انتصار
    } على التوالي، وهذه أفضل سلسلة لك!
# en c1a599a1
progress-streak =
    🔥 { $streak ->
        [zero] { $streak } انتصار
        [one] انتصار واحد
        [two] انتصاران
        [few] { $streak } انتصارات
        [many] { $streak } انتصارًا
       *[other] { $streak } انتصار
    } على التوالي. أفضل سلسلة لك: { $best }.
# en 780be37c
progress-to-beat = أفضل سلسلة لك: { $best }. حاول أن تتجاوزها!
# en dfce81ba
progress-wins =
    { $games ->
        [1] هذا فوزك الأول!
       *[other]
            انتصاراتك: { $wins } من { $games ->
                [zero] { $games } لعبة
                [one] لعبة واحدة
                [two] لعبتين
                [few] { $games } ألعاب
                [many] { $games } لعبة
               *[other] { $games } لعبة
            }.
    }
# en 27694aa4
board-missed = الأخطاء: { $guesses }
# en 370d8355
board-attempts = المحاولات الباقية: { $left }/{ $total }
# en b486206a
board-attempts-each = المحاولات: { $left }/{ $total } لكل لاعب
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ لا يوجد { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 إليك الدليل
# en 67fc49ac
toast-letter-hint = 💡 في الكلمة حرف { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 فزتم! الكلمة هي { $word }.
       *[solo] 🎉 فزت! الكلمة هي { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 نفدت المحاولات. الكلمة هي { $word }.
# en 4736a4e9
ending-given-up = انتهت اللعبة. الكلمة هي { $word }.
# en 3f669ff3
ending-expired = ⌛ انتهت مهلة اللعبة. الكلمة هي { $word }.
# en 7fa8b081
game-over = انتهت تلك اللعبة.
# en e83ee774
repeated-letter = سبق تخمين الحرف { $letter }.
# en 4180c80c
repeated-word = سبق تخمين هذه الكلمة.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] العلامة وحدها ليست حرفًا. اكتبها مع حرفها.
        [invisible] في النص رمز غير مرئي. اكتبه من جديد بلا لصق.
       *[visible] «{ $character }» ليس من أبجدية هذه اللعبة ({ $language }).
    }
# en 1b73a160
wrong-keyboard = الحرف «{ $character }» من أبجدية أخرى. غيّر لغة لوحة المفاتيح إلى { $language }، أو استخدم الأزرار.
# en 7318f365
ligature = يُحسب { $character } حرفين: { $letters }.
# en c29f25b2
wrong-length =
    خمّن حرفًا واحدًا، أو الكلمة كاملة وفيها { $letters ->
        [zero] { $letters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $letters } أحرف
        [many] { $letters } حرفًا
       *[other] { $letters } حرف
    }.
# en 262936c4
hint-on-last-attempt = لا تلميح في المحاولة الأخيرة.
# en cfd3493a
hint-for-last-letter = لا تلميح للحرف الأخير.
# en 48db1be3
board-not-out = وصل هذا قبل اللوحة الجديدة، فلم يُحسب.
# en 801dbab1
button-play = ▶ العب
# en 79c35f8d
button-again = ▶ لعبة أخرى
# en d96e6e1a
button-hint = 💡 تلميح (يكلّف محاولة)
# en 7d6418b8
button-review = 🎓 مراجعة التخمينات
# en d8c672f5
button-change = تغيير الفئة
# en c66f8ffc
button-more = المزيد…
# en 607f5050
change-ask = اختر الصعوبة أو الفئة للكلمة التالية.
# en 06d8f22c
more-ask = المزيد عن تلك اللعبة:
# en f83983c3
tip-daily = 💡 في كل يوم كلمة واحدة يلعبها الجميع: /daily
# en 60844a5d
tip-duel = 💡 بارز صديقًا في الكلمات الخمس نفسها: /duel
# en 6c329f96
tip-evil = 💡 هل تريدني أن أغش؟ /play evil
