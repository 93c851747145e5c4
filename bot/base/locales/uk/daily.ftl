# en 448d1fc6
mode-daily = Слово дня
# en d315ded6
daily-streak =
    { $days ->
        [one] Серія: { $days } день
        [few] Серія: { $days } дні
       *[many] Серія: { $days } днів
    }
# en 5f06220e
daily-done = На сьогодні твою гру зіграно. Нове слово з'являється щодня опівночі ({ $zone }).
# en 352d4d6b
daily-one-try = На день є одна гра на всі мови, і мова сьогоднішньої — { $language }.
# en 178612c4
daily-nobody = Тут іще ніхто його не дограв.
# en 08bf25f9
reminder = 🔔 Слово дня чекає на тебе.
# en 33b8c088
reminder-last = Тиждень без відповіді, тож це моє останнє нагадування. Увімкнути їх знову можна в /settings.
# en 3be30ea6
reminder-zone = Години вказано за поясом { $zone }. Змінити його можна через /timezone.
# en 874fe538
about-reminder = О цій годині я без звуку нагадую про слово дня, якщо його ще не зіграно. Після тижня без відповіді перестаю.
# en cbb987ad
daily-title = Шибениця дня { $day }
# en 2127b66e
reminder-on = Час нагадування: { $time } ({ $zone }).
# en e4997323
reminder-off = Нагадування вимкнено.
# en 929a2067
setting-reminder = Нагадування
# en 51aebbc7
button-reminder = 🔔 Нагадувати
# en 3324344f
button-reminder-stop = Не нагадувати
# en 6c392d17
button-daily = Грати слово дня
