# en e788e938
mode-study = Liste
# en ece61d29
about-list = Wähle die Liste, aus der /play{ $at } liste zieht, oder schick mir privat eine neue.
# en 12fe586d
list-ask =
    Schick mir die Liste für { $title }: pro Zeile ein Wort oder eine Wendung, gern mit einem Hinweis nach einem Semikolon.

    <i>Vulkan; Ein Berg, der Feuer spuckt
    Wüste; Sehr trockenes Land</i>

    Eine lange Liste lädst du als Text- oder CSV-Datei hoch, mit bis zu 1 MB und 20.000 Einträgen.
# en 42247d63
list-waiting = Ich warte auf die Wortliste für { $title }. Schick sie als Text oder Datei und speichere sie, oder sende /cancel.
# en 36b63b1d
list-not-saved-yet = Gespeichert wird erst, wenn du auf „{ button-save }“ tippst.
# en 3a4b3edc
list-preview-adding = Zu { $name } hinzufügen: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
# en 2b03b9d8
list-save-first = Tippe unter der Liste auf „{ button-save }“ oder sende /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Die Liste dieses Chats mit { $count } Wort entfernen? Sie lässt sich nicht wiederherstellen.
       *[other] Die Liste dieses Chats mit { $count } Wörtern entfernen? Sie lässt sich nicht wiederherstellen.
    }
# en 670b5db3
list-empty = Ich habe kein spielbares Wort gefunden.
# en 4dc7f60d
list-not-fetched = Ich konnte die Datei nicht herunterladen.
# en 0c72220a
list-unchanged = Es hat sich nichts geändert. Schick eine andere Liste oder /cancel.
# en 5c22dcb5
list-more-notes = … und { $count } mehr.
# en 041127cc
list-timed-out = Ich warte nicht mehr auf deine Liste und habe nichts gespeichert. Schick sie noch einmal, wenn du so weit bist.
# en bbff1289
list-withdrawn = { $name }, ich habe deine Anfrage, eine Wortliste zu senden, abgebrochen.
# en fa584029
list-choose-columns = Wie soll die Liste anfangen? Jeder Button zeigt ein Wort und dann seinen Hinweis.
# en b4fc7ba5
list-alphabets-fit = Zu den Buchstaben passen mehrere Alphabete. Ich würde { $alphabet } nehmen; unter „{ button-list-alphabet }“ findest du die anderen: { $others }
# en b710fc7d
list-choose-alphabet = Mit welchem Alphabet soll sie gespielt werden?
# en 837274d6
list-saved = Gespeichert: { list-heading }
# en 11886cf6
list-link =
    Wer diesen Link hat, kann sie durchspielen, und /report zeigt dir die Ergebnisse:
    { $link }
# en a5250bb1
list-link-closed = Ihr Link ist geschlossen.
# en 3679a8b5
list-how = /lists zeigt alle deine Listen. Für eine Gruppe wähle dort in /settings „{ setting-list }“.
# en 8eb6c35c
list-in-group = Sie ist jetzt die aktuelle Liste in { $title }. /lists zeigt alle deine Listen.
# en ecf7056a
list-attached = 📚 { $name } ist jetzt die Liste dieses Chats: /play{ $at } liste. Wem sie gehört, der sieht, wer welches Wort verfehlt hat.
# en 8a40e2e2
list-detach-ask = { $name } ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }) aus diesem Chat nehmen? Wem sie gehört, der behält sie.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Mit Link und Ergebnissen löschen, hier und in allen Gruppen? Das lässt sich nicht rückgängig machen.
# en 7e4cdfeb
list-which = Welche Liste? Setze ihren Namen hinter das Wort „Liste“:
# en 4468b8cc
list-ended = 📚 Das war das letzte Wort der Liste. Das nächste Spiel beginnt sie von vorn.
# en e5880dfa
list-owner-sees = Wem die Liste gehört, der sieht deinen Namen und deine Ergebnisse. /forgetme löscht sie.
# en 401294b9
list-full = { $name }, { $list } hat schon { $limit } Personen erfasst, mehr geht nicht. Du kannst die Liste spielen, aber die Person, der sie gehört, sieht deine Ergebnisse nicht.
# en 80d86f23
list-name-ask = Schick mir den neuen Namen für { $title }.
# en 4453e866
list-name-waiting = Ich warte auf den neuen Namen für { $title }. Schick ihn als Text oder sende /cancel.
# en 1bbf30c2
list-name-timed-out = Ich warte nicht mehr auf den neuen Namen der Liste.
# en 87dfb7f6
lists-title = <b>Deine Listen</b>
# en b94c3d27
lists-none = Du hast noch keine Liste.
# en 989fe331
lists-how = Für eine neue schick mir eine Tabelle oder Textdatei oder füge mindestens drei Zeilen ein: je ein Wort, gern mit Hinweis.
# en 60e2a609
report-which = Welche Liste?
# en 7d35d6be
report-title = 📊 Bericht zu { $name }
# en b991ec4d
report-empty = Noch hat sie niemand gespielt.
# en f101d266
report-word =
    { $failed ->
        [one] { $word } · { $failed } von { $count } hat es verfehlt
       *[other] { $word } · { $failed } von { $count } haben es verfehlt
    }
