# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>Jogo da forca</b>
    Eu penso em uma palavra, e você descobre letra por letra antes que o desenho fique pronto.

    Me adicione a um grupo para jogar com a turma. O resto está em /help.
welcome-group =
    Oi! Eu jogo <b>forca</b>.
    /play{ $at } começa um jogo para todo mundo, e com /secret{ $at } alguém escolhe a palavra.
help-private =
    <b>Como jogar</b>
    Toque ou digite uma letra, ou digite a palavra inteira. Cada erro custa uma tentativa.
help-private-play = jogar; experimente <code>/play animais difícil</code> ou <code>/play malvado</code>
help-private-daily = palavra do dia
help-private-duel = cinco palavras contra um amigo
help-private-secret = desafiar alguém
help-private-hint = custa 1 tentativa
help-private-review = como você jogou
help-private-practice = revise as palavras que errou
help-private-lists = suas próprias palavras
help-private-results = placar
help-private-settings = idioma e mais
help-private-exit = desistir
help-private-forgetme = apagar dados
help-add-me = Me adicione a um grupo para jogar em turma.
help-group-only = Estes comandos são para grupos. Os deste chat estão em /help.
help-group =
    <b>Como jogar</b>
    Todo mundo tenta a mesma palavra. Toque em uma letra ou responda ao painel. Cada erro custa uma tentativa.
help-group-play = jogar
help-group-secret = propor
help-group-match = por turnos
help-group-race = as mesmas palavras, cada um no privado
help-group-daily = a do dia
help-group-guess = dar palpite
help-group-hint = pedir dica
help-group-review = análise
help-group-results = placar
help-group-settings = ajustes
help-group-autoplay = jogos que começam sozinhos (admins)
help-group-timezone = o fuso horário do chat (admins)
help-group-bench = pôr alguém no banco (admins)
help-group-unbench = deixar voltar a jogar (admins)
help-group-exit = encerrar
unknown-command = Não conheço esse comando. Veja todos em /help.
language-kept = Aqui vou falar em { $language }, como a primeira pessoa que jogou. Um admin pode mudar isso.

## The board

mode-classic = Adivinhe a palavra
mode-auto = { mode-classic }
mode-secret = Palavra secreta
mode-evil = 😈 Malvado
mode-daily = Palavra do dia
mode-challenge = Desafio
mode-match = Torneio
mode-race = Corrida
mode-duel = Duelo
mode-study = { category-list }
mode-practice = Revisão
evil-warning = Não escolhi nenhuma palavra. A cada palpite, fico com a maior família de palavras que se encaixa no painel.
board-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
board-setter = Escolhida por { $name }
board-list = Da lista { $name }
board-clue = Pista: { $clue }
look-it-up = O significado, no Wikcionário
how-to-private = <i>Toque ou digite uma letra, ou digite a palavra inteira.</i>
how-to-group = <i>Toque ou digite uma letra. Sabe a palavra? Responda a este painel.</i>
how-to-privacy = <i>Toque em uma letra, responda a este painel ou use</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } errou com { $guess }
        [1] { $name } acertou { $guess }
       *[other] { $name } acertou { $guess } ×{ $count }
    }
how-to-buttons = <i>Toque em uma letra ou use</i> /guess{ $at }
news-clue-hint = { $name } pediu a pista
news-letter-hint = { $name } pediu uma dica: { $guess }
credit-found = acertou { $guesses }
credit-missed = errou com { $guesses }
credit-hints =
    { $count ->
        [one] pediu { $count } dica
       *[other] pediu { $count } dicas
    }
credit-setter = venceu o grupo
credit-others = e mais { $count }
quitter-loses =
    { $audience ->
        [group] { $name } desistiu depois de gastar uma tentativa e leva uma derrota.
       *[solo] Você desistiu depois de gastar uma tentativa, então conta como derrota.
    }
ending-withdrawn = Este jogo foi cancelado: quem propôs a palavra a retirou.
ending-benched = Jogo cancelado: um admin pôs no banco quem escolheu a palavra.
ending-thrown-out = Jogo cancelado: quem escolheu a palavra não está mais no grupo.
ending-unplayed = ⌛ Ninguém jogou esta palavra, então ela continua secreta.
points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
aside-solo = ⏸ Deixei este jogo de lado. /play o traz de volta.
aside-other = ⏸ { $title }: deixei este jogo de lado.
aside-timed = O relógio dele continua correndo.
progress-complete = 🏆 { $category }: você encontrou todas as { $total } palavras!
progress-category = { $category }: você já achou { $found } de { $total }
progress-best = 🔥 { $streak } vitórias seguidas, sua melhor sequência!
progress-streak = 🔥 { $streak } vitórias seguidas. Seu recorde é { $best }.
progress-to-beat = A sequência a bater é de { $best }.
progress-wins = { $games ->
        [1] Sua primeira vitória!
       *[other] Você venceu { $wins } dos seus { $games } jogos.
    }

## Secret words

secret-invitation = { $name }, me mande sua palavra no privado. Este botão é só seu e vale por { $minutes } minutos.
secret-exposed = Não vou usar uma palavra digitada aqui, porque todo mundo pôde ver. Escolha outra, por favor.
secret-needs-person = Não consigo escrever no privado para um admin anônimo ou um canal. Envie /secret{ $at } com a sua conta.
secret-ask =
    Me mande a palavra ou expressão para { $title }. Para dar uma pista, acrescente uma segunda linha:

    <i>pão de queijo
    Delícia mineira</i>
