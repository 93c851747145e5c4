# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>Galgenmännchen</b>
    Ich denke mir ein Wort aus, und du errätst es Buchstabe für Buchstabe, bevor die Zeichnung fertig ist.

    Füge mich einer Gruppe hinzu, um mit anderen zu spielen. Alles Weitere steht unter /help.
welcome-group =
    Hallo! Ich spiele <b>Galgenmännchen</b>.
    /play{ $at } startet ein Spiel für alle, und mit /secret{ $at } wählt jemand von euch das Wort.
help-private =
    <b>So geht's</b>
    Wähle oder schreib einen Buchstaben, oder schreib das ganze Wort. Jeder Fehler kostet einen Versuch.
help-private-play = spielen; probier <code>/play tiere schwer</code> oder <code>/play fies</code>
help-private-daily = Wort des Tages
help-private-duel = fünf Wörter gegen einen Freund
help-private-secret = andere herausfordern
help-private-hint = kostet 1 Versuch
help-private-review = so gut warst du
help-private-practice = verpasste Wörter wiederholen
help-private-lists = deine eigenen Wörter
help-private-results = Punkte
help-private-settings = Sprache und mehr
help-private-exit = aufgeben
help-private-forgetme = Daten löschen
help-add-me = Füge mich einer Gruppe hinzu, um gemeinsam zu spielen.
help-group-only = Diese Befehle sind für Gruppen. Die für diesen Chat stehen unter /help.
help-group =
    <b>So geht's</b>
    Alle raten dasselbe Wort. Tippe auf einen Buchstaben oder antworte auf das Spielfeld. Jeder Fehler kostet einen Versuch.
help-group-play = spielen
help-group-secret = Wort geben
help-group-match = reihum
help-group-race = dieselben Wörter, jeder für sich
help-group-daily = Tageswort
help-group-guess = raten
help-group-hint = Tipp holen
help-group-review = Analyse
help-group-results = Punkte
help-group-settings = für Admins
help-group-autoplay = Spiele, die von selbst starten (Admins)
help-group-timezone = die Zeitzone des Chats (Admins)
help-group-bench = jemanden auf die Bank setzen (Admins)
help-group-unbench = wieder mitspielen lassen (Admins)
help-group-exit = beenden
unknown-command = Diesen Befehl kenne ich nicht. Unter /help stehen alle.
language-kept = Ich spreche hier { $language }, wie die Person, die zuerst gespielt hat. Ein Admin kann das ändern.

## The board

mode-classic = Errate das Wort
mode-auto = { mode-classic }
mode-secret = Geheimwort
mode-evil = 😈 Fies
mode-daily = Wort des Tages
mode-challenge = Herausforderung
mode-match = Turnier
mode-race = Rennen
mode-duel = Duell
mode-study = { category-list }
mode-practice = Üben
evil-warning = Ich habe mich auf kein Wort festgelegt. Nach jedem Zug behalte ich die größte Gruppe von Wörtern, die zum Spielfeld passt.
board-letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
board-setter = Ausgedacht von { $name }
board-list = Aus { $name }
board-clue = Hinweis: { $clue }
look-it-up = Die Bedeutung, im Wiktionary
how-to-private = <i>Wähle oder schreib einen Buchstaben, oder schreib das ganze Wort.</i>
how-to-group = <i>Wähle oder schreib einen Buchstaben. Du kennst das Wort? Antworte auf dieses Spielfeld.</i>
how-to-privacy = <i>Tippe auf einen Buchstaben, antworte auf dieses Spielfeld oder nutze</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } liegt mit { $guess } daneben
        [1] { $name } findet { $guess }
       *[other] { $name } findet { $guess } ×{ $count }
    }
how-to-buttons = <i>Tippe auf einen Buchstaben oder nutze</i> /guess{ $at }
news-clue-hint = { $name } holt den Hinweis
news-letter-hint = { $name } holt einen Tipp: { $guess }
credit-found = fand { $guesses }
credit-missed = lag mit { $guesses } daneben
credit-hints =
    { $count ->
        [one] holte { $count } Tipp
       *[other] holte { $count } Tipps
    }
credit-setter = besiegte die Gruppe
credit-others = und { $count } mehr
quitter-loses =
    { $audience ->
        [group] { $name } hat nach einem verbrauchten Versuch aufgegeben und kassiert eine Niederlage.
       *[solo] Du hast nach einem verbrauchten Versuch aufgegeben, also zählt das als Niederlage.
    }
ending-withdrawn = Dieses Spiel ist abgebrochen: Die Person, die das Wort vorgegeben hat, hat es zurückgezogen.
ending-benched = Das Spiel ist abgesagt: Ein Admin hat die Person, von der das Wort stammt, auf die Bank gesetzt.
ending-thrown-out = Das Spiel ist abgesagt: Die Person, von der das Wort stammt, ist nicht mehr in der Gruppe.
ending-unplayed = ⌛ Niemand hat dieses Wort gespielt, also bleibt es geheim.
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
aside-solo = ⏸ Ich habe dieses Spiel beiseitegelegt. /play holt es zurück.
aside-other = ⏸ { $title }: Ich habe dieses Spiel beiseitegelegt.
aside-timed = Seine Uhr läuft weiter.
progress-complete = 🏆 { $category }: Du hast alle { $total } Wörter gefunden!
progress-category = { $category }: { $found } von { $total } gefunden
progress-best = 🔥 { $streak } Siege in Folge, deine beste Serie!
progress-streak = 🔥 { $streak } Siege in Folge. Dein Rekord ist { $best }.
progress-to-beat = Die Serie, die es zu schlagen gilt: { $best }.
progress-wins = { $games ->
        [1] Dein erster Sieg!
       *[other] Du hast { $wins } von { $games } Spielen gewonnen.
    }

## Secret words

secret-invitation = { $name }, schick mir dein Wort privat. Dieser Button ist nur für dich und gilt { $minutes } Minuten.
secret-exposed = Ein Wort aus diesem Chat nehme ich nicht, denn alle konnten es sehen. Bitte wähle ein anderes.
secret-needs-person = Anonymen Admins und Kanälen kann ich nicht privat schreiben. Sende /secret{ $at } unter deinem Namen.
secret-ask =
    Schick mir das Wort oder die Wendung für { $title }. Einen Hinweis schreibst du in die zweite Zeile:

    <i>Regenbogen
    Bunt und hoch am Himmel</i>
