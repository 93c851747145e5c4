# en 810dc9fa
mode-lesson = Lektion
# en 4a1214f6
learn-which = Vilket språk vill du lära dig?
# en eb827b91
learn-level = Var ska vi börja?
# en 41651272
level-names =
    { $name ->
        [a1] Jag är nybörjare
        [a2] Jag kan grunderna
       *[b1] Jag klarar mig
    }
# en ef95e2e7
learn-topic = Välj en kategori.
# en 7009d7c5
learn-lesson = Välj en lektion.
# en 4f184af9
learn-unknown = Jag har ingen kurs, nivå eller kategori som heter { $option }.
# en e1062d90
learn-own-language = Det är språket jag pratar med dig, så jag kan inte översätta det åt dig. Under /settings väljer du vilket språk jag pratar.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Det är dags att öva på { $count } ord.
       *[other] Det är dags att öva på { $count } ord.
    }
# en 82330025
learn-finished = 🏆 Du har gått igenom alla ord i kursen. Öva ibland, så sitter de kvar.
# en 5c2a7f71
learn-reminder = 🔔 Din nästa lektion väntar.
# en edaadf28
lesson-how = <i>Titta noga. När du startar gömmer jag orden, visar vad de betyder och frågar efter ett i taget.</i>
# en 065897eb
lesson-unfinished = Du är mitt i en lektion.
# en 69f01264
lesson-skipped = Då räknar jag med att du kan dem. Jag kollar om en månad.
# en d86331c1
lesson-gone = Den lektionen finns inte längre. De andra finns under /learn.
# en 85e11f8d
lesson-limit = Du har { $limit } påbörjade lektioner. Gör klart en först.
# en 87a05f20
lesson-synonym = Så kan ledtråden också tolkas, så det kostar inget. Jag är ute efter ett annat ord.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Inte det ordet. Mitt har { $count } bokstav.
       *[other] Inte det ordet. Mitt har { $count } bokstäver.
    }
# en 4b1b5614
lesson-accents = ✍️ Tänk på accenter och prickar.
# en 68616d6f
lesson-article = ✍️ Tänk på artikeln.
# en 0e345c9f
lesson-summary = Du kunde <b>{ $solved }</b> av { $total }.
# en b9d25287
lesson-not-yet = De här kommer snart tillbaka:
# en 06c569d2
how-to-recall = <i>Skriv hela ordet, eller stava det med knapparna.</i>
# en daf4d3e8
recall-sure = ✅ Det kunde du: { $word }.
# en b38a23c6
recall-shaky = 👍 Du kom på det: { $word }.
# en 04755f14
recall-forgotten = 🔁 Inte än: { $word }. Ordet kommer tillbaka.
# en e5eb860e
recall-passed = Ordet kommer tillbaka.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } inlärt ord
       *[other] { $count } inlärda ord
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } dag
       *[other] 🔥 { $days } dagar i rad
    }
# en 651ae95d
progress-row = { $name }: { $known } av { $total }
# en a8ffe304
card-known = Inlärda ord
# en cd2f5199
card-days = Dagar i rad
# en 3a7c2dd8
card-due = Att öva nu
# en 68cbd7c0
card-by-level = Efter nivå och kategori
# en 0e540994
setting-learning-reminder = Kurspåminnelse
# en 2ba5377f
about-learning-reminder = Vid den här tiden påminner jag dig om din kurs, utan ljud, om du inte redan har pluggat den dagen. Jag slutar efter en vecka utan svar.
# en 187972f4
tip-learn = 💡 Jag kan lära dig ett nytt språk, åtta ord i taget: /learn
# en 3487b536
button-start-lesson = ▶ Starta
# en 7e43faa8
button-know-these = De här kan jag
# en 2929b26f
button-pass = 🤷 Vet inte
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Öva på { $count } ord
       *[other] 🔁 Öva på { $count } ord
    }
# en c7912b47
button-new-words = ▶ Nästa lektion
# en b5fdad25
button-topics = Kategorier
# en 194cd8b1
button-progress = 📈 Framsteg
# en 6a6b83a0
button-picture = Som bild
# en 5b525536
button-level = Byt nivå
# en 9fff22d4
button-languages = Andra språk
