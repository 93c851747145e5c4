# en 7f0cb946
mode-secret = Geheimwort
# en d8f191db
mode-challenge = Herausforderung
# en cbba135f
ending-benched = Das Spiel ist abgesagt: Ein Admin hat die Person, von der das Wort stammt, auf die Bank gesetzt.
# en 70c89ad3
ending-thrown-out = Das Spiel ist abgesagt: Die Person, von der das Wort stammt, ist nicht mehr in der Gruppe.
# en b118e978
ending-unplayed = ⌛ Niemand hat dieses Wort gespielt, also bleibt es geheim.
# en e4d997e8
secret-invitation = { $name }, schick mir dein Wort privat. Dieser Button ist nur für dich und gilt { $minutes } Minuten.
# en 207745a3
secret-exposed = Ein Wort aus diesem Chat nehme ich nicht, denn alle konnten es sehen. Bitte wähle ein anderes.
# en 59c58e99
secret-needs-person = Anonymen Admins und Kanälen kann ich nicht privat schreiben. Sende /secret{ $at } unter deinem Namen.
# en 387d3004
secret-ask =
    Schick mir das Wort oder die Wendung für { $title }. Einen Hinweis schreibst du in die zweite Zeile:

    <i>Regenbogen
    Bunt und hoch am Himmel</i>
# en 6da68906
secret-would-replace = Dein Wort { $word } wartet dort noch. Ein neues ersetzt es.
# en 0d94427a
secret-waiting = Ich warte auf dein Wort für { $title }. Schick es als Text oder sende /cancel.
# en b6827b6d
secret-started = Alles klar! Das Spiel in { $title } hat begonnen.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Alles klar! In { $title } läuft ein Spiel, danach ist dein Wort dran.
        [one] Alles klar! In { $title } läuft ein Spiel, und { $ahead } Wort ist vor deinem dran.
       *[other] Alles klar! In { $title } läuft ein Spiel, und { $ahead } Wörter sind vor deinem dran.
    }
# en ff942063
secret-replaced = Es ersetzt { $word } und übernimmt dessen Platz.
# en c3f560c3
secret-language = Es wird auf { $language } gespielt, und das steht auch auf dem Spielfeld.
# en c5a90dd9
secret-unknown = Es steht nicht in meinem Wörterbuch, also prüf die Schreibweise. Es wird normal gespielt, bringt dir aber keine Punkte.
# en 720e90b8
secret-queue-full = Dort warten schon { $limit } Wörter, mehr geht nicht. Mit jedem Spiel wird ein Platz frei.
# en 1064efbb
secret-taken-back = Du hast { $word } zurückgezogen. Es wird nicht gespielt.
# en 827ea9a4
secret-superseded = Du hast { $word } durch ein neueres Wort ersetzt.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } hat dein Wort { $word } erraten.
        [lost] 💀 Dein Wort { $word } hat { $title } besiegt.
       *[other] Das Spiel mit deinem Wort { $word } in { $title } wurde vorzeitig beendet.
    }
# en b6817156
secret-dropped = Dein Wort { $word } wird nicht gespielt. { $why }
# en 282f8283
secret-unplayed = Niemand hat dein Wort { $word } rechtzeitig gespielt. Ich habe es nicht gezeigt, du kannst es also noch einmal stellen.
# en aa702776
secret-withdrawn = { $name }, ich habe deine Anfrage, ein Wort vorzugeben, abgebrochen.
# en 3d72f62a
secret-withdrawn-here = { $name } hat das eigene Wort zurückgezogen.
# en fa2bc470
secret-timed-out = Ich warte nicht mehr auf dein Wort. Sende noch mal /secret, wenn du so weit bist.
# en 9cfa2130
word-taken-already = Ich habe dein Wort schon, also habe ich damit nichts gemacht.
# en 862cdc05
how-to-add-clue = Wenn es ein Hinweis ist, tippe auf „Hinweis ergänzen“ und schick ihn noch mal.
# en f1f88746
how-to-withdraw = Um das Wort zurückzunehmen, tippe auf „{ button-withdraw }“.
# en 58361097
secret-clue-ask = Schick mir den Hinweis zu deinem Wort.
# en 9f7b9137
secret-clue-waiting = Ich warte auf deinen Hinweis. Schick ihn als Text oder sende /cancel.
# en f3d405e5
secret-clue-timed-out = Ich warte nicht mehr auf deinen Hinweis.
# en 4ba660eb
clue-added = Dein Wort hat jetzt seinen Hinweis.
# en 93b6502c
challenge-ask = Schick mir ein Wort oder eine Wendung, und ich mache daraus einen Link zum Teilen. Einen Hinweis schreibst du in die zweite Zeile.
# en a896e475
challenge-waiting = Ich warte auf das Wort für deine Herausforderung. Schick es als Text oder sende /cancel.
# en 50e9a204
challenge-link =
    Errätst du mein Wort? { $link }

    <i>Leite das weiter. Alle dürfen innerhalb einer Woche einmal spielen, und ich berichte, wie es lief.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } hat dein Wort { $word } erraten.
        [lost] Dein Wort { $word } hat { $name } besiegt.
       *[other] { $name } hat bei deinem Wort { $word } aufgegeben.
    }
