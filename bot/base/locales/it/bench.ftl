# en 2d4e17d8
bench-choose = Chi va in panchina { $term ->
        [hour] per un'ora
        [day] per un giorno
       *[open] senza limite
    }? Qui non potrà indovinare, avviare né proporre nulla.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } è in panchina per un'ora.
        [day] { $name } è in panchina per un giorno.
       *[open] { $name } è in panchina finché un admin non invia /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Chi può tornare a giocare?
# en 70cb423b
unbench-done = { $name } può tornare a giocare.
# en ee7fc0ba
unbench-needless = { $name } non è in panchina.
# en d976ae73
scores-choose = Di chi cancello i punteggi? Prima chiederò conferma.
# en 3ae96f2e
scores-remove-ask = Cancello tutti i punti, le vittorie e i titoli di { $name } in questa chat? Non si può annullare.
# en 6b0ecdb8
scores-removed = Ho cancellato i punteggi di { $name } in questa chat.
# en 418df296
scores-none = { $name } non ha punteggi in questa chat.
# en 4d7a0050
bench-needs-person = Viene da un bot, un canale o un admin anonimo. Invia solo /bench{ $at } per l'elenco dei giocatori.
# en 602634e7
bench-usage = Dopo /bench{ $at } accetto 1h, 1d o forever. Senza nulla, è un giorno.
# en e39563d2
bench-not-admins = Un admin non può finire in panchina.
# en 196bf0ea
bench-no-players = Qui non ha ancora giocato nessuno. Per mettere qualcuno in panchina, rispondi a un suo messaggio con /bench{ $at }.
# en 797b4477
bench-is-empty = Non c'è nessuno in panchina.
# en 10db1eba
button-unbench = Riammetti
# en 0535ee68
button-remove-scores = Cancella punteggi…
# en 8b9841af
button-remove-their-scores = Sì, cancellali
# en 1b132738
button-bench =
    { $term ->
        [hour] Un'ora
        [day] Un giorno
       *[open] Senza limite
    }
