# en 7f7eef92
mode-classic = Adivinhe a palavra
# en 829f3a21
mode-evil = 😈 Malvado
# en 520a01ab
evil-warning = Não escolhi nenhuma palavra. A cada palpite, fico com a maior família de palavras que se encaixa no painel.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
# en a08a5395
board-setter = Escolhida por { $name }
# en 81794944
board-list = Da lista { $name }
# en 4a286fcb
board-clue = Pista: { $clue }
# en 33fe90d9
look-it-up = O significado, no Wikcionário
# en 96dd4f92
how-to-private = <i>Toque ou digite uma letra, ou digite a palavra inteira.</i>
# en a1a51026
how-to-group = <i>Toque ou digite uma letra. Sabe a palavra? Responda a este painel.</i>
# en 128b8b37
how-to-privacy = <i>Toque em uma letra, responda a este painel ou use</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } errou com { $guess }
        [1] { $name } acertou { $guess }
       *[other] { $name } acertou { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Toque em uma letra ou use</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } pediu a pista
# en c00fc08b
news-letter-hint = { $name } pediu uma dica: { $guess }
# en 74031b17
credit-found = acertou { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] pediu { $count } dica
       *[other] pediu { $count } dicas
    }
# en f9233312
credit-setter = venceu o grupo
# en a7a8af5d
credit-others = e mais { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } desistiu depois de gastar uma tentativa e leva uma derrota.
       *[solo] Você desistiu depois de gastar uma tentativa, então conta como derrota.
    }
# en 10efa7fe
ending-withdrawn = Este jogo foi cancelado: quem propôs a palavra a retirou.
# en d68919e3
points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
# en e30d6e9f
aside-solo = ⏸ Deixei este jogo de lado. /play o traz de volta.
# en 09cf1967
aside-other = ⏸ { $title }: deixei este jogo de lado.
# en e6db558a
progress-complete = 🏆 { $category }: você encontrou todas as { $total } palavras!
# en 2ea32f31
progress-category = { $category }: você já achou { $found } de { $total }
# en 02701184
progress-best = 🔥 { $streak } vitórias seguidas, sua melhor sequência!
# en c1a599a1
progress-streak = 🔥 { $streak } vitórias seguidas. Seu recorde é { $best }.
# en 780be37c
progress-to-beat = A sequência a bater é de { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Sua primeira vitória!
       *[other] Você venceu { $wins } dos seus { $games } jogos.
    }
# en 27694aa4
board-missed = Erros: { $guesses }
# en 370d8355
board-attempts = Tentativas restantes: { $left }/{ $total }
# en b486206a
board-attempts-each = Tentativas: { $left }/{ $total } por pessoa
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Nada de { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Aqui está a pista
# en 67fc49ac
toast-letter-hint = 💡 A palavra tem { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Vocês ganharam! A palavra era { $word }.
       *[solo] 🎉 Você ganhou! A palavra era { $word }.
    }
# en cb7a7bfb
ending-lost =
    { $audience ->
        [group] 💀 Vocês perderam. A palavra era { $word }.
       *[solo] 💀 Você perdeu. A palavra era { $word }.
    }
# en 4736a4e9
ending-given-up = Jogo encerrado. A palavra era { $word }.
# en 3f669ff3
ending-expired = ⌛ O jogo expirou. A palavra era { $word }.
# en 7fa8b081
game-over = Esse jogo já acabou.
# en e83ee774
repeated-letter = A letra { $letter } já foi tentada.
# en 4180c80c
repeated-word = Essa palavra já foi tentada.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Um acento sozinho não é uma letra. Digite o acento junto com a letra.
        [invisible] Isso tem um caractere invisível. Digite de novo, sem colar.
       *[visible] “{ $character }” não está no alfabeto deste jogo ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Esse “{ $character }” é de outro alfabeto. Mude o layout do teclado para { $language } ou use os botões.
# en 7318f365
ligature = { $character } é jogado como duas letras: { $letters }.
# en c29f25b2
wrong-length = Tente uma letra só, ou a palavra inteira de { $letters } letras.
# en 262936c4
hint-on-last-attempt = Não tem dica na última tentativa.
# en cfd3493a
hint-for-last-letter = Não tem dica para a última letra.
# en 48db1be3
board-not-out = Isso chegou antes do novo painel, então não contou.
# en 801dbab1
button-play = ▶ Jogar
# en 79c35f8d
button-again = ▶ Jogar de novo
# en d96e6e1a
button-hint = 💡 Dica (custa uma tentativa)
# en 7d6418b8
button-review = 🎓 Analisar os palpites
# en d8c672f5
button-change = Mudar tema
# en c66f8ffc
button-more = Mais…
# en 607f5050
change-ask = Escolha a dificuldade ou o tema da próxima palavra.
# en 06d8f22c
more-ask = Mais sobre esse jogo:
# en f83983c3
tip-daily = 💡 Todo dia tem uma palavra, a mesma para todo mundo: /daily
# en 60844a5d
tip-duel = 💡 Desafie alguém com as mesmas cinco palavras: /duel
# en 6c329f96
tip-evil = 💡 Quer que eu trapaceie? /play evil
