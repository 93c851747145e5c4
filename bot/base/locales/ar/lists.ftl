# en e788e938
mode-study = قائمة
# en ece61d29
about-list = اختر القائمة التي يأخذ منها الأمر /play{ $at } list كلماته، أو أرسل إليّ قائمة جديدة في الخاص.
# en 12fe586d
list-ask =
    أرسل إليّ قائمة { $title }: كلمة أو عبارة في كل سطر، وبعدها إن شئت فاصلة منقوطة ثم الدليل.
    
    <i>بركان؛ جبل يقذف الحمم
    صحراء؛ أرض جافة جدًا</i>
    
    للقائمة الطويلة، ارفع ملفًا نصيًا أو ملف CSV لا يزيد على 1 ميغابايت و20,000 عنصر.
# en 42247d63
list-waiting = أنتظر قائمة كلمات { $title }. أرسلها نصًا أو ملفًا ثم احفظها، أو أرسل /cancel.
# en 36b63b1d
list-not-saved-yet = لن يُحفظ شيء حتى تضغط «{ button-save }».
# en 3a4b3edc
list-preview-adding =
    للإضافة إلى { $name }: { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en 5ff54e28
list-heading =
    📚 { $name } · { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en 2b03b9d8
list-save-first = اضغط «{ button-save }» تحت القائمة، أو أرسل /cancel.
# en c48adf0f
list-remove-ask =
    هل أحذف قائمة هذه المحادثة، وفيها { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }؟ لا يمكن استعادتها.
# en 670b5db3
list-empty = لم أجد كلمة تصلح للعب.
# en 4dc7f60d
list-not-fetched = لم أستطع تنزيل هذا الملف.
# en 0c72220a
list-unchanged = لم يتغير شيء. أرسل قائمة أخرى، أو /cancel.
# en 5c22dcb5
list-more-notes = … وغيرها ({ $count }).
# en 041127cc
list-timed-out = توقفت عن انتظار قائمتك، ولم أحفظ شيئًا. أرسلها من جديد متى شئت.
# en bbff1289
list-withdrawn = { $name }، ألغيت طلبك لإرسال قائمة كلمات.
# en fa584029
list-choose-columns = كيف تبدأ القائمة؟ كل زر يعرض كلمة ثم دليلها.
# en b4fc7ba5
list-alphabets-fit = تناسب حروفها أكثر من أبجدية. أقترح { $alphabet }، وفي «{ button-list-alphabet }» تجد البقية: { $others }
# en b710fc7d
list-choose-alphabet = بأي أبجدية نلعبها؟
# en 837274d6
list-saved = تم الحفظ: { list-heading }
# en 11886cf6
list-link =
    كل من لديه هذا الرابط يستطيع لعبها كاملة، وتجد نتائجهم في /report:
    { $link }
# en a5250bb1
list-link-closed = رابطها مغلق.
# en 3679a8b5
list-how = تجد كل قوائمك في /lists. لاستخدام هذه القائمة في مجموعة، أرسل /settings هناك واختر «{ setting-list }».
# en 8eb6c35c
list-in-group = هي الآن القائمة الحالية في { $title }. تجد كل قوائمك في /lists.
# en ecf7056a
list-attached = 📚 صارت { $name } قائمة هذه المحادثة: /play{ $at } list. يرى صاحبها الكلمات التي فاتت كل لاعب.
# en 8a40e2e2
list-detach-ask =
    هل أزيل { $name } ({ $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }) من هذه المحادثة؟ ستبقى عند صاحبها.
# en b5fdd927
list-delete-ask =
    { list-heading }
    هل أحذفها مع رابطها ونتائجها، هنا وفي كل المجموعات؟ لا يمكن التراجع عن ذلك.
# en 7e4cdfeb
list-which = أي قائمة؟ اكتب اسمها بعد كلمة «قائمة»:
# en 4468b8cc
list-ended = 📚 كانت هذه آخر كلمة في القائمة. ستبدأ اللعبة التالية من أولها.
# en e5880dfa
list-owner-sees = يرى صاحب القائمة اسمك ونتائجك. لمسحها أرسل /forgetme.
# en 401294b9
list-full =
    { $name }، سجّلت القائمة { $list } { $limit ->
        [zero] { $limit } لاعب
        [one] لاعبًا واحدًا
        [two] لاعبين
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    }، وهذا حدها الأقصى. يمكنك لعبها، لكن صاحبها لن يرى نتائجك.
# en 80d86f23
list-name-ask = أرسل إليّ الاسم الجديد بدل { $title }.
# en 4453e866
list-name-waiting = أنتظر الاسم الجديد بدل { $title }. أرسله نصًا، أو أرسل /cancel.
# en 1bbf30c2
list-name-timed-out = توقفت عن انتظار الاسم الجديد للقائمة.
# en 87dfb7f6
lists-title = <b>قوائمك</b>
# en b94c3d27
lists-none = ليس لديك قوائم بعد.
# en 989fe331
lists-how = لإنشاء قائمة، أرسل إليّ جدول بيانات أو ملفًا نصيًا، أو الصق ثلاثة أسطر أو أكثر: في كل سطر كلمة، ومعها دليل إن شئت.
# en 60e2a609
report-which = أي قائمة؟
# en 7d35d6be
report-title = 📊 تقرير عن { $name }
# en b991ec4d
report-empty = لم يلعبها أحد بعد.
# en f101d266
report-word = { $word } · أخفق فيها { $failed } من { $count }
# en 1d82c520
report-finished = أنهوها ({ $count }): { $names }
# en 701b725b
report-begun = لم ينهوها بعد ({ $count }): { $names }
# en 8758f814
report-cut =
    يضم الملف { $limit ->
        [zero] { $limit } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $limit } نتائج
        [many] { $limit } نتيجة
       *[other] { $limit } نتيجة
    } على الأكثر، لذلك لا يظهر فيه بعض اللاعبين.
# en a1f49763
report-full =
    سجّلت هذه القائمة { $limit ->
        [zero] { $limit } لاعب
        [one] لاعبًا واحدًا
        [two] لاعبين
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    }، وهذا حدها الأقصى. لن أسجّل أي لاعب جديد، وسأخبره بذلك. احفظها في قائمة جديدة من أجل اللاعبين الجدد.
# en 2a45267b
report-columns = الاسم, الكلمة, مرات اللعب, مرات الإخفاق, التلميحات
# en 9decf3c3
list-not-text = هذا ليس ملفًا نصيًا أو جدول بيانات أستطيع قراءته. احفظه بصيغة xlsx أو CSV أو نصًا عاديًا.
# en 5890f0a7
list-unknown-format = هذه صفحة ويب أو XML أو بيانات لا أستطيع قراءة قائمة منها. احفظها بصيغة xlsx أو CSV أو نصًا عاديًا.
# en d86c952f
list-unpacks-too-big = يزيد هذا الملف بعد فك ضغطه على { $megabytes } ميغابايت، أو يمتد على أكثر من مليون خلية. انسخ الكلمات إلى ملف جديد.
# en dbbe044d
list-too-big = هذا الملف أكبر من الحد الأقصى، وهو { $megabytes } ميغابايت.
# en 1addeca5
list-too-long =
    هذه القائمة أطول من الحد الأقصى، وهو { $limit ->
        [zero] { $limit } عنصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $limit } عناصر
        [many] { $limit } عنصرًا
       *[other] { $limit } عنصر
    }.