secret-would-replace = Dein Wort { $word } wartet dort noch. Ein neues ersetzt es.
secret-waiting = Ich warte auf dein Wort für { $title }. Schick es als Text oder sende /cancel.
secret-started = Alles klar! Das Spiel in { $title } hat begonnen.
secret-queued =
    { $ahead ->
        [0] Alles klar! In { $title } läuft ein Spiel, danach ist dein Wort dran.
        [one] Alles klar! In { $title } läuft ein Spiel, und { $ahead } Wort ist vor deinem dran.
       *[other] Alles klar! In { $title } läuft ein Spiel, und { $ahead } Wörter sind vor deinem dran.
    }
secret-replaced = Es ersetzt { $word } und übernimmt dessen Platz.
secret-language = Es wird auf { $language } gespielt, und das steht auch auf dem Spielfeld.
secret-unknown = Es steht nicht in meinem Wörterbuch, also prüf die Schreibweise. Es wird normal gespielt, bringt dir aber keine Punkte.
secret-queue-full = Dort warten schon { $limit } Wörter, mehr geht nicht. Mit jedem Spiel wird ein Platz frei.
secret-taken-back = Du hast { $word } zurückgezogen. Es wird nicht gespielt.
secret-superseded = Du hast { $word } durch ein neueres Wort ersetzt.
secret-over =
    { $outcome ->
        [won] 🎉 { $title } hat dein Wort { $word } erraten.
        [lost] 💀 Dein Wort { $word } hat { $title } besiegt.
       *[other] Das Spiel mit deinem Wort { $word } in { $title } wurde vorzeitig beendet.
    }
secret-dropped = Dein Wort { $word } wird nicht gespielt. { $why }
secret-unplayed = Niemand hat dein Wort { $word } rechtzeitig gespielt. Ich habe es nicht gezeigt, du kannst es also noch einmal stellen.
secret-withdrawn = { $name }, ich habe deine Anfrage, ein Wort vorzugeben, abgebrochen.
secret-withdrawn-here = { $name } hat das eigene Wort zurückgezogen.
game-goes-on = Das Spiel geht weiter.
secret-timed-out = Ich warte nicht mehr auf dein Wort. Sende noch mal /secret, wenn du so weit bist.
word-taken-already = Ich habe dein Wort schon, also habe ich damit nichts gemacht.
how-to-add-clue = Wenn es ein Hinweis ist, tippe auf „Hinweis ergänzen“ und schick ihn noch mal.
how-to-withdraw = Um das Wort zurückzunehmen, tippe auf „{ button-withdraw }“.
secret-clue-ask = Schick mir den Hinweis zu deinem Wort.
secret-clue-waiting = Ich warte auf deinen Hinweis. Schick ihn als Text oder sende /cancel.
secret-clue-timed-out = Ich warte nicht mehr auf deinen Hinweis.
clue-added = Dein Wort hat jetzt seinen Hinweis.
try-again = Versuch es noch mal oder sende /cancel.
invitation-expired = Dieser Link ist abgelaufen oder wurde schon benutzt. Hol dir in der Gruppe einen neuen.
invitation-not-yours = Dieser Link ist für jemand anderen. Hol dir in der Gruppe deinen eigenen.
question-cancelled = Abgebrochen.
nothing-to-cancel = Ich warte auf keinen Text von dir, und ein Knopf tut nichts, solange du ihn nicht antippst. Um ein Spiel zu beenden, sende /exit{ $at }.
guess-again = War es ein Versuch in deinem Spiel, schick ihn noch einmal.
exit-again = Um dein Spiel aufzugeben, schick noch einmal /exit.
exit-which = { $name }, hier wartet noch ein Wort von dir. Was möchtest du tun?

## Challenges

challenge-ask = Schick mir ein Wort oder eine Wendung, und ich mache daraus einen Link zum Teilen. Einen Hinweis schreibst du in die zweite Zeile.
challenge-waiting = Ich warte auf das Wort für deine Herausforderung. Schick es als Text oder sende /cancel.
challenge-link =
    Errätst du mein Wort? { $link }

    <i>Leite das weiter. Alle dürfen innerhalb einer Woche einmal spielen, und ich berichte, wie es lief.</i>
challenge-report =
    { $outcome ->
        [won] { $name } hat dein Wort { $word } erraten.
        [lost] Dein Wort { $word } hat { $name } besiegt.
       *[other] { $name } hat bei deinem Wort { $word } aufgegeben.
    }
challenge-from = { $name } hat dein Wort gespielt und schickt eines zurück.
challenge-sent = Ich habe es auch an { $name } geschickt.
challenge-not-sent = Dieses konnte ich nicht an { $name } weitergeben. Leite es selbst weiter.
challenge-limit = Du hast { $limit } offene Herausforderungen, mehr geht nicht. Jede gilt eine Woche.
challenge-timed-out = Ich warte nicht mehr auf dein Wort. Sende noch mal /secret, wenn du so weit bist.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily-done = Das war dein Spiel für heute. Das Wort des Tages kommt immer um Mitternacht ({ $zone }).
daily-one-try = Es gibt ein Spiel pro Tag für alle Sprachen zusammen, und das heutige ist auf { $language }.
daily-nobody = Hier hat es noch niemand zu Ende gespielt.
reminder = 🔔 Das Wort des Tages wartet auf dich.
reminder-last = Nach einer Woche ohne Antwort ist das meine letzte Erinnerung. /settings schaltet sie wieder ein.
reminder-zone = Diese Uhrzeiten gelten für { $zone }. /timezone ändert das.

## Matches

match-lobby =
    <b>Turnier</b> · { $fewest } bis { $most } Personen
    { $rounds } Runden, reihum. Bei einem Treffer bleibst du dran; nach einem Fehler oder { $seconds } Sekunden wird gewechselt.
match-round = Runde { $round } von { $rounds }
match-turn = 👉 Du bist dran, { $name } ({ $seconds } s)
match-too-slow = Die Zeit für { $name } ist um
match-dropped = { $name } hat zwei Züge verpasst und ist raus
match-has-left = { $name } ist ausgestiegen
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } hat es erraten. Das Wort war { $word }.
        [lost] Niemand hat es erraten. Das Wort war { $word }.
       *[other] Die Runde wurde abgebrochen. Das Wort war { $word }.
    }
match-podium = <b>Das Turnier ist vorbei</b>
match-row-left = { $name } { $points } (ausgestiegen)
match-row-dropped = { $name } { $points } (raus wegen verpasster Züge)
match-cancelled = Das Turnier wurde abgesagt.
match-needs-group = Ein Turnier braucht eine Gruppe. Füge mich einer hinzu und sende dort /match.

