# en 7d0a70be
terminal-menu = Digite "jogar" para começar, "resultados" para ver o placar ou "sair" para encerrar:
# en d1ace14e
terminal-unknown = Essa não é uma das opções.
# en 6bc6d1c3
terminal-guess = Seu palpite (ou "dica"):
# en 13ff05fa
terminal-secret = Palavra secreta (não será exibida):
# en 91da9dce
terminal-command =
    { $name ->
        [play] jogar
        [results] resultados
        [exit] sair
        [hint] dica
       *[other] { $name }
    }