# en 2fdc826a
line-is-heading = يبدو أنه عنوان.
# en cd361b96
line-in-other-alphabet = لا يناسب أبجدية القائمة، فيُلعب بأبجدية أخرى ({ $language }).
# en cfa624fb
line-is-duplicate = تكرار للسطر { $line }.
# en 420ffba6
line-skipped = تم تخطي السطر { $line }: { $why }
# en 26b6770d
line-taken = تم قبول السطر { $line }: { $why }
# en 5d074707
line-without-clue = تم قبول السطر { $line } بلا دليله: { $why }
# en 5e57d22e
assumed-encoding = افترضت أن ترميز الملف هو { $name }. إن بدت حروفه غريبة فاحفظه بترميز UTF-8.
# en 55071727
assumed-every-cell = افترضت أن في كل خلية كلمة، وأنه لا توجد أدلة.
# en 92250f4f
assumed-columns = افترضت أن الكلمات في العمود { $word }، وأدلتها في العمود { $clue }.
# en 38b5fc6b
assumed-not-chinese = لا يمكن تخمين الرموز الصينية حرفًا حرفًا، فأخذت الكلمات من عمود آخر. لتغييره اضغط «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = قرأت الورقة «{ $name }».
# en 2588e1be
list-sheet-unread = لم أستطع قراءة الورقة «{ $name }». { $why }
# en 56575978
lists-busy = ما زلت أقرأ قائمة أخرى، فلم آخذ هذه. أرسلها من جديد بعد دقيقة.
# en 669e7bf4
lists-in-a-group = تُنشأ القوائم معي في الخاص. ويختار المشرف قائمة هذه المحادثة من «{ setting-list }» في /settings{ $at }.
# en fb7ac446
list-none-here = لا توجد هذه القائمة هنا. أرسل إليّ قائمة في الخاص، أو اختر «{ setting-list }» في /settings{ $at }.
# en 6984b1bd
list-limit =
    لديك { $limit ->
        [zero] { $limit } قائمة
        [one] قائمة واحدة
        [two] قائمتان
        [few] { $limit } قوائم
        [many] { $limit } قائمة
       *[other] { $limit } قائمة
    }، وهذا هو الحد الأقصى. احذف قائمة من /lists، ثم احفظ هذه.
