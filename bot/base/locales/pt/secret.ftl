# en 7f0cb946
mode-secret = Palavra secreta
# en d8f191db
mode-challenge = Desafio
# en cbba135f
ending-benched = Jogo cancelado: um admin pôs no banco quem escolheu a palavra.
# en 70c89ad3
ending-thrown-out = Jogo cancelado: quem escolheu a palavra não está mais no grupo.
# en b118e978
ending-unplayed = ⌛ Ninguém jogou esta palavra, então ela continua secreta.
# en e4d997e8
secret-invitation = { $name }, me mande sua palavra no privado. Este botão é só seu e vale por { $minutes } minutos.
# en 207745a3
secret-exposed = Não vou usar uma palavra digitada aqui, porque todo mundo pôde ver. Escolha outra, por favor.
# en 59c58e99
secret-needs-person = Não consigo escrever no privado para um admin anônimo ou um canal. Envie /secret{ $at } com a sua conta.
# en 387d3004
secret-ask =
    Me mande a palavra ou expressão para { $title }. Para dar uma pista, acrescente uma segunda linha:

    <i>pão de queijo
    Delícia mineira</i>
# en 6da68906
secret-would-replace = Sua palavra { $word } ainda está na fila de lá. Se mandar outra, a nova fica no lugar dela.
# en 0d94427a
secret-waiting = Estou esperando sua palavra para { $title }. Mande como texto, ou envie /cancel.
# en b6827b6d
secret-started = Pronto! O jogo começou em { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Pronto! Há um jogo em andamento em { $title }, então sua palavra é a próxima.
        [one] Pronto! Há um jogo em andamento em { $title } e { $ahead } palavra antes da sua.
       *[other] Pronto! Há um jogo em andamento em { $title } e { $ahead } palavras antes da sua.
    }
# en ff942063
secret-replaced = Ela substitui { $word } e fica no mesmo lugar da fila.
# en c3f560c3
secret-language = Ela é jogada em { $language }, e o painel mostra isso.
# en c5a90dd9
secret-unknown = Ela não está no meu dicionário, então confira a grafia. O jogo segue normal, mas você não ganha pontos.
# en 720e90b8
secret-queue-full = Já há { $limit } palavras na fila, que é o limite. A cada jogo sai uma.
# en 1064efbb
secret-taken-back = Você retirou a palavra { $word }. Ela não será jogada.
# en 827ea9a4
secret-superseded = Você trocou { $word } por uma palavra nova.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 O grupo { $title } acertou sua palavra { $word }.
        [lost] 💀 Sua palavra { $word } venceu o grupo { $title }.
       *[other] O jogo com sua palavra { $word } em { $title } acabou antes da hora.
    }
# en b6817156
secret-dropped = Sua palavra { $word } não será jogada. { $why }
# en 282f8283
secret-unplayed = Ninguém jogou sua palavra { $word } a tempo. Não a mostrei, então você pode propô-la de novo.
# en aa702776
secret-withdrawn = { $name }, cancelei seu pedido para propor uma palavra.
# en 3d72f62a
secret-withdrawn-here = { $name } retirou a palavra que propôs.
# en fa2bc470
secret-timed-out = Parei de esperar sua palavra. Envie /secret de novo quando quiser.
# en 9cfa2130
word-taken-already = Já tenho sua palavra, então não fiz nada com isso.
# en 862cdc05
how-to-add-clue = Se for uma pista, toque em “Adicionar pista” e mande de novo.
# en f1f88746
how-to-withdraw = Para retirar a palavra, toque em “{ button-withdraw }”.
# en 58361097
secret-clue-ask = Me mande a pista da sua palavra.
# en 9f7b9137
secret-clue-waiting = Estou esperando sua pista. Mande como texto, ou envie /cancel.
# en f3d405e5
secret-clue-timed-out = Parei de esperar sua pista.
# en 4ba660eb
clue-added = Agora sua palavra tem pista.
# en 93b6502c
challenge-ask = Me mande uma palavra ou expressão, e eu crio um link para a sua turma. Para dar uma pista, acrescente uma segunda linha.
# en a896e475
challenge-waiting = Estou esperando a palavra do seu desafio. Mande como texto, ou envie /cancel.
# en 50e9a204
challenge-link =
    Consegue adivinhar minha palavra? { $link }

    <i>Encaminhe esta mensagem. Cada pessoa tem uma semana para jogar uma vez, e eu conto como foi.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } adivinhou sua palavra { $word }.
        [lost] Sua palavra { $word } venceu { $name }.
       *[other] { $name } desistiu da sua palavra { $word }.
    }
# en c257db2a
challenge-from = { $name } jogou a sua palavra e manda outra de volta.
# en 13a2b209
challenge-sent = Também mandei para { $name }.
# en 1bc34c93
challenge-not-sent = Não consegui passar esta para { $name }, então encaminhe você.
# en 564d80f5
challenge-limit = Você tem { $limit } desafios abertos, que é o limite. Cada um dura uma semana.
# en e54070fb
about-setters = Quem pode propor uma palavra secreta.
# en 553744e0
challenge-share = Consegue adivinhar minha palavra?
# en c2275e1f
challenge-expired = Esse desafio expirou.
# en 5fd1975d
challenge-own = Essa palavra é sua. Mande o link para outra pessoa.
# en 78ccf54b
challenge-tried = Você já jogou essa palavra.
# en e5b9e378
secret-too-short = A palavra precisa ter pelo menos { $limit } letras.
# en 31dee788
secret-too-long = São { $length } caracteres, e o limite é { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Isso tem um acento que não combina com a letra anterior.
        [invisible] Isso tem um caractere invisível. Digite de novo, sem colar.
       *[visible] Não dá para jogar com “{ $character }”. Use só letras, espaços, hifens e apóstrofos.
    }
# en 5a98d873
secret-unknown-letter = A letra “{ $character }” ainda não está em nenhum dos meus alfabetos.
# en 5f6b3e1d
secret-unknown-script = “{ $character }” é de uma escrita com que ainda não sei jogar ({ $script }).
# en c938191f
secret-is-chinese = Não dá para adivinhar caracteres chineses, como “{ $character }”, letra por letra. Escreva a palavra em pinyin ou kana.
# en 73690378
secret-mixed-alphabets = “{ $character }” e as outras letras não são do mesmo alfabeto.
# en a021c48e
clue-too-long = A pista tem { $length } caracteres, e o limite é { $limit }.
# en 4a12ab07
clue-gives-word-away = A pista contém a palavra.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Esse grupo não aceita palavrões, e a pista contém um.
       *[word] Esse grupo não aceita palavrões, e isso contém um.
    }
# en e8dbc54e
secrets-are-off = As palavras secretas estão desativadas nesse grupo.
# en 39023405
secret-gone = Essa palavra não está mais na fila nem em jogo.
# en db10bb60
no-word-of-yours = Você não tem essa palavra na fila aqui.
# en bfe256ef
secret-already-playing = Essa palavra já está em jogo. /exit no grupo encerra o jogo dela.
# en 1a8dbdcd
setter-cannot-guess = Você escolheu esta palavra, então não pode dar palpite.
# en abc0f92b
setting-setters = Quem propõe palavras
# en 2fc6f604
button-send-back = Devolver o desafio
# en 98a61071
button-share = Compartilhar
# en 3cdc1bed
button-add-clue = Adicionar pista
# en 36259df1
button-withdraw = Retirar
# en 64e4bf77
button-secret = 🔒 { $name }: escolher a palavra
