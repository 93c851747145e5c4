# en 810dc9fa
mode-lesson = Lezione
# en 4a1214f6
learn-which = Che lingua vuoi imparare?
# en eb827b91
learn-level = Da dove cominciamo?
# en 41651272
level-names =
    { $name ->
        [a1] Parto da zero
        [a2] Conosco le basi
       *[b1] Me la cavo
    }
# en ef95e2e7
learn-topic = Scegli un tema.
# en 7009d7c5
learn-lesson = Scegli una lezione.
# en 4f184af9
learn-unknown = Non ho nessun corso, livello o tema che si chiami { $option }.
# en e1062d90
learn-own-language = È la lingua che parlo con te, quindi non posso tradurtela. Puoi cambiare la mia lingua in /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] C'è { $count } parola da ripassare.
       *[other] Ci sono { $count } parole da ripassare.
    }
# en 82330025
learn-finished = 🏆 Hai visto tutte le parole di questo corso. Con il ripasso non le dimenticherai.
# en 5c2a7f71
learn-reminder = 🔔 La prossima lezione ti aspetta.
# en edaadf28
lesson-how = <i>Guardale bene. Quando inizi, le nascondo e te le chiedo una per una a partire dal significato.</i>
# en 065897eb
lesson-unfinished = Hai una lezione in corso.
# en 69f01264
lesson-skipped = Le conto come imparate. Controllerò tra un mese.
# en d86331c1
lesson-gone = Quella lezione non c'è più. Le altre sono in /learn.
# en 85e11f8d
lesson-limit = Hai { $limit } lezioni in sospeso. Prima finiscine una.
# en 87a05f20
lesson-synonym = È un altro significato dell'indizio, quindi non ti costa nulla. Ma cerco un'altra parola.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Non è quella. La mia ha { $count } lettera.
       *[other] Non è quella. La mia ha { $count } lettere.
    }
# en 4b1b5614
lesson-accents = ✍️ Occhio agli accenti.
# en 68616d6f
lesson-article = ✍️ Occhio all'articolo.
# en 0e345c9f
lesson-summary = Ne sapevi <b>{ $solved }</b> su { $total }.
# en b9d25287
lesson-not-yet = Queste torneranno presto:
# en 06c569d2
how-to-recall = <i>Scrivi la parola intera, o componila con i tasti.</i>
# en daf4d3e8
recall-sure = ✅ La sapevi: { $word }.
# en b38a23c6
recall-shaky = 👍 Alla fine ce l'hai fatta: { $word }.
# en 04755f14
recall-forgotten = 🔁 Non ancora: { $word }. Te la richiederò.
# en e5eb860e
recall-passed = Te la richiederò.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } parola imparata
       *[other] { $count } parole imparate
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } giorno
       *[other] 🔥 { $days } giorni di fila
    }
# en 651ae95d
progress-row = { $name }: { $known } su { $total }
# en a8ffe304
card-known = Parole imparate
# en cd2f5199
card-days = Giorni di fila
# en 3a7c2dd8
card-due = Da ripassare
# en 68cbd7c0
card-by-level = Per livello e tema
# en 0e540994
setting-learning-reminder = Promemoria studio
# en 2ba5377f
about-learning-reminder = A quest'ora ti ricordo, senza suono, il tuo corso se quel giorno non hai studiato. Smetto dopo una settimana senza risposta.
# en 187972f4
tip-learn = 💡 Posso insegnarti un'altra lingua, otto parole alla volta: /learn
# en 3487b536
button-start-lesson = ▶ Inizia
# en 7e43faa8
button-know-these = Le so già
# en 2929b26f
button-pass = 🤷 Non lo so
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Ripassa { $count } parola
       *[other] 🔁 Ripassa { $count } parole
    }
# en c7912b47
button-new-words = ▶ Prossima lezione
# en b5fdad25
button-topics = Temi
# en 194cd8b1
button-progress = 📈 Progressi
# en 6a6b83a0
button-picture = Come immagine
# en 5b525536
button-level = Cambia livello
# en 9fff22d4
button-languages = Altre lingue
