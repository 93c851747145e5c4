# en 7f7eef92
mode-classic = Errate das Wort
# en 829f3a21
mode-evil = 😈 Fies
# en 520a01ab
evil-warning = Ich habe mich auf kein Wort festgelegt. Nach jedem Zug behalte ich die größte Gruppe von Wörtern, die zum Spielfeld passt.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
# en a08a5395
board-setter = Ausgedacht von { $name }
# en 81794944
board-list = Aus { $name }
# en 4a286fcb
board-clue = Hinweis: { $clue }
# en 33fe90d9
look-it-up = Die Bedeutung, im Wiktionary
# en 96dd4f92
how-to-private = <i>Wähle oder schreib einen Buchstaben, oder schreib das ganze Wort.</i>
# en a1a51026
how-to-group = <i>Wähle oder schreib einen Buchstaben. Du kennst das Wort? Antworte auf dieses Spielfeld.</i>
# en 128b8b37
how-to-privacy = <i>Tippe auf einen Buchstaben, antworte auf dieses Spielfeld oder nutze</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } liegt mit { $guess } daneben
        [1] { $name } findet { $guess }
       *[other] { $name } findet { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Tippe auf einen Buchstaben oder nutze</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } holt den Hinweis
# en c00fc08b
news-letter-hint = { $name } holt einen Tipp: { $guess }
# en 74031b17
credit-found = fand { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] holte { $count } Tipp
       *[other] holte { $count } Tipps
    }
# en f9233312
credit-setter = besiegte die Gruppe
# en a7a8af5d
credit-others = und { $count } mehr
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } hat nach einem verbrauchten Versuch aufgegeben und kassiert eine Niederlage.
       *[solo] Du hast nach einem verbrauchten Versuch aufgegeben, also zählt das als Niederlage.
    }
# en 10efa7fe
ending-withdrawn = Dieses Spiel ist abgebrochen: Die Person, die das Wort vorgegeben hat, hat es zurückgezogen.
# en d68919e3
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
# en e30d6e9f
aside-solo = ⏸ Ich habe dieses Spiel beiseitegelegt. /play holt es zurück.
# en 09cf1967
aside-other = ⏸ { $title }: Ich habe dieses Spiel beiseitegelegt.
# en e6db558a
progress-complete = 🏆 { $category }: Du hast alle { $total } Wörter gefunden!
# en 2ea32f31
progress-category = { $category }: { $found } von { $total } gefunden
# en 02701184
progress-best = 🔥 { $streak } Siege in Folge, deine beste Serie!
# en c1a599a1
progress-streak = 🔥 { $streak } Siege in Folge. Dein Rekord ist { $best }.
# en 780be37c
progress-to-beat = Die Serie, die es zu schlagen gilt: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Dein erster Sieg!
       *[other] Du hast { $wins } von { $games } Spielen gewonnen.
    }
# en 27694aa4
board-missed = Daneben: { $guesses }
# en 370d8355
board-attempts = Versuche übrig: { $left }/{ $total }
# en b486206a
board-attempts-each = Versuche: { $left }/{ $total } pro Person
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Kein { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Hier ist der Hinweis
# en 67fc49ac
toast-letter-hint = 💡 Das Wort enthält { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Ihr habt gewonnen! Das Wort war { $word }.
       *[solo] 🎉 Du hast gewonnen! Das Wort war { $word }.
    }
# en cb7a7bfb
ending-lost =
    { $audience ->
        [group] 💀 Ihr habt verloren. Das Wort war { $word }.
       *[solo] 💀 Du hast verloren. Das Wort war { $word }.
    }
# en 4736a4e9
ending-given-up = Spiel beendet. Das Wort war { $word }.
# en 3f669ff3
ending-expired = ⌛ Das Spiel ist abgelaufen. Das Wort war { $word }.
# en 7fa8b081
game-over = Dieses Spiel ist vorbei.
# en e83ee774
repeated-letter = { $letter } wurde schon geraten.
# en 4180c80c
repeated-word = Dieses Wort wurde schon geraten.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Ein Akzent allein ist kein Buchstabe. Schreib ihn zusammen mit seinem Buchstaben.
        [invisible] Darin steckt ein unsichtbares Zeichen. Schreib es neu, statt es einzufügen.
       *[visible] „{ $character }“ gehört nicht zum Alphabet dieses Spiels ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Dieses „{ $character }“ gehört zu einem anderen Alphabet. Stell dein Tastaturlayout auf { $language } um oder nimm die Tasten.
# en 7318f365
ligature = { $character } wird als zwei Buchstaben gespielt: { $letters }.
# en c29f25b2
wrong-length = Rate einen Buchstaben oder das ganze Wort mit { $letters } Buchstaben.
# en 262936c4
hint-on-last-attempt = Beim letzten Versuch gibt es keinen Tipp.
# en cfd3493a
hint-for-last-letter = Für den letzten Buchstaben gibt es keinen Tipp.
# en 48db1be3
board-not-out = Das kam vor dem neuen Spielfeld und hat deshalb nicht gezählt.
# en 801dbab1
button-play = ▶ Spielen
# en 79c35f8d
button-again = ▶ Noch mal
# en d96e6e1a
button-hint = 💡 Tipp (kostet einen Versuch)
# en 7d6418b8
button-review = 🎓 Züge analysieren
# en d8c672f5
button-change = Thema ändern
# en c66f8ffc
button-more = Mehr…
# en 607f5050
change-ask = Wähle eine Schwierigkeit oder ein Thema für das nächste Wort.
# en 06d8f22c
more-ask = Mehr zu diesem Spiel:
# en f83983c3
tip-daily = 💡 Jeden Tag gibt es ein Wort, das alle bekommen: /daily
# en 60844a5d
tip-duel = 💡 Spiel dieselben fünf Wörter wie deine Freunde: /duel
# en 6c329f96
tip-evil = 💡 Soll ich schummeln? /play evil
