# en 2177ea9b
class-how = لإنشاء صف أرسل اسمه: <code>/class 7B</code>. ستحصل على رابط لتلاميذك، ويمكنك إعطاؤهم واجبات من قوائمك (/lists) أو من دوراتي. ينضم التلاميذ برابط معلمهم.
# en 51e4e02b
class-yours = <b>صفوفك</b>
# en 71fcb8c2
class-size =
    { $count ->
        [zero] لا تلاميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
# en 577baa70
class-link =
    ينضم التلاميذ مرة واحدة بهذا الرابط:
    { $link }
# en d17ededc
class-link-is-closed = رابطه مغلق، فلا يمكن أن ينضم أحد جديد.
# en 32cc2e42
class-is-archived = هذا الصف في الأرشيف. درجاته محفوظة، ولا يمكن الانضمام إليه أو حل واجباته.
# en 8034ccc9
class-kept = أحتفظ بكل واجب ودرجاته سنة بعد موعد تسليمه. والصف الذي يبقى سنة بلا واجبات يُحذف.
# en f81cf64c
class-gone = ليس لديك هذا الصف الآن. أرسل /class لترى صفوفك.
# en 9fe1ff7d
class-limit =
    أنت تعلّم { $limit ->
        [zero] { $limit } صف
        [one] صفًا واحدًا
        [two] صفين
        [few] { $limit } صفوف
        [many] { $limit } صفًا
       *[other] { $limit } صف
    }، وهذا هو الحد الأقصى. احذف صفًا أولًا.
# en 0b8f7b9c
class-renew-ask = هل أنشئ رابطًا جديدًا؟ سيتوقف الرابط القديم. يبقى التلاميذ في الصف، ويستطيع من أخرجتهم الانضمام بالرابط الجديد.
# en e8735841
class-delete-ask = هل أحذف هذا الصف بكل واجباته ودرجاته، عند جميع المعلمين والتلاميذ؟ لا يمكن التراجع عن ذلك.
# en c806c65e
class-deleted = حُذف الصف.
# en 80323eb6
class-teachers-link =
    أرسل هذا الرابط إلى المعلم الآخر وحده. أول من يفتحه يرى كل الأسماء والدرجات، ويستطيع فعل كل ما تستطيعه. الرابط صالح لمدة أسبوع.
    { $link }
# en a294e6a1
class-new-teacher = تمت إضافة { $name } إلى معلمي هذا الصف.
# en 9bd5b38a
class-not-for-pupils = هذا الرابط للمعلمين، وقد سبق أن انضممت إلى تلاميذ هذا الصف.
# en 63137a66
class-link-closed = رابط هذا الصف لم يعد يعمل. اطلب من المعلم رابطًا جديدًا.
# en 880f5bd2
class-full =
    هذا الصف ممتلئ: فيه { $limit ->
        [zero] { $limit } تلميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $limit } تلاميذ
        [many] { $limit } تلميذًا
       *[other] { $limit } تلميذ
    }. أخبرت معلمه بذلك.
# en a6c9ec8c
class-full-teacher =
    لم يستطع أحدهم الانضمام لأن الصف فيه { $limit ->
        [zero] { $limit } تلميذ
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $limit } تلاميذ
        [many] { $limit } تلميذًا
       *[other] { $limit } تلميذ
    }، وهذا هو الحد الأقصى. أخرج تلميذًا، أو أنشئ صفًا آخر.
# en 2ee04c42
class-too-many =
    أنت في { $limit ->
        [zero] { $limit } صف
        [one] صف واحد
        [two] صفين
        [few] { $limit } صفوف
        [many] { $limit } صفًا
       *[other] { $limit } صف
    }، وهذا هو الحد الأقصى. غادر صفًا أولًا من /class.
# en aad0cb49
class-too-many-teacher =
    لم يستطع أحدهم الانضمام لأنه مسجّل في { $limit ->
        [zero] { $limit } صف
        [one] صف واحد
        [two] صفين
        [few] { $limit } صفوف
        [many] { $limit } صفًا
       *[other] { $limit } صف
    }. عليه أن يغادر صفًا أولًا.
