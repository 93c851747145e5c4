# en 62deda4b
welcome-private = Det här är <b>Hänga gubbe</b>: jag tänker på ett ord och du listar ut det, bokstav för bokstav, innan teckningen är klar. Tryck på Spela, eller skicka /help för att se allt annat.
# en cf25867d
welcome-group =
    Hej! Jag spelar <b>Hänga gubbe</b> med hela gruppen: jag tänker på ett ord och ni listar ut det tillsammans.
    /play{ $at } ger er ett ord, och /party{ $at } tio ord på tid.
# en 160d7573
help-private =
    <b>Så spelar du</b>
    Tryck på eller skriv en bokstav, eller skriv hela ordet. Varje miss kostar ett försök.
# en 1d48e85f
help-add-me = Lägg till mig i en grupp så kan ni spela tillsammans.
# en 81bfc29f
help-group-only = De här är för grupper. /help visar kommandona för den här chatten.
# en 61a94a47
help-group =
    <b>Så spelar ni</b>
    Alla gissar på samma ord. Tryck på en bokstav eller svara på spelplanen. Varje miss kostar ett försök.
# en 41f5cbec
language-kept = Jag använder samma språk här som den första spelaren: { $language }. En admin kan ändra det.
# en f94f71c5
setting-language = Språk
# en 44ce9575
button-all-commands = Alla kommandon
# en b7620db8
button-daily-word = 📅 Dagens ord
# en 908c7bb1
button-add-me = 👥 Lägg till i en grupp
# en 5aa35cbb
button-evening = 🌙 Spela varje kväll
