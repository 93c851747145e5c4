# en 810dc9fa
mode-lesson = Lektion
# en 4a1214f6
learn-which = Welche Sprache möchtest du lernen?
# en eb827b91
learn-level = Wo fangen wir an?
# en 41651272
level-names =
    { $name ->
        [a1] Ich fange neu an
        [a2] Ich kann die Grundlagen
       *[b1] Ich komme zurecht
    }
# en ef95e2e7
learn-topic = Wähle ein Thema.
# en 7009d7c5
learn-lesson = Wähle eine Lektion.
# en 4f184af9
learn-unknown = Ich habe keinen Kurs, kein Niveau und kein Thema namens { $option }.
# en e1062d90
learn-own-language = Diese Sprache spreche ich mit dir, deshalb kann ich sie dir nicht übersetzen. Meine Sprache änderst du unter /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] { $count } Wort ist zum Üben fällig.
       *[other] { $count } Wörter sind zum Üben fällig.
    }
# en 82330025
learn-finished = 🏆 Du hast alle Wörter dieses Kurses kennengelernt. Mit Üben bleiben sie im Kopf.
# en 5c2a7f71
learn-reminder = 🔔 Deine nächste Lektion wartet.
# en edaadf28
lesson-how = <i>Schau dir die Wörter gut an. Sobald du startest, verstecke ich sie und frage jedes anhand seiner Bedeutung ab.</i>
# en 065897eb
lesson-unfinished = Du bist mitten in einer Lektion.
# en 69f01264
lesson-skipped = Als gelernt gezählt. In einem Monat frage ich nach.
# en d86331c1
lesson-gone = Diese Lektion gibt es nicht mehr. Die anderen findest du unter /learn.
# en 85e11f8d
lesson-limit = Du hast { $limit } angefangene Lektionen. Beende zuerst eine.
# en 87a05f20
lesson-synonym = Das ist eine andere Bedeutung des Hinweises, also kostet es nichts. Ich suche aber ein anderes Wort.
# en 31681bef
lesson-not-that = Das ist es nicht. Meins hat { $count } Buchstaben.
# en 4b1b5614
lesson-accents = ✍️ Achte auf die Akzente.
# en 68616d6f
lesson-article = ✍️ Achte auf den Artikel.
# en 0e345c9f
lesson-summary = Du hast <b>{ $solved }</b> von { $total } gewusst.
# en b9d25287
lesson-not-yet = Diese kommen bald wieder:
# en 06c569d2
how-to-recall = <i>Schreib das ganze Wort oder buchstabiere es mit den Tasten.</i>
# en daf4d3e8
recall-sure = ✅ Gewusst: { $word }.
# en b38a23c6
recall-shaky = 👍 Doch noch geschafft: { $word }.
# en 04755f14
recall-forgotten = 🔁 Noch nicht: { $word }. Das Wort kommt wieder.
# en e5eb860e
recall-passed = Das Wort kommt wieder.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } Wort gelernt
       *[other] { $count } Wörter gelernt
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } Tag
       *[other] 🔥 { $days } Tage in Folge
    }
# en 651ae95d
progress-row = { $name }: { $known } von { $total }
# en a8ffe304
card-known = Gelernte Wörter
# en cd2f5199
card-days = Tage in Folge
# en 3a7c2dd8
card-due = Jetzt fällig
# en 68cbd7c0
card-by-level = Nach Niveau und Thema
# en 0e540994
setting-learning-reminder = Lernerinnerung
# en 2ba5377f
about-learning-reminder = Zu dieser Stunde erinnere ich dich lautlos an deinen Kurs, falls du an dem Tag noch nicht gelernt hast. Nach einer Woche ohne Antwort höre ich auf.
# en 187972f4
tip-learn = 💡 Ich kann dir eine andere Sprache beibringen, immer acht Wörter auf einmal: /learn
# en 3487b536
button-start-lesson = ▶ Starten
# en 7e43faa8
button-know-these = Kenne ich schon
# en 2929b26f
button-pass = 🤷 Weiß ich nicht
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 { $count } Wort üben
       *[other] 🔁 { $count } Wörter üben
    }
# en c7912b47
button-new-words = ▶ Nächste Lektion
# en b5fdad25
button-topics = Themen
# en 194cd8b1
button-progress = 📈 Fortschritt
# en 6a6b83a0
button-picture = Als Bild
# en 5b525536
button-level = Niveau ändern
# en 9fff22d4
button-languages = Andere Sprachen
