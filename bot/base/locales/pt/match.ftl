# en 032507d1
mode-match = Torneio
# en 84fa6b71
match-lobby =
    <b>Torneio</b> · de { $fewest } a { $most } participantes
    { $rounds } rodadas, por turnos. Quem acerta continua; depois de um erro ou de { $seconds } segundos, a vez passa.
# en 62080674
match-round = Rodada { $round } de { $rounds }
# en 361e31c0
match-turn = 👉 Sua vez, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = Acabou o tempo de { $name }
# en e9cff10a
match-dropped = { $name } perdeu a vez duas vezes e está fora
# en 0cf9f2e2
match-has-left = { $name } saiu
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } acertou. A palavra era { $word }.
        [lost] Ninguém acertou. A palavra era { $word }.
       *[other] A rodada foi interrompida. A palavra era { $word }.
    }
# en 2a741fa5
match-podium = <b>Fim do torneio</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (saiu)
# en 580e8465
match-row-dropped = { $name } { $points } (fora por perder a vez)
# en 55965dd8
match-cancelled = O torneio foi cancelado.
# en 071d40aa
match-needs-group = Um torneio precisa de um grupo. Me adicione a um e envie /match lá.
# en df69b6c7
match-not-started = O torneio ainda não começou.
# en 1933008c
match-join-first = Primeiro toque em “Entrar”.
# en 548b6fdf
match-wait-your-turn = Não é a sua vez.
# en 5084e61c
match-joined = Você entrou.
# en 86be753f
match-left = Você saiu.
# en 5bd57c7a
match-full = O torneio está lotado: no máximo { $limit } participantes.
# en 0dd20fa0
match-too-few = Um torneio precisa de pelo menos { $limit } participantes.
# en 96501328
match-exit-after-leaving = Você saiu deste torneio, então não pode encerrá-lo.
# en 8212873e
button-join = Entrar
# en e823df80
button-leave = Sair
# en 93681abf
button-start = ▶ Começar