# en 336f6e95
class-joined =
    🏫 انضممت إلى { $name }. المعلم: { $teachers }.
    يرى معلمك اسمك وواجباتك فقط، ولا يرى ألعابك الأخرى. أما بقية التلاميذ فلا يرون شيئًا من ذلك. سأرسل إليك الواجبات الجديدة هنا، وتجدها في /class، حيث يمكنك كتم الصف أو مغادرته.
# en 2ee44bbb
class-muted = لن أرسل إليك شيئًا عن هذا الصف. ستجد واجباته في /class.
# en 66b2134b
class-unmuted = سأعود إلى إخبارك بالواجبات الجديدة.
# en 9dc591ca
class-leave-ask = هل تريد مغادرة { $name }؟ يحتفظ المعلم بدرجاتك 90 يومًا، وتبقى لك إن عدت.
# en 91efffc1
class-left = غادرت { $name }.
# en 56d94e3e
class-removed = أخرجك أحد المعلمين من { $name }.
# en 1f918de5
pupils-how = اضغط على شخص لكتابة اسمه الحقيقي أو لإخراجه.
# en f9cb69d6
pupil-name-ask = أرسل الاسم الحقيقي بدل { $title }، في 40 حرفًا على الأكثر.
# en 54005bca
pupil-name-timed-out = توقفت عن انتظار الاسم.
# en f6e3bdd6
pupil-remove-ask = هل أخرج هذا التلميذ وأحذف درجاته؟ لن يستطيع الانضمام مرة أخرى حتى تجدد الرابط.
# en b6df9dc5
teacher-remove-ask = هل أخرج هذا المعلم؟ لن يرى الصف بعد ذلك.
# en e6c59d72
pupil-gone = لم يعد هذا الشخص في الصف.
# en 99e592d4
assign-which-class = لأي صف؟
# en 12836420
assign-what = ما الواجب المطلوب؟ اختر قائمة، أو لغة لتأخذ كلمات من دورتها.
# en 4c4e3bed
assign-words =
    { $name } · { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
# en 3113be20
assign-part =
    فيها { $total ->
        [zero] { $total } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $total } كلمات
        [many] { $total } كلمة
       *[other] { $total } كلمة
    }، والحد الأقصى للواجب { $limit }. للكلمات الباقية أنشئ منها واجبًا آخر.
# en 3f471af7
assign-rules = المحاولات: { $attempts }. الأدلة: { $clues }. تضبط ذلك للواجبات الجديدة من /settings.
# en c43e1a06
assign-day = <b>ما آخر يوم للتسليم؟</b> ({ $zone })
# en b37f1305
assign-or-lesson = أو اختر درسًا واحدًا من هذه الفئة، تحت الأيام.
# en b7acb515
assign-day-gone = مضى ذلك اليوم. اختر من جديد من /class.
# en 44d68170
assign-limit =
    يتسع الصف لما لا يزيد على { $limit ->
        [zero] { $limit } واجب
        [one] واجب واحد
        [two] واجبين
        [few] { $limit } واجبات
        [many] { $limit } واجبًا
       *[other] { $limit } واجب
    }. نزّل دفتر الدرجات، ثم اسحب بعض الواجبات القديمة.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ الواجب جاهز. سيصل إلى التلاميذ عند انضمامهم.
       *[other] ✅ الواجب جاهز، وأنا أخبر التلاميذ به الآن.
    }
# en 70ef4e86
mode-homework = واجب
# en b284b04b
homework-line =
    📝 { $name } · { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    } · التسليم: { $day }
