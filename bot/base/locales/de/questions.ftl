# en b32eb70c
unknown-command = Diesen Befehl kenne ich nicht. Unter /help stehen alle.
# en 93d49ef0
try-again = Versuch es noch mal oder sende /cancel.
# en 6f529038
invitation-expired = Dieser Link ist abgelaufen oder wurde schon benutzt. Hol dir in der Gruppe einen neuen.
# en a66fd93f
invitation-not-yours = Dieser Link ist für jemand anderen. Hol dir in der Gruppe deinen eigenen.
# en ffbb951a
question-cancelled = Abgebrochen.
# en f56476a4
guess-again = War es ein Versuch in deinem Spiel, schick ihn noch einmal.
# en 102d8bd1
exit-again = Um dein Spiel aufzugeben, schick noch einmal /exit.
# en 50d7bfc2
cannot-take-that = Ich verstehe Buchstaben, Wörter, Wortlisten und die Befehle aus /help.
# en 800f6d20
done = Erledigt
# en fc23b996
button-cancel = Abbrechen
# en 38368d09
or-choose = Oder wähle eine deiner Listen:
