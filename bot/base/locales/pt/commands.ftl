# en 046a98d3
command-play =
    { $where ->
        [private] jogar; experimente <code>/play animais difícil</code> ou <code>/play malvado</code>
        [group] jogar
       *[menu] Começar um jogo ou rever o painel
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] desafiar alguém
        [group] propor
       *[menu] Propor uma palavra para adivinharem
    }
# en a841db83
command-guess =
    { $where ->
        [group] dar palpite
       *[menu] Tentar uma letra ou a palavra inteira
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] custa 1 tentativa
        [group] pedir dica
       *[menu] Trocar uma tentativa por uma pista ou letra
    }
# en 89689574
command-settings =
    { $where ->
        [private] idioma e mais
        [group] ajustes
       *[menu] Idioma, dificuldade e mais
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] jogos que começam sozinhos (admins)
       *[menu] Jogos que começam sozinhos
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] o fuso horário do chat (admins)
       *[menu] Definir o fuso horário do chat
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] pôr alguém no banco (admins)
       *[menu] Pôr alguém no banco
    }
# en 72649247
command-unbench =
    { $where ->
        [group] deixar voltar a jogar (admins)
       *[menu] Deixar alguém voltar a jogar
    }
# en f14c269a
command-daily =
    { $where ->
        [private] palavra do dia
        [group] a do dia
       *[menu] A palavra do dia, igual para todo mundo
    }
# en f03497c4
command-match =
    { $where ->
        [group] por turnos
       *[menu] Três rodadas, por turnos
    }
# en 24db923c
command-party =
    { $where ->
        [group] dez palavras rápidas para todo mundo
       *[menu] Dez palavras rápidas para todo mundo
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] as mesmas palavras, cada um no privado
       *[menu] As mesmas cinco palavras para todos, no privado
    }
# en 11053d64
command-duel =
    { $where ->
        [private] cinco palavras contra um amigo
       *[menu] Cinco palavras contra um amigo
    }
# en 2313e867
command-review =
    { $where ->
        [private] como você jogou
        [group] análise
       *[menu] Ver a análise do último jogo
    }
# en 433397d3
command-learn =
    { $where ->
        [private] aprenda um idioma
       *[menu] Aprender um idioma, algumas palavras por vez
    }
# en 782617d7
command-practice =
    { $where ->
        [private] revise as palavras que errou
       *[menu] Jogar de novo as palavras que errou
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] suas próprias palavras
       *[menu] Suas listas de palavras
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] turmas e tarefas
       *[menu] Suas turmas e tarefas
    }
# en 9150bc86
command-report =
    { $where ->
        [private] como os outros foram nas suas listas
       *[menu] Como os outros foram nas suas listas
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] placar
        [group] placar
       *[menu] Ver o placar
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] desistir
        [group] encerrar
       *[menu] Encerrar o jogo
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] apagar dados
       *[menu] Apagar meus dados
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Como jogar
    }
# en b957fb5d
bot-description = Jogo da forca, a sós ou com o grupo todo. Eu penso em uma palavra e você a descobre letra por letra. Também tenho palavra do dia, festas, cursos de idiomas e tarefas para turmas.
# en aebac017
bot-short-description = Jogo da forca, a sós ou com o grupo todo, com palavra do dia e cursos de idiomas.
