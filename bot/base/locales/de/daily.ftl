# en 448d1fc6
mode-daily = Wort des Tages
# en d315ded6
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
# en 5f06220e
daily-done = Das war dein Spiel für heute. Das Wort des Tages kommt immer um Mitternacht ({ $zone }).
# en 352d4d6b
daily-one-try = Es gibt ein Spiel pro Tag für alle Sprachen zusammen, und das heutige ist auf { $language }.
# en 178612c4
daily-nobody = Hier hat es noch niemand zu Ende gespielt.
# en 08bf25f9
reminder = 🔔 Das Wort des Tages wartet auf dich.
# en 33b8c088
reminder-last = Nach einer Woche ohne Antwort ist das meine letzte Erinnerung. /settings schaltet sie wieder ein.
# en 3be30ea6
reminder-zone = Diese Uhrzeiten gelten für { $zone }. /timezone ändert das.
# en 874fe538
about-reminder = Zu dieser Stunde erinnere ich dich lautlos an das Wort des Tages, falls du es noch nicht gespielt hast. Nach einer Woche ohne Antwort höre ich auf.
# en cbb987ad
daily-title = Galgenmännchen des Tages { $day }
# en 2127b66e
reminder-on = Ich erinnere dich um { $time } ({ $zone }).
# en e4997323
reminder-off = Die Erinnerung ist aus.
# en 929a2067
setting-reminder = Tägliche Erinnerung
# en 51aebbc7
button-reminder = 🔔 Erinnere mich
# en 3324344f
button-reminder-stop = Nicht mehr erinnern
# en 6c392d17
button-daily = Wort des Tages spielen
