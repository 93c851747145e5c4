# en 2d4e17d8
bench-choose = Wer soll { $term ->
        [hour] für eine Stunde
        [day] für einen Tag
       *[open] bis auf Weiteres
    } auf die Bank? Die Person kann hier dann nichts raten, starten oder vorgeben.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } sitzt eine Stunde auf der Bank.
        [day] { $name } sitzt einen Tag auf der Bank.
       *[open] { $name } sitzt auf der Bank, bis ein Admin /unbench{ $at } sendet.
    }
# en 4265eb39
unbench-choose = Wer darf wieder mitspielen?
# en 70cb423b
unbench-done = { $name } darf wieder mitspielen.
# en ee7fc0ba
unbench-needless = { $name } sitzt nicht auf der Bank.
# en d976ae73
scores-choose = Wessen Punkte soll ich löschen? Ich frage vorher nach.
# en 3ae96f2e
scores-remove-ask = Alle Punkte, Siege und Titel von { $name } in diesem Chat löschen? Das lässt sich nicht rückgängig machen.
# en 6b0ecdb8
scores-removed = Ich habe die Punkte von { $name } in diesem Chat gelöscht.
# en 418df296
scores-none = { $name } hat in diesem Chat keine Punkte.
# en 4d7a0050
bench-needs-person = Das kam von einem Bot, einem Kanal oder einem anonymen Admin. Sende nur /bench{ $at } für eine Liste der Spielenden.
# en 602634e7
bench-usage = Nach /bench{ $at } verstehe ich 1h, 1d oder forever. Ohne Angabe gilt ein Tag.
# en e39563d2
bench-not-admins = Admins können nicht auf die Bank gesetzt werden.
# en 196bf0ea
bench-no-players = Hier hat noch niemand gespielt. Um jemanden auf die Bank zu setzen, antworte auf eine Nachricht der Person mit /bench{ $at }.
# en 797b4477
bench-is-empty = Niemand sitzt auf der Bank.
# en 10db1eba
button-unbench = Zurückholen
# en 0535ee68
button-remove-scores = Punkte löschen…
# en 8b9841af
button-remove-their-scores = Ja, löschen
# en 1b132738
button-bench =
    { $term ->
        [hour] Eine Stunde
        [day] Ein Tag
       *[open] Unbefristet
    }
