# en 7f0cb946
mode-secret = كلمة سرية
# en d8f191db
mode-challenge = تحدٍّ
# en cbba135f
ending-benched = أُلغيت هذه اللعبة: صاحب كلمتها أوقفه أحد المشرفين عن اللعب.
# en 70c89ad3
ending-thrown-out = أُلغيت هذه اللعبة: صاحب كلمتها لم يعد في المجموعة.
# en b118e978
ending-unplayed = ⌛ لم يلعب أحد هذه الكلمة، فتبقى سرية.
# en e4d997e8
secret-invitation =
    { $name }، أنتظر كلمتك في الخاص. هذا الزر لك وحدك لمدة { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }.
# en 207745a3
secret-exposed = لن أستخدم كلمة كُتبت هنا، لأن الجميع يراها. اختر كلمة أخرى من فضلك.
# en 59c58e99
secret-needs-person = لا أستطيع مراسلة مشرف مجهول أو قناة في الخاص. أرسل /secret{ $at } من حسابك الشخصي.
# en 387d3004
secret-ask =
    أرسل إليّ الكلمة أو العبارة التي سنلعبها في { $title }. ولإضافة دليل اكتبه في سطر ثانٍ:
    
    <i>عصير ليمون
    ما أطيبه في يوم حار</i>
# en 6da68906
secret-would-replace = كلمتك { $word } ما زالت تنتظر هناك. وستحل الكلمة الجديدة محلها.
# en 0d94427a
secret-waiting = أنتظر كلمتك التي سنلعبها في { $title }. أرسلها نصًا، أو أرسل /cancel.
# en b6827b6d
secret-started = وصلت! بدأت اللعبة في { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] وصلت! هناك لعبة جارية في { $title }، وكلمتك هي التالية.
        [one] وصلت! هناك لعبة جارية في { $title }، وقبل كلمتك كلمة واحدة.
        [two] وصلت! هناك لعبة جارية في { $title }، وقبل كلمتك كلمتان.
        [few] وصلت! هناك لعبة جارية في { $title }، وقبل كلمتك { $ahead } كلمات.
        [many] وصلت! هناك لعبة جارية في { $title }، وقبل كلمتك { $ahead } كلمة.
       *[other] وصلت! هناك لعبة جارية في { $title }، وقبل كلمتك { $ahead } كلمة.
    }
# en ff942063
secret-replaced = حلّت محل { $word } وأخذت دورها.
# en c3f560c3
secret-language = لغتها { $language }، وسيظهر ذلك على اللوحة.
# en c5a90dd9
secret-unknown = ليست في قاموسي، فتأكد من كتابتها. ستُلعب كالمعتاد، لكنها لن تكسبك نقاطًا.
# en 720e90b8
secret-queue-full =
    في الانتظار هناك { $limit ->
        [zero] { $limit } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $limit } كلمات
        [many] { $limit } كلمة
       *[other] { $limit } كلمة
    }، وهذا هو الحد الأقصى. تخرج كلمة مع كل لعبة.
# en 1064efbb
secret-taken-back = سحبت كلمة { $word }، ولن تُلعب.
# en 827ea9a4
secret-superseded = وضعت كلمة أحدث بدل { $word }.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 اكتشف اللاعبون كلمتك { $word } في { $title }.
        [lost] 💀 تغلبت كلمتك { $word } على { $title }.
       *[other] انتهت لعبة كلمتك { $word } في { $title } مبكرًا.
    }
# en b6817156
secret-dropped = لن تُلعب كلمتك { $word }. { $why }
# en 282f8283
secret-unplayed = لم يلعب أحد كلمتك { $word } في الوقت المحدد. لم أكشفها، فيمكنك وضعها مرة أخرى.
# en aa702776
secret-withdrawn = { $name }، ألغيت طلبك لوضع كلمة.
# en 3d72f62a
secret-withdrawn-here = سُحبت كلمة { $name }.
# en fa2bc470
secret-timed-out = توقفت عن انتظار كلمتك. أرسل /secret من جديد متى شئت.
# en 9cfa2130
word-taken-already = كلمتك وصلتني من قبل، فلم أفعل شيئًا بهذه الرسالة.
# en 862cdc05
how-to-add-clue = إن كانت دليلًا فاضغط «إضافة دليل» وأرسلها مرة أخرى.
# en f1f88746
how-to-withdraw = لاسترجاع الكلمة اضغط «{ button-withdraw }».
# en 58361097
secret-clue-ask = أرسل إليّ دليل كلمتك.
# en 9f7b9137
secret-clue-waiting = أنتظر دليلك. أرسله نصًا، أو أرسل /cancel.
# en f3d405e5
secret-clue-timed-out = توقفت عن انتظار دليلك.
# en 4ba660eb
clue-added = صار لكلمتك دليل.
# en 93b6502c
challenge-ask = أرسل إليّ كلمة أو عبارة، وسأنشئ رابطًا لأصدقائك. ولإضافة دليل اكتبه في سطر ثانٍ.
# en a896e475
challenge-waiting = أنتظر كلمة التحدي. أرسلها نصًا، أو أرسل /cancel.
# en 50e9a204
challenge-link =
    هل تستطيع تخمين كلمتي؟ { $link }
    
    <i>حوّل هذه الرسالة. لكل صديق فرصة واحدة خلال أسبوع، وسأخبرك بنتيجته.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] انتهى تحدي كلمتك { $word } بفوز { $name }.
        [lost] تغلبت كلمتك { $word } على { $name }.
       *[other] انتهى تحدي كلمتك { $word } باستسلام { $name }.
    }
