# en d1b60e7f
mode-party = 🎉 Party
# en f73190c6
party-rules = <i>Alle können mitmachen. Deine Fehler zählen nur für dich: Nach { $misses } setzt du bis zum nächsten Wort aus. Ein Buchstabe bringt 1 und ein Fehler kostet 1, aber das ganze Wort bringt { $points } und 1 für jede Lücke.</i>
# en ae560183
party-waits = ⏱ Die Uhr läuft, sobald jemand rät.
# en a5b3d4d1
party-time = ⏱ Weniger als { $seconds } s übrig
# en 0cfae14e
party-last-word = Das vorige Wort war { $word }.
# en 53de804e
party-last-solved = { $name } hat das vorige Wort erraten: { $word }.
# en 8915136e
party-solved = 🎉 { $name } hat's! Das Wort war { $word }.
# en 113a77c3
party-time-up = ⌛ Die Zeit ist um. Das Wort war { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Das war die Party!</b>
# en 54ca4630
party-fizzled = <b>Niemand rät mehr, also ist die Party vorbei.</b>
# en 6466beb9
party-stopped = <b>Die Party wurde vorzeitig beendet. Wer sie beendet hat, wird nicht platziert.</b>
# en 1d6c581c
party-too-late = Dieses Wort ist schon vorbei. Es war { $word }.
# en 7c982a35
party-needs-group = Eine Party braucht eine Gruppe. Füge mich einer hinzu und sende dort /party.
# en f760eccc
party-not-yours = Nur wer die Party gestartet hat oder Admin ist, kann sie beenden.
# en 2ed0cf69
party-sitting-out = Deine Versuche sind aufgebraucht, also setzt du bei diesem Wort aus. Beim nächsten bist du wieder dabei.
# en dde0dd56
party-ruled-out = Die bisherigen Buchstaben schließen dieses Wort aus, also kostet es nichts.
# en 76c7c384
call = 🎉 In { $title } steigt eine Party. Komm und spiel mit!
# en 9bbbf881
call-last = Du warst länger nicht dabei, deshalb ist das mein letzter Ruf. Mit „Ruf mich“ nach einer Party schaltest du das wieder ein.
# en ed2ab074
call-stopped = Ich rufe dich nicht mehr zu den Partys dieser Gruppe.
# en 5f3d6946
call-limit = Ich kann bis zu { $members } Mitglieder einer Gruppe rufen, und dich in bis zu { $groups } Gruppen.
# en 86a3111d
calls-on = 🔔 Ich rufe dich hier, wenn eine Party beginnt, höchstens alle drei Stunden. Kommst du { $limit }-mal nicht, höre ich auf. Tippe auf eine Gruppe, um das gleich abzustellen.
# en bdfb3cbd
calls-none = Ich rufe dich zu keinen Partys. Mit „Ruf mich“ nach einer Party in deiner Gruppe schaltest du das ein.
# en 235ab23b
autoplay-now-posts-party = Jedes Mal gibt es eine Party mit zehn Wörtern, die wartet, bis jemand rät.
# en 7349cf94
button-party-again = 🎉 Noch eine Party
# en ad127920
button-call-me = 🔔 Ruf mich zu Partys
# en d39e45c5
button-call-stop = Nicht mehr rufen
# en 025607a7
button-go-there = Zur Party