secret-would-replace = Sua palavra { $word } ainda está na fila de lá. Se mandar outra, a nova fica no lugar dela.
secret-waiting = Estou esperando sua palavra para { $title }. Mande como texto, ou envie /cancel.
secret-started = Pronto! O jogo começou em { $title }.
secret-queued =
    { $ahead ->
        [0] Pronto! Há um jogo em andamento em { $title }, então sua palavra é a próxima.
        [one] Pronto! Há um jogo em andamento em { $title } e { $ahead } palavra antes da sua.
       *[other] Pronto! Há um jogo em andamento em { $title } e { $ahead } palavras antes da sua.
    }
secret-replaced = Ela substitui { $word } e fica no mesmo lugar da fila.
secret-language = Ela é jogada em { $language }, e o painel mostra isso.
secret-unknown = Ela não está no meu dicionário, então confira a grafia. O jogo segue normal, mas você não ganha pontos.
secret-queue-full = Já há { $limit } palavras na fila, que é o limite. A cada jogo sai uma.
secret-taken-back = Você retirou a palavra { $word }. Ela não será jogada.
secret-superseded = Você trocou { $word } por uma palavra nova.
secret-over =
    { $outcome ->
        [won] 🎉 O grupo { $title } acertou sua palavra { $word }.
        [lost] 💀 Sua palavra { $word } venceu o grupo { $title }.
       *[other] O jogo com sua palavra { $word } em { $title } acabou antes da hora.
    }
secret-dropped = Sua palavra { $word } não será jogada. { $why }
secret-unplayed = Ninguém jogou sua palavra { $word } a tempo. Não a mostrei, então você pode propô-la de novo.
secret-withdrawn = { $name }, cancelei seu pedido para propor uma palavra.
secret-withdrawn-here = { $name } retirou a palavra que propôs.
game-goes-on = O jogo continua.
secret-timed-out = Parei de esperar sua palavra. Envie /secret de novo quando quiser.
word-taken-already = Já tenho sua palavra, então não fiz nada com isso.
how-to-add-clue = Se for uma pista, toque em “Adicionar pista” e mande de novo.
how-to-withdraw = Para retirar a palavra, toque em “{ button-withdraw }”.
secret-clue-ask = Me mande a pista da sua palavra.
secret-clue-waiting = Estou esperando sua pista. Mande como texto, ou envie /cancel.
secret-clue-timed-out = Parei de esperar sua pista.
clue-added = Agora sua palavra tem pista.
try-again = Tente de novo, ou envie /cancel.
invitation-expired = Esse link expirou ou já foi usado. Peça outro no grupo.
invitation-not-yours = Esse link é de outra pessoa. Peça o seu no grupo.
question-cancelled = Cancelado.
nothing-to-cancel = Não estou esperando nenhum texto seu, e um botão não faz nada até você tocar nele. Para encerrar um jogo, envie /exit{ $at }.
guess-again = Se era um palpite para o seu jogo, envie de novo.
exit-again = Para desistir do seu jogo, envie /exit de novo.
exit-which = { $name }, você tem uma palavra na fila aqui. O que quer fazer?

## Challenges

challenge-ask = Me mande uma palavra ou expressão, e eu crio um link para a sua turma. Para dar uma pista, acrescente uma segunda linha.
challenge-waiting = Estou esperando a palavra do seu desafio. Mande como texto, ou envie /cancel.
challenge-link =
    Consegue adivinhar minha palavra? { $link }

    <i>Encaminhe esta mensagem. Cada pessoa tem uma semana para jogar uma vez, e eu conto como foi.</i>
challenge-report =
    { $outcome ->
        [won] { $name } adivinhou sua palavra { $word }.
        [lost] Sua palavra { $word } venceu { $name }.
       *[other] { $name } desistiu da sua palavra { $word }.
    }
challenge-from = { $name } jogou a sua palavra e manda outra de volta.
challenge-sent = Também mandei para { $name }.
challenge-not-sent = Não consegui passar esta para { $name }, então encaminhe você.
challenge-limit = Você tem { $limit } desafios abertos, que é o limite. Cada um dura uma semana.
challenge-timed-out = Parei de esperar sua palavra. Envie /secret de novo quando quiser.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [0] Sequência: { $days } dias
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
daily-done = Você já jogou hoje. A palavra de cada dia chega à meia-noite ({ $zone }).
daily-one-try = É uma só chance por dia para todos os idiomas, e a de hoje é em { $language }.
daily-nobody = Ninguém aqui terminou ainda.
reminder = 🔔 A palavra do dia espera por você.
reminder-last = Depois de uma semana sem resposta, este é meu último lembrete. /settings os ativa de novo.
reminder-zone = Estes horários são de { $zone }. /timezone muda isso.

## Matches

match-lobby =
    <b>Torneio</b> · de { $fewest } a { $most } participantes
    { $rounds } rodadas, por turnos. Quem acerta continua; depois de um erro ou de { $seconds } segundos, a vez passa.
match-round = Rodada { $round } de { $rounds }
match-turn = 👉 Sua vez, { $name } ({ $seconds } s)
match-too-slow = Acabou o tempo de { $name }
match-dropped = { $name } perdeu a vez duas vezes e está fora
match-has-left = { $name } saiu
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } acertou. A palavra era { $word }.
        [lost] Ninguém acertou. A palavra era { $word }.
       *[other] A rodada foi interrompida. A palavra era { $word }.
    }
match-podium = <b>Fim do torneio</b>
match-row-left = { $name } { $points } (saiu)
match-row-dropped = { $name } { $points } (fora por perder a vez)
match-cancelled = O torneio foi cancelado.
match-needs-group = Um torneio precisa de um grupo. Me adicione a um e envie /match lá.

