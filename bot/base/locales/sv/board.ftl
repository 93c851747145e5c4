# en 7f7eef92
mode-classic = Gissa ordet
# en 829f3a21
mode-evil = 😈 Elak
# en 520a01ab
evil-warning = Jag har inte bestämt mig för något ord. Efter varje gissning behåller jag den största gruppen av ord som passar på spelplanen.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } bokstav
       *[other] { $count } bokstäver
    }
# en a08a5395
board-setter = Valt av { $name }
# en 81794944
board-list = Ur { $name }
# en 4a286fcb
board-clue = Ledtråd: { $clue }
# en 33fe90d9
look-it-up = Slå upp ordet på Wiktionary
# en 96dd4f92
how-to-private = <i>Tryck på eller skriv en bokstav, eller skriv hela ordet.</i>
# en a1a51026
how-to-group = <i>Tryck på eller skriv en bokstav. Kan du ordet? Svara på spelplanen.</i>
# en 128b8b37
how-to-privacy = <i>Tryck på en bokstav, svara på spelplanen eller använd</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } missade med { $guess }
        [1] { $name } hittade { $guess }
       *[other] { $name } hittade { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Tryck på en bokstav eller använd</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } tog ledtråden
# en c00fc08b
news-letter-hint = { $name } tog ett tips: { $guess }
# en 74031b17
credit-found = hittade { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] tog { $count } tips
       *[other] tog { $count } tips
    }
# en f9233312
credit-setter = besegrade gruppen
# en a7a8af5d
credit-others = och { $count } till
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } gav upp efter att ha förbrukat ett försök, och får en förlust.
       *[solo] Du gav upp efter att ha förbrukat ett försök, så det räknas som en förlust.
    }
# en 10efa7fe
ending-withdrawn = Spelet är avbrutet: spelaren som valde ordet har tagit tillbaka det.
# en d68919e3
points =
    { $points ->
        [one] { $points } poäng
       *[other] { $points } poäng
    }
# en e30d6e9f
aside-solo = ⏸ Jag har pausat det här spelet. /play tar fram det igen.
# en 09cf1967
aside-other = ⏸ { $title }: jag har pausat det här spelet.
# en e6db558a
progress-complete = 🏆 { $category }: du har hittat alla { $total } ord!
# en 2ea32f31
progress-category = { $category }: du har hittat { $found } av { $total }
# en 02701184
progress-best = 🔥 { $streak } vinster i rad, din bästa svit!
# en c1a599a1
progress-streak = 🔥 { $streak } vinster i rad. Ditt rekord är { $best }.
# en 780be37c
progress-to-beat = Rekordet att slå är { $best } i rad.
# en dfce81ba
progress-wins = { $games ->
        [1] Din första vinst!
       *[other] Du har vunnit { $wins } av dina { $games } spel.
    }
# en 27694aa4
board-missed = Missar: { $guesses }
# en 370d8355
board-attempts = Försök kvar: { $left }/{ $total }
# en b486206a
board-attempts-each = Försök per spelare: { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Inte { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Här är ledtråden
# en 67fc49ac
toast-letter-hint = 💡 Ordet innehåller { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Ni vann! Ordet var { $word }.
       *[solo] 🎉 Du vann! Ordet var { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Försöken är slut. Ordet var { $word }.
# en 4736a4e9
ending-given-up = Spelet är avslutat. Ordet var { $word }.
# en 3f669ff3
ending-expired = ⌛ Speltiden gick ut. Ordet var { $word }.
# en 7fa8b081
game-over = Det spelet är slut.
# en e83ee774
repeated-letter = { $letter } har redan gissats.
# en 4180c80c
repeated-word = Det ordet har redan gissats.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] En ensam accent är ingen bokstav. Skriv den ihop med sin bokstav.
        [invisible] Det finns ett osynligt tecken i texten. Skriv den igen utan att klistra in.
       *[visible] ”{ $character }” finns inte i det här spelets alfabet ({ $language }).
    }
# en 1b73a160
wrong-keyboard = ”{ $character }” hör till ett annat alfabet. Byt till rätt tangentbord ({ $language }) eller använd knapparna.
# en 7318f365
ligature = { $character } spelas som två bokstäver: { $letters }.
# en c29f25b2
wrong-length = Gissa en bokstav, eller hela ordet på { $letters } bokstäver.
# en 262936c4
hint-on-last-attempt = Inga tips på sista försöket.
# en cfd3493a
hint-for-last-letter = Inga tips för sista bokstaven.
# en 48db1be3
board-not-out = Det kom före den nya spelplanen, så det räknades inte.
# en 801dbab1
button-play = ▶ Spela
# en 79c35f8d
button-again = ▶ Spela igen
# en d96e6e1a
button-hint = 💡 Tips (kostar ett försök)
# en 7d6418b8
button-review = 🎓 Analysera spelet
# en d8c672f5
button-change = Byt kategori
# en c66f8ffc
button-more = Mer…
# en 607f5050
change-ask = Välj svårighet eller kategori för nästa ord.
# en 06d8f22c
more-ask = Mer om det spelet:
# en f83983c3
tip-daily = 💡 Varje dag finns ett ord som är samma för alla: /daily
# en 60844a5d
tip-duel = 💡 Spela samma fem ord som en kompis: /duel
# en 6c329f96
tip-evil = 💡 Vill du att jag fuskar? /play elak
