# en 423aef38
mode-race = Corrida
# en 07b2be4e
mode-duel = Duelo
# en 52138b49
aside-timed = O relógio dele continua correndo.
# en 1bc4fa89
run-progress = Palavra { $number } de { $total }
# en 80af3492
run-paused = { $count ->
        [one] Falta { $count } palavra
       *[other] Faltam { $count } palavras
    }, quando você quiser.
# en 8f72879d
run-figures = { $solved ->
        [one] { $solved } resolvida
       *[other] { $solved } resolvidas
    } · { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }
# en 41a78850
run-words = As palavras: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Todos jogam { $count ->
        [one] a mesma palavra
       *[other] as mesmas { $count } palavras
    }, no privado, com { $attempts } tentativas cada. Vence quem resolver mais; depois, menos erros e menos tempo.
# en a00d3f5e
race-until = ⏱ { $length }, até { $time }
# en e16128c3
race-nobody-yet = Ninguém entrou ainda.
# en 160ed49a
race-running = Já há uma corrida em andamento.
# en fefad14a
race-wait = Você terminou. Digo a sua posição quando a corrida acabar.
# en b0725072
race-over = 🏁 <b>A corrida acabou</b>
# en 42c305fc
race-forfeited = { $name } encerrou a corrida antes de ela estar decidida, por isso fica sem colocação.
# en f8ba5d04
race-unplayed = 🏁 A corrida acabou antes de alguém terminar uma palavra.
# en 5e7ebe3e
race-place = A corrida acabou. Sua posição: <b>{ $place }</b> de { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Desafio você para um duelo! { $link }
# en 19bfd9d8
duel-forward = <i>Encaminhe isto. O primeiro amigo que abrir será seu adversário.</i>
# en 74625f28
duel-rules = <i>Vocês dois jogam { $count ->
        [one] a mesma palavra
       *[other] as mesmas { $count } palavras
    }, até { $time }. Vence quem resolver mais; depois, menos erros.</i>
# en e8375f34
duel-entered = ⚔️ Seu adversário é { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } quer uma revanche.
# en 3a1e3bde
duel-wait = Mostro os dois resultados quando { $name } terminar.
# en c95607fc
duel-won = 🏆 Você venceu o duelo contra { $name }!
# en 4bf1c795
duel-lost = ⚔️ { $name } venceu o duelo.
# en b5b12510
duel-drawn = 🤝 Seu duelo com { $name } terminou empatado.
# en 1583e258
duel-tally = Todos os duelos de vocês: você { $wins }, { $name } { $losses }, empates { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Este duelo não tem resultado para mostrar: um dos lados não jogou ou se retirou.
# en 16e82e7a
autoplay-now-posts-race = Cada um é uma corrida, aberta até a próxima.
# en c2a6191d
rating = Nível: { $rating }
# en f0e1a96f
rating-provisional = Nível: { $rating }, provisório
# en 515874bb
column-you = Você
# en fbd57563
run-over = Isso já acabou, então o link e seus botões não funcionam mais.
# en f266d351
run-done = Você já teve a sua chance com essas palavras.
# en c1616c50
race-full = Essa corrida está cheia: no máximo { $limit } jogadores.
# en ea6ae46c
race-length = Uma corrida dura de um minuto a um dia: /race{ $at } 30m, /race{ $at } 1h ou /race{ $at } 1d.
# en 9e570a85
race-none = Não há corrida em andamento aqui.
# en 9091a1a1
race-not-yours = Só quem começou esta corrida, ou um admin, pode encerrá-la.
# en f8ae1d53
race-end-by-button = Não sei dizer se um admin anônimo está na corrida. Use este botão.
# en 485668ca
race-needs-group = Uma corrida precisa de um grupo. Para jogar contra um amigo, envie /duel.
# en 9f8f105c
duel-needs-private = Um duelo começa no privado comigo. Aqui, /race{ $at } é para todos.
# en 4fd4ae52
duel-share = Cinco palavras de forca, você contra mim?
# en 9a79cfda
duel-taken = Outra pessoa já aceitou esse duelo. /duel começa um seu.
# en f2ce3d75
duel-limit = Você tem { $limit } duelos abertos, que é o limite. Cada um dura três dias.
# en c9da6e12
duel-rival-gone = Esse adversário não joga mais. /duel cria um link para outro.
# en 80cda009
button-race = 🏁 Entrar na corrida
# en 727a2c0d
button-race-end = Encerrar agora
# en 3db3fb9a
button-rematch = ⚔️ Revanche
