# en 448d1fc6
mode-daily = Parola del giorno
# en d315ded6
daily-streak =
    { $days ->
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
# en 5f06220e
daily-done = Per oggi hai già giocato. La parola del giorno arriva sempre a mezzanotte ({ $zone }).
# en 352d4d6b
daily-one-try = Si gioca una sola volta al giorno fra tutte le lingue, e la tua partita di oggi è in { $language }.
# en 178612c4
daily-nobody = Qui nessuno l'ha ancora finita.
# en 08bf25f9
reminder = 🔔 La parola del giorno ti aspetta.
# en 33b8c088
reminder-last = Dopo una settimana senza risposta, questo è il mio ultimo promemoria. /settings li riattiva.
# en 3be30ea6
reminder-zone = Gli orari sono quelli di { $zone }. /timezone lo cambia.
# en 874fe538
about-reminder = A quest'ora ti ricordo, senza suono, la parola del giorno se non l'hai giocata. Smetto dopo una settimana senza risposta.
# en cbb987ad
daily-title = Impiccato del giorno { $day }
# en 2127b66e
reminder-on = Te lo ricorderò alle { $time } ({ $zone }).
# en e4997323
reminder-off = Il promemoria è spento.
# en 929a2067
setting-reminder = Promemoria
# en 51aebbc7
button-reminder = 🔔 Ricordamelo
# en 3324344f
button-reminder-stop = Non ricordarmelo più
# en 6c392d17
button-daily = Gioca la parola di oggi
