# en 448d1fc6
mode-daily = كلمة اليوم
# en d315ded6
daily-streak =
    السلسلة: { $days ->
        [zero] { $days }
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
# en 5f06220e
daily-done = انتهت فرصتك لهذا اليوم. تأتي كلمة كل يوم عند منتصف الليل ({ $zone }).
# en 352d4d6b
daily-one-try = لك فرصة واحدة في اليوم لكل اللغات معًا، ولغة فرصة اليوم هي { $language }.
# en 178612c4
daily-nobody = لم ينهها أحد هنا بعد.
# en 08bf25f9
reminder = 🔔 كلمة اليوم في انتظارك.
# en 33b8c088
reminder-last = مر أسبوع بلا رد، فهذا آخر تذكير مني. يمكنك تشغيل التذكير من جديد في /settings.
# en 3be30ea6
reminder-zone = هذه الساعات بتوقيت { $zone }. لتغييره أرسل /timezone.
# en 874fe538
about-reminder = في هذه الساعة أذكّرك بكلمة اليوم دون صوت تنبيه، إلا إذا كنت قد لعبتها. وأتوقف بعد أسبوع بلا رد.
# en cbb987ad
daily-title = الرجل المشنوق، كلمة يوم { $day }
# en 2127b66e
reminder-on = سأذكّرك عند { $time } ({ $zone }).
# en e4997323
reminder-off = التذكير متوقف.
# en 929a2067
setting-reminder = التذكير اليومي
# en 51aebbc7
button-reminder = 🔔 ذكّرني
# en 3324344f
button-reminder-stop = إيقاف التذكير
# en 6c392d17
button-daily = العب كلمة اليوم
