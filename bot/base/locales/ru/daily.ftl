# en 448d1fc6
mode-daily = Слово дня
# en d315ded6
daily-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
# en 5f06220e
daily-done = На сегодня всё. Новое слово появляется каждый день в полночь ({ $zone }).
# en 352d4d6b
daily-one-try = В день даётся одна игра на все языки, и язык сегодняшней — { $language }.
# en 178612c4
daily-nobody = Здесь его ещё никто не доиграл.
# en 08bf25f9
reminder = 🔔 Слово дня ждёт тебя.
# en 33b8c088
reminder-last = Неделю не было ответа, так что это последнее напоминание. Включить их снова: /settings.
# en 3be30ea6
reminder-zone = Время указано по { $zone }. Изменить: /timezone.
# en 874fe538
about-reminder = В этот час я без звука напомню о слове дня, если оно ещё не сыграно. Через неделю без ответа перестану.
# en cbb987ad
daily-title = Виселица дня { $day }
# en 2127b66e
reminder-on = Напомню в { $time } ({ $zone }).
# en e4997323
reminder-off = Напоминание выключено.
# en 929a2067
setting-reminder = Напоминание
# en 51aebbc7
button-reminder = 🔔 Напоминать
# en 3324344f
button-reminder-stop = Больше не напоминать
# en 6c392d17
button-daily = Угадать слово дня
