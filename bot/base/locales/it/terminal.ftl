# en 7d0a70be
terminal-menu = Scrivi "gioca" per iniziare, "risultati" per vedere il punteggio o "esci" per uscire:
# en d1ace14e
terminal-unknown = Non è una delle opzioni.
# en 6bc6d1c3
terminal-guess = La tua mossa (o "aiuto"):
# en 13ff05fa
terminal-secret = Parola segreta (non verrà mostrata):
# en 91da9dce
terminal-command =
    { $name ->
        [play] gioca
        [results] risultati
        [exit] esci
        [hint] aiuto
       *[other] { $name }
    }
