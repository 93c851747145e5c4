# en 7f0cb946
mode-secret = Hemligt ord
# en d8f191db
mode-challenge = Utmaning
# en cbba135f
ending-benched = Spelet är avbrutet: en admin har satt spelaren som valde ordet på bänken.
# en 70c89ad3
ending-thrown-out = Spelet är avbrutet: spelaren som valde ordet är inte med i gruppen längre.
# en b118e978
ending-unplayed = ⌛ Ingen spelade det här ordet, så det förblir hemligt.
# en e4d997e8
secret-invitation = { $name }, skicka ditt ord till mig privat. Knappen är bara din och gäller i { $minutes } minuter.
# en 207745a3
secret-exposed = Jag använder inte ett ord som har skrivits här, för alla kan ju se det. Välj ett annat.
# en 59c58e99
secret-needs-person = Jag kan inte skriva privat till en anonym admin eller en kanal. Skicka /secret{ $at } i ditt eget namn.
# en 387d3004
secret-ask =
    Skicka ordet eller frasen för { $title }. Vill du ge en ledtråd skriver du den på nästa rad:

    <i>varm korv
    Godast med senap</i>
# en 6da68906
secret-would-replace = Ditt ord { $word } väntar fortfarande där. Ett nytt ord ersätter det.
# en 0d94427a
secret-waiting = Jag väntar på ditt ord för { $title }. Skicka det som text, eller skicka /cancel.
# en b6827b6d
secret-started = Tack! Spelet har börjat i { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Tack! Ett spel pågår i { $title }, och sedan är det ditt ords tur.
        [one] Tack! Ett spel pågår i { $title }, och { $ahead } ord står före ditt i kön.
       *[other] Tack! Ett spel pågår i { $title }, och { $ahead } ord står före ditt i kön.
    }
# en ff942063
secret-replaced = Det ersätter { $word } och får samma plats i kön.
# en c3f560c3
secret-language = Ordets språk ({ $language }) står på spelplanen.
# en c5a90dd9
secret-unknown = Det finns inte i min ordbok, så kolla stavningen. Det spelas som vanligt men ger dig inga poäng.
# en 720e90b8
secret-queue-full = Det väntar redan { $limit } ord där, och fler får inte plats. Efter varje spel blir en plats ledig.
# en 1064efbb
secret-taken-back = Du har tagit tillbaka { $word }. Det kommer inte att spelas.
# en 827ea9a4
secret-superseded = Du har ersatt { $word } med ett nyare ord.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } listade ut ditt ord { $word }.
        [lost] 💀 Ditt ord { $word } besegrade { $title }.
       *[other] Spelet med ditt ord { $word } i { $title } tog slut i förtid.
    }
# en b6817156
secret-dropped = Ditt ord { $word } kommer inte att spelas. { $why }
# en 282f8283
secret-unplayed = Ingen spelade ditt ord { $word } i tid. Jag har inte visat det, så du kan välja det igen.
# en aa702776
secret-withdrawn = { $name }, jag väntar inte längre på ditt ord.
# en 3d72f62a
secret-withdrawn-here = { $name } har tagit tillbaka sitt ord.
# en fa2bc470
secret-timed-out = Jag har slutat vänta på ditt ord. Skicka /secret igen när du är redo.
# en 9cfa2130
word-taken-already = Jag har redan ditt ord, så jag gjorde inget med det där.
# en 862cdc05
how-to-add-clue = Om det är en ledtråd, tryck på ”Lägg till ledtråd” och skicka den igen.
# en f1f88746
how-to-withdraw = Tryck på ”{ button-withdraw }” om du ångrar dig.
# en 58361097
secret-clue-ask = Skicka ledtråden till ditt ord.
# en 9f7b9137
secret-clue-waiting = Jag väntar på din ledtråd. Skicka den som text, eller skicka /cancel.
# en f3d405e5
secret-clue-timed-out = Jag har slutat vänta på din ledtråd.
# en 4ba660eb
clue-added = Nu har ditt ord en ledtråd.
# en 93b6502c
challenge-ask = Skicka ett ord eller en fras, så gör jag en länk till dina kompisar. Vill du ge en ledtråd skriver du den på nästa rad.
# en a896e475
challenge-waiting = Jag väntar på ordet till din utmaning. Skicka det som text, eller skicka /cancel.
# en 50e9a204
challenge-link =
    Kan du gissa mitt ord? { $link }

    <i>Skicka det här vidare. Varje kompis får en chans inom en vecka, och jag berättar hur det gick.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } listade ut ditt ord { $word }.
        [lost] Ditt ord { $word } besegrade { $name }.
       *[other] { $name } gav upp utan att lista ut ditt ord { $word }.
    }
