# en 423aef38
mode-race = Rennen
# en 07b2be4e
mode-duel = Duell
# en 52138b49
aside-timed = Seine Uhr läuft weiter.
# en 1bc4fa89
run-progress = Wort { $number } von { $total }
# en 80af3492
run-paused = Noch { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }, sobald du bereit bist.
# en 8f72879d
run-figures = { $solved } gelöst · { $misses } Fehler
# en 41a78850
run-words = Die Wörter: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Alle spielen { $count ->
        [one] dasselbe Wort
       *[other] dieselben { $count } Wörter
    }, privat, mit je { $attempts } Versuchen. Es zählen die gelösten Wörter, dann die Fehler, dann die Zeit.
# en a00d3f5e
race-until = ⏱ { $length }, bis { $time }
# en e16128c3
race-nobody-yet = Noch ist niemand dabei.
# en 160ed49a
race-running = Es läuft schon ein Rennen.
# en fefad14a
race-wait = Du bist im Ziel. Deinen Platz erfährst du, wenn das Rennen endet.
# en b0725072
race-over = 🏁 <b>Das Rennen ist vorbei</b>
# en 42c305fc
race-forfeited = { $name } hat das Rennen vor der Entscheidung beendet und bekommt deshalb keinen Platz.
# en f8ba5d04
race-unplayed = 🏁 Das Rennen endete, bevor jemand ein Wort beendet hatte.
# en 5e7ebe3e
race-place = Das Rennen ist vorbei. Dein Platz: <b>{ $place }</b> von { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Ich fordere dich zum Duell! { $link }
# en 19bfd9d8
duel-forward = <i>Leite das weiter. Wer es zuerst öffnet, tritt gegen dich an.</i>
# en 74625f28
duel-rules = <i>Ihr spielt beide { $count ->
        [one] dasselbe Wort
       *[other] dieselben { $count } Wörter
    }, bis { $time }. Es zählen die gelösten Wörter, dann die Fehler.</i>
# en e8375f34
duel-entered = ⚔️ Du trittst gegen { $name } an.
# en d0723bfb
duel-rematch = ⚔️ { $name } will eine Revanche.
# en 3a1e3bde
duel-wait = Ich zeige dir beide Ergebnisse, sobald { $name } fertig ist.
# en c95607fc
duel-won = 🏆 Du hast das Duell gegen { $name } gewonnen!
# en 4bf1c795
duel-lost = ⚔️ { $name } hat das Duell gewonnen.
# en b5b12510
duel-drawn = 🤝 Dein Duell mit { $name } endet unentschieden.
# en 1583e258
duel-tally = Alle eure Duelle: du { $wins }, { $name } { $losses }, unentschieden { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Zu diesem Duell gibt es kein Ergebnis: Eine Seite hat nicht gespielt oder sich zurückgezogen.
# en 16e82e7a
autoplay-now-posts-race = Jedes ist ein Rennen, offen bis zum nächsten.
# en c2a6191d
rating = Wertung: { $rating }
# en f0e1a96f
rating-provisional = Wertung: { $rating }, vorläufig
# en 515874bb
column-you = Du
# en fbd57563
run-over = Das ist vorbei. Der Link und seine Buttons funktionieren nicht mehr.
# en f266d351
run-done = Du hattest deinen Versuch mit diesen Wörtern schon.
# en c1616c50
race-full = Dieses Rennen ist voll: höchstens { $limit } Spieler.
# en ea6ae46c
race-length = Ein Rennen dauert eine Minute bis einen Tag: /race{ $at } 30m, /race{ $at } 1h oder /race{ $at } 1d.
# en 9e570a85
race-none = Hier läuft kein Rennen.
# en 9091a1a1
race-not-yours = Nur wer dieses Rennen gestartet hat oder ein Admin kann es beenden.
# en f8ae1d53
race-end-by-button = Ich kann nicht erkennen, ob ein anonymer Admin mitläuft. Bitte nimm diesen Knopf.
# en 485668ca
race-needs-group = Ein Rennen braucht eine Gruppe. Für ein Spiel zu zweit sende /duel.
# en 9f8f105c
duel-needs-private = Ein Duell beginnt im privaten Chat mit mir. Hier ist /race{ $at } für alle da.
# en 4fd4ae52
duel-share = Fünf Wörter Galgenmännchen, du gegen mich?
# en 9a79cfda
duel-taken = Dieses Duell hat schon jemand anderes angenommen. /duel startet ein eigenes.
# en f2ce3d75
duel-limit = Du hast { $limit } offene Duelle, mehr geht nicht. Jedes dauert drei Tage.
# en c9da6e12
duel-rival-gone = Dein Gegenüber spielt nicht mehr. /duel erstellt einen Link für jemand anderen.
# en 80cda009
button-race = 🏁 Mitmachen
# en 727a2c0d
button-race-end = Jetzt beenden
# en 3db3fb9a
button-rematch = ⚔️ Revanche
