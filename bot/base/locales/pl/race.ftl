# en 423aef38
mode-race = Wyścig
# en 07b2be4e
mode-duel = Pojedynek
# en 52138b49
aside-timed = Jej czas nadal biegnie.
# en 1bc4fa89
run-progress = Słowo { $number } z { $total }
# en 80af3492
run-paused = { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }. Wróć, kiedy zechcesz.
# en 8f72879d
run-figures = odgadnięto { $solved } · { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }
# en 41a78850
run-words = Słowa: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Każdy dostaje prywatnie { $count ->
        [one] to samo słowo
        [few] te same { $count } słowa
       *[many] te same { $count } słów
    } i { $attempts ->
        [one] { $attempts } próbę
        [few] { $attempts } próby
       *[many] { $attempts } prób
    } na słowo. Wygrywa, kto odgadnie najwięcej; przy remisie liczy się mniej pudeł, a potem krótszy czas.
# en a00d3f5e
race-until = ⏱ { $length }, do { $time }
# en e16128c3
race-nobody-yet = Nikt jeszcze nie wystartował.
# en 160ed49a
race-running = Wyścig już trwa.
# en fefad14a
race-wait = Jesteś na mecie. Po zakończeniu wyścigu podam ci twoje miejsce.
# en b0725072
race-over = 🏁 <b>Koniec wyścigu</b>
# en 42c305fc
race-forfeited = { $name } kończy wyścig przed rozstrzygnięciem, więc zostaje poza klasyfikacją.
# en f8ba5d04
race-unplayed = 🏁 Wyścig się skończył, zanim ktokolwiek dograł choć jedno słowo.
# en 5e7ebe3e
race-place = Koniec wyścigu. Twoje miejsce: <b>{ $place }</b> z { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Wyzywam cię na pojedynek! { $link }
# en 19bfd9d8
duel-forward = <i>Przekaż to dalej. Zmierzysz się z pierwszą osobą, która otworzy link.</i>
# en 74625f28
duel-rules = <i>Zgadujecie { $count ->
        [one] to samo słowo
        [few] te same { $count } słowa
       *[many] te same { $count } słów
    }. Termin: { $time }. Wygrywa, kto odgadnie więcej; przy remisie liczy się mniej pudeł.</i>
# en e8375f34
duel-entered = ⚔️ Przeciwko tobie gra { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } chce rewanżu.
# en 3a1e3bde
duel-wait = Pokażę oba wyniki, gdy { $name } skończy.
# en c95607fc
duel-won = 🏆 Wygrywasz pojedynek! { $name } musi uznać twoją wyższość.
# en 4bf1c795
duel-lost = ⚔️ { $name } wygrywa pojedynek.
# en b5b12510
duel-drawn = 🤝 Ty i { $name } kończycie pojedynek remisem.
# en 1583e258
duel-tally = Wszystkie wasze pojedynki: ty { $wins }, { $name } { $losses }, remisy { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Ten pojedynek nie ma wyniku: jedna ze stron nie zagrała lub się wycofała.
# en 16e82e7a
autoplay-now-posts-race = Za każdym razem to wyścig, który trwa do następnego.
# en c2a6191d
rating = Ranking: { $rating }
# en f0e1a96f
rating-provisional = Ranking: { $rating }, wstępny
# en 515874bb
column-you = Ty
# en fbd57563
run-over = To już się skończyło, więc link i przyciski nie działają.
# en f266d351
run-done = Podejście do tych słów masz już za sobą.
# en c1616c50
race-full = Nie ma już miejsc. Limit graczy w wyścigu: { $limit }.
# en ea6ae46c
race-length = Wyścig trwa od minuty do doby: /race{ $at } 30m, /race{ $at } 1h lub /race{ $at } 1d.
# en 9e570a85
race-none = Nie trwa tu żaden wyścig.
# en 9091a1a1
race-not-yours = Ten wyścig może zakończyć tylko admin lub osoba, która go zaczęła.
# en f8ae1d53
race-end-by-button = Nie wiem, czy anonimowy admin bierze udział w wyścigu. Użyj tego przycisku.
# en 485668ca
race-needs-group = Do wyścigu potrzebna jest grupa. Aby zmierzyć się z jedną osobą, wyślij /duel.
# en 9f8f105c
duel-needs-private = Pojedynek zaczyna się w prywatnym czacie ze mną. Tutaj dla wszystkich jest /race{ $at }.
# en 4fd4ae52
duel-share = Wisielec na pięć słów, ty kontra ja?
# en 9a79cfda
duel-taken = Ktoś inny przyjął już ten pojedynek. Własny zaczniesz komendą /duel.
# en f2ce3d75
duel-limit = Masz { $limit ->
        [one] { $limit } otwarty pojedynek
        [few] { $limit } otwarte pojedynki
       *[many] { $limit } otwartych pojedynków
    }, a to limit. Każdy trwa trzy dni.
# en c9da6e12
duel-rival-gone = Ta osoba już nie gra. /duel tworzy link dla kogoś innego.
# en 80cda009
button-race = 🏁 Dołącz do wyścigu
# en 727a2c0d
button-race-end = Zakończ teraz
# en 3db3fb9a
button-rematch = ⚔️ Rewanż
