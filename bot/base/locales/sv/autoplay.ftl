# en f7314a96
about-autoplay = Jag lägger ut ett spel här, utan ljud: med några timmars mellanrum från 9:00 till 21:00, eller en gång om dagen. Vill du ha en annan tid skickar du <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = En spelplan är ett ord för hela gruppen, och en ordfest tio ord på tid. En tävling är fem ord som var och en spelar privat. Tabellen visar hur det gick för alla med dagens ord.
# en 8428ef2b
autoplay-off = Autospel är avstängt.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Autospel: ett spel i timmen från 9:00 till 21:00 ({ $zone }).
       *[other] Autospel: ett spel med { $hours } timmars mellanrum från 9:00 till 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Autospel: ett spel varje dag kl. { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Nästa kommer kl. { $time }.
# en 9bd70a63
autoplay-options = Ordval: { $options }
# en 9844d8d0
autoplay-elsewhere = Det är inställt för en annan tråd. Välj igen för att flytta det hit.
# en 3a32d175
autoplay-is-paused = Det är pausat tills någon spelar.
# en 9827e849
autoplay-is-daily = Ingen har spelat de senaste gångerna, så tills vidare kommer ett inlägg om dagen, när ni brukar spela mest. Nästa: { $time }. Så fort någon spelar blir det som vanligt igen.
# en 1101a84e
autoplay-is-weekly = Ingen har spelat på ett tag, så tills vidare kommer ett inlägg i veckan. Nästa: { $time }. Så fort någon spelar blir det som vanligt igen.
# en f7431148
autoplay-now-posts-table = Varje inlägg är tabellen för dagens ord, med en knapp för att spela det.
# en 61465f75
evening-zone = Vad är klockan hos er? Om er tid saknas här skickar du /timezone{ $at } och din stad, och trycker på ”Spela varje kväll” igen.
# en df064fd9
evening-is-on = 🎉 Varje kväll kl. { $time } ({ $zone }) bjuder jag på en ordfest, utan ljud, och på måndagar visar jag veckans prispall. Med /autoplay{ $at } kan du ändra eller stänga av det.
# en d89f0c34
autoplay-no-topic = Tråden är inte längre till för spel, så inget läggs ut.
# en a62d26ae
time-zone-is-utc = Skicka /timezone{ $at } för att använda din lokala tid.
# en 298c4b63
autoplay-has-no-words = Orden som autospel skulle använda är borta, så det är avstängt. En admin kan ställa in det igen med /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Jag kan lägga ut ett spel med 1, 3 eller 6 timmars mellanrum, eller en gång om dagen:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Det kommandot är till för admins i en grupp. Skicka det där.
# en 9476ffa2
exit-not-mine = Bara en admin kan avsluta ett spel som jag har startat, tills någon har spelat och det sedan har stått stilla i { $minutes } minuter.
# en 78f545e4
setting-autoplay = Autospel
# en 195fcbb6
setting-autoplay-posts = Inlägg
# en e909afd6
autoplay-choice-every =
    { $hours ->
        [one] Varje timme
       *[other] Var { $hours }:e timme
    }