# en c257db2a
challenge-from = وصلتك كلمة من { $name } ردًا على كلمتك.
# en 13a2b209
challenge-sent = أرسلتها إلى { $name } أيضًا.
# en 1bc34c93
challenge-not-sent = لم أستطع إيصالها إلى { $name }، فحوّلها بنفسك.
# en 564d80f5
challenge-limit = بلغت الحد الأقصى للتحديات المفتوحة، وهو { $limit }. مدة كل منها أسبوع.
# en e54070fb
about-setters = من يحق له وضع كلمة سرية.
# en 553744e0
challenge-share = هل تستطيع تخمين كلمتي؟
# en c2275e1f
challenge-expired = انتهت مهلة هذا التحدي.
# en 5fd1975d
challenge-own = هذه كلمتك أنت. أرسل الرابط إلى صديق.
# en 78ccf54b
challenge-tried = أخذت فرصتك في هذه الكلمة.
# en e5b9e378
secret-too-short =
    تحتاج الكلمة إلى { $limit ->
        [zero] { $limit } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $limit } أحرف
        [many] { $limit } حرفًا
       *[other] { $limit } حرف
    } على الأقل.
# en 31dee788
secret-too-long =
    طول النص { $length ->
        [zero] { $length } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $length } رموز
        [many] { $length } رمزًا
       *[other] { $length } رمز
    }، والحد الأقصى { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] في النص علامة لا تناسب الحرف الذي قبلها.
        [invisible] في النص رمز غير مرئي. اكتبه من جديد بلا لصق.
       *[visible] «{ $character }» لا يصلح للعب. استخدم الحروف والمسافات والشرطات والفواصل العليا فقط.
    }
# en 5a98d873
secret-unknown-letter = الحرف «{ $character }» ليس في أي من أبجدياتي بعد.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» من نظام كتابة لا ألعب به بعد ({ $script }).
# en c938191f
secret-is-chinese = الرموز الصينية، مثل «{ $character }»، لا يمكن تخمينها حرفًا حرفًا. اكتب الكلمة بنظام بينيين أو كانا.
# en 73690378
secret-mixed-alphabets = «{ $character }» وبقية الحروف ليست من أبجدية واحدة.
# en a021c48e
clue-too-long =
    طول الدليل { $length ->
        [zero] { $length } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $length } رموز
        [many] { $length } رمزًا
       *[other] { $length } رمز
    }، والحد الأقصى { $limit }.
# en 4a12ab07
clue-gives-word-away = الكلمة مذكورة في الدليل.
# en 0c608b52
not-clean =
    { $part ->
        [clue] طلبت تلك المجموعة كلمات مهذبة، وفي الدليل كلمة بذيئة.
       *[word] طلبت تلك المجموعة كلمات مهذبة، وفي هذا النص كلمة بذيئة.
    }
# en e8dbc54e
secrets-are-off = الكلمات السرية متوقفة في تلك المجموعة.
# en 39023405
secret-gone = هذه الكلمة لم تعد في الانتظار ولا في اللعب.
# en db10bb60
no-word-of-yours = ليس لك هنا كلمة كهذه في الانتظار.
# en bfe256ef
secret-already-playing = بدأ لعب هذه الكلمة. لإنهاء لعبتها أرسل /exit في المجموعة.
# en 1a8dbdcd
setter-cannot-guess = أنت من وضع هذه الكلمة، فلا يمكنك التخمين.
# en abc0f92b
setting-setters = من يضع الكلمات
# en 2fc6f604
button-send-back = الرد بكلمة
# en 98a61071
button-share = مشاركة
# en 3cdc1bed
button-add-clue = إضافة دليل
# en 36259df1
button-withdraw = سحب
# en 64e4bf77
button-secret = 🔒 { $name }: وضع الكلمة