# en b02f9cd3
list-paste-too-long =
    هذا النص أطول من الحد الأقصى، وهو { $limit ->
        [zero] { $limit } رمز
        [one] رمز واحد
        [two] رمزان
        [few] { $limit } رموز
        [many] { $limit } رمزًا
       *[other] { $limit } رمز
    }. أرسله في ملف.
# en edf2c0c8
list-superseded = حلّت قائمة أحدث محل هذه. استخدم الأزرار التي تحتها.
# en 5dc6a340
list-gone = هذه القائمة لم تعد موجودة.
# en 6b24a0f2
list-closed = أغلق صاحب هذه القائمة رابطها.
# en 24c37c7d
list-deleted = حُذفت القائمة.
# en 65e3a382
setting-list = قائمة خاصة
# en 612678f0
see-below = انظر رسالتي في الأسفل.
# en 9d6326b0
button-back = ‹ رجوع
# en 1a743e3c
button-save = حفظ
# en eacf4662
button-list-update = تحديث { $name }
# en 16489ce8
button-list-other = طريقة أخرى…
# en 2e820605
button-list-edit = ✏️ تعديل الكلمات
# en 84597250
button-undo = ↩ تراجع
# en ad30d6d0
button-list-swap = ⇄ تبديل
# en c1731eb8
button-list-columns = الأعمدة…
# en 01385709
button-list-alphabet = الأبجدية…
# en 37515f34
button-list-notes = ما تم تخطيه
# en d080ce4e
button-list-every-cell = في كل خلية كلمة
# en 087e6aa2
button-list-no-clues = { $word } (بلا أدلة)
# en 0902666c
button-list-report = تقرير
# en 3f716b40
button-list-action =
    { $name ->
        [add] إضافة كلمات
        [rename] تغيير الاسم
        [download] تنزيل
        [close] إغلاق الرابط
        [open] فتح الرابط
        [delete] حذف
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] تغيير الكلمة
        [remove] حذف الكلمة
        [clue] إضافة دليل
        [reclue] تغيير الدليل
        [unclue] حذف الدليل
       *[other] { $name }
    }
