# en 7d0a70be
terminal-menu = Gib "spielen" für ein neues Spiel ein, "ergebnisse" für den Spielstand oder "beenden" zum Verlassen:
# en d1ace14e
terminal-unknown = Das steht nicht zur Auswahl.
# en 6bc6d1c3
terminal-guess = Dein Zug (oder "tipp"):
# en 13ff05fa
terminal-secret = Geheimwort (wird nicht angezeigt):
# en 91da9dce
terminal-command =
    { $name ->
        [play] spielen
        [results] ergebnisse
        [exit] beenden
        [hint] tipp
       *[other] { $name }
    }
