# en 7debec24
about-podium = Nach einer Woche mit mindestens drei Spielen zeige ich am Montagmorgen lautlos die besten drei.
# en 1dc32345
about-reset = Alle Punkte in diesem Chat löschen? Das lässt sich nicht rückgängig machen.
# en f752ae3c
results-title-own = <b>Deine Ergebnisse</b>
# en e24c199e
results-title-chat = <b>Rangliste</b>
# en f9c7b78f
results-title-global = <b>Weltrangliste</b>
# en 32271bba
global-rules = <i>Sie zeigt nur, wer beigetreten ist. Ein Spiel zählt mit einem Wort des Bots, 6 Versuchen, ohne gewähltes Thema und ohne Hinweis von Anfang an.</i>
# en dc03a0ce
card-caption = Statistik für { $name } in diesem Chat
# en dc53fd34
results-empty-chat = Noch hat niemand gepunktet. /play{ $at } startet ein Spiel.
# en 75ba4406
results-empty-last-week = Letzte Woche hat niemand gepunktet.
# en 047d1267
champions-none = Noch kein Champion. Wer am Ende einer Woche die meisten Punkte hat, trägt die 👑.
# en e18d13ef
champion-row = Woche ab { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Das Podest der letzten Woche</b>
# en 4d2d5a5a
podium-new-week = Eine neue Woche hat begonnen, und die Krone ist wieder zu haben.
# en 34307b4b
results-empty-global = Von den Eingetragenen hat niemand ein Spiel, das für diesen Zeitraum zählt.
# en db640f57
results-own =
    Siege: { $wins }
    Niederlagen: { $losses }
    Siegquote: { $rate } %
    Serie: { $streak } (Rekord: { $best })
# en b1cabf86
results-points = Punkte: { $points }
# en f6e389fe
column-points = Pkt
# en 89945469
column-wins = S
# en c5f2e31f
column-losses = N
# en a1add7f3
global-joined = Dein Name steht jetzt in der Weltrangliste.
# en 2532ca01
global-joined-unscored = Du bist eingetragen. Dein Name erscheint, sobald du ein Spiel zu Ende spielst, das zählt.
# en 365c6b01
global-left = Dein Name ist in der Weltrangliste ausgeblendet.
# en 34807555
card-empty = Spiel hier erst ein Spiel zu Ende.
# en 1e76bfeb
card-games = Spiele
# en 41bcd466
card-rate = Siegquote
# en e4f7cc06
card-points = Punkte
# en 9d7612ea
card-rating = Wertung
# en 76e2d989
card-provisional = Wertung (vorläufig)
# en 2bb4201c
card-streak = Serie
# en 5f2d59b0
card-best = Beste Serie
# en 3f5221a6
card-misses = Spiele nach Fehlerzahl
# en a89f3c06
card-lost = Verloren
# en c5e19f2b
setting-podium = Wochenpodest
# en 801eddd2
setting-reset = Rangliste zurücksetzen
# en a24139ba
scores-erased = Die Punkte wurden gelöscht.
# en dc199582
scores-being-erased = Die Punkte werden gelöscht. Das dauert ein paar Sekunden.
# en c207b889
button-global = 🌍 Weltweit
# en 1146aeac
button-chat = Dieser Chat
# en f7995a75
button-global-join = Mich eintragen
# en 772a3751
button-global-leave = Mich ausblenden
# en 2450375b
button-card = 📊 Meine Statistik
# en 1930c6b8
period-names =
    { $name ->
        [day] Heute
        [week] Woche
        [month] Monat
        [all] Gesamt
        [last-week] Letzte Woche
        [champions] Champions
       *[other] { $name }
    }
# en 1a200a74
column-player = Name
# en ca907297
button-periods = Andere Zeiträume…