# en c257db2a
challenge-from = { $name } hat dein Wort gespielt und schickt eines zurück.
# en 13a2b209
challenge-sent = Ich habe es auch an { $name } geschickt.
# en 1bc34c93
challenge-not-sent = Dieses konnte ich nicht an { $name } weitergeben. Leite es selbst weiter.
# en 564d80f5
challenge-limit = Du hast { $limit } offene Herausforderungen, mehr geht nicht. Jede gilt eine Woche.
# en e54070fb
about-setters = Wer ein Geheimwort vorgeben darf.
# en 553744e0
challenge-share = Errätst du mein Wort?
# en c2275e1f
challenge-expired = Diese Herausforderung ist abgelaufen.
# en 5fd1975d
challenge-own = Das ist dein eigenes Wort. Schick den Link an andere.
# en 78ccf54b
challenge-tried = Dieses Wort hast du schon gespielt.
# en e5b9e378
secret-too-short = Ein Wort braucht mindestens { $limit } Buchstaben.
# en 31dee788
secret-too-long = Das sind { $length } Zeichen, erlaubt sind höchstens { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Darin steckt ein Akzent, der nicht zum Buchstaben davor passt.
        [invisible] Darin steckt ein unsichtbares Zeichen. Schreib es neu, statt es einzufügen.
       *[visible] „{ $character }“ ist nicht spielbar. Nutze nur Buchstaben, Leerzeichen, Bindestriche und Apostrophe.
    }
# en 5a98d873
secret-unknown-letter = Der Buchstabe „{ $character }“ ist noch in keinem meiner Alphabete.
# en 5f6b3e1d
secret-unknown-script = „{ $character }“ stammt aus einer Schrift, die ich noch nicht spielen kann ({ $script }).
# en c938191f
secret-is-chinese = Chinesische Schriftzeichen wie „{ $character }“ lassen sich nicht buchstabenweise raten. Schreib das Wort in Pinyin oder Kana.
# en 73690378
secret-mixed-alphabets = „{ $character }“ und die übrigen Buchstaben stammen nicht aus demselben Alphabet.
# en a021c48e
clue-too-long = Der Hinweis hat { $length } Zeichen, erlaubt sind höchstens { $limit }.
# en 4a12ab07
clue-gives-word-away = Der Hinweis enthält das Wort.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Die Gruppe will keine Schimpfwörter, und der Hinweis enthält eines.
       *[word] Die Gruppe will keine Schimpfwörter, und das enthält eines.
    }
# en e8dbc54e
secrets-are-off = Geheimwörter sind in dieser Gruppe ausgeschaltet.
# en 39023405
secret-gone = Dieses Wort wartet nicht mehr und wird auch nicht gerade gespielt.
# en db10bb60
no-word-of-yours = Hier wartet kein solches Wort von dir.
# en bfe256ef
secret-already-playing = Dieses Wort wird schon gespielt. /exit in der Gruppe beendet das Spiel.
# en 1a8dbdcd
setter-cannot-guess = Das Wort ist von dir, also darfst du nicht mitraten.
# en abc0f92b
setting-setters = Wer Wörter vorgibt
# en 2fc6f604
button-send-back = Eins zurückschicken
# en 98a61071
button-share = Teilen
# en 3cdc1bed
button-add-clue = Hinweis ergänzen
# en 36259df1
button-withdraw = Zurückziehen
# en 64e4bf77
button-secret = 🔒 { $name }: Wort vorgeben