# en bdf1aab8
homework-again = { $name } (أصعب الكلمات)
# en 48d1485b
homework-new = واجب جديد. درجتك هي نتيجة المرة الأولى.
# en 15902463
homework-moved = تغيّر موعد التسليم.
# en c6ce8ad2
homework-withdrawn = سُحب هذا الواجب.
# en 7c8d3c66
homework-reminder = موعد تسليم هذا الواجب غدًا.
# en 02145171
homework-study = <a href="{ $link }">راجع الكلمات أولًا</a>
# en 9f07a6bb
homework-nothing = لا واجبات عليك الآن.
# en c76fc0ff
homework-none = لا واجبات لهذا الصف حتى الآن.
# en 6aeda89b
homework-gone = هذا الواجب لم يعد مفتوحًا.
# en bc26af2d
homework-not-yours = هذا الواجب ليس لك، أو لم يعد لك. تجد واجباتك في /class.
# en 8a59c579
homework-handed-in = هذه درجتك، وقد وصلت إلى معلمك. وكل إعادة بعدها للتدريب فقط.
# en f970a6c6
homework-handed-in-late = هذه درجتك، وقد وصلت إلى معلمك مع ملاحظة التأخير. وكل إعادة بعدها للتدريب فقط.
# en e848ace6
homework-finished = أنهوا الواجب: { $count } من { $total }
# en eb58f9b8
homework-withdraw-ask = هل أسحب هذا الواجب؟ ستُحذف درجاته، وسأخبر التلاميذ الذين لم ينهوه.
# en 776456a4
mark-begun = قيد الحل
# en b005bbb7
mark-not-begun = لم يبدأ الحل
# en ea894756
mark-late = تسليم متأخر
# en 71e456c2
mark-second-try = المرة الثانية
# en ff57a36a
mark-practised = 🔁 تم التدريب
# en 48cdf274
mark-not-reachable = 🚫 تتعذر المراسلة
# en b5880b4b
mark-left = خارج الصف
# en d134f93c
book-marks = الدرجات
# en 0a41558c
book-words = الكلمات
# en e964cdbc
book-mark-labels = التلميذ, موعد التسليم, الكلمات, المجموع, من أصل, %, التأخير, ملاحظة
# en 55132cbd
book-word-columns = الكلمة, الدليل, الواجب, أخفقوا, لعبوا
# en a2c22d5c
forget-classes =
    سيُحذف أيضًا { $count ->
        [one] صف واحد ليس له معلم آخر، مع واجباته ودرجات كل تلاميذه.
        [two] صفان ليس لهما معلم آخر، مع واجباتهما ودرجات كل تلاميذهما.
        [few] { $count } صفوف ليس لها معلم آخر، مع واجباتها ودرجات كل تلاميذها.
        [many] { $count } صفًا ليس لها معلم آخر، مع واجباتها ودرجات كل تلاميذها.
       *[other] { $count } صف ليس لها معلم آخر، مع واجباتها ودرجات كل تلاميذها.
    }
# en 20a524dd
forget-homework = في الصف الذي له معلم آخر، تُغلق الواجبات المأخوذة من قوائمك وتبقى درجاتها.
# en ffdbff4c
button-assign = 📝 إعطاء واجب
# en 829a0d8d
button-assign-again = 📝 واجب جديد منها
# en d93551f1
button-results = 📊 النتائج
# en 2ea50b8d
button-pupils = التلاميذ
# en da30a2d4
button-mark-book = دفتر الدرجات
# en 3aa5e3f5
button-today = اليوم
# en 1c389d52
button-tomorrow = غدًا
# en 24fd74f3
button-earlier = ‹ قبل ذلك
# en d68e3d6a
button-later = بعد ذلك ›
# en 20e8271c
button-move-day = تغيير الموعد
# en 6efee060
button-withdraw-homework = سحب
# en 3c1ae01f
button-homework = ▶ حل الواجب
# en 1f1fc062
button-close-link = إغلاق الرابط
# en a2f45230
button-open-link = فتح الرابط
# en 997fd75b
button-renew-link = تجديد الرابط
# en 6728e836
button-add-teacher = إضافة معلم
# en 7d1e3022
button-archive = أرشفة
# en f98452b7
button-unarchive = استعادة
# en f05fd9b3
button-delete-class = حذف
# en ba0988ae
button-real-name = الاسم الحقيقي
# en abeda2c7
button-remove-member = إخراج
# en 826cdbe7
button-mute = 🔕 كتم
# en f99b00d4
button-unmute = 🔔 إلغاء الكتم
