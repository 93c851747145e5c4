# en 7d0a70be
terminal-menu = Tape "jouer" pour commencer, "résultats" pour voir le score ou "quitter" pour partir :
# en d1ace14e
terminal-unknown = Ce n'est pas un des choix proposés.
# en 6bc6d1c3
terminal-guess = Ta proposition (ou "indice") :
# en 13ff05fa
terminal-secret = Mot secret (il ne sera pas affiché) :
# en 91da9dce
terminal-command =
    { $name ->
        [play] jouer
        [results] résultats
        [exit] quitter
        [hint] indice
       *[other] { $name }
    }
