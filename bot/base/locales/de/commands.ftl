# en 046a98d3
command-play =
    { $where ->
        [private] spielen; probier <code>/play tiere schwer</code> oder <code>/play fies</code>
        [group] spielen
       *[menu] Spiel starten oder Spielfeld zurückholen
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] andere herausfordern
        [group] Wort geben
       *[menu] Anderen ein Wort zum Raten geben
    }
# en a841db83
command-guess =
    { $where ->
        [group] raten
       *[menu] Einen Buchstaben oder das ganze Wort raten
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] kostet 1 Versuch
        [group] Tipp holen
       *[menu] Einen Versuch gegen Hinweis oder Buchstaben tauschen
    }
# en 89689574
command-settings =
    { $where ->
        [private] Sprache und mehr
        [group] für Admins
       *[menu] Sprache, Schwierigkeit und mehr
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] Spiele, die von selbst starten (Admins)
       *[menu] Spiele, die von selbst starten
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] die Zeitzone des Chats (Admins)
       *[menu] Zeitzone des Chats einstellen
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] jemanden auf die Bank setzen (Admins)
       *[menu] Jemanden auf die Bank setzen
    }
# en 72649247
command-unbench =
    { $where ->
        [group] wieder mitspielen lassen (Admins)
       *[menu] Jemanden wieder mitspielen lassen
    }
# en f14c269a
command-daily =
    { $where ->
        [private] Wort des Tages
        [group] Tageswort
       *[menu] Das Wort des Tages, für alle gleich
    }
# en f03497c4
command-match =
    { $where ->
        [group] reihum
       *[menu] Drei Runden, reihum
    }
# en 24db923c
command-party =
    { $where ->
        [group] zehn schnelle Wörter für alle
       *[menu] Zehn schnelle Wörter für alle
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] dieselben Wörter, jeder für sich
       *[menu] Dieselben fünf Wörter für alle, privat
    }
# en 11053d64
command-duel =
    { $where ->
        [private] fünf Wörter gegen einen Freund
       *[menu] Fünf Wörter gegen einen Freund
    }
# en 2313e867
command-review =
    { $where ->
        [private] so gut warst du
        [group] Analyse
       *[menu] Sehen, wie gut das letzte Spiel lief
    }
# en 433397d3
command-learn =
    { $where ->
        [private] eine Sprache lernen
       *[menu] Eine Sprache lernen, Wort für Wort
    }
# en 782617d7
command-practice =
    { $where ->
        [private] verpasste Wörter wiederholen
       *[menu] Verpasste Wörter noch einmal spielen
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] deine eigenen Wörter
       *[menu] Deine eigenen Wortlisten
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] Klassen und Hausaufgaben
       *[menu] Deine Klassen und Hausaufgaben
    }
# en 9150bc86
command-report =
    { $where ->
        [private] wie andere bei deinen Listen abschnitten
       *[menu] Wie andere bei deinen Listen abschnitten
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] Punkte
        [group] Punkte
       *[menu] Punkte anzeigen
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] aufgeben
        [group] beenden
       *[menu] Spiel beenden
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] Daten löschen
       *[menu] Meine Daten löschen
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Spielanleitung
    }
# en b957fb5d
bot-description = Galgenmännchen, allein oder mit der ganzen Gruppe. Ich denke mir ein Wort aus, und du findest es Buchstabe für Buchstabe. Dazu gibt es ein Wort des Tages, Partys, Sprachkurse und Hausaufgaben für Klassen.
# en aebac017
bot-short-description = Galgenmännchen, allein oder mit der ganzen Gruppe, mit Wort des Tages und Sprachkursen.
