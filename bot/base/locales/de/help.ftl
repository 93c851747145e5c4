# en 62deda4b
welcome-private = Das ist <b>Galgenmännchen</b>: Ich denke mir ein Wort aus, und du errätst es Buchstabe für Buchstabe, bevor die Zeichnung fertig ist. Tippe auf „Spielen“ oder schick /help für alles Weitere.
# en cf25867d
welcome-group =
    Hallo! Ich spiele <b>Galgenmännchen</b> mit der ganzen Gruppe: Ich denke mir ein Wort aus, und ihr erratet es gemeinsam.
    /play{ $at } startet ein Wort, /party{ $at } zehn gegen die Uhr.
# en 160d7573
help-private =
    <b>So geht's</b>
    Wähle oder schreib einen Buchstaben, oder schreib das ganze Wort. Jeder Fehler kostet einen Versuch.
# en 1d48e85f
help-add-me = Füge mich einer Gruppe hinzu, um gemeinsam zu spielen.
# en 81bfc29f
help-group-only = Diese Befehle sind für Gruppen. Die für diesen Chat stehen unter /help.
# en 61a94a47
help-group =
    <b>So geht's</b>
    Alle raten dasselbe Wort. Tippe auf einen Buchstaben oder antworte auf das Spielfeld. Jeder Fehler kostet einen Versuch.
# en 41f5cbec
language-kept = Ich spreche hier { $language }, wie die Person, die zuerst gespielt hat. Ein Admin kann das ändern.
# en f94f71c5
setting-language = Sprache
# en 44ce9575
button-all-commands = Alle Befehle
# en b7620db8
button-daily-word = 📅 Wort des Tages
# en 908c7bb1
button-add-me = 👥 Zu einer Gruppe hinzufügen
# en 5aa35cbb
button-evening = 🌙 Jeden Abend spielen
