# en 2177ea9b
class-how = Um eine Klasse anzulegen, sende ihren Namen: <code>/class 7B</code>. Du bekommst einen Link für die Klasse und kannst ihr Hausaufgaben aus deinen /lists oder meinen Kursen geben. Lernende treten über den Link ihrer Lehrkraft bei.
# en 51e4e02b
class-yours = <b>Deine Klassen</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Lernende
    }
# en 577baa70
class-link =
    Lernende treten einmalig über diesen Link bei:
    { $link }
# en d17ededc
class-link-is-closed = Ihr Link ist gesperrt, also kann niemand mehr beitreten.
# en 32cc2e42
class-is-archived = Diese Klasse ist archiviert. Ihre Noten bleiben, aber niemand kann beitreten oder Hausaufgaben machen.
# en 8034ccc9
class-kept = Jede Hausaufgabe und ihre Noten bewahre ich nach dem Abgabetag ein Jahr lang auf. Hat eine Klasse ein Jahr lang keine bekommen, wird sie gelöscht.
# en f81cf64c
class-gone = Diese Klasse hast du nicht mehr. Deine stehen unter /class.
# en 9fe1ff7d
class-limit = Du unterrichtest { $limit } Klassen, mehr geht nicht. Lösche zuerst eine.
# en 0b8f7b9c
class-renew-ask = Neuen Link erstellen? Der alte funktioniert dann nicht mehr. Alle bleiben in der Klasse, und wen du entfernt hast, kann über den neuen wieder beitreten.
# en e8735841
class-delete-ask = Diese Klasse mit allen Hausaufgaben und Noten löschen, für alle Lehrkräfte und Lernenden? Das lässt sich nicht rückgängig machen.
# en c806c65e
class-deleted = Die Klasse ist gelöscht.
# en 80323eb6
class-teachers-link =
    Schick diesen Link der anderen Lehrkraft und sonst niemandem. Wer ihn zuerst öffnet, sieht alle Namen und Noten und darf alles, was du darfst. Er gilt eine Woche.
    { $link }
# en a294e6a1
class-new-teacher = { $name } unterrichtet diese Klasse jetzt mit dir.
# en 9bd5b38a
class-not-for-pupils = Dieser Link ist für eine Lehrkraft, und du hast in dieser Klasse schon mitgelernt.
# en 63137a66
class-link-closed = Dieser Klassenlink funktioniert nicht mehr. Bitte die Lehrkraft um einen neuen.
# en 880f5bd2
class-full = Diese Klasse ist mit { $limit } Lernenden voll. Ich habe der Lehrkraft Bescheid gesagt.
# en a6c9ec8c
class-full-teacher = Jemand konnte nicht beitreten: Die Klasse hat { $limit } Lernende, mehr geht nicht. Entferne jemanden oder leg eine weitere Klasse an.
# en 2ee04c42
class-too-many = Du bist in { $limit } Klassen, mehr geht nicht. Verlass zuerst eine, unter /class.
# en aad0cb49
class-too-many-teacher = Eine Person konnte nicht beitreten, weil sie schon in { $limit } Klassen ist. Sie muss zuerst eine verlassen.
# en 336f6e95
class-joined =
    🏫 Du bist jetzt in { $name }. Lehrkraft: { $teachers }.
    Deine Lehrkraft sieht deinen Namen und deine Hausaufgaben, aber nicht, was du sonst spielst. Der Rest der Klasse sieht nichts davon. Neue Hausaufgaben schicke ich dir hierher; unter /class siehst du sie und kannst die Klasse stummschalten oder verlassen.
# en 2ee44bbb
class-muted = Ich schicke dir nichts mehr zu dieser Klasse. Ihre Hausaufgaben stehen weiter unter /class.
# en 66b2134b
class-unmuted = Ich sage dir bei neuen Hausaufgaben wieder Bescheid.
# en 9dc591ca
class-leave-ask = { $name } verlassen? Die Lehrkraft behält deine Noten 90 Tage lang, und wenn du zurückkommst, hast du sie wieder.
# en 91efffc1
class-left = Du hast { $name } verlassen.
# en 56d94e3e
class-removed = Eine Lehrkraft hat dich aus { $name } entfernt.
# en 1f918de5
pupils-how = Tippe auf eine Person, um ihren echten Namen einzutragen oder sie zu entfernen.
# en f9cb69d6
pupil-name-ask = Schick mir den echten Namen von { $title }, mit höchstens 40 Buchstaben.
# en 54005bca
pupil-name-timed-out = Ich warte nicht mehr auf den Namen.
# en f6e3bdd6
pupil-remove-ask = Diese Person entfernen und ihre Noten löschen? Sie kann erst wieder beitreten, wenn du den Link erneuerst.
# en b6df9dc5
teacher-remove-ask = Diese Lehrkraft entfernen? Sie sieht die Klasse dann nicht mehr.
# en e6c59d72
pupil-gone = Diese Person ist nicht mehr in der Klasse.
# en 99e592d4
assign-which-class = Für welche Klasse?
# en 12836420
assign-what = Was soll die Klasse üben? Wähle eine Liste oder eine Sprache für die Wörter ihres Kurses.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } Wort
       *[other] { $name } · { $count } Wörter
    }
# en 3113be20
assign-part = Das sind { $total } Wörter, eine Hausaufgabe fasst höchstens { $limit }. Für die nächsten wähle noch einmal dasselbe.
# en 3f471af7
assign-rules = Versuche: { $attempts }. Hinweise: { $clues }. Für neue Hausaufgaben gelten deine /settings.
# en c43e1a06
assign-day = <b>Bis zum Ende welchen Tages?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Oder wähle unter den Tagen nur eine Lektion dieses Themas.
# en b7acb515
assign-day-gone = Dieser Tag ist vorbei. Wähle unter /class neu.
# en 44d68170
assign-limit = Eine Klasse fasst { $limit } Hausaufgaben. Lade ihr Notenbuch herunter und zieh ein paar alte zurück.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Die Hausaufgabe steht. Wer beitritt, bekommt sie.
       *[other] ✅ Die Hausaufgabe steht, und ich sage der Klasse Bescheid.
    }
# en 70ef4e86
mode-homework = Hausaufgabe
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } Wort · bis { $day }
       *[other] 📝 { $name } · { $count } Wörter · bis { $day }
    }
# en bdf1aab8
homework-again = { $name } (schwerste Wörter)
# en 48d1485b
homework-new = Neue Hausaufgabe. Dein erster Durchgang zählt als Note.
# en 15902463
homework-moved = Der Abgabetag hat sich geändert.
# en c6ce8ad2
homework-withdrawn = Diese Hausaufgabe ist zurückgezogen.
# en 7c8d3c66
homework-reminder = Morgen ist Abgabe.
# en 02145171
homework-study = <a href="{ $link }">Schau dir zuerst die Wörter an</a>
# en 9f07a6bb
homework-nothing = Gerade ist nichts zu tun.
# en c76fc0ff
homework-none = Diese Klasse hatte noch keine Hausaufgaben.
# en 6aeda89b
homework-gone = Diese Hausaufgabe ist nicht mehr offen.
# en bc26af2d
homework-not-yours = Diese Hausaufgabe ist nicht oder nicht mehr für dich. Deine stehen unter /class.
# en 8a59c579
homework-handed-in = Das ist deine Note, und deine Lehrkraft hat sie. Jeder weitere Durchgang ist zum Üben.
# en f970a6c6
homework-handed-in-late = Das ist deine Note, und deine Lehrkraft hat sie, als verspätet markiert. Jeder weitere Durchgang ist zum Üben.
# en e848ace6
homework-finished = Fertig: { $count } von { $total }
# en eb58f9b8
homework-withdraw-ask = Diese Hausaufgabe zurückziehen? Ihre Noten werden gelöscht, und wer noch nicht fertig ist, bekommt Bescheid.
# en 776456a4
mark-begun = begonnen
# en b005bbb7
mark-not-begun = nicht begonnen
# en ea894756
mark-late = verspätet
# en 71e456c2
mark-second-try = zweiter Durchgang
# en ff57a36a
mark-practised = 🔁 geübt
# en 48cdf274
mark-not-reachable = 🚫 nicht erreichbar
# en b5880b4b
mark-left = hat die Klasse verlassen
# en d134f93c
book-marks = Noten
# en 0a41558c
book-words = Wörter
# en e964cdbc
book-mark-labels = Name, Abgabe, Wörter, Gesamt, Von, %, Verspätet, Bemerkung
# en 55132cbd
book-word-columns = Wort, Hinweis, Hausaufgabe, Verfehlt, Gespielt
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Damit lösche ich auch { $count } Klasse ohne weitere Lehrkraft, samt Hausaufgaben und allen Noten.
       *[other] Damit lösche ich auch { $count } Klassen ohne weitere Lehrkraft, samt Hausaufgaben und allen Noten.
    }
# en 20a524dd
forget-homework = In Klassen mit einer weiteren Lehrkraft werden Hausaufgaben aus deinen Listen geschlossen, und ihre Noten bleiben.
# en ffdbff4c
button-assign = 📝 Aufgabe stellen
# en 829a0d8d
button-assign-again = 📝 Diese noch mal üben lassen
# en d93551f1
button-results = 📊 Ergebnisse
# en 2ea50b8d
button-pupils = Lernende
# en da30a2d4
button-mark-book = Notenbuch
# en 3aa5e3f5
button-today = Heute
# en 1c389d52
button-tomorrow = Morgen
# en 24fd74f3
button-earlier = ‹ Frühere
# en d68e3d6a
button-later = Spätere ›
# en 20e8271c
button-move-day = Termin ändern
# en 6efee060
button-withdraw-homework = Zurückziehen
# en 3c1ae01f
button-homework = ▶ Jetzt erledigen
# en 1f1fc062
button-close-link = Link sperren
# en a2f45230
button-open-link = Link freigeben
# en 997fd75b
button-renew-link = Link erneuern
# en 6728e836
button-add-teacher = Lehrkraft hinzufügen
# en 7d1e3022
button-archive = Archivieren
# en f98452b7
button-unarchive = Zurückholen
# en f05fd9b3
button-delete-class = Löschen
# en ba0988ae
button-real-name = Echter Name
# en abeda2c7
button-remove-member = Entfernen
# en 826cdbe7
button-mute = 🔕 Stumm
# en f99b00d4
button-unmute = 🔔 Stumm aus
