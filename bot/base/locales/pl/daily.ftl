# en 448d1fc6
mode-daily = Słowo dnia
# en d315ded6
daily-streak =
    { $days ->
        [one] Seria: { $days } dzień
       *[other] Seria: { $days } dni
    }
# en 5f06220e
daily-done = To było twoje dzisiejsze podejście. Nowe słowo pojawia się codziennie o północy ({ $zone }).
# en 352d4d6b
daily-one-try = Na wszystkie języki przypada jedno podejście dziennie, a język dzisiejszego to { $language }.
# en 178612c4
daily-nobody = Nikt tutaj nie skończył go jeszcze zgadywać.
# en 08bf25f9
reminder = 🔔 Słowo dnia czeka na ciebie.
# en 33b8c088
reminder-last = Od tygodnia nie odpowiadasz, więc to ostatnie przypomnienie. Włączysz je ponownie w /settings.
# en 3be30ea6
reminder-zone = To godziny w strefie { $zone }. Zmienisz ją komendą /timezone.
# en 874fe538
about-reminder = O tej godzinie przypominam bez dźwięku o słowie dnia, chyba że masz je już za sobą. Po tygodniu bez odpowiedzi przestaję.
# en cbb987ad
daily-title = Wisielec dnia { $day }
# en 2127b66e
reminder-on = Przypomnę ci o { $time } ({ $zone }).
# en e4997323
reminder-off = Przypomnienie jest wyłączone.
# en 929a2067
setting-reminder = Przypomnienie
# en 51aebbc7
button-reminder = 🔔 Przypominaj mi
# en 3324344f
button-reminder-stop = Nie przypominaj
# en 6c392d17
button-daily = Odgadnij słowo dnia
