# en 032507d1
mode-match = Mecz
# en 84fa6b71
match-lobby =
    <b>Mecz</b> · od { $fewest } do { $most } graczy
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }, gracie po kolei. Po trafieniu grasz dalej; po pudle lub po { $seconds } s ruch ma następna osoba.
# en 62080674
match-round = Runda { $round } z { $rounds }
# en 361e31c0
match-turn = 👉 { $name }, twoja kolej ({ $seconds } s)
# en 36084302
match-too-slow = { $name } nie mieści się w czasie
# en e9cff10a
match-dropped = { $name } opuszcza dwie kolejki i odpada
# en 0cf9f2e2
match-has-left = { $name } odchodzi z meczu
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } odgaduje! Szukane słowo to { $word }.
        [lost] Nikt nie odgadł. Szukane słowo to { $word }.
       *[other] Runda została przerwana. Szukane słowo to { $word }.
    }
# en 2a741fa5
match-podium = <b>Koniec meczu</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (rezygnacja)
# en 580e8465
match-row-dropped = { $name } { $points } (odpada za opuszczone kolejki)
# en 55965dd8
match-cancelled = Mecz został odwołany.
# en 071d40aa
match-needs-group = Do meczu potrzebna jest grupa. Dodaj mnie do niej i wyślij tam /match.
# en df69b6c7
match-not-started = Mecz jeszcze się nie zaczął.
# en 1933008c
match-join-first = Najpierw naciśnij „{ button-join }”.
# en 548b6fdf
match-wait-your-turn = To nie twoja kolej.
# en 5084e61c
match-joined = Grasz w meczu.
# en 86be753f
match-left = Nie grasz już w meczu.
# en 5bd57c7a
match-full = Nie ma już miejsc. Limit graczy w meczu: { $limit }.
# en 0dd20fa0
match-too-few =
    { $limit ->
        [one] Do meczu potrzeba co najmniej { $limit } gracza.
       *[other] Do meczu potrzeba co najmniej { $limit } graczy.
    }
# en 96501328
match-exit-after-leaving = Nie grasz już w tym meczu, więc nie możesz go zakończyć.
# en 8212873e
button-join = Dołącz
# en e823df80
button-leave = Zrezygnuj
# en 93681abf
button-start = ▶ Start
