# en 032507d1
mode-match = Torneo
# en 84fa6b71
match-lobby =
    <b>Torneo</b> · da { $fewest } a { $most } partecipanti
    { $rounds } round, a turni. Se indovini continui; dopo un errore o { $seconds } secondi, il turno passa.
# en 62080674
match-round = Round { $round } di { $rounds }
# en 361e31c0
match-turn = 👉 Tocca a te, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = Tempo scaduto per { $name }
# en e9cff10a
match-dropped = { $name } ha saltato due turni ed è fuori
# en 0cf9f2e2
match-has-left = { $name } ha lasciato il torneo
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } ha indovinato. La parola era { $word }.
        [lost] Nessuno ha indovinato. La parola era { $word }.
       *[other] Il round è stato interrotto. La parola era { $word }.
    }
# en 2a741fa5
match-podium = <b>Il torneo è finito</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (ha lasciato)
# en 580e8465
match-row-dropped = { $name } { $points } (fuori per turni saltati)
# en 55965dd8
match-cancelled = Il torneo è stato annullato.
# en 071d40aa
match-needs-group = Per un torneo serve un gruppo. Aggiungimi a un gruppo e invia lì /match.
# en df69b6c7
match-not-started = Il torneo non è ancora iniziato.
# en 1933008c
match-join-first = Prima tocca «Partecipa».
# en 548b6fdf
match-wait-your-turn = Non è il tuo turno.
# en 5084e61c
match-joined = Sei in gara.
# en 86be753f
match-left = Non sei più in gara.
# en 5bd57c7a
match-full = Il torneo è al completo: massimo { $limit } partecipanti.
# en 0dd20fa0
match-too-few = Per un torneo servono almeno { $limit } partecipanti.
# en 96501328
match-exit-after-leaving = Hai lasciato questo torneo, quindi non puoi terminarlo.
# en 8212873e
button-join = Partecipa
# en e823df80
button-leave = Esci
# en 93681abf
button-start = ▶ Inizia
