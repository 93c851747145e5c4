# en 2d4e17d8
bench-choose = Kto ma trafić na ławkę kar { $term ->
        [hour] na godzinę
        [day] na dobę
       *[open] do odwołania przez admina
    }? Ta osoba nie będzie tu mogła zgadywać, zaczynać gier ani zadawać słów.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } trafia na ławkę kar na godzinę.
        [day] { $name } trafia na ławkę kar na dobę.
       *[open] { $name } zostaje na ławce kar, dopóki admin nie wyśle /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Kto może wrócić do gry?
# en 70cb423b
unbench-done = { $name } może znowu grać.
# en ee7fc0ba
unbench-needless = { $name } nie siedzi na ławce kar.
# en d976ae73
scores-choose = Czyje wyniki usunąć? Najpierw poproszę o potwierdzenie.
# en 3ae96f2e
scores-remove-ask = Usunąć wszystkie punkty, wygrane i tytuły, które { $name } ma w tym czacie? Nie da się tego cofnąć.
# en 6b0ecdb8
scores-removed = Usunięto. { $name } nie ma już wyników w tym czacie.
# en 418df296
scores-none = { $name } nie ma wyników w tym czacie.
# en 4d7a0050
bench-needs-person = To wiadomość od bota, kanału lub anonimowego admina. Wyślij samo /bench{ $at }, aby zobaczyć listę graczy.
# en 602634e7
bench-usage = Po /bench{ $at } możesz podać 1h, 1d lub forever. Domyślnie jest to doba.
# en e39563d2
bench-not-admins = Admina nie można posadzić na ławce kar.
# en 196bf0ea
bench-no-players = Nikt tu jeszcze nie grał. Aby posadzić kogoś na ławce kar, odpowiedz na wiadomość tej osoby komendą /bench{ $at }.
# en 797b4477
bench-is-empty = Ławka kar jest pusta.
# en 10db1eba
button-unbench = Przywróć do gry
# en 0535ee68
button-remove-scores = Usuń wyniki…
# en 8b9841af
button-remove-their-scores = Tak, usuń je
# en 1b132738
button-bench =
    { $term ->
        [hour] Godzina
        [day] Doba
       *[open] Do odwołania
    }
