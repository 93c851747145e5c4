# en 810dc9fa
mode-lesson = درس
# en 4a1214f6
learn-which = أي لغة تحب أن تتعلم؟
# en eb827b91
learn-level = من أين نبدأ؟
# en 41651272
level-names =
    { $name ->
        [a1] أبدأ من الصفر
        [a2] أعرف الأساسيات
       *[b1] أستطيع التفاهم بها
    }
# en ef95e2e7
learn-topic = اختر فئة.
# en 7009d7c5
learn-lesson = اختر درسًا.
# en 4f184af9
learn-unknown = ليس عندي دورة أو مستوى أو فئة باسم { $option }.
# en e1062d90
learn-own-language = هذه هي اللغة التي أكلمك بها، فلا أستطيع ترجمتها لك. يمكنك تغيير لغتي من /settings.
# en 8ab63f63
learn-due =
    حان وقت التدريب على { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }.
# en 82330025
learn-finished = 🏆 مررت بكل كلمات هذه الدورة. والتدريب يثبّتها في ذاكرتك.
# en 5c2a7f71
learn-reminder = 🔔 درسك التالي في انتظارك.
# en edaadf28
lesson-how = <i>انظر إليها جيدًا. عند البدء سأخفيها وأسألك عن كل كلمة بمعناها.</i>
# en 065897eb
lesson-unfinished = لديك درس لم يكتمل.
# en 69f01264
lesson-skipped = حسبتها كلمات معروفة. سأختبرك فيها بعد شهر.
# en d86331c1
lesson-gone = هذا الدرس لم يعد موجودًا. تجد غيره في /learn.
# en 85e11f8d
lesson-limit =
    بدأت { $limit ->
        [zero] { $limit } درس
        [one] درسًا واحدًا
        [two] درسين
        [few] { $limit } دروس
        [many] { $limit } درسًا
       *[other] { $limit } درس
    } دون إكمال. أكمل واحدًا أولًا.
# en 87a05f20
lesson-synonym = هذا معنى آخر للدليل، فلن يكلّفك شيئًا. لكني أقصد كلمة أخرى.
# en 31681bef
lesson-not-that =
    ليست هذه. كلمتي فيها { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }.
# en 4b1b5614
lesson-accents = ✍️ انتبه إلى علامات الحروف.
# en 68616d6f
lesson-article = ✍️ انتبه إلى أداة التعريف.
# en 0e345c9f
lesson-summary = عرفت <b>{ $solved }</b> من { $total }.
# en b9d25287
lesson-not-yet = ستعود هذه الكلمات قريبًا:
# en 06c569d2
how-to-recall = <i>اكتب الكلمة كاملة، أو كوّنها بالأزرار.</i>
# en daf4d3e8
recall-sure = ✅ عرفتها: { $word }.
# en b38a23c6
recall-shaky = 👍 وصلت إليها: { $word }.
# en 04755f14
recall-forgotten = 🔁 ليس بعد: { $word }. سنعود إليها.
# en e5eb860e
recall-passed = سنعود إليها.
# en bbe6ec1d
progress-known =
    { $count ->
        [zero] لا كلمات معروفة بعد
        [one] كلمة واحدة معروفة
        [two] كلمتان معروفتان
        [few] { $count } كلمات معروفة
        [many] { $count } كلمة معروفة
       *[other] { $count } كلمة معروفة
    }
# en cb3b58f7
progress-days =
    { $days ->
        [zero] 🔥 { $days } يوم
        [one] 🔥 يوم واحد
        [two] 🔥 يومان على التوالي
        [few] 🔥 { $days } أيام على التوالي
        [many] 🔥 { $days } يومًا على التوالي
       *[other] 🔥 { $days } يوم على التوالي
    }
# en 651ae95d
progress-row = { $name }: { $known } من { $total }
# en a8ffe304
card-known = كلمات معروفة
# en cd2f5199
card-days = أيام متتالية
# en 3a7c2dd8
card-due = للتدريب الآن
# en 68cbd7c0
card-by-level = حسب المستوى والفئة
# en 0e540994
setting-learning-reminder = تذكير التعلّم
# en 2ba5377f
about-learning-reminder = في هذه الساعة أذكّرك بدورتك دون صوت تنبيه، إلا إذا درست في ذلك اليوم. وأتوقف بعد أسبوع بلا رد.
# en 187972f4
tip-learn = 💡 أستطيع أن أعلّمك لغة أخرى، ثماني كلمات في كل مرة: /learn
# en 3487b536
button-start-lesson = ▶ ابدأ
# en 7e43faa8
button-know-these = أعرفها كلها
# en 2929b26f
button-pass = 🤷 لا أعرف
# en 58b9fda8
button-practise =
    🔁 تدريب على { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en c7912b47
button-new-words = ▶ الدرس التالي
# en b5fdad25
button-topics = الفئات
# en 194cd8b1
button-progress = 📈 تقدّمي
# en 6a6b83a0
button-picture = في صورة
# en 5b525536
button-level = تغيير المستوى
# en 9fff22d4
button-languages = لغات أخرى