## Races and duels

run-progress = Wort { $number } von { $total }
run-paused = Noch { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }, sobald du bereit bist.
run-figures = { $solved } gelöst · { $misses } Fehler
run-words = Die Wörter: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Alle spielen { $count ->
        [one] dasselbe Wort
       *[other] dieselben { $count } Wörter
    }, privat, mit je { $attempts } Versuchen. Es zählen die gelösten Wörter, dann die Fehler, dann die Zeit.
race-until = ⏱ { $length }, bis { $time }
race-nobody-yet = Noch ist niemand dabei.
race-running = Es läuft schon ein Rennen.
race-wait = Du bist im Ziel. Deinen Platz erfährst du, wenn das Rennen endet.
race-over = 🏁 <b>Das Rennen ist vorbei</b>
race-forfeited = { $name } hat das Rennen vor der Entscheidung beendet und bekommt deshalb keinen Platz.
race-unplayed = 🏁 Das Rennen endete, bevor jemand ein Wort beendet hatte.
race-place = Das Rennen ist vorbei. Dein Platz: <b>{ $place }</b> von { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Ich fordere dich zum Duell! { $link }
duel-forward = <i>Leite das weiter. Wer es zuerst öffnet, tritt gegen dich an.</i>
duel-rules = <i>Ihr spielt beide { $count ->
        [one] dasselbe Wort
       *[other] dieselben { $count } Wörter
    }, bis { $time }. Es zählen die gelösten Wörter, dann die Fehler.</i>
duel-entered = ⚔️ Du trittst gegen { $name } an.
duel-rematch = ⚔️ { $name } will eine Revanche.
duel-wait = Ich zeige dir beide Ergebnisse, sobald { $name } fertig ist.
duel-won = 🏆 Du hast das Duell gegen { $name } gewonnen!
duel-lost = ⚔️ { $name } hat das Duell gewonnen.
duel-drawn = 🤝 Dein Duell mit { $name } endet unentschieden.
duel-tally = Alle eure Duelle: du { $wins }, { $name } { $losses }, unentschieden { $draws }
duel-unfought = ⚔️ Zu diesem Duell gibt es kein Ergebnis: Eine Seite hat nicht gespielt oder sich zurückgezogen.

## Inline mode

inline-message = Spielen wir <b>Galgenmännchen</b>! Alle hier dürfen raten.

## The coach

review-title = <b>Analyse</b> · { $word }
review-unknown = Dieses Wort steht nicht in meinem Wörterbuch, daher habe ich keine verlässlichen Zahlen dazu.
review-legend = <i>Für jeden Zug: wie viele meiner Wörter noch passten, seine Trefferchance und der beste Buchstabe in dem Moment.</i>
review-skill =
    { $audience ->
        [group] Können: Die Züge der Gruppe hatten { $percent } % der bestmöglichen Chance.
       *[solo] Können: Deine Züge hatten { $percent } % der bestmöglichen Chance.
    }
review-luck-good =
    { $audience ->
        [group] Die Gruppe hatte Glück: Ihre Trefferzahl lag um { $hits } über der Erwartung.
       *[solo] Du hattest Glück: Deine Trefferzahl lag um { $hits } über der Erwartung.
    }
review-luck-bad =
    { $audience ->
        [group] Die Gruppe hatte Pech: Ihre Trefferzahl lag um { $hits } unter der Erwartung.
       *[solo] Du hattest Pech: Deine Trefferzahl lag um { $hits } unter der Erwartung.
    }
review-luck-even = Glück spielte kaum eine Rolle.
review-luck-unfair = Glück spielte keine Rolle: Ich bin ausgewichen.

## Options of /play

options-unknown = Die Option { $option } kenne ich nicht. Das kannst du hinter /{ $command }{ $at } schreiben:
options-categories = <b>Kategorie:</b> { $choices }
options-difficulties = <b>Schwierigkeit:</b> { $choices }
options-languages = <b>Sprache:</b> { $choices }
options-variants = <b>Modus:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Einstellungen</b>
    Änderungen gelten ab dem nächsten Spiel.
about-language = Die Sprache meiner Nachrichten und, wenn du keine andere wählst, der Wörter.
about-word-language = Nur die Sprache der Wörter, um eine zu lernen. Meine Nachrichten bleiben, wie sie sind.
about-clues = Wann der Hinweis erscheint. Üblicherweise kostet er einen Versuch, aber in leichten Spielen und eigenen Listen steht er von Anfang an da.
about-attempts = Nach wie vielen Fehlern das Spiel verloren ist.
about-difficulty = Wie schwer die Wörter zu finden sind. „Adaptiv“ folgt deinen Ergebnissen und zielt auf drei Siege aus vier Spielen.
about-category = Worum es bei den Wörtern geht.
about-strict-accents = Für Wörter anderer Sprachen: Buchstaben wie é bekommen eine eigene Taste. Ä, Ö, Ü und ß haben sie immer.
about-starters = Wer ein Spiel starten darf.
about-setters = Wer ein Geheimwort vorgeben darf.
about-typed-guesses = Wenn aus, zählen nur die Buttons und /guess{ $at }.
about-cool-down = Sobald zwei Personen geraten haben, wartet 5 Sekunden, wer gerade danebenlag oder einen Tipp geholt hat.
about-fair-share = Eine Person darf die Hälfte der Versuche verbrauchen. Danach setzt sie aus, solange andere spielen.
about-clean-words = Wenn an, lehne ich geheime Wörter und Hinweise mit Schimpfwörtern oder Obszönitäten ab und zeige solche Rateversuche nicht.
about-time-zone = Tag, Woche und Monat dieses Chats richten sich danach, ebenso das Wort des Tages.
about-autoplay = Ich starte hier lautlos ein Spiel: alle paar Stunden von 9:00 bis 21:00 oder einmal am Tag. Für eine andere Uhrzeit sende <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Ein Spielbrett ist ein Wort für die ganze Gruppe. Ein Rennen sind fünf Wörter, die jeder privat spielt.
about-reminder = Zu dieser Stunde erinnere ich dich lautlos an das Wort des Tages, falls du es noch nicht gespielt hast. Nach einer Woche ohne Antwort höre ich auf.
about-podium = Nach einer Woche mit mindestens drei Spielen zeige ich am Montagmorgen lautlos die besten drei.
about-topics = Wo Spiele starten können. Um ein Thema zu wählen, öffne darin /settings{ $at }.
about-list = Wähle die Liste, aus der /play{ $at } liste zieht, oder schick mir privat eine neue.
about-reset = Alle Punkte in diesem Chat löschen? Das lässt sich nicht rückgängig machen.
list-ask =
    Schick mir die Liste für { $title }: pro Zeile ein Wort oder eine Wendung, gern mit einem Hinweis nach einem Semikolon.

    <i>Vulkan; Ein Berg, der Feuer spuckt
    Wüste; Sehr trockenes Land</i>

    Eine lange Liste lädst du als Text- oder CSV-Datei hoch, mit bis zu 1 MB und 20.000 Einträgen.
list-or-choose = Oder wähle eine deiner Listen:
list-waiting = Ich warte auf die Wortliste für { $title }. Schick sie als Text oder Datei und speichere sie, oder sende /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Gespeichert wird erst, wenn du auf „{ button-save }“ tippst.
list-preview-adding = Zu { $name } hinzufügen: { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list-save-first = Tippe unter der Liste auf „{ button-save }“ oder sende /cancel.
list-remove-ask =
    { $count ->
        [one] Die Liste dieses Chats mit { $count } Wort entfernen? Sie lässt sich nicht wiederherstellen.
       *[other] Die Liste dieses Chats mit { $count } Wörtern entfernen? Sie lässt sich nicht wiederherstellen.
    }
list-empty = Ich habe kein spielbares Wort gefunden.
list-not-fetched = Ich konnte die Datei nicht herunterladen.
list-unchanged = Es hat sich nichts geändert. Schick eine andere Liste oder /cancel.
list-more-notes = … und { $count } mehr.
list-timed-out = Ich warte nicht mehr auf deine Liste und habe nichts gespeichert. Schick sie noch einmal, wenn du so weit bist.
list-withdrawn = { $name }, ich habe deine Anfrage, eine Wortliste zu senden, abgebrochen.
list-choose-columns = Was ist das Wort, und was sein Hinweis?
list-choose-alphabet = Mit welchem Alphabet soll sie gespielt werden?
list-saved = Gespeichert: { list-heading }
list-link =
    Wer diesen Link hat, kann sie durchspielen, und /report zeigt dir die Ergebnisse:
    { $link }
list-link-closed = Ihr Link ist geschlossen.
list-how = /lists zeigt alle deine Listen. Für eine Gruppe wähle dort in /settings „{ setting-list }“.
list-in-group = Sie ist jetzt die aktuelle Liste in { $title }. /lists zeigt alle deine Listen.
list-attached = 📚 { $name } ist jetzt die Liste dieses Chats: /play{ $at } liste. Wem sie gehört, der sieht, wer welches Wort verfehlt hat.
list-detach-ask = { $name } ({ $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }) aus diesem Chat nehmen? Wem sie gehört, der behält sie.
list-delete-ask =
    { list-heading }
    Mit Link und Ergebnissen löschen, hier und in allen Gruppen? Das lässt sich nicht rückgängig machen.
list-which = Welche Liste? Setze ihren Namen hinter das Wort „Liste“:
list-ended = 📚 Das war das letzte Wort der Liste. Das nächste Spiel beginnt sie von vorn.
list-owner-sees = Wem die Liste gehört, der sieht deinen Namen und deine Ergebnisse. /forgetme löscht sie.
list-full = { $name }, { $list } hat schon { $limit } Personen erfasst, mehr geht nicht. Du kannst die Liste spielen, aber die Person, der sie gehört, sieht deine Ergebnisse nicht.
list-name-ask = Schick mir den neuen Namen für { $title }.
list-name-waiting = Ich warte auf den neuen Namen für { $title }. Schick ihn als Text oder sende /cancel.
list-name-timed-out = Ich warte nicht mehr auf den neuen Namen der Liste.
lists-title = <b>Deine Listen</b>
lists-none = Du hast noch keine Liste.
lists-how = Für eine neue schick mir eine Tabelle oder Textdatei oder füge mindestens drei Zeilen ein: je ein Wort, gern mit Hinweis.

## Learning

alone-summary = Du hast <b>{ $solved }</b> von { $total } gelöst.
alone-missed = Nicht geschafft:
practice-changed = Einige dieser Wörter sind mit ihrer Liste verschwunden. Sende /practice für die übrigen.
practice-empty = Es gibt nichts zu üben. Ein Wort, das du verlierst oder für das du einen Tipp brauchst, kommt hierher.
practice-next = Gerade ist nichts fällig. Dein nächstes Wort kommt { $when }.
report-which = Welche Liste?
report-title = 📊 Bericht zu { $name }
report-empty = Noch hat sie niemand gespielt.
report-word = { $word } · { $failed } von { $tries } verfehlt
report-finished = Fertig ({ $count }): { $names }
report-begun = Noch nicht ({ $count }): { $names }
report-cut = Ein Bericht fasst höchstens { $limit } Ergebnisse, daher fehlen einige Spieler.
report-full = Diese Liste hat schon { $limit } Personen erfasst, mehr geht nicht. Wer neu dazukommt, wird nicht erfasst und erfährt das auch. Speichere sie für die Neuen noch einmal als neue Liste.

## Time zones and auto-play

time-zone-is = Zeitzone: <b>{ $zone }</b>, dort ist es jetzt { $time }.
time-zone-how = Nenne eine Großstadt oder einen Zeitversatz: <code>/timezone{ $at } Berlin</code>, <code>/timezone{ $at } UTC+2</code>. Bei einer Stadt gilt auch die Sommerzeit.
time-zone-unknown = Ich kenne keine Zeitzone namens { $name } und habe nichts geändert.
time-zone-several = Dieser Name passt zu mehreren Zeitzonen. Welche ist deine?
time-zone-near = Meintest du das hier?
autoplay-off = Auto-Spiel ist aus.
autoplay-every =
    { $hours ->
        [one] Auto-Spiel: jede Stunde ein Spiel, von 9:00 bis 21:00 ({ $zone }).
       *[other] Auto-Spiel: alle { $hours } Stunden ein Spiel, von 9:00 bis 21:00 ({ $zone }).
    }
autoplay-daily = Auto-Spiel: jeden Tag um { $time } ein Spiel ({ $zone }).
autoplay-next = Das nächste kommt um { $time }.
autoplay-options = Wortauswahl: { $options }
autoplay-now-posts-race = Jedes ist ein Rennen, offen bis zum nächsten.
autoplay-elsewhere = Es gilt für ein anderes Thema. Wähle erneut, um es hierher zu holen.
autoplay-is-paused = Es pausiert, bis jemand spielt.
autoplay-no-topic = In seinem Thema wird nicht mehr gespielt, also poste ich nichts.
time-zone-is-utc = Für eure Ortszeit sende /timezone{ $at }.
autoplay-has-paused = Niemand hat meine letzten drei Spiele gespielt, deshalb pausiert das Auto-Spiel. Es geht weiter, sobald jemand spielt.
autoplay-has-no-words = Die Wörter für das Auto-Spiel gibt es nicht mehr, deshalb ist es aus. Ein Admin kann es mit /autoplay{ $at } neu einstellen.
autoplay-usage =
    Ich kann alle 1, 3 oder 6 Stunden oder einmal am Tag ein Spiel starten:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Wer soll { $term ->
        [hour] für eine Stunde
        [day] für einen Tag
       *[open] bis auf Weiteres
    } auf die Bank? Die Person kann hier dann nichts raten, starten oder vorgeben.
bench-done =
    { $term ->
        [hour] { $name } sitzt eine Stunde auf der Bank.
        [day] { $name } sitzt einen Tag auf der Bank.
       *[open] { $name } sitzt auf der Bank, bis ein Admin /unbench{ $at } sendet.
    }
bench-reminder = { $name }, du sitzt hier auf der Bank, das zählt also nicht.
unbench-choose = Wer darf wieder mitspielen?
unbench-done = { $name } darf wieder mitspielen.
unbench-needless = { $name } sitzt nicht auf der Bank.
scores-choose = Wessen Punkte soll ich löschen? Ich frage vorher nach.
scores-remove-ask = Alle Punkte, Siege und Titel von { $name } in diesem Chat löschen? Das lässt sich nicht rückgängig machen.
scores-removed = Ich habe die Punkte von { $name } in diesem Chat gelöscht.
scores-none = { $name } hat in diesem Chat keine Punkte.

## Erasing a player's data

forget-ask = { $name }, soll ich deinen Namen, deine Punkte in allen Chats, deine Spiele, deine Listen und die von dir vorgegebenen Wörter löschen? Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. Ich habe deine Daten gelöscht.
forget-under-way = Ich lösche deine Daten und sage Bescheid, wenn es erledigt ist.
forget-wait = Ich lösche deine Daten noch. Versuch es in ein paar Sekunden wieder.
ask-again = Meine Antwort nannte eine Person, die ihre Daten inzwischen gelöscht hat. Bitte frag noch einmal.
forget-failed = Tut mir leid, etwas ist schiefgegangen, und ich habe nicht alle deine Daten gelöscht. Bitte sende noch mal /forgetme.
forget-cancelled = Es wurde nichts gelöscht.

## Results

results-title-own = <b>Deine Ergebnisse</b>
results-title-chat = <b>Rangliste</b>
results-title-global = <b>Weltrangliste</b>
global-rules = <i>Hier steht nur, wer sich einträgt, und es zählen nur eingebaute Wörter bei 6 Versuchen.</i>
card-caption = Statistik für { $name } in diesem Chat
results-empty-chat = Noch hat niemand gepunktet. /play{ $at } startet ein Spiel.
results-empty-last-week = Letzte Woche hat niemand gepunktet.
champions-none = Noch kein Champion. Wer am Ende einer Woche die meisten Punkte hat, trägt die 👑.
champion-row = Woche ab { $monday }: { $name } · { $points }
podium-title = <b>Das Podest der letzten Woche</b>
podium-new-week = Eine neue Woche hat begonnen, und die Krone ist wieder zu haben.
results-empty-global = Von den Eingetragenen hat niemand ein Spiel, das für diesen Zeitraum zählt.

### Plain text

## Guesses and endings

board-missed = Daneben: { $guesses }
board-attempts = Versuche übrig: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Kein { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Hier ist der Hinweis
toast-letter-hint = 💡 Das Wort enthält { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Ihr habt gewonnen! Das Wort war { $word }.
       *[solo] 🎉 Du hast gewonnen! Das Wort war { $word }.
    }
ending-lost =
    { $audience ->
        [group] 💀 Ihr habt verloren. Das Wort war { $word }.
       *[solo] 💀 Du hast verloren. Das Wort war { $word }.
    }
ending-given-up = Spiel beendet. Das Wort war { $word }.
ending-expired = ⌛ Das Spiel ist abgelaufen. Das Wort war { $word }.
results-own =
    Siege: { $wins }
    Niederlagen: { $losses }
    Siegquote: { $rate } %
    Serie: { $streak } (Rekord: { $best })
results-points = Punkte: { $points }
rating = Wertung: { $rating }
rating-provisional = Wertung: { $rating }, vorläufig
column-points = Pkt
column-wins = S
column-losses = N
column-player = Name
column-you = Du
column-guess = Zug
column-words = Übrig
column-chance = Quote
column-best = Ideal
report-columns = Name, Wort, Spiele, Verfehlt, Tipps

## Modes and results

challenge-share = Errätst du mein Wort?
challenge-expired = Diese Herausforderung ist abgelaufen.
challenge-own = Das ist dein eigenes Wort. Schick den Link an andere.
challenge-tried = Dieses Wort hast du schon gespielt.
daily-title = Galgenmännchen des Tages { $day }
match-not-started = Das Turnier hat noch nicht begonnen.
match-join-first = Tippe zuerst auf „Mitmachen“.
match-wait-your-turn = Du bist nicht dran.
match-joined = Du bist dabei.
match-left = Du bist raus.
match-full = Das Turnier ist voll: höchstens { $limit } Personen.
match-too-few = Ein Turnier braucht mindestens { $limit } Personen.
match-exit-after-leaving = Du bist aus diesem Turnier ausgestiegen, also kannst du es nicht beenden.
run-over = Das ist vorbei. Der Link und seine Buttons funktionieren nicht mehr.
run-done = Du hattest deinen Versuch mit diesen Wörtern schon.
race-full = Dieses Rennen ist voll: höchstens { $limit } Spieler.
race-length = Ein Rennen dauert eine Minute bis einen Tag: /race{ $at } 30m, /race{ $at } 1h oder /race{ $at } 1d.
race-none = Hier läuft kein Rennen.
race-not-yours = Nur wer dieses Rennen gestartet hat oder ein Admin kann es beenden.
race-end-by-button = Ich kann nicht erkennen, ob ein anonymer Admin mitläuft. Bitte nimm diesen Knopf.
race-needs-group = Ein Rennen braucht eine Gruppe. Für ein Spiel zu zweit sende /duel.
duel-needs-private = Ein Duell beginnt im privaten Chat mit mir. Hier ist /race{ $at } für alle da.
duel-share = Fünf Wörter Galgenmännchen, du gegen mich?
duel-taken = Dieses Duell hat schon jemand anderes angenommen. /duel startet ein eigenes.
duel-limit = Du hast { $limit } offene Duelle, mehr geht nicht. Jedes dauert drei Tage.
duel-rival-gone = Dein Gegenüber spielt nicht mehr. /duel erstellt einen Link für jemand anderen.
reminder-on = Ich erinnere dich um { $time } ({ $zone }).
reminder-off = Die Erinnerung ist aus.
inline-title = Galgenmännchen
inline-description = In diesem Chat spielen, per Buttons
review-nothing = Es gibt kein beendetes Spiel mit Zügen zum Analysieren.
review-not-now = Die Analyse gibt es erst nach dem Spiel.
no-hints-here = In diesem Modus gibt es keine Tipps.
period-day = Heute
period-week = Woche
period-month = Monat
period-all = Gesamt
period-last-week = Letzte Woche
period-champions = Champions
global-joined = Dein Name steht jetzt in der Weltrangliste.
global-joined-unscored = Du bist eingetragen. Dein Name erscheint, sobald du ein Spiel zu Ende spielst, das zählt.
global-left = Dein Name ist in der Weltrangliste ausgeblendet.
card-empty = Spiel hier erst ein Spiel zu Ende.
card-games = Spiele
card-rate = Siegquote
card-points = Punkte
card-rating = Wertung
card-provisional = Wertung (vorläufig)
card-streak = Serie
card-best = Beste Serie
card-misses = Spiele nach Fehlerzahl
card-lost = Verloren

## Refusals

refused-game-over = Dieses Spiel ist vorbei.
refused-repeated-letter = { $letter } wurde schon geraten.
refused-repeated-word = Dieses Wort wurde schon geraten.
refused-not-in-alphabet =
    { $kind ->
        [accent] Ein Akzent allein ist kein Buchstabe. Schreib ihn zusammen mit seinem Buchstaben.
        [invisible] Darin steckt ein unsichtbares Zeichen. Schreib es neu, statt es einzufügen.
       *[visible] „{ $character }“ gehört nicht zum Alphabet dieses Spiels ({ $language }).
    }
refused-wrong-keyboard = Dieses „{ $character }“ gehört zu einem anderen Alphabet. Stell dein Tastaturlayout auf { $language } um oder nimm die Tasten.
refused-ligature = { $character } wird als zwei Buchstaben gespielt: { $letters }.
refused-wrong-length = Rate einen Buchstaben oder das ganze Wort mit { $letters } Buchstaben.
refused-hint-on-last-attempt = Beim letzten Versuch gibt es keinen Tipp.
refused-hint-for-last-letter = Für den letzten Buchstaben gibt es keinen Tipp.
refused-secret-too-short = Ein Wort braucht mindestens { $limit } Buchstaben.
refused-secret-too-long = Das sind { $length } Zeichen, erlaubt sind höchstens { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Darin steckt ein Akzent, der nicht zum Buchstaben davor passt.
        [invisible] Darin steckt ein unsichtbares Zeichen. Schreib es neu, statt es einzufügen.
       *[visible] „{ $character }“ ist nicht spielbar. Nutze nur Buchstaben, Leerzeichen, Bindestriche und Apostrophe.
    }
refused-secret-unknown-letter = Der Buchstabe „{ $character }“ ist noch in keinem meiner Alphabete.
refused-secret-unknown-script = „{ $character }“ stammt aus einer Schrift, die ich noch nicht spielen kann ({ $script }).
refused-secret-mixed-alphabets = „{ $character }“ und die übrigen Buchstaben stammen nicht aus demselben Alphabet.
refused-clue-too-long = Der Hinweis hat { $length } Zeichen, erlaubt sind höchstens { $limit }.
refused-clue-gives-word-away = Der Hinweis enthält das Wort.
refused-list-not-text = Das ist keine Textdatei und keine Tabelle, die ich lesen kann. Speichere sie als .xlsx, CSV oder reinen Text.
refused-list-unknown-format = Das ist eine Webseite, XML oder ein Format, das ich nicht als Liste lesen kann. Speichere es als .xlsx, CSV oder reinen Text.
refused-list-unpacks-too-big = Diese Tabelle ist entpackt größer als { $megabytes } MB oder umfasst über eine Million Zellen. Kopiere die Wörter in eine neue.
refused-list-unknown-encoding = Ich erkenne die Kodierung der Datei nicht. Speichere sie als UTF-8.
refused-list-too-big = Die Datei ist größer als die erlaubten { $megabytes } MB.
refused-list-too-long = Die Liste hat mehr als die erlaubten { $limit } Einträge.
refused-line-is-heading = Sie sieht aus wie eine Überschrift.
refused-line-in-other-alphabet = Sie passt nicht ins Alphabet der Liste und wird mit einem anderen gespielt ({ $language }).
refused-line-is-duplicate = Sie wiederholt Zeile { $line }.
line-skipped = Zeile { $line } übersprungen: { $why }
line-taken = Zeile { $line } übernommen: { $why }
line-without-clue = Zeile { $line } ohne Hinweis übernommen: { $why }
assumed-encoding = Ich habe angenommen, dass die Datei in { $name } ist. Sehen Sonderzeichen falsch aus, speichere sie als UTF-8.
assumed-every-cell = Ich habe angenommen, dass jede Zelle ein Wort ist und keine ein Hinweis.
assumed-spaces = Ich habe angenommen, dass Leerzeichen die Wörter trennen.
assumed-hyphen = Ich habe angenommen, dass der Bindestrich in jeder Zeile das Wort von seinem Hinweis trennt.
assumed-columns = Ich habe angenommen, dass Spalte { $word } die Wörter enthält und Spalte { $clue } die Hinweise.
assumed-first-sheet = Ich habe nur das erste Blatt gelesen ({ $name }).
cooling-down = Lass auch die anderen ran: Warte { $seconds } s.
share-spent = Du hast deinen Anteil der Versuche verbraucht. Setz bei diesem Wort aus, solange andere spielen.
on-the-bench = Ein Admin hat dich auf die Bank gesetzt. Du kannst in der Gruppe vorerst nicht spielen.
thrown-out = Du bist nicht mehr in dieser Gruppe.
not-clean =
    { $part ->
        [clue] Die Gruppe will keine Schimpfwörter, und der Hinweis enthält eines.
       *[word] Die Gruppe will keine Schimpfwörter, und das enthält eines.
    }
groups-only = Dieser Befehl ist für die Admins einer Gruppe. Sende ihn dort.
private-only = Dieser Befehl ist für den privaten Chat mit mir. Schick ihn mir dort.
bench-needs-person = Das kam von einem Bot, einem Kanal oder einem anonymen Admin. Sende nur /bench{ $at } für eine Liste der Spielenden.
bench-usage = Nach /bench{ $at } verstehe ich 1h, 1d oder forever. Ohne Angabe gilt ein Tag.
bench-not-admins = Admins können nicht auf die Bank gesetzt werden.
bench-no-players = Hier hat noch niemand gespielt. Um jemanden auf die Bank zu setzen, antworte auf eine Nachricht der Person mit /bench{ $at }.
bench-is-empty = Niemand sitzt auf der Bank.
admins-only = Das dürfen hier nur Admins.
admins-only-there = Das dürfen nur die Admins der Gruppe.
could-not-check = Ich konnte nicht prüfen, wer Admin ist. Versuch es gleich noch einmal; es hilft, mich zum Admin der Gruppe zu machen.
could-not-check-member = Ich konnte nicht prüfen, ob du in dieser Gruppe bist. Versuch es gleich noch einmal; es hilft, mich zum Admin der Gruppe zu machen.
members-only = Das ist nur für Mitglieder der Gruppe. Bist du dort anonym Admin, mach mich zum Admin, damit ich dich sehen kann.
admin-unseen = Ich sehe dich nicht unter den Admins. Bist du anonymer Admin, mach mich zum Admin, damit ich es prüfen kann.
secrets-are-off = Geheimwörter sind in dieser Gruppe ausgeschaltet.
cannot-post-there = In der Gruppe kann ich gerade nicht schreiben.
secret-gone = Dieses Wort wartet nicht mehr und wird auch nicht gerade gespielt.
no-word-of-yours = Hier wartet kein solches Wort von dir.
secret-already-playing = Dieses Wort wird schon gespielt. /exit in der Gruppe beendet das Spiel.
not-in-this-topic = In diesem Thema spiele ich nicht.
guess-usage = Schreib Buchstabe oder Wort hinter den Befehl: /guess{ $at } e
use-the-buttons = Anonyme Admins und Kanäle können mit den Buttons raten.
setter-cannot-guess = Das Wort ist von dir, also darfst du nicht mitraten.
no-game = Gerade läuft kein Spiel. /play{ $at } startet eins.
no-game-but-aside = Es läuft kein Spiel, aber eines liegt beiseite: Sein Button weiter oben holt es zurück. Oder sende /play.
no-game-but-race = Es läuft nur ein Rennen, und das wird privat gespielt. Seine Karte führt hinein, und /race{ $at } stop beendet es.
game-is-aside = Dieses Spiel liegt beiseite. Hol es erst zurück.
already-playing = Es läuft schon ein Spiel.
exit-not-yours = Nur wer das Spiel gestartet hat oder Admin ist, kann es beenden. Nach { $minutes } Minuten ohne Zug können es alle.
exit-not-mine = Ein Spiel, das ich gestartet habe, kann nur ein Admin beenden, bis es gespielt wurde und { $minutes } Minuten ruht.
exit-too-soon = Das Spiel ist vorbei, und ein neues hat begonnen. Um auch dieses zu beenden, warte ein paar Sekunden.
question-first = Beantworte erst meine Frage oder sende /cancel.
question-gone = Diese Frage ist nicht mehr offen, also habe ich damit nichts gemacht.
board-not-out = Das kam vor dem neuen Spielfeld und hat deshalb nicht gezählt.
meant-for-last-game = Dieses Spiel ist vorbei. Falls du das neue meinst, sende es noch einmal.
cannot-take-that = Ich verstehe Buchstaben, Wörter, Wortlisten und die Befehle aus /help.
option-not-here = In diesem Modus gibt es die Option „{ $option }“ nicht.
button-expired = Dieser Button funktioniert nicht mehr.
forget-needs-person = Sende /forgetme{ $at } unter deinem Namen.
question-not-yours = Diese Frage ist für jemand anderen.
toast-fault = Etwas ist schiefgegangen. Bitte versuch es noch mal.
message-fault = Tut mir leid, bei mir ist etwas schiefgegangen, deshalb ist nichts passiert. Bitte versuch es noch mal. Kommt das immer wieder vor, räumt /exit{ $at } auf, was hier festhängt.
damaged-game = Ein Spiel in diesem Chat wurde bei mir beschädigt, deshalb musste ich es verwerfen. Tut mir leid! /play{ $at } startet ein neues.
damaged-run = Ein Rennen oder eine andere Wortserie wurde bei mir beschädigt und ist deshalb abgebrochen. Tut mir leid!
damaged-runner = Dein Spielstand in einem Rennen oder einer anderen Wortserie wurde bei mir beschädigt, deshalb kannst du dort nicht weiterspielen. Tut mir leid! Was du gelöst hast, zählt weiterhin.
damaged-settings = Einige Einstellungen dieses Chats wurden bei mir beschädigt und stehen wieder auf Standard. Tut mir leid! Bitte prüf sie unter /settings{ $at }.
damaged-question = Ich weiß nicht mehr, was ich dich gefragt habe. Tut mir leid! Bitte fang noch mal von vorn an.
word-reported = Danke. Ich habe dieses Wort und seinen Hinweis dem Betreiber des Bots gemeldet.
word-reported-already = Du hast dieses Wort schon gemeldet.
banned =
    { $who ->
        [chat] Wer diesen Bot betreibt, hat diesen Chat gesperrt. Ich antworte nur noch auf /forgetme{ $at }.
       *[player] Wer diesen Bot betreibt, hat dich gesperrt. Ich antworte nur noch auf /forgetme{ $at }.
    }
lists-busy = Ich lese noch eine andere Liste und habe diese nicht angenommen. Schick sie in einer Minute noch einmal.
lists-in-a-group = Listen entstehen im privaten Chat mit mir. Ein Admin wählt die dieses Chats unter „{ setting-list }“ in /settings{ $at }.
list-none-here = So eine Liste gibt es hier nicht. Schick mir privat eine oder wähle „{ setting-list }“ in /settings{ $at }.
list-limit = Du hast { $limit } Listen, mehr geht nicht. Lösche eine in /lists und speichere dann diese.
list-paste-too-long = Dieser Text ist länger als die erlaubten { $limit } Zeichen. Schick ihn als Datei.
list-superseded = Eine neuere Liste hat diese ersetzt. Nimm die Buttons darunter.
list-gone = Diese Liste gibt es nicht mehr.
list-closed = Der Link zu dieser Liste wurde geschlossen.
list-deleted = Die Liste wurde gelöscht.
slow-down = Das war zu schnell und hat nicht gezählt. Warte ein paar Sekunden.

## Names

category-animals = Tiere
category-body = Körper
category-clothing = Kleidung
category-countries = Länder
category-food = Essen
category-home = Zuhause
category-jobs = Berufe
category-music = Musik
category-nature = Natur
category-phrases = Redewendungen
category-programming = Programmierung
category-school = Schule
category-sports = Sport
category-transport = Verkehr
category-list = Liste
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-adaptive = Adaptiv
variant-evil = Fies
setting-language = Sprache
setting-word-language = Wörter auf
setting-clues = Hinweise
setting-attempts = Versuche
setting-difficulty = Schwierigkeit
setting-category = Kategorie
setting-strict-accents = Strenge Akzente
setting-starters = Wer startet
setting-setters = Wer Wörter vorgibt
setting-typed-guesses = Raten per Text
setting-cool-down = Wartezeit
setting-fair-share = Fairer Anteil
setting-clean-words = Ohne Schimpfwörter
setting-time-zone = Zeitzone
setting-autoplay = Auto-Spiel
setting-autoplay-posts = Postet
setting-reminder = Tägliche Erinnerung
setting-podium = Wochenpodest
setting-topics = Themen
setting-list = Eigene Liste
setting-reset = Rangliste zurücksetzen
section-words = Wörter
section-rules = Regeln
section-conduct = Berechtigungen
section-time = Zeitplan
choice-any = Beliebig
choice-same = Dieselbe
choice-on = An
choice-off = Aus
choice-everyone = Alle
choice-admins = Admins
choice-nobody = Niemand
choice-none = Keine
choice-all-topics = Alle
choice-add-topic = Dieses Thema hinzufügen
choice-only-topic = Nur dieses Thema
choice-remove-topic = Dieses Thema entfernen
choice-send-list = Liste senden
choice-own-list = Eine meiner Listen…
choice-remove-list = Liste entfernen
choice-reset = Ja, Punkte löschen
choice-with-autoplay = Mit Auto-Spiel
clues-usual = Wie üblich
clues-shown = Sichtbar
clues-hint = Für einen Versuch
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = { $hours ->
        [one] Stündlich
       *[other] Alle { $hours } Std.
    }
autoplay-posts-board = Spielbretter
autoplay-posts-race = Rennen
settings-saved = Gespeichert
done = Erledigt
label-and-value = { $label }: { $value }
see-below = Sieh dir meine Nachricht unten an.
scores-erased = Die Punkte wurden gelöscht.
scores-being-erased = Die Punkte werden gelöscht. Das dauert ein paar Sekunden.

## Buttons and the command menu

button-play = ▶ Spielen
button-again = ▶ Noch mal
button-hint = 💡 Tipp
button-review = 🎓 Analyse
button-resume = Weiterspielen
button-continue = ▶ Weiter
button-retry = ▶ Diese wiederholen
button-race = 🏁 Mitmachen
button-race-end = Jetzt beenden
button-rematch = ⚔️ Revanche
button-send-back = Eins zurückschicken
button-reminder = 🔔 Erinnere mich
button-reminder-stop = Nicht mehr erinnern
button-switch = Aufgeben und das neue starten
button-share = Teilen
button-daily = Wort des Tages spielen
button-join = Mitmachen
button-leave = Aussteigen
button-start = ▶ Starten
button-global = 🌍 Weltweit
button-chat = Dieser Chat
button-global-join = Mich eintragen
button-global-leave = Mich ausblenden
button-card = 📊 Meine Statistik
button-forget = Meine Daten löschen
button-keep = Behalten
button-back = ‹ Zurück
button-all-commands = Alle Befehle
button-add-clue = Hinweis ergänzen
button-withdraw = Zurückziehen
button-withdraw-word = Mein Wort zurückziehen
button-end-game = Laufendes Spiel beenden
button-save = Speichern
button-list-replace = „{ $name }“ ersetzen
button-list-swap = ⇄ Tauschen
button-list-columns = Spalten…
button-list-alphabet = Alphabet…
button-list-notes = Übersprungene Zeilen
button-list-every-cell = Jede Zelle ist ein Wort
button-list-no-clues = { $word } (ohne Hinweise)
button-list-report = Bericht
button-list-add = Wörter hinzufügen
button-list-rename = Umbenennen
button-list-download = Herunterladen
button-list-close = Link schließen
button-list-open = Link öffnen
button-list-delete = Löschen
button-cancel = Abbrechen
button-bench-hour = Eine Stunde
button-bench-day = Ein Tag
button-bench-open = Unbefristet
button-unbench = Zurückholen
button-remove-scores = Punkte löschen…
button-remove-their-scores = Ja, löschen
button-secret = 🔒 { $name }: Wort vorgeben
command-play = Spiel starten oder Spielfeld zurückholen
command-secret = Anderen ein Wort zum Raten geben
command-guess = Einen Buchstaben oder das ganze Wort raten
command-hint = Einen Versuch gegen Hinweis oder Buchstaben tauschen
command-settings = Sprache, Schwierigkeit und mehr
command-autoplay = Spiele, die von selbst starten
command-timezone = Zeitzone des Chats einstellen
command-bench = Jemanden auf die Bank setzen
command-unbench = Jemanden wieder mitspielen lassen
command-daily = Das Wort des Tages, für alle gleich
command-match = Drei Runden, reihum
command-race = Dieselben fünf Wörter für alle, privat
command-duel = Fünf Wörter gegen einen Freund
command-review = Sehen, wie gut das letzte Spiel lief
command-practice = Verpasste Wörter noch einmal spielen
command-lists = Deine eigenen Wortlisten
command-report = Wie andere bei deinen Listen abschnitten
command-results = Punkte anzeigen
command-exit = Spiel beenden
command-forgetme = Meine Daten löschen
command-help = Spielanleitung

## Terminal

terminal-play = spielen
terminal-results = ergebnisse
terminal-exit = beenden
terminal-hint = tipp
terminal-menu = Gib "spielen" für ein neues Spiel ein, "ergebnisse" für den Spielstand oder "beenden" zum Verlassen:
terminal-unknown = Das steht nicht zur Auswahl.
terminal-guess = Dein Zug (oder "tipp"):
terminal-secret = Geheimwort (wird nicht angezeigt):
