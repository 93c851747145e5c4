# en 032507d1
mode-match = Turnier
# en 84fa6b71
match-lobby =
    <b>Turnier</b> · { $fewest } bis { $most } Personen
    { $rounds } Runden, reihum. Bei einem Treffer bleibst du dran; nach einem Fehler oder { $seconds } Sekunden wird gewechselt.
# en 62080674
match-round = Runde { $round } von { $rounds }
# en 361e31c0
match-turn = 👉 Du bist dran, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = Die Zeit für { $name } ist um
# en e9cff10a
match-dropped = { $name } hat zwei Züge verpasst und ist raus
# en 0cf9f2e2
match-has-left = { $name } ist ausgestiegen
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } hat es erraten. Das Wort war { $word }.
        [lost] Niemand hat es erraten. Das Wort war { $word }.
       *[other] Die Runde wurde abgebrochen. Das Wort war { $word }.
    }
# en 2a741fa5
match-podium = <b>Das Turnier ist vorbei</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (ausgestiegen)
# en 580e8465
match-row-dropped = { $name } { $points } (raus wegen verpasster Züge)
# en 55965dd8
match-cancelled = Das Turnier wurde abgesagt.
# en 071d40aa
match-needs-group = Ein Turnier braucht eine Gruppe. Füge mich einer hinzu und sende dort /match.
# en df69b6c7
match-not-started = Das Turnier hat noch nicht begonnen.
# en 1933008c
match-join-first = Tippe zuerst auf „Mitmachen“.
# en 548b6fdf
match-wait-your-turn = Du bist nicht dran.
# en 5084e61c
match-joined = Du bist dabei.
# en 86be753f
match-left = Du bist raus.
# en 5bd57c7a
match-full = Das Turnier ist voll: höchstens { $limit } Personen.
# en 0dd20fa0
match-too-few = Ein Turnier braucht mindestens { $limit } Personen.
# en 96501328
match-exit-after-leaving = Du bist aus diesem Turnier ausgestiegen, also kannst du es nicht beenden.
# en 8212873e
button-join = Mitmachen
# en e823df80
button-leave = Aussteigen
# en 93681abf
button-start = ▶ Starten
