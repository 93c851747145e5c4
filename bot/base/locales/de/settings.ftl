# en 1843d602
settings-title =
    <b>Einstellungen</b>
    Änderungen gelten ab dem nächsten Spiel.
# en 69631c66
about-language = Die Sprache meiner Nachrichten und, wenn du keine andere wählst, der Wörter.
# en 98b77b49
about-word-language = Nur die Sprache der Wörter, um eine zu lernen. Meine Nachrichten bleiben, wie sie sind.
# en 7db1b70c
about-clues = Wann der Hinweis erscheint. Üblicherweise kommt er gratis, wenn noch zwei Versuche übrig sind, aber in leichten Spielen und eigenen Listen steht er von Anfang an da.
# en a3d7e2f0
about-attempts = Nach wie vielen Fehlern das Spiel verloren ist.
# en b4689e84
about-difficulty = Wie schwer die Wörter zu finden sind. „Adaptiv“ folgt deinen Ergebnissen und zielt auf drei Siege aus vier Spielen.
# en 78a5c030
about-category = Worum es bei den Wörtern geht.
# en 70c213b6
about-strict-accents = Für Wörter anderer Sprachen: Buchstaben wie é bekommen eine eigene Taste. Ä, Ö, Ü und ß haben sie immer.
# en a6da0dec
about-starters = Wer ein Spiel starten darf.
# en 1e666d15
about-typed-guesses = Wenn aus, zählen nur die Buttons und /guess{ $at }.
# en a7788bbd
about-cool-down = Sobald zwei Personen geraten haben, wartet 5 Sekunden, wer gerade danebenlag oder einen Tipp geholt hat.
# en 4bd89d3a
about-fair-share = Eine Person darf die Hälfte der Versuche verbrauchen. Danach setzt sie aus, solange andere spielen.
# en 6017e435
about-clean-words = Wenn an, lehne ich geheime Wörter und Hinweise mit Schimpfwörtern oder Obszönitäten ab und zeige solche Rateversuche nicht.
# en 97de0fec
about-topics = Wo Spiele starten können. Um ein Thema zu wählen, öffne darin /settings{ $at }.
# en 7335e6a8
setting-word-language = Wörter auf
# en d88b9d33
setting-clues = Hinweise
# en 57422549
setting-attempts = Versuche
# en 0e59fb33
setting-difficulty = Schwierigkeit
# en 4ddf22d2
setting-category = Kategorie
# en 7f200403
setting-strict-accents = Strenge Akzente
# en 3621cc76
setting-starters = Wer startet
# en 5ac60107
setting-typed-guesses = Raten per Text
# en 752e7383
setting-cool-down = Wartezeit
# en 05b28e75
setting-fair-share = Fairer Anteil
# en 5fc0f3d2
setting-clean-words = Ohne Schimpfwörter
# en 4f42b68f
setting-topics = Themen
# en 5d8bb912
settings-saved = Gespeichert
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Beliebig
        [same] Dieselbe
        [on] An
        [off] Aus
        [everyone] Alle
        [admins] Admins
        [nobody] Niemand
        [none] Keine
        [all-topics] Alle
        [add-topic] Dieses Thema hinzufügen
        [only-topic] Nur dieses Thema
        [remove-topic] Dieses Thema entfernen
        [send-list] Liste senden
        [own-list] Eine meiner Listen…
        [remove-list] Liste entfernen
        [reset] Ja, Punkte löschen
        [with-autoplay] Mit Auto-Spiel
        [board] Spielbretter
        [race] Rennen
        [party] Partys
        [table] Tagestabelle
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Wörter
        [rules] Regeln
        [conduct] Berechtigungen
        [time] Zeitplan
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Wie üblich
        [shown] Sichtbar
        [late] Gegen Ende
        [hint] Für einen Versuch
        [off] Aus
       *[other] { $name }
    }
