# en d1b60e7f
mode-party = 🎉 Ordfest
# en f73190c6
party-rules = <i>Alla får vara med. Dina missar är dina egna: efter { $misses } står du över ordet. En bokstav ger 1 poäng och en miss kostar 1, men hela ordet ger { $points } plus 1 för varje lucka.</i>
# en ae560183
party-waits = ⏱ Klockan startar vid första gissningen.
# en a5b3d4d1
party-time = ⏱ Mindre än { $seconds } s kvar
# en 0cfae14e
party-last-word = Förra ordet var { $word }.
# en 53de804e
party-last-solved = { $name } tog förra ordet, { $word }.
# en 8915136e
party-solved = 🎉 { $name } tog det! Ordet var { $word }.
# en 113a77c3
party-time-up = ⌛ Tiden är ute. Ordet var { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Tack för den här ordfesten!</b>
# en 54ca4630
party-fizzled = <b>Ingen gissar, så ordfesten är slut.</b>
# en 6466beb9
party-stopped = <b>Ordfesten avslutades i förtid. Den som avslutade den får ingen placering.</b>
# en 1d6c581c
party-too-late = Det ordet är redan avgjort. Det var { $word }.
# en 7c982a35
party-needs-group = En ordfest kräver en grupp. Lägg till mig i en och skicka /party där.
# en f760eccc
party-not-yours = Bara den som startade ordfesten eller en admin kan avsluta den.
# en 2ed0cf69
party-sitting-out = Du har slut på missar, så du får stå över det här ordet. På nästa är du med igen.
# en dde0dd56
party-ruled-out = Bokstäverna hittills utesluter det ordet, så det kostar inget.
# en 76c7c384
call = 🎉 Det är ordfest i { $title }. Kom och spela!
# en 9bbbf881
call-last = Du har inte kommit på ett tag, så det här är min sista inbjudan. Tryck på ”Bjud in mig” efter en ordfest om du vill ha fler.
# en ed2ab074
call-stopped = Jag bjuder inte in dig till den gruppens ordfester.
# en 5f3d6946
call-limit = Jag kan bjuda in högst { $members } medlemmar i en grupp, och dig till högst { $groups } grupper.
# en 86a3111d
calls-on = 🔔 Jag skickar en inbjudan hit när en ordfest börjar, högst en gång var tredje timme. Jag slutar efter { $limit } inbjudningar om du inte kommer. Tryck på en grupp för att stoppa inbjudningarna dit.
# en bdfb3cbd
calls-none = Jag bjuder inte in dig till några ordfester. Tryck på ”Bjud in mig” efter en ordfest i din grupp, så gör jag det.
# en 235ab23b
autoplay-now-posts-party = Varje inlägg är en ordfest med tio ord, som väntar på första gissningen.
# en 7349cf94
button-party-again = 🎉 En ordfest till
# en ad127920
button-call-me = 🔔 Bjud in mig
# en d39e45c5
button-call-stop = Sluta bjuda in mig
# en 025607a7
button-go-there = Gå dit