# en c257db2a
challenge-from = { $name } har spelat ditt ord och skickar ett tillbaka.
# en 13a2b209
challenge-sent = Jag har skickat det till { $name } också.
# en 1bc34c93
challenge-not-sent = Jag kunde inte skicka det här till { $name }, så du får skicka det vidare själv.
# en 564d80f5
challenge-limit = Du har { $limit } öppna utmaningar, och fler går inte. Varje utmaning varar i en vecka.
# en e54070fb
about-setters = Vem som får välja ett hemligt ord.
# en 553744e0
challenge-share = Kan du gissa mitt ord?
# en c2275e1f
challenge-expired = Den utmaningen har gått ut.
# en 5fd1975d
challenge-own = Det är ditt eget ord. Skicka länken till en kompis.
# en 78ccf54b
challenge-tried = Du har redan haft din chans på det ordet.
# en e5b9e378
secret-too-short = Ett ord måste ha minst { $limit } bokstäver.
# en 31dee788
secret-too-long = Det är { $length } tecken långt, och gränsen är { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Där finns en accent som inte passar bokstaven före.
        [invisible] Det finns ett osynligt tecken i texten. Skriv den igen utan att klistra in.
       *[visible] ”{ $character }” går inte att spela. Använd bara bokstäver, mellanslag, bindestreck och apostrofer.
    }
# en 5a98d873
secret-unknown-letter = Bokstaven ”{ $character }” finns inte i något av mina alfabet än.
# en 5f6b3e1d
secret-unknown-script = ”{ $character }” kommer från ett skriftsystem som jag inte kan spela än ({ $script }).
# en c938191f
secret-is-chinese = Kinesiska tecken, som ”{ $character }”, går inte att gissa bokstav för bokstav. Skriv ordet med pinyin eller kana.
# en 73690378
secret-mixed-alphabets = ”{ $character }” och de andra bokstäverna kommer inte från samma alfabet.
# en a021c48e
clue-too-long = Ledtråden är { $length } tecken lång, och gränsen är { $limit }.
# en 4a12ab07
clue-gives-word-away = Ledtråden innehåller ordet.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Den gruppen vill ha vårdat språk, och ledtråden innehåller ett fult ord.
       *[word] Den gruppen vill ha vårdat språk, och det där innehåller ett fult ord.
    }
# en e8dbc54e
secrets-are-off = Hemliga ord är avstängda i den gruppen.
# en 39023405
secret-gone = Det ordet varken väntar eller spelas längre.
# en db10bb60
no-word-of-yours = Du har inget sådant ord som väntar här.
# en bfe256ef
secret-already-playing = Det ordet spelas redan. /exit i gruppen avslutar spelet.
# en 1a8dbdcd
setter-cannot-guess = Du valde ordet, så du får inte gissa.
# en abc0f92b
setting-setters = Vem väljer ord
# en 2fc6f604
button-send-back = Utmana tillbaka
# en 98a61071
button-share = Dela
# en 3cdc1bed
button-add-clue = Lägg till ledtråd
# en 36259df1
button-withdraw = Ta tillbaka
# en 64e4bf77
button-secret = 🔒 { $name }: välj ordet
