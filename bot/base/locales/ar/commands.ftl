# en 046a98d3
command-play =
    { $where ->
        [private] بدء لعبة أو متابعتها؛ جرّب <code>/play animals hard</code> أو <code>/play evil</code>
        [group] بدء لعبة أو متابعتها
       *[menu] بدء لعبة أو إظهار اللوحة من جديد
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] تحدي صديق
        [group] وضع كلمة سرية
       *[menu] وضع كلمة ليخمّنها الآخرون
    }
# en a841db83
command-guess =
    { $where ->
        [group] تخمين
       *[menu] تخمين حرف أو الكلمة كاملة
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] تلميح يكلّف محاولة
        [group] طلب تلميح
       *[menu] دليل أو حرف مقابل محاولة
    }
# en 89689574
command-settings =
    { $where ->
        [private] اللغة وغيرها
        [group] للمشرفين
       *[menu] اللغة والصعوبة وغيرهما
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] ألعاب تبدأ وحدها (للمشرفين)
       *[menu] ألعاب تبدأ وحدها
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] المنطقة الزمنية للمحادثة (للمشرفين)
       *[menu] ضبط المنطقة الزمنية لهذه المحادثة
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] إيقاف شخص عن اللعب (للمشرفين)
       *[menu] إيقاف شخص عن اللعب هنا
    }
# en 72649247
command-unbench =
    { $where ->
        [group] إعادته إلى اللعب (للمشرفين)
       *[menu] إعادة شخص إلى اللعب
    }
# en f14c269a
command-daily =
    { $where ->
        [private] كلمة اليوم
        [group] كلمة اليوم
       *[menu] كلمة اليوم، وهي واحدة للجميع
    }
# en f03497c4
command-match =
    { $where ->
        [group] مباراة بالدور
       *[menu] مباراة من ثلاث جولات بالدور
    }
# en 24db923c
command-party =
    { $where ->
        [group] عشر كلمات سريعة للجميع
       *[menu] حفلة من عشر كلمات سريعة للجميع
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] الكلمات نفسها لكل لاعب في الخاص
       *[menu] سباق في الخاص، بالكلمات الخمس نفسها للجميع
    }
# en 11053d64
command-duel =
    { $where ->
        [private] خمس كلمات ضد صديق
       *[menu] مبارزة مع صديق في خمس كلمات
    }
# en 2313e867
command-review =
    { $where ->
        [private] كيف كان لعبك
        [group] رأي المدرب
       *[menu] مراجعة التخمينات في آخر لعبة
    }
# en 433397d3
command-learn =
    { $where ->
        [private] تعلّم لغة
       *[menu] تعلّم لغة، بضع كلمات في كل مرة
    }
# en 782617d7
command-practice =
    { $where ->
        [private] التدريب على كلمات فاتتك
       *[menu] التدريب على الكلمات التي فاتتك
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] كلماتك الخاصة
       *[menu] قوائم كلماتك الخاصة
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] الصفوف والواجبات
       *[menu] صفوفك وواجباتك
    }
# en 9150bc86
command-report =
    { $where ->
        [private] نتائج الآخرين في قوائمك
       *[menu] نتائج الآخرين في قوائمك
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] النتائج
        [group] النتائج
       *[menu] عرض النتائج
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] الاستسلام
        [group] إنهاء اللعبة
       *[menu] إنهاء اللعبة
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] مسح بياناتك
       *[menu] مسح بياناتي
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] طريقة اللعب
    }
# en b957fb5d
bot-description = لعبة الرجل المشنوق، وحدك أو مع مجموعة كاملة. أفكر في كلمة، وعليك اكتشافها حرفًا حرفًا. وعندي أيضًا كلمة لكل يوم، وحفلات، ودورات لتعلّم اللغات، وواجبات للصفوف.
# en aebac017
bot-short-description = لعبة الرجل المشنوق، وحدك أو مع مجموعة، وفيها كلمة لكل يوم ودورات لتعلّم اللغات.
