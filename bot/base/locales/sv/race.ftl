# en 423aef38
mode-race = Tävling
# en 07b2be4e
mode-duel = Duell
# en 52138b49
aside-timed = Klockan går fortfarande.
# en 1bc4fa89
run-progress = Ord { $number } av { $total }
# en 80af3492
run-paused = { $count ->
        [one] { $count } ord är kvar
       *[other] { $count } ord är kvar
    }. Fortsätt när du är redo.
# en 8f72879d
run-figures = { $solved } rätt · { $misses ->
        [one] { $misses } miss
       *[other] { $misses } missar
    }
# en 41a78850
run-words = Orden: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Alla får samma { $count ->
        [one] ord
       *[other] { $count } ord
    }, privat, med { $attempts } försök per ord. Flest lösta ord vinner, sedan avgör minst antal missar och till sist kortast tid.
# en a00d3f5e
race-until = ⏱ { $length }, fram till { $time }
# en e16128c3
race-nobody-yet = Ingen har gått med än.
# en 160ed49a
race-running = En tävling pågår redan.
# en fefad14a
race-wait = Du är i mål. Du får veta din placering när tävlingen är slut.
# en b0725072
race-over = 🏁 <b>Tävlingen är slut</b>
# en 42c305fc
race-forfeited = { $name } avslutade tävlingen innan den var avgjord och får därför ingen placering.
# en f8ba5d04
race-unplayed = 🏁 Tävlingen tog slut innan någon var klar med ett ord.
# en 5e7ebe3e
race-place = Tävlingen är slut. Din placering: <b>{ $place }</b> av { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Jag utmanar dig på duell! { $link }
# en 19bfd9d8
duel-forward = <i>Skicka det här vidare. Den kompis som öppnar länken först blir din motståndare.</i>
# en 74625f28
duel-rules = <i>Ni får samma { $count ->
        [one] ord
       *[other] { $count } ord
    } och har på er till { $time }. Flest lösta ord vinner, sedan avgör minst antal missar.</i>
# en e8375f34
duel-entered = ⚔️ Din motståndare är { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } vill ha en returmatch.
# en 3a1e3bde
duel-wait = Jag visar hur det gick för er båda när { $name } har spelat klart.
# en c95607fc
duel-won = 🏆 Du vann duellen mot { $name }!
# en 4bf1c795
duel-lost = ⚔️ { $name } vann duellen.
# en b5b12510
duel-drawn = 🤝 Din duell mot { $name } slutade oavgjort.
# en 1583e258
duel-tally = Alla era dueller: du { $wins }, { $name } { $losses }, oavgjort { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Duellen har inget resultat: en av er spelade inte eller har dragit sig ur.
# en 16e82e7a
autoplay-now-posts-race = Varje inlägg är en tävling som är öppen tills nästa börjar.
# en c2a6191d
rating = Rating: { $rating }
# en f0e1a96f
rating-provisional = Rating: { $rating }, preliminär
# en 515874bb
column-you = Du
# en fbd57563
run-over = Det är redan slut, så länken och knapparna fungerar inte längre.
# en f266d351
run-done = Du har redan haft din chans på de orden.
# en c1616c50
race-full = Tävlingen är full: högst { $limit } spelare.
# en ea6ae46c
race-length = En tävling varar mellan en minut och ett dygn: /race{ $at } 30m, /race{ $at } 1h eller /race{ $at } 1d.
# en 9e570a85
race-none = Ingen tävling pågår här.
# en 9091a1a1
race-not-yours = Bara den som startade tävlingen eller en admin kan avsluta den.
# en f8ae1d53
race-end-by-button = Jag kan inte se om en anonym admin är med och tävlar. Använd den här knappen.
# en 485668ca
race-needs-group = En tävling kräver en grupp. Skicka /duel om du vill spela mot en kompis.
# en 9f8f105c
duel-needs-private = En duell startar du i en privat chatt med mig. Här kan alla vara med i /race{ $at }.
# en 4fd4ae52
duel-share = Fem ord i hänga gubbe, du mot mig?
# en 9a79cfda
duel-taken = Någon annan har redan antagit den duellen. Starta en egen med /duel.
# en f2ce3d75
duel-limit = Du har { $limit } öppna dueller, och fler går inte. Varje duell varar i tre dagar.
# en c9da6e12
duel-rival-gone = Den motståndaren spelar inte längre. Med /duel får du en länk att skicka till någon annan.
# en 80cda009
button-race = 🏁 Var med och tävla
# en 727a2c0d
button-race-end = Avsluta nu
# en 3db3fb9a
button-rematch = ⚔️ Returmatch
