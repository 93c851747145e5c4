# en 032507d1
mode-match = Match
# en 84fa6b71
match-lobby =
    <b>Match</b> · { $fewest } till { $most } spelare
    { $rounds } ronder där ni turas om. Vid en träff får du fortsätta; efter en miss eller { $seconds } sekunder går turen vidare.
# en 62080674
match-round = Rond { $round } av { $rounds }
# en 361e31c0
match-turn = 👉 Din tur, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = Tiden tog slut för { $name }
# en e9cff10a
match-dropped = { $name } missade sin tur två gånger och är ute
# en 0cf9f2e2
match-has-left = { $name } har hoppat av
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } löste det. Ordet var { $word }.
        [lost] Ingen löste det. Ordet var { $word }.
       *[other] Ronden avbröts. Ordet var { $word }.
    }
# en 2a741fa5
match-podium = <b>Matchen är slut</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (hoppade av)
# en 580e8465
match-row-dropped = { $name } { $points } (ute efter missade turer)
# en 55965dd8
match-cancelled = Matchen ställdes in.
# en 071d40aa
match-needs-group = En match kräver en grupp. Lägg till mig i en och skicka /match där.
# en df69b6c7
match-not-started = Matchen har inte börjat än.
# en 1933008c
match-join-first = Tryck på ”Gå med” först.
# en 548b6fdf
match-wait-your-turn = Det är inte din tur.
# en 5084e61c
match-joined = Du är med.
# en 86be753f
match-left = Du är inte med längre.
# en 5bd57c7a
match-full = Matchen är full: högst { $limit } spelare.
# en 0dd20fa0
match-too-few = En match kräver minst { $limit } spelare.
# en 96501328
match-exit-after-leaving = Du är inte med i matchen längre, så du kan inte avsluta den.
# en 8212873e
button-join = Gå med
# en e823df80
button-leave = Lämna
# en 93681abf
button-start = ▶ Starta