# en 1d82c520
report-finished = Fertig ({ $count }): { $names }
# en 701b725b
report-begun = Noch nicht ({ $count }): { $names }
# en 8758f814
report-cut = Die Datei fasst höchstens { $limit } Ergebnisse, daher fehlen darin einige Spieler.
# en a1f49763
report-full = Diese Liste hat schon { $limit } Personen erfasst, mehr geht nicht. Wer neu dazukommt, wird nicht erfasst und erfährt das auch. Speichere sie für die Neuen noch einmal als neue Liste.
# en 2a45267b
report-columns = Name, Wort, Spiele, Verfehlt, Tipps
# en 9decf3c3
list-not-text = Das ist keine Textdatei und keine Tabelle, die ich lesen kann. Speichere sie als .xlsx, CSV oder reinen Text.
# en 5890f0a7
list-unknown-format = Das ist eine Webseite, XML oder ein Format, das ich nicht als Liste lesen kann. Speichere es als .xlsx, CSV oder reinen Text.
# en d86c952f
list-unpacks-too-big = Diese Tabelle ist entpackt größer als { $megabytes } MB oder umfasst über eine Million Zellen. Kopiere die Wörter in eine neue.
# en dbbe044d
list-too-big = Die Datei ist größer als die erlaubten { $megabytes } MB.
# en 1addeca5
list-too-long = Die Liste hat mehr als die erlaubten { $limit } Einträge.
# en 2fdc826a
line-is-heading = Sie sieht aus wie eine Überschrift.
# en cd361b96
line-in-other-alphabet = Sie passt nicht ins Alphabet der Liste und wird mit einem anderen gespielt ({ $language }).
# en cfa624fb
line-is-duplicate = Sie wiederholt Zeile { $line }.
# en 420ffba6
line-skipped = Zeile { $line } übersprungen: { $why }
# en 26b6770d
line-taken = Zeile { $line } übernommen: { $why }
# en 5d074707
line-without-clue = Zeile { $line } ohne Hinweis übernommen: { $why }
# en 5e57d22e
assumed-encoding = Ich habe angenommen, dass die Datei in { $name } ist. Sehen Sonderzeichen falsch aus, speichere sie als UTF-8.
# en 55071727
assumed-every-cell = Ich habe angenommen, dass jede Zelle ein Wort ist und keine ein Hinweis.
# en 92250f4f
assumed-columns = Ich habe angenommen, dass Spalte { $word } die Wörter enthält und Spalte { $clue } die Hinweise.
# en 38b5fc6b
assumed-not-chinese = Chinesische Schriftzeichen lassen sich nicht buchstabenweise raten, also habe ich die Wörter aus einer anderen Spalte genommen. Mit „{ button-list-columns }“ änderst du das.
# en 7c636d8f
assumed-sheet = Ich habe das Blatt „{ $name }“ gelesen.
# en 2588e1be
list-sheet-unread = Ich konnte das Blatt „{ $name }“ nicht lesen. { $why }
# en 56575978
lists-busy = Ich lese noch eine andere Liste und habe diese nicht angenommen. Schick sie in einer Minute noch einmal.
# en 669e7bf4
lists-in-a-group = Listen entstehen im privaten Chat mit mir. Ein Admin wählt die dieses Chats unter „{ setting-list }“ in /settings{ $at }.
# en fb7ac446
list-none-here = So eine Liste gibt es hier nicht. Schick mir privat eine oder wähle „{ setting-list }“ in /settings{ $at }.
# en 6984b1bd
list-limit = Du hast { $limit } Listen, mehr geht nicht. Lösche eine in /lists und speichere dann diese.
# en b02f9cd3
list-paste-too-long = Dieser Text ist länger als die erlaubten { $limit } Zeichen. Schick ihn als Datei.
# en edf2c0c8
list-superseded = Eine neuere Liste hat diese ersetzt. Nimm die Buttons darunter.
# en 5dc6a340
list-gone = Diese Liste gibt es nicht mehr.
# en 6b24a0f2
list-closed = Der Link zu dieser Liste wurde geschlossen.
# en 24c37c7d
list-deleted = Die Liste wurde gelöscht.
# en 65e3a382
setting-list = Eigene Liste
# en 612678f0
see-below = Sieh dir meine Nachricht unten an.
# en 9d6326b0
button-back = ‹ Zurück
# en 1a743e3c
button-save = Speichern
# en eacf4662
button-list-update = { $name } aktualisieren
# en 16489ce8
button-list-other = Anders…
# en 2e820605
button-list-edit = ✏️ Wörter ändern
# en 84597250
button-undo = ↩ Rückgängig
# en ad30d6d0
button-list-swap = ⇄ Tauschen
# en c1731eb8
button-list-columns = Spalten…
# en 01385709
button-list-alphabet = Alphabet…
# en 37515f34
button-list-notes = Übersprungene Zeilen
# en d080ce4e
button-list-every-cell = Jede Zelle ist ein Wort
# en 087e6aa2
button-list-no-clues = { $word } (ohne Hinweise)
# en 0902666c
button-list-report = Bericht
# en 3f716b40
button-list-action =
    { $name ->
        [add] Wörter hinzufügen
        [rename] Umbenennen
        [download] Herunterladen
        [close] Link schließen
        [open] Link öffnen
        [delete] Löschen
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Wort ändern
        [remove] Wort entfernen
        [clue] Hinweis ergänzen
        [reclue] Hinweis ändern
        [unclue] Hinweis entfernen
       *[other] { $name }
    }
