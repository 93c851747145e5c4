# en 448d1fc6
mode-daily = Dagens ord
# en d315ded6
daily-streak =
    { $days ->
        [one] Svit: { $days } dag
       *[other] Svit: { $days } dagar
    }
# en 5f06220e
daily-done = Det var din chans för i dag. Ett nytt ord kommer vid midnatt ({ $zone }).
# en 352d4d6b
daily-one-try = Du har en chans om dagen, oavsett språk. Ditt språk i dag: { $language }.
# en 178612c4
daily-nobody = Ingen här har spelat klart det än.
# en 08bf25f9
reminder = 🔔 Dagens ord väntar på dig.
# en 33b8c088
reminder-last = Du har inte svarat på en vecka, så det här är min sista påminnelse. Slå på dem igen under /settings.
# en 3be30ea6
reminder-zone = Tiderna följer tidszonen { $zone }. Byt med /timezone.
# en 874fe538
about-reminder = Vid den här tiden påminner jag dig om dagens ord, utan ljud, om du inte redan har spelat det. Jag slutar efter en vecka utan svar.
# en cbb987ad
daily-title = Dagens hänga gubbe { $day }
# en 2127b66e
reminder-on = Jag påminner dig kl. { $time } ({ $zone }).
# en e4997323
reminder-off = Påminnelsen är avstängd.
# en 929a2067
setting-reminder = Daglig påminnelse
# en 51aebbc7
button-reminder = 🔔 Påminn mig
# en 3324344f
button-reminder-stop = Sluta påminna mig
# en 6c392d17
button-daily = Spela dagens ord
