# en 2d4e17d8
bench-choose =
    من تريد إيقافه عن اللعب { $term ->
        [hour] لمدة ساعة
        [day] لمدة يوم
       *[open] إلى أن يعيده مشرف
    }؟ لن يستطيع هنا أن يخمّن أو يبدأ لعبة أو يضع كلمة.
# en 75399b1e
bench-done =
    { $term ->
        [hour] تم إيقاف { $name } عن اللعب لمدة ساعة.
        [day] تم إيقاف { $name } عن اللعب لمدة يوم.
       *[open] تم إيقاف { $name } عن اللعب إلى أن يرسل مشرف /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = من يعود إلى اللعب؟
# en 70cb423b
unbench-done = صار بإمكان { $name } اللعب من جديد.
# en ee7fc0ba
unbench-needless = اسم { $name } ليس بين الموقوفين.
# en d976ae73
scores-choose = من تريد حذف نتائجه؟ سأسألك قبل الحذف.
# en 3ae96f2e
scores-remove-ask = هل أحذف كل نقاط { $name } في هذه المحادثة، مع الانتصارات والألقاب؟ لا يمكن التراجع عن ذلك.
# en 6b0ecdb8
scores-removed = حذفت نتائج { $name } في هذه المحادثة.
# en 418df296
scores-none = لا نتائج باسم { $name } في هذه المحادثة.
# en 4d7a0050
bench-needs-person = هذه الرسالة من بوت أو قناة أو مشرف مجهول. أرسل /bench{ $at } وحده لترى أسماء اللاعبين.
# en 602634e7
bench-usage = اكتب بعد /bench{ $at } المدة: 1h أو 1d أو forever. وإن لم تكتب شيئًا فالمدة يوم.
# en e39563d2
bench-not-admins = لا يمكن إيقاف مشرف.
# en 196bf0ea
bench-no-players = لم يلعب أحد هنا بعد. لإيقاف شخص، رُدّ على رسالته بالأمر /bench{ $at }.
# en 797b4477
bench-is-empty = لا أحد موقوف عن اللعب.
# en 10db1eba
button-unbench = رفع الإيقاف
# en 0535ee68
button-remove-scores = حذف النتائج…
# en 8b9841af
button-remove-their-scores = نعم، احذفها
# en 1b132738
button-bench =
    { $term ->
        [hour] ساعة
        [day] يوم
       *[open] بلا حد
    }
