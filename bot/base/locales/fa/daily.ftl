# en 448d1fc6
mode-daily = کلمهٔ روز
# en d315ded6
daily-streak = روزهای پیاپی: { $days }
# en 5f06220e
daily-done = سهم امروزت را بازی کردی. کلمهٔ هر روز نیمه‌شب می‌آید ({ $zone }).
# en 352d4d6b
daily-one-try = برای همهٔ زبان‌ها روی هم روزی یک بار می‌شود بازی کرد و بازی امروزت به { $language } است.
# en 178612c4
daily-nobody = هنوز کسی اینجا تمامش نکرده.
# en 08bf25f9
reminder = 🔔 کلمهٔ امروز منتظر توست.
# en 33b8c088
reminder-last = یک هفته است خبری از تو نیست، پس این آخرین یادآوری است. در /settings می‌توانی دوباره روشنش کنی.
# en 3be30ea6
reminder-zone = این ساعت‌ها به وقت { $zone } است. با /timezone عوضش کن.
# en 874fe538
about-reminder = در این ساعت، اگر کلمهٔ روز را بازی نکرده باشی، بی‌صدا یادآوری می‌کنم. اگر یک هفته جواب ندهی، دیگر نمی‌فرستم.
# en cbb987ad
daily-title = هنگ‌من روزانه { $day }
# en 2127b66e
reminder-on = ساعت { $time } ({ $zone }) یادآوری می‌کنم.
# en e4997323
reminder-off = یادآوری خاموش است.
# en 929a2067
setting-reminder = یادآوری روزانه
# en 51aebbc7
button-reminder = 🔔 یادم بینداز
# en 3324344f
button-reminder-stop = دیگر یادآوری نکن
# en 6c392d17
button-daily = بازی کلمهٔ امروز
