# en ba560b7f
game-goes-on = Das Spiel geht weiter.
# en 1beb7e33
nothing-to-cancel = Ich warte auf keinen Text von dir, und ein Knopf tut nichts, solange du ihn nicht antippst. Um ein Spiel zu beenden, sende /exit{ $at }.
# en e7ff5214
exit-which = { $name }, hier wartet noch ein Wort von dir. Was möchtest du tun?
# en 4ea7d170
options-unknown = Die Option { $option } kenne ich nicht. Das kannst du hinter /{ $command }{ $at } schreiben:
# en 25c3f72b
options-no-level = Zu diesem Thema gibt es keine Wörter auf Niveau { $level }. Probier ein anderes Niveau oder lass es weg.
# en f59a6f2c
options-categories = <b>Kategorie:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Schwierigkeit:</b> { $choices }
# en 669c5802
options-languages = <b>Sprache:</b> { $choices }
# en d044d370
options-variants = <b>Modus:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, du sitzt hier auf der Bank, das zählt also nicht.
# en c639078e
forget-wait = Ich lösche deine Daten noch. Versuch es in ein paar Sekunden wieder.
# en dd94c546
ask-again = Meine Antwort nannte eine Person, die ihre Daten inzwischen gelöscht hat. Bitte frag noch einmal.
# en 6966a57e
no-hints-here = In diesem Modus gibt es keine Tipps.
# en e4235bb5
cooling-down = Lass auch die anderen ran: Warte { $seconds } s.
# en 5acaa59c
share-spent = Du hast deinen Anteil der Versuche verbraucht. Setz bei diesem Wort aus, solange andere spielen.
# en 1d21cd1d
on-the-bench = Ein Admin hat dich auf die Bank gesetzt. Du kannst in der Gruppe vorerst nicht spielen.
# en 9ee1d1d9
thrown-out = Du bist nicht mehr in dieser Gruppe.
# en 208efbcc
admins-only = Das dürfen hier nur Admins.
# en cea63b72
admins-only-there = Das dürfen nur die Admins der Gruppe.
# en 95536a15
could-not-check = Ich konnte nicht prüfen, wer Admin ist. Versuch es gleich noch einmal; es hilft, mich zum Admin der Gruppe zu machen.
# en 045838a8
could-not-check-member = Ich konnte nicht prüfen, ob du in dieser Gruppe bist. Versuch es gleich noch einmal; es hilft, mich zum Admin der Gruppe zu machen.
# en 3677231c
members-only = Das ist nur für Mitglieder der Gruppe. Bist du dort anonym Admin, mach mich zum Admin, damit ich dich sehen kann.
# en 0ec7effa
admin-unseen = Ich sehe dich nicht unter den Admins. Bist du anonymer Admin, mach mich zum Admin, damit ich es prüfen kann.
# en 41d7e195
cannot-post-there = In der Gruppe kann ich gerade nicht schreiben.
# en 5856ab2a
not-in-this-topic = In diesem Thema spiele ich nicht.
# en 9c02952f
guess-usage = Schreib Buchstabe oder Wort hinter den Befehl: /guess{ $at } e
# en e9132314
use-the-buttons = Anonyme Admins und Kanäle können mit den Buttons raten.
# en aa8367b3
no-game = Gerade läuft kein Spiel. /play{ $at } startet eins.
# en 1ae287a7
no-game-but-aside = Es läuft kein Spiel, aber eines liegt beiseite: Sein Button weiter oben holt es zurück. Oder sende /play.
# en d4a04cec
no-game-but-race = Es läuft nur ein Rennen, und das wird privat gespielt. Seine Karte führt hinein, und /race{ $at } stop beendet es.
# en a32ba971
game-is-aside = Dieses Spiel liegt beiseite. Hol es erst zurück.
# en aca7e89b
already-playing = Es läuft schon ein Spiel.
# en 3a7e6ea9
exit-not-yours = Nur wer das Spiel gestartet hat oder Admin ist, kann es beenden. Nach { $minutes } Minuten ohne Zug können es alle.
# en cf4d34e3
exit-too-soon = Das Spiel ist vorbei, und ein neues hat begonnen. Um auch dieses zu beenden, warte ein paar Sekunden.
# en 606e0b64
question-first = Beantworte erst meine Frage oder sende /cancel.
# en 4588e69f
question-gone = Diese Frage ist nicht mehr offen, also habe ich damit nichts gemacht.
# en 53b592f3
meant-for-last-game = Dieses Spiel ist vorbei. Falls du das neue meinst, sende es noch einmal.
# en d615d63c
option-not-here = In diesem Modus gibt es die Option „{ $option }“ nicht.
# en a57560fd
button-expired = Dieser Button funktioniert nicht mehr.
# en 55181f51
question-not-yours = Diese Frage ist für jemand anderen.
# en 5f2b078c
word-reported = Danke. Ich habe dieses Wort und seinen Hinweis dem Betreiber des Bots gemeldet.
# en 51e1c120
word-reported-already = Du hast dieses Wort schon gemeldet.
# en 963dcda6
slow-down = Das war zu schnell und hat nicht gezählt. Warte ein paar Sekunden.
# en 646af49d
button-resume = Weiterspielen
# en dc8a2bd1
button-switch = Aufgeben und das neue starten
# en 98fa3d66
button-withdraw-word = Mein Wort zurückziehen
# en f135d104
button-end-game = Laufendes Spiel beenden
# en 15e15c6d
button-report-word = ⚑ Wort melden
# en 9baa996e
button-report-yes = Ja, melden
# en b1d1fe15
word-report-ask = Ist { $word } oder der Hinweis dazu falsch oder unpassend? Ich würde es dem Betreiber des Bots melden.
# en 59f615d6
word-report-again = Tippe noch einmal, um dieses Wort dem Betreiber des Bots zu melden.
