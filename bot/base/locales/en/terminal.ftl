terminal-menu = Type "play" to start a game, "results" to see the score, or "exit" to leave:
terminal-unknown = That is not one of the choices.
terminal-guess = Your guess (or "hint"):
terminal-secret = Secret word (it will not be shown):
terminal-command =
    { $name ->
        [play] play
        [results] results
        [exit] exit
        [hint] hint
       *[other] { $name }
    }