## Races and duels

run-progress = Palavra { $number } de { $total }
run-paused = { $count ->
        [one] Falta { $count } palavra
       *[other] Faltam { $count } palavras
    }, quando você quiser.
run-figures = { $solved ->
        [one] { $solved } resolvida
       *[other] { $solved } resolvidas
    } · { $misses ->
        [one] { $misses } erro
       *[other] { $misses } erros
    }
run-words = As palavras: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Todos jogam { $count ->
        [one] a mesma palavra
       *[other] as mesmas { $count } palavras
    }, no privado, com { $attempts } tentativas cada. Vence quem resolver mais; depois, menos erros e menos tempo.
race-until = ⏱ { $length }, até { $time }
race-nobody-yet = Ninguém entrou ainda.
race-running = Já há uma corrida em andamento.
race-wait = Você terminou. Digo a sua posição quando a corrida acabar.
race-over = 🏁 <b>A corrida acabou</b>
race-forfeited = { $name } encerrou a corrida antes de ela estar decidida, por isso fica sem colocação.
race-unplayed = 🏁 A corrida acabou antes de alguém terminar uma palavra.
race-place = A corrida acabou. Sua posição: <b>{ $place }</b> de { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Desafio você para um duelo! { $link }
duel-forward = <i>Encaminhe isto. O primeiro amigo que abrir será seu adversário.</i>
duel-rules = <i>Vocês dois jogam { $count ->
        [one] a mesma palavra
       *[other] as mesmas { $count } palavras
    }, até { $time }. Vence quem resolver mais; depois, menos erros.</i>
duel-entered = ⚔️ Seu adversário é { $name }.
duel-rematch = ⚔️ { $name } quer uma revanche.
duel-wait = Mostro os dois resultados quando { $name } terminar.
duel-won = 🏆 Você venceu o duelo contra { $name }!
duel-lost = ⚔️ { $name } venceu o duelo.
duel-drawn = 🤝 Seu duelo com { $name } terminou empatado.
duel-tally = Todos os duelos de vocês: você { $wins }, { $name } { $losses }, empates { $draws }
duel-unfought = ⚔️ Este duelo não tem resultado para mostrar: um dos lados não jogou ou se retirou.

## Inline mode

inline-message = Vamos jogar <b>forca</b>! Qualquer pessoa aqui pode dar palpite.

## The coach

review-title = <b>Análise</b> · { $word }
review-unknown = Essa palavra não está no meu dicionário, então não tenho números confiáveis.
review-legend = <i>Para cada palpite: quantas das minhas palavras ainda serviam, a chance de acerto e a melhor letra naquele momento.</i>
review-skill =
    { $audience ->
        [group] Habilidade: os palpites do grupo tiveram { $percent }% da melhor chance possível.
       *[solo] Habilidade: seus palpites tiveram { $percent }% da melhor chance possível.
    }
review-luck-good =
    { $audience ->
        [group] O grupo deu sorte: acertou { $hits } a mais que o esperado.
       *[solo] Você deu sorte: acertou { $hits } a mais que o esperado.
    }
review-luck-bad =
    { $audience ->
        [group] O grupo deu azar: acertou { $hits } a menos que o esperado.
       *[solo] Você deu azar: acertou { $hits } a menos que o esperado.
    }
review-luck-even = A sorte pesou pouco.
review-luck-unfair = A sorte não contou: eu estava me esquivando.

## Options of /play

options-unknown = Não tenho a opção { $option }. Use qualquer uma destas depois de /{ $command }{ $at }:
options-categories = <b>Categoria:</b> { $choices }
options-difficulties = <b>Dificuldade:</b> { $choices }
options-languages = <b>Idioma:</b> { $choices }
options-variants = <b>Modo:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Ajustes</b>
    As mudanças valem a partir do próximo jogo.
about-language = O idioma das minhas mensagens e, se você não escolher outro, das palavras.
about-word-language = Só o idioma das palavras, para aprender um. Minhas mensagens não mudam.
about-clues = Quando a dica aparece. Normalmente custa uma tentativa, mas nos jogos fáceis e nas suas listas ela aparece desde o início.
about-attempts = Com quantos erros se perde o jogo.
about-difficulty = Quão difíceis são as palavras. A adaptativa acompanha seus resultados e busca três vitórias a cada quatro.
about-category = O tema das palavras.
about-strict-accents = Se ativado, cada letra acentuada tem seu botão, e a letra sem acento não a revela.
about-starters = Quem pode começar um jogo.
about-setters = Quem pode propor uma palavra secreta.
about-typed-guesses = Se desativado, só valem os botões e /guess{ $at }.
about-cool-down = Depois que duas pessoas jogam, quem acabou de errar ou pedir dica espera 5 segundos.
about-fair-share = Cada pessoa pode gastar metade das tentativas. Depois espera enquanto houver outras jogando.
about-clean-words = Quando ativado, recuso palavras secretas e pistas com ofensas ou palavrões, e não mostro palpites assim.
about-time-zone = O dia, a semana e o mês deste chat seguem esse fuso, e a palavra do dia também.
about-autoplay = Eu publico um jogo aqui, sem som: em intervalos das 9:00 às 21:00, ou uma vez por dia. Para outro horário, envie <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Um tabuleiro é uma palavra para o grupo todo. Uma corrida são cinco palavras que cada um joga no privado.
about-reminder = Nesta hora eu lembro você, sem som, da palavra do dia, se ainda não jogou. Paro após uma semana sem resposta.
about-podium = Depois de uma semana com três jogos ou mais, publico os três melhores na segunda de manhã, sem som.
about-topics = Onde os jogos podem começar. Para escolher um tópico, abra /settings{ $at } nele.
about-list = Escolha a lista usada por /play{ $at } lista, ou me mande uma nova no privado.
about-reset = Apagar todas as pontuações deste chat? Não dá para desfazer.
list-ask =
    Me mande a lista para { $title }: uma palavra ou expressão por linha e, se quiser, uma pista depois de um ponto e vírgula.

    <i>vulcão; Montanha que entra em erupção
    deserto; Terra muito seca</i>

    Se for longa, envie um arquivo de texto ou CSV de até 1 MB e 20.000 itens.
list-or-choose = Ou escolha uma das suas:
list-waiting = Estou esperando a lista de palavras para { $title }. Mande como texto ou arquivo e salve, ou envie /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Nada é salvo até você tocar em “{ button-save }”.
list-preview-adding = Para acrescentar a { $name }: { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
list-save-first = Toque em “{ button-save }” embaixo da lista, ou envie /cancel.
list-remove-ask =
    { $count ->
        [one] Remover a lista deste chat, com { $count } palavra? Não dá para recuperar.
       *[other] Remover a lista deste chat, com { $count } palavras? Não dá para recuperar.
    }
list-empty = Não achei nenhuma palavra que dê para jogar.
list-not-fetched = Não consegui baixar esse arquivo.
list-unchanged = Nada mudou. Mande outra lista, ou /cancel.
list-more-notes = … e mais { $count }.
list-timed-out = Parei de esperar a sua lista e não salvei nada. Mande de novo quando quiser.
list-withdrawn = { $name }, cancelei seu pedido para enviar uma lista de palavras.
list-choose-columns = Qual é a palavra e qual é a dica?
list-choose-alphabet = Com qual alfabeto ela deve ser jogada?
list-saved = Salva: { list-heading }
list-link =
    Quem tiver este link pode jogá-la inteira, e /report mostra como foi:
    { $link }
list-link-closed = O link dela está fechado.
list-how = /lists tem todas as suas listas. Para usar esta em um grupo, escolha “{ setting-list }” no /settings do grupo.
list-in-group = Agora é a lista atual de { $title }. /lists tem todas as suas listas.
list-attached = 📚 { $name } agora é a lista deste chat: /play{ $at } lista. O dono dela vê quem errou cada palavra.
list-detach-ask = Tirar { $name } ({ $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }) deste chat? O dono continua com ela.
list-delete-ask =
    { list-heading }
    Apagar, com o link e os resultados, aqui e em todos os grupos? Não dá para desfazer.
list-which = Qual lista? Ponha o nome dela depois da palavra “lista”:
list-ended = 📚 Essa era a última palavra da lista. O próximo jogo a recomeça.
list-owner-sees = O dono da lista vê o seu nome e os seus resultados. /forgetme os apaga.
list-full = { $name }, { $list } já registrou { $limit } pessoas, que é o limite. Você pode jogar, mas quem criou a lista não verá os seus resultados.
list-name-ask = Mande o novo nome de { $title }.
list-name-waiting = Estou esperando o novo nome de { $title }. Mande como texto, ou envie /cancel.
list-name-timed-out = Parei de esperar o novo nome da lista.
lists-title = <b>Suas listas</b>
lists-none = Você ainda não tem nenhuma lista.
lists-how = Para criar uma, mande uma planilha ou um arquivo de texto, ou cole três linhas ou mais: uma palavra em cada, com dica se quiser.

## Learning

alone-summary = Você resolveu <b>{ $solved }</b> de { $total }.
alone-missed = Você errou:
practice-changed = Algumas dessas palavras sumiram com a lista delas. Envie /practice para revisar as outras.
practice-empty = Não há nada para revisar. Aqui voltam as palavras que você perde ou para as quais pede dica.
practice-next = Nada para agora. Sua próxima palavra volta { $when }.
report-which = Qual lista?
report-title = 📊 Relatório de { $name }
report-empty = Ninguém a jogou ainda.
report-word = { $word } · erros: { $failed } de { $tries }
report-finished = Terminaram ({ $count }): { $names }
report-begun = Ainda não ({ $count }): { $names }
report-cut = Um relatório comporta no máximo { $limit } resultados, então faltam alguns jogadores.
report-full = Esta lista já registrou { $limit } pessoas, que é o limite. Quem chegar agora fica de fora e recebe um aviso. Para essas pessoas, salve-a outra vez como uma lista nova.

## Time zones and auto-play

time-zone-is = Fuso horário: <b>{ $zone }</b>, onde agora são { $time }.
time-zone-how = Indique uma cidade grande ou uma diferença: <code>/timezone{ $at } São Paulo</code>, <code>/timezone{ $at } UTC-3</code>. Com uma cidade, vale também o horário de verão.
time-zone-unknown = Não conheço nenhum fuso chamado { $name }, então nada mudou.
time-zone-several = Esse nome corresponde a vários fusos horários. Qual é o seu?
time-zone-near = Você quis dizer isto?
autoplay-off = O jogo automático está desativado.
autoplay-every =
    { $hours ->
        [one] Jogo automático: um jogo a cada hora, das 9:00 às 21:00 ({ $zone }).
       *[other] Jogo automático: um jogo a cada { $hours } horas, das 9:00 às 21:00 ({ $zone }).
    }
autoplay-daily = Jogo automático: um jogo por dia, às { $time } ({ $zone }).
autoplay-next = O próximo é às { $time }.
autoplay-options = Palavras usadas: { $options }
autoplay-now-posts-race = Cada um é uma corrida, aberta até a próxima.
autoplay-elsewhere = Está definido para outro tópico. Escolha de novo para trazê-lo para cá.
autoplay-is-paused = Está em pausa até alguém jogar.
autoplay-no-topic = O tópico dele não aceita mais jogos, então não publico nada.
time-zone-is-utc = Para usar o horário local, envie /timezone{ $at }.
autoplay-has-paused = Ninguém jogou meus três últimos jogos, então o jogo automático está em pausa. Ele volta quando alguém jogar.
autoplay-has-no-words = As palavras do jogo automático não existem mais, então ele foi desativado. Um administrador pode ativá-lo de novo com /autoplay{ $at }.
autoplay-usage =
    Posso publicar um jogo a cada 1, 3 ou 6 horas, ou uma vez por dia:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Quem vai para o banco { $term ->
        [hour] por uma hora
        [day] por um dia
       *[open] sem limite
    }? A pessoa não poderá adivinhar, começar nem propor nada aqui.
bench-done =
    { $term ->
        [hour] { $name } está no banco por uma hora.
        [day] { $name } está no banco por um dia.
       *[open] { $name } está no banco até um admin enviar /unbench{ $at }.
    }
bench-reminder = { $name }, aqui você está no banco, então isso não vale.
unbench-choose = Quem pode voltar a jogar?
unbench-done = { $name } pode voltar a jogar.
unbench-needless = { $name } não está no banco.
scores-choose = De quem apago os pontos? Antes vou pedir confirmação.
scores-remove-ask = Apago todos os pontos, vitórias e títulos de { $name } neste chat? Não dá para desfazer.
scores-removed = Apaguei os pontos de { $name } neste chat.
scores-none = { $name } não tem pontos neste chat.

## Erasing a player's data

forget-ask = { $name }, quer que eu apague seu nome, seus pontos em todos os chats, seus jogos, suas listas e as palavras que você propôs? Não dá para desfazer.
forget-done = Pronto. Apaguei seus dados.
forget-under-way = Estou apagando seus dados. Aviso quando terminar.
forget-wait = Ainda estou apagando seus dados. Tente de novo em alguns segundos.
ask-again = Minha resposta citava alguém que já apagou seus dados. Peça de novo.
forget-failed = Desculpe, algo deu errado e não apaguei todos os seus dados. Envie /forgetme de novo, por favor.
forget-cancelled = Nada foi apagado.

## Results

results-title-own = <b>Seus resultados</b>
results-title-chat = <b>Placar</b>
results-title-global = <b>Placar global</b>
global-rules = <i>Só aparece quem se inscreve, e só contam as palavras do próprio jogo, com 6 tentativas.</i>
card-caption = Estatísticas de { $name } neste chat
results-empty-chat = Ninguém pontuou ainda. /play{ $at } começa um jogo.
results-empty-last-week = Ninguém pontuou na semana passada.
champions-none = Ainda não há campeão. Quem tiver mais pontos no fim da semana usa a 👑.
champion-row = Semana de { $monday }: { $name } · { $points }
podium-title = <b>O pódio da semana passada</b>
podium-new-week = Começou uma nova semana, e a coroa está em jogo.
results-empty-global = Ninguém que se inscreveu tem um jogo que conte neste período.

### Plain text

## Guesses and endings

board-missed = Erros: { $guesses }
board-attempts = Tentativas restantes: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Nada de { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Aqui está a pista
toast-letter-hint = 💡 A palavra tem { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Vocês ganharam! A palavra era { $word }.
       *[solo] 🎉 Você ganhou! A palavra era { $word }.
    }
ending-lost =
    { $audience ->
        [group] 💀 Vocês perderam. A palavra era { $word }.
       *[solo] 💀 Você perdeu. A palavra era { $word }.
    }
ending-given-up = Jogo encerrado. A palavra era { $word }.
ending-expired = ⌛ O jogo expirou. A palavra era { $word }.
results-own =
    Vitórias: { $wins }
    Derrotas: { $losses }
    Aproveitamento: { $rate }%
    Sequência: { $streak } (recorde: { $best })
results-points = Pontos: { $points }
rating = Nível: { $rating }
rating-provisional = Nível: { $rating }, provisório
column-points = Pts
column-wins = V
column-losses = D
column-player = Nome
column-you = Você
column-guess = Vez
column-words = Resta
column-chance = Prob.
column-best = Ideal
report-columns = Nome, Palavra, Jogos, Erros, Dicas

## Modes and results

challenge-share = Consegue adivinhar minha palavra?
challenge-expired = Esse desafio expirou.
challenge-own = Essa palavra é sua. Mande o link para outra pessoa.
challenge-tried = Você já jogou essa palavra.
daily-title = Forca do dia { $day }
match-not-started = O torneio ainda não começou.
match-join-first = Primeiro toque em “Entrar”.
match-wait-your-turn = Não é a sua vez.
match-joined = Você entrou.
match-left = Você saiu.
match-full = O torneio está lotado: no máximo { $limit } participantes.
match-too-few = Um torneio precisa de pelo menos { $limit } participantes.
match-exit-after-leaving = Você saiu deste torneio, então não pode encerrá-lo.
run-over = Isso já acabou, então o link e seus botões não funcionam mais.
run-done = Você já teve a sua chance com essas palavras.
race-full = Essa corrida está cheia: no máximo { $limit } jogadores.
race-length = Uma corrida dura de um minuto a um dia: /race{ $at } 30m, /race{ $at } 1h ou /race{ $at } 1d.
race-none = Não há corrida em andamento aqui.
race-not-yours = Só quem começou esta corrida, ou um admin, pode encerrá-la.
race-end-by-button = Não sei dizer se um admin anônimo está na corrida. Use este botão.
race-needs-group = Uma corrida precisa de um grupo. Para jogar contra um amigo, envie /duel.
duel-needs-private = Um duelo começa no privado comigo. Aqui, /race{ $at } é para todos.
duel-share = Cinco palavras de forca, você contra mim?
duel-taken = Outra pessoa já aceitou esse duelo. /duel começa um seu.
duel-limit = Você tem { $limit } duelos abertos, que é o limite. Cada um dura três dias.
duel-rival-gone = Esse adversário não joga mais. /duel cria um link para outro.
reminder-on = Vou lembrar você às { $time } ({ $zone }).
reminder-off = O lembrete está desligado.
inline-title = Jogo da forca
inline-description = Jogue neste chat, com botões
review-nothing = Não há nenhum jogo terminado com palpites para analisar.
review-not-now = A análise fica para quando o jogo acabar.
no-hints-here = Este modo não tem dicas.
period-day = Hoje
period-week = Semana
period-month = Mês
period-all = Geral
period-last-week = Semana passada
period-champions = Campeões
global-joined = Seu nome agora aparece no placar global.
global-joined-unscored = Você se inscreveu. Seu nome vai aparecer quando você terminar um jogo que conte.
global-left = Seu nome está oculto no placar global.
card-empty = Primeiro termine um jogo aqui.
card-games = Jogos
card-rate = Vitórias
card-points = Pontos
card-rating = Nível
card-provisional = Nível (provisório)
card-streak = Sequência
card-best = Recorde
card-misses = Jogos por número de erros
card-lost = Derrotas

## Refusals

refused-game-over = Esse jogo já acabou.
refused-repeated-letter = A letra { $letter } já foi tentada.
refused-repeated-word = Essa palavra já foi tentada.
refused-not-in-alphabet =
    { $kind ->
        [accent] Um acento sozinho não é uma letra. Digite o acento junto com a letra.
        [invisible] Isso tem um caractere invisível. Digite de novo, sem colar.
       *[visible] “{ $character }” não está no alfabeto deste jogo ({ $language }).
    }
refused-wrong-keyboard = Esse “{ $character }” é de outro alfabeto. Mude o layout do teclado para { $language } ou use os botões.
refused-ligature = { $character } é jogado como duas letras: { $letters }.
refused-wrong-length = Tente uma letra só, ou a palavra inteira de { $letters } letras.
refused-hint-on-last-attempt = Não tem dica na última tentativa.
refused-hint-for-last-letter = Não tem dica para a última letra.
refused-secret-too-short = A palavra precisa ter pelo menos { $limit } letras.
refused-secret-too-long = São { $length } caracteres, e o limite é { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Isso tem um acento que não combina com a letra anterior.
        [invisible] Isso tem um caractere invisível. Digite de novo, sem colar.
       *[visible] Não dá para jogar com “{ $character }”. Use só letras, espaços, hifens e apóstrofos.
    }
refused-secret-unknown-letter = A letra “{ $character }” ainda não está em nenhum dos meus alfabetos.
refused-secret-unknown-script = “{ $character }” é de uma escrita com que ainda não sei jogar ({ $script }).
refused-secret-mixed-alphabets = “{ $character }” e as outras letras não são do mesmo alfabeto.
refused-clue-too-long = A pista tem { $length } caracteres, e o limite é { $limit }.
refused-clue-gives-word-away = A pista contém a palavra.
refused-list-not-text = Isso não é um arquivo de texto nem uma planilha que eu consiga ler. Salve como .xlsx, CSV ou texto simples.
refused-list-unknown-format = Isso é uma página da web, XML ou dados que não sei ler como lista. Salve como .xlsx, CSV ou texto simples.
refused-list-unpacks-too-big = Essa planilha passa de { $megabytes } MB descompactada ou de um milhão de células. Copie as palavras para uma nova.
refused-list-unknown-encoding = Não reconheço a codificação desse arquivo. Salve como UTF-8.
refused-list-too-big = Esse arquivo passa do limite de { $megabytes } MB.
refused-list-too-long = Essa lista passa do limite de { $limit } itens.
refused-line-is-heading = Parece um cabeçalho.
refused-line-in-other-alphabet = Não cabe no alfabeto da lista e é jogada com outro ({ $language }).
refused-line-is-duplicate = Repete a linha { $line }.
line-skipped = Linha { $line } ignorada: { $why }
line-taken = Linha { $line } aceita: { $why }
line-without-clue = Linha { $line } guardada sem a pista: { $why }
assumed-encoding = Supus que o arquivo está em { $name }. Se os acentos estiverem errados, salve como UTF-8.
assumed-every-cell = Supus que cada célula é uma palavra e que nenhuma é dica.
assumed-spaces = Supus que os espaços separam as palavras.
assumed-hyphen = Supus que o hífen de cada linha separa a palavra da dica.
assumed-columns = Supus que a coluna { $word } tem as palavras e a coluna { $clue }, as dicas.
assumed-first-sheet = Li apenas a primeira aba ({ $name }).
cooling-down = Dê uma chance ao pessoal: espere { $seconds } s.
share-spent = Você já gastou sua parte das tentativas: deixe esta palavra para os outros enquanto eles jogam.
on-the-bench = Um admin colocou você no banco, então por enquanto você não pode jogar no grupo.
thrown-out = Você não está mais nesse grupo.
not-clean =
    { $part ->
        [clue] Esse grupo não aceita palavrões, e a pista contém um.
       *[word] Esse grupo não aceita palavrões, e isso contém um.
    }
groups-only = Esse comando é para admins de um grupo. Envie-o lá.
private-only = Esse comando é para o privado comigo. Mande por lá.
bench-needs-person = Isso veio de um bot, canal ou admin anônimo. Envie só /bench{ $at } para ver a lista de jogadores.
bench-usage = Depois de /bench{ $at } aceito 1h, 1d ou forever. Sem nada, é um dia.
bench-not-admins = Não dá para pôr um admin no banco.
bench-no-players = Ninguém jogou aqui ainda. Para pôr alguém no banco, responda à mensagem da pessoa com /bench{ $at }.
bench-is-empty = Não há ninguém no banco.
admins-only = Aqui só admins podem fazer isso.
admins-only-there = Só admins daquele grupo podem fazer isso.
could-not-check = Não consegui verificar quem é admin. Tente de novo em instantes; ajudaria me tornar admin do grupo.
could-not-check-member = Não consegui verificar se você está nesse grupo. Tente de novo em instantes; ajudaria me tornar admin do grupo.
members-only = Isso é só para membros do grupo. Se você for admin lá em modo anônimo, me torne admin para eu poder ver você.
admin-unseen = Não vejo você entre os admins. Se for admin anônimo, me torne admin para eu poder verificar.
secrets-are-off = As palavras secretas estão desativadas nesse grupo.
cannot-post-there = Não consigo escrever nesse grupo no momento.
secret-gone = Essa palavra não está mais na fila nem em jogo.
no-word-of-yours = Você não tem essa palavra na fila aqui.
secret-already-playing = Essa palavra já está em jogo. /exit no grupo encerra o jogo dela.
not-in-this-topic = Não jogo neste tópico.
guess-usage = Escreva seu palpite depois do comando: /guess{ $at } e
use-the-buttons = Admins anônimos e canais podem jogar pelos botões.
setter-cannot-guess = Você escolheu esta palavra, então não pode dar palpite.
no-game = Nenhum jogo em andamento. /play{ $at } começa um.
no-game-but-aside = Não há jogo em andamento, mas há um de lado: o botão dele, acima, o traz de volta. Ou envie /play.
no-game-but-race = Só há uma corrida, e ela é jogada no privado. A entrada fica no cartão dela, e /race{ $at } stop a encerra.
game-is-aside = Esse jogo está de lado. Traga-o de volta primeiro.
already-playing = Já há um jogo em andamento.
exit-not-yours = Só quem começou o jogo, ou quem é admin, pode encerrá-lo. Depois de { $minutes } minutos sem jogadas, qualquer pessoa pode.
exit-not-mine = Só um admin pode encerrar um jogo que eu comecei, até que ele seja jogado e fique parado por { $minutes } minutos.
exit-too-soon = Aquele jogo acabou, e outro já começou. Para encerrar este também, espere alguns segundos.
question-first = Primeiro responda à minha pergunta, ou envie /cancel.
question-gone = Essa pergunta foi encerrada, então não fiz nada com isso.
board-not-out = Isso chegou antes do novo painel, então não contou.
meant-for-last-game = Esse jogo já acabou. Se era para o novo, envie de novo.
cannot-take-that = Aceito letras, palavras, listas de palavras e os comandos de /help.
option-not-here = Este modo não aceita a opção “{ $option }”.
button-expired = Esse botão não funciona mais.
forget-needs-person = Envie /forgetme{ $at } com a sua conta.
question-not-yours = Essa pergunta é para outra pessoa.
toast-fault = Algo deu errado. Tente de novo.
message-fault = Desculpe, algo deu errado do meu lado e isso não teve efeito. Tente de novo. Se continuar acontecendo, /exit{ $at } limpa o que estiver travado aqui.
damaged-game = Um jogo daqui foi corrompido do meu lado, então tive que descartá-lo. Desculpe! Comece outro com /play{ $at }.
damaged-run = Uma corrida ou outra série de palavras foi corrompida do meu lado, então está cancelada. Desculpe!
damaged-runner = Seu progresso em uma corrida ou outra série de palavras foi corrompido do meu lado, então você não pode continuar nela. Desculpe! O que você já resolveu continua valendo.
damaged-settings = Alguns ajustes deste chat foram corrompidos do meu lado e voltaram ao padrão. Desculpe! Confira em /settings{ $at }.
damaged-question = Esqueci o que estava perguntando a você. Desculpe! Comece de novo, por favor.
word-reported = Valeu. Avisei quem administra este bot sobre esta palavra e sua dica.
word-reported-already = Você já avisou sobre esta palavra.
banned =
    { $who ->
        [chat] Quem administra este bot baniu este chat. Só vou responder a /forgetme{ $at }.
       *[player] Quem administra este bot baniu você. Só vou responder a /forgetme{ $at }.
    }
lists-busy = Ainda estou lendo outra lista, então não peguei esta. Envie de novo daqui a um minuto.
lists-in-a-group = As listas são criadas no privado comigo. Um admin escolhe a deste chat em “{ setting-list }”, no /settings{ $at }.
list-none-here = Não há essa lista aqui. Mande uma no privado ou escolha “{ setting-list }” em /settings{ $at }.
list-limit = Você tem { $limit } listas, que é o limite. Apague uma em /lists e depois salve esta.
list-paste-too-long = Esse texto passa do limite de { $limit } caracteres. Mande como arquivo.
list-superseded = Uma lista mais nova tomou o lugar dessa. Use os botões dela.
list-gone = Essa lista não existe mais.
list-closed = O dono dessa lista fechou o link dela.
list-deleted = A lista foi apagada.
slow-down = Foi rápido demais e não contou. Espere alguns segundos.

## Names

category-animals = Animais
category-body = Corpo
category-clothing = Roupas
category-countries = Países
category-food = Comida
category-home = Casa
category-jobs = Profissões
category-music = Música
category-nature = Natureza
category-phrases = Expressões
category-programming = Programação
category-school = Escola
category-sports = Esportes
category-transport = Transporte
category-list = Lista
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
difficulty-adaptive = Adaptativa
variant-evil = Malvado
setting-language = Idioma
setting-word-language = Palavras em
setting-clues = Dicas
setting-attempts = Tentativas
setting-difficulty = Dificuldade
setting-category = Categoria
setting-strict-accents = Exigir acentos
setting-starters = Quem começa jogos
setting-setters = Quem propõe palavras
setting-typed-guesses = Letras digitadas
setting-cool-down = Tempo de espera
setting-fair-share = Divisão justa
setting-clean-words = Sem palavrões
setting-time-zone = Fuso horário
setting-autoplay = Jogo automático
setting-autoplay-posts = Publica
setting-reminder = Lembrete diário
setting-podium = Pódio semanal
setting-topics = Tópicos
setting-list = Lista própria
setting-reset = Zerar o placar
section-words = Palavras
section-rules = Regras
section-conduct = Permissões
section-time = Horários
choice-any = Qualquer
choice-same = O mesmo
choice-on = Sim
choice-off = Não
choice-everyone = Todo mundo
choice-admins = Admins
choice-nobody = Ninguém
choice-none = Nenhuma
choice-all-topics = Todos
choice-add-topic = Adicionar este tópico
choice-only-topic = Só este tópico
choice-remove-topic = Remover este tópico
choice-send-list = Enviar uma lista
choice-own-list = Uma das minhas listas…
choice-remove-list = Remover a lista
choice-reset = Sim, apagar as pontuações
choice-with-autoplay = Com jogo automático
clues-usual = O normal
clues-shown = Visíveis
clues-hint = Por uma tentativa
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = A cada { $hours } h
autoplay-posts-board = Tabuleiros
autoplay-posts-race = Corridas
settings-saved = Salvo
done = Pronto
label-and-value = { $label }: { $value }
see-below = Veja minha mensagem abaixo.
scores-erased = As pontuações foram apagadas.
scores-being-erased = O placar está sendo apagado. Leva alguns segundos.

## Buttons and the command menu

button-play = ▶ Jogar
button-again = ▶ Jogar de novo
button-hint = 💡 Dica
button-review = 🎓 Análise
button-resume = Continuar
button-continue = ▶ Continuar
button-retry = ▶ Tentar essas de novo
button-race = 🏁 Entrar na corrida
button-race-end = Encerrar agora
button-rematch = ⚔️ Revanche
button-send-back = Devolver o desafio
button-reminder = 🔔 Lembre-me
button-reminder-stop = Parar de lembrar
button-switch = Desistir e começar o novo
button-share = Compartilhar
button-daily = Jogar a palavra do dia
button-join = Entrar
button-leave = Sair
button-start = ▶ Começar
button-global = 🌍 Global
button-chat = Este chat
button-global-join = Me incluir
button-global-leave = Me ocultar
button-card = 📊 Meus números
button-forget = Apagar meus dados
button-keep = Manter
button-back = ‹ Voltar
button-all-commands = Todos os comandos
button-add-clue = Adicionar pista
button-withdraw = Retirar
button-withdraw-word = Retirar minha palavra
button-end-game = Encerrar o jogo atual
button-save = Salvar
button-list-replace = Substituir “{ $name }”
button-list-swap = ⇄ Inverter
button-list-columns = Colunas…
button-list-alphabet = Alfabeto…
button-list-notes = Linhas ignoradas
button-list-every-cell = Cada célula é uma palavra
button-list-no-clues = { $word } (sem dicas)
button-list-report = Relatório
button-list-add = Adicionar palavras
button-list-rename = Renomear
button-list-download = Baixar
button-list-close = Fechar o link
button-list-open = Abrir o link
button-list-delete = Apagar
button-cancel = Cancelar
button-bench-hour = Uma hora
button-bench-day = Um dia
button-bench-open = Sem limite
button-unbench = Readmitir
button-remove-scores = Apagar pontos…
button-remove-their-scores = Sim, apagar
button-secret = 🔒 { $name }: escolher a palavra
command-play = Começar um jogo ou rever o painel
command-secret = Propor uma palavra para adivinharem
command-guess = Tentar uma letra ou a palavra inteira
command-hint = Trocar uma tentativa por uma pista ou letra
command-settings = Idioma, dificuldade e mais
command-autoplay = Jogos que começam sozinhos
command-timezone = Definir o fuso horário do chat
command-bench = Pôr alguém no banco
command-unbench = Deixar alguém voltar a jogar
command-daily = A palavra do dia, igual para todo mundo
command-match = Três rodadas, por turnos
command-race = As mesmas cinco palavras para todos, no privado
command-duel = Cinco palavras contra um amigo
command-review = Ver a análise do último jogo
command-practice = Jogar de novo as palavras que errou
command-lists = Suas listas de palavras
command-report = Como os outros foram nas suas listas
command-results = Ver o placar
command-exit = Encerrar o jogo
command-forgetme = Apagar meus dados
command-help = Como jogar

## Terminal

terminal-play = jogar
terminal-results = resultados
terminal-exit = sair
terminal-hint = dica
terminal-menu = Digite "jogar" para começar, "resultados" para ver o placar ou "sair" para encerrar:
terminal-unknown = Essa não é uma das opções.
terminal-guess = Seu palpite (ou "dica"):
terminal-secret = Palavra secreta (não será exibida):
