# en d1b60e7f
mode-party = 🎉 حفلة
# en f73190c6
party-rules =
    <i>المشاركة للجميع. أخطاؤك عليك وحدك: بعد { $misses ->
        [zero] { $misses } خطأ
        [one] خطأ واحد
        [two] خطأين
        [few] { $misses } أخطاء
        [many] { $misses } خطأً
       *[other] { $misses } خطأ
    } تنتظر الكلمة التالية. الحرف الصحيح يكسبك نقطة والخطأ يكلّفك نقطة، أما الكلمة كاملة فتكسبك { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    } ونقطة عن كل فراغ.</i>
# en ae560183
party-waits = ⏱ يبدأ الوقت مع أول تخمين.
# en a5b3d4d1
party-time =
    ⏱ بقي أقل من { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
# en 0cfae14e
party-last-word = الكلمة السابقة هي { $word }.
# en 53de804e
party-last-solved = الكلمة السابقة هي { $word }، والفضل في حلها يعود إلى { $name }.
# en 8915136e
party-solved = 🎉 أحسنت يا { $name }! الكلمة هي { $word }.
# en 113a77c3
party-time-up = ⌛ انتهى الوقت. الكلمة هي { $word }.
# en 0aa65dd3
party-over = 🏆 <b>انتهت الحفلة!</b>
# en 54ca4630
party-fizzled = <b>لا أحد يخمّن، لذلك انتهت الحفلة.</b>
# en 6466beb9
party-stopped = <b>أُنهيت الحفلة مبكرًا، ولا مركز لمن أنهاها.</b>
# en 1d6c581c
party-too-late = انتهت تلك الكلمة، وكانت { $word }.
# en 7c982a35
party-needs-group = الحفلة للمجموعات. أضفني إلى مجموعة، وأرسل /party هناك.
# en f760eccc
party-not-yours = لا ينهي الحفلة إلا من بدأها أو أحد المشرفين.
# en 2ed0cf69
party-sitting-out = نفدت محاولاتك في هذه الكلمة. ستعود إلى اللعب في الكلمة التالية.
# en dde0dd56
party-ruled-out = الحروف السابقة تستبعد هذه الكلمة، فلن تكلّفك شيئًا.
# en 76c7c384
call = 🎉 بدأت حفلة في { $title }. هيا إلى اللعب!
# en 9bbbf881
call-last = لم تحضر منذ مدة، فهذه آخر دعوة مني. لتعود الدعوات اضغط «ادعني إلى الحفلات» بعد أي حفلة.
# en ed2ab074
call-stopped = لن أدعوك إلى حفلات تلك المجموعة.
# en 5f3d6946
call-limit =
    أستطيع دعوة { $members ->
        [zero] { $members } عضو
        [one] عضو واحد
        [two] عضوين
        [few] { $members } أعضاء
        [many] { $members } عضوًا
       *[other] { $members } عضو
    } على الأكثر من كل مجموعة، ودعوتك إلى { $groups ->
        [zero] { $groups } مجموعة
        [one] مجموعة واحدة
        [two] مجموعتين
        [few] { $groups } مجموعات
        [many] { $groups } مجموعة
       *[other] { $groups } مجموعة
    } على الأكثر.
# en 86a3111d
calls-on =
    🔔 سأدعوك هنا حين تبدأ حفلة، مرة كل ثلاث ساعات على الأكثر. وأتوقف بعد { $limit ->
        [zero] { $limit } دعوة
        [one] دعوة واحدة
        [two] دعوتين
        [few] { $limit } دعوات
        [many] { $limit } دعوة
       *[other] { $limit } دعوة
    } بلا حضور. اضغط اسم مجموعة لأتوقف الآن.
# en bdfb3cbd
calls-none = لا أدعوك الآن إلى أي حفلات. لتشغيل الدعوات اضغط «ادعني إلى الحفلات» بعد حفلة في مجموعتك.
# en 235ab23b
autoplay-now-posts-party = في كل مرة أنشر حفلة من عشر كلمات، تنتظر أول تخمين.
# en 7349cf94
button-party-again = 🎉 حفلة أخرى
# en ad127920
button-call-me = 🔔 ادعني إلى الحفلات
# en d39e45c5
button-call-stop = إيقاف الدعوات
# en 025607a7
button-go-there = الذهاب إليها
