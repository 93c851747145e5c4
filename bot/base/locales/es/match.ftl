# en 032507d1
mode-match = Torneo
# en 84fa6b71
match-lobby =
    <b>Torneo</b> · de { $fewest } a { $most } jugadores
    { $rounds } rondas, por turnos. Si aciertas, sigues; si fallas o pasan { $seconds } segundos, pasa el turno.
# en 62080674
match-round = Ronda { $round } de { $rounds }
# en 361e31c0
match-turn = 👉 Te toca, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = A { $name } se le acabó el tiempo
# en e9cff10a
match-dropped = { $name } perdió dos turnos y queda fuera
# en 0cf9f2e2
match-has-left = { $name } ha salido
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } la adivinó. La palabra era { $word }.
        [lost] Nadie la adivinó. La palabra era { $word }.
       *[other] La ronda se interrumpió. La palabra era { $word }.
    }
# en 2a741fa5
match-podium = <b>Fin del torneo</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (salió)
# en 580e8465
match-row-dropped = { $name } { $points } (fuera por perder turnos)
# en 55965dd8
match-cancelled = El torneo se ha cancelado.
# en 071d40aa
match-needs-group = Un torneo necesita un grupo. Añádeme a uno y envía /match allí.
# en df69b6c7
match-not-started = El torneo aún no ha empezado.
# en 1933008c
match-join-first = Primero toca «Entrar».
# en 548b6fdf
match-wait-your-turn = No es tu turno.
# en 5084e61c
match-joined = Estás dentro.
# en 86be753f
match-left = Has salido.
# en 5bd57c7a
match-full = El torneo está completo: { $limit } jugadores como máximo.
# en 0dd20fa0
match-too-few = Un torneo necesita al menos { $limit } jugadores.
# en 96501328
match-exit-after-leaving = Has salido de este torneo, así que no puedes terminarlo.
# en 8212873e
button-join = Entrar
# en e823df80
button-leave = Salir
# en 93681abf
button-start = ▶ Empezar