# en 464dc721
list-doubt = Ich kann diese Liste auf mehrere Arten lesen. Welche stimmt? Jeder Button zeigt ein Wort und dann seinen Hinweis.
# en 202f9a53
list-bad-date = Zelle { $cell } enthält ein Datum außerhalb des gültigen Bereichs. Korrigiere es oder formatiere die Zelle als Text.
# en 5c1d6be8
list-no-such-part = Dieses Blatt, diese Zeile oder Spalte gibt es in der Liste nicht.
# en b2c8e8b8
line-is-no-entry = Sie ist kein Eintrag der Liste.
# en e400c124
line-is-hidden = Sie ist im Blatt ausgeblendet.
# en c6cbd24b
line-has-alternatives = Sie enthält mehrere Varianten, ich habe die erste genommen.
# en b7603153
line-and-more = (Und noch { $count } dieser Art.)
# en e9eec80c
list-is-like = Das sieht aus wie eine neue Version deiner Liste { $name }. Aktualisierst du sie, bleiben Link und Ergebnisse erhalten; „{ button-save }“ legt eine weitere Liste an.
# en e4dbfe51
list-is-same = Deine Liste { $name } enthält schon genau diese Wörter.
# en 66feaf53
list-look-again = Die Liste hat sich inzwischen geändert. Bitte sieh sie dir noch einmal an.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Damit wird { $count } Wort aus der Liste entfernt. Fortfahren?
       *[other] Damit werden { $count } Wörter aus der Liste entfernt. Fortfahren?
    }
# en 40c64f43
list-saved-already = Schon gespeichert.
# en b1c52520
list-no-change = Es hat sich nichts geändert.
# en e2aac577
list-undo-late = Das ist nicht mehr die letzte Änderung, deshalb habe ich sie nicht rückgängig gemacht.
# en 26886e55
list-last-word = Eine Liste braucht mindestens ein Wort. Willst du es loswerden, lösche die Liste.
# en a9fa92e6
list-worn-out = Eine Liste fasst insgesamt { $limit } Wörter, entfernte mitgezählt. Speichere diese als neue Liste.
# en 255a43c7
list-tap-a-word = Tippe auf ein Wort, um es zu ändern oder zu entfernen.
# en c9fde244
words-changed = { $count } geändert
# en c9db6549
words-added = { $count } hinzugefügt
# en 27bf9ef6
words-removed = { $count } entfernt
# en 83750941
word-ask = Schick mir die richtige Schreibweise für { $title }. Die Ergebnisse bleiben erhalten.
# en 989f2cc0
word-waiting = Ich warte auf die richtige Schreibweise für { $title }. Schick sie als Text oder sende /cancel.
# en d977dc37
word-clue-ask = Schick mir den Hinweis für { $title }.
# en 87498245
word-clue-waiting = Ich warte auf den Hinweis für { $title }. Schick ihn als Text oder sende /cancel.
# en e46b03a3
word-timed-out = Ich warte nicht mehr, und das Wort bleibt, wie es war.
# en 1916eed2
word-is-there = Dieses Wort steht schon in der Liste.
# en 3fbbaf5d
word-gone = Dieses Wort steht nicht mehr in der Liste.
# en 583d251c
word-remove-ask = { $word } entfernen? Es verschwindet auch aus dem Bericht und bei allen aus den Übungswörtern.
# en 5368c08f
word-mended = ✏️ Dieses Wort wurde in der Liste korrigiert, deshalb beginnt es von vorn.
# en f1fae65d
words-alphabet = Alphabet: { $name }
# en e899c09d
word-loses-clue = { $word } verliert den Hinweis
# en ebf4937e
list-has-them = Die Liste hat alle diese Wörter schon.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } Wort hat keinen Hinweis und bekommt deshalb meinen.
       *[other] { $count } Wörter haben keinen Hinweis und bekommen deshalb meine.
    }
# en ba94fd69
list-translated = Übersetzungen ({ $language }) als Hinweise: { $count } von { $total }.
# en 6d5a1f1f
list-translate-into = In welcher Sprache sollen die Hinweise sein?
# en 11646f5f
button-list-translate = Übersetzungen als Hinweise
# en e983a469
button-list-translate-other = In andere Sprache übersetzen
# en 25615507
button-list-no-borrow = Ohne Hinweise lassen
# en 8eaf1244
button-list-borrow = Hinweise des Bots ergänzen
