# en 423aef38
mode-race = سباق
# en 07b2be4e
mode-duel = مبارزة
# en 52138b49
aside-timed = وقتها ما زال يجري.
# en 1bc4fa89
run-progress = الكلمة { $number } من { $total }
# en 80af3492
run-paused =
    بقيت { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }. يمكنك المتابعة متى شئت.
# en 8f72879d
run-figures =
    الكلمات المحلولة: { $solved } · { $misses ->
        [zero] بلا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $misses } أخطاء
        [many] { $misses } خطأً
       *[other] { $misses } خطأ
    }
# en 41a78850
run-words = الكلمات: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules =
    يلعب الجميع في الخاص { $count ->
        [one] الكلمة نفسها
        [two] الكلمتين نفسيهما
       *[other] الكلمات نفسها، وعددها { $count }
    }، ولكل كلمة { $attempts ->
        [zero] { $attempts } محاولة
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $attempts } محاولات
        [many] { $attempts } محاولة
       *[other] { $attempts } محاولة
    }. يفوز من يحل كلمات أكثر، ثم الأقل أخطاء، ثم الأسرع.
# en a00d3f5e
race-until = ⏱ { $length }، حتى { $time }
# en e16128c3
race-nobody-yet = لم يدخل أحد بعد.
# en 160ed49a
race-running = هناك سباق يجري الآن.
# en fefad14a
race-wait = أنهيت كلماتك. سأخبرك بمركزك حين ينتهي السباق.
# en b0725072
race-over = 🏁 <b>انتهى السباق</b>
# en 42c305fc
race-forfeited = أُنهي السباق قبل حسمه بطلب من { $name }، ولا مركز لمن أنهاه.
# en f8ba5d04
race-unplayed = 🏁 انتهى السباق قبل أن ينهي أحد أي كلمة.
# en 5e7ebe3e
race-place = انتهى السباق. مركزك: <b>{ $place }</b> من { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ أدعوك إلى مبارزة! { $link }
# en 19bfd9d8
duel-forward = <i>حوّل هذه الرسالة. أول صديق يفتحها يكون منافسك.</i>
# en 74625f28
duel-rules =
    <i>يلعب كل منكما { $count ->
        [one] الكلمة نفسها
        [two] الكلمتين نفسيهما
       *[other] الكلمات نفسها، وعددها { $count }
    }، والمهلة حتى { $time }. يفوز من يحل كلمات أكثر، ثم الأقل أخطاء.</i>
# en e8375f34
duel-entered = ⚔️ مبارزتك مع { $name }.
# en d0723bfb
duel-rematch = ⚔️ وصلك من { $name } طلب لإعادة المبارزة.
# en 3a1e3bde
duel-wait = سأعرض النتيجتين حين تكتمل كلمات { $name }.
# en c95607fc
duel-won = 🏆 فزت على { $name } في المبارزة!
# en 4bf1c795
duel-lost = ⚔️ انتهت المبارزة بفوز { $name }.
# en b5b12510
duel-drawn = 🤝 انتهت مبارزتك مع { $name } بالتعادل.
# en 1583e258
duel-tally = كل مبارزاتكما: أنت { $wins }، { $name } { $losses }، التعادل { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ لا نتيجة لهذه المبارزة: أحد الطرفين لم يلعب أو انسحب.
# en 16e82e7a
autoplay-now-posts-race = في كل مرة أنشر سباقًا يبقى مفتوحًا حتى السباق التالي.
# en c2a6191d
rating = التصنيف: { $rating }
# en f0e1a96f
rating-provisional = التصنيف: { $rating }، مبدئي
# en 515874bb
column-you = أنت
# en fbd57563
run-over = انتهى اللعب، فلم يعد الرابط يعمل ولا أزراره.
# en f266d351
run-done = أخذت فرصتك في هذه الكلمات.
# en c1616c50
race-full =
    اكتمل العدد في هذا السباق: { $limit ->
        [zero] { $limit } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    } على الأكثر.
# en ea6ae46c
race-length = مدة السباق من دقيقة إلى يوم: /race{ $at } 30m أو /race{ $at } 1h أو /race{ $at } 1d.
# en 9e570a85
race-none = لا يوجد سباق هنا الآن.
# en 9091a1a1
race-not-yours = لا ينهي هذا السباق إلا من بدأه أو أحد المشرفين.
# en f8ae1d53
race-end-by-button = لا أستطيع أن أعرف هل المشرف المجهول مشارك في السباق. استخدم هذا الزر من فضلك.
# en 485668ca
race-needs-group = يحتاج السباق إلى مجموعة. للعب ضد صديق واحد أرسل /duel.
# en 9f8f105c
duel-needs-private = تبدأ المبارزة معي في الخاص. أما هنا فالأمر /race{ $at } للجميع.
# en 4fd4ae52
duel-share = خمس كلمات في لعبة الرجل المشنوق، أنا ضدك؟
# en 9a79cfda
duel-taken = سبقك شخص آخر إلى هذه المبارزة. أرسل /duel لتبدأ مبارزتك.
# en f2ce3d75
duel-limit =
    فتحت { $limit ->
        [zero] { $limit } مبارزة
        [one] مبارزة واحدة
        [two] مبارزتين
        [few] { $limit } مبارزات
        [many] { $limit } مبارزة
       *[other] { $limit } مبارزة
    }، وهذا هو الحد الأقصى. مدة كل مبارزة ثلاثة أيام.
# en c9da6e12
duel-rival-gone = هذا المنافس لم يعد يلعب. أرسل /duel لتحصل على رابط لمنافس آخر.
# en 80cda009
button-race = 🏁 دخول السباق
# en 727a2c0d
button-race-end = إنهاؤه الآن
# en 3db3fb9a
button-rematch = ⚔️ إعادة المبارزة