# en 464dc721
list-doubt = يمكن قراءة هذه القائمة بأكثر من طريقة. أيها الصحيحة؟ كل زر يعرض كلمة ثم دليلها.
# en 202f9a53
list-bad-date = في الخلية { $cell } تاريخ خارج النطاق. صححه، أو اجعل تنسيق الخلية نصًا.
# en 5c1d6be8
list-no-such-part = لا توجد في القائمة هذه الورقة أو هذا السطر أو العمود.
# en b2c8e8b8
line-is-no-entry = ليس من عناصر القائمة.
# en e400c124
line-is-hidden = مخفي في الورقة.
# en c6cbd24b
line-has-alternatives = فيه بدائل، فأخذت أولها.
# en b7603153
line-and-more = (وأسطر أخرى مثله: { $count }.)
# en e9eec80c
list-is-like = تبدو نسخة جديدة من قائمتك { $name }. تحديث تلك القائمة يحافظ على رابطها ونتائجها، أما «{ button-save }» فينشئ قائمة أخرى.
# en e4dbfe51
list-is-same = في قائمتك { $name } هذه الكلمات نفسها.
# en 66feaf53
list-look-again = تغيّرت القائمة في هذه الأثناء. انظر إليها من جديد من فضلك.
# en a01bba74
list-removal-ask =
    سيؤدي هذا إلى حذف { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } من القائمة. هل أتابع؟
# en 40c64f43
list-saved-already = سبق حفظها.
# en b1c52520
list-no-change = لم يتغير شيء.
# en e2aac577
list-undo-late = لم يعد هذا آخر تغيير، لذلك لم أتراجع عنه.
# en 26886e55
list-last-word = تحتاج القائمة إلى كلمة واحدة على الأقل. للتخلص منها احذف القائمة.
# en a9fa92e6
list-worn-out =
    لا تزيد كلمات القائمة، مع ما حُذف منها، على { $limit ->
        [zero] { $limit } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $limit } كلمات
        [many] { $limit } كلمة
       *[other] { $limit } كلمة
    }. احفظ هذه الكلمات في قائمة جديدة.
# en 255a43c7
list-tap-a-word = اضغط كلمة لتغييرها أو حذفها.
# en c9fde244
words-changed =
    تغيير { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en c9db6549
words-added =
    إضافة { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en 27bf9ef6
words-removed =
    حذف { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en 83750941
word-ask = أرسل إليّ الكتابة الصحيحة لكلمة { $title }. ستبقى نتائجها معها.
# en 989f2cc0
word-waiting = أنتظر الكتابة الصحيحة لكلمة { $title }. أرسلها نصًا، أو أرسل /cancel.
# en d977dc37
word-clue-ask = أرسل إليّ دليل كلمة { $title }.
# en 87498245
word-clue-waiting = أنتظر دليل كلمة { $title }. أرسله نصًا، أو أرسل /cancel.
# en e46b03a3
word-timed-out = توقفت عن الانتظار، وبقيت الكلمة كما كانت.
# en 1916eed2
word-is-there = هذه الكلمة موجودة في القائمة.
# en 3fbbaf5d
word-gone = هذه الكلمة لم تعد في القائمة.
# en 583d251c
word-remove-ask = هل أحذف { $word }؟ ستُحذف أيضًا من التقرير ومن تدريب الجميع.
# en 5368c08f
word-mended = ✏️ صحح صاحب القائمة هذه الكلمة، لذلك نبدؤها من جديد.
# en f1fae65d
words-alphabet = الأبجدية: { $name }
# en e899c09d
word-loses-clue = تفقد كلمة { $word } دليلها
# en ebf4937e
list-has-them = كل هذه الكلمات موجودة في القائمة.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [zero] لا كلمات بلا دليل.
        [one] كلمة واحدة بلا دليل، فوضعت لها دليلًا من عندي.
        [two] كلمتان بلا دليل، فوضعت لهما دليلين من عندي.
        [few] { $count } كلمات بلا دليل، فوضعت لها أدلة من عندي.
        [many] { $count } كلمة بلا دليل، فوضعت لها أدلة من عندي.
       *[other] { $count } كلمة بلا دليل، فوضعت لها أدلة من عندي.
    }
# en ba94fd69
list-translated = أدلة من الترجمة ({ $language }): { $count } من { $total }.
# en 6d5a1f1f
list-translate-into = بأي لغة تريد الأدلة؟
# en 11646f5f
button-list-translate = أدلة من الترجمة
# en e983a469
button-list-translate-other = الترجمة إلى لغة أخرى
# en 25615507
button-list-no-borrow = تركها بلا أدلة
# en 8eaf1244
button-list-borrow = إضافة أدلة البوت
