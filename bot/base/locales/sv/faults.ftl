# en eb8149c5
toast-fault = Något gick fel. Försök igen.
# en 4d3950a7
message-fault = Förlåt, något gick fel hos mig, så ingenting hände. Försök igen. Om det fortsätter rensar /exit{ $at } det som har fastnat här.
# en ba35e3b6
damaged-game = Ett spel här gick sönder hos mig, så jag fick avbryta det. Förlåt! /play{ $at } startar ett nytt.
# en 6d005507
damaged-run = En tävling eller annan ordserie gick sönder hos mig, så den är avbruten. Förlåt!
# en 9e0f284a
damaged-runner = Din del av en tävling eller annan ordserie gick sönder hos mig, så du kommer inte vidare i den. Förlåt! Det du har löst räknas ändå.
# en eac27415
damaged-settings = Några av chattens inställningar gick sönder hos mig och har återställts till standard. Förlåt! Titta gärna igenom /settings{ $at }.
# en ad998335
damaged-question = Jag har tappat bort vad jag frågade dig om. Förlåt! Börja gärna om.
# en 756cfedc
banned =
    { $who ->
        [chat] Den som driver boten har stängt av den här chatten. Jag svarar bara på /forgetme{ $at }.
       *[player] Den som driver boten har stängt av dig. Jag svarar bara på /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Några ord i din lista { $name } gick sönder hos mig och är borta. Förlåt! Skicka listan igen så kommer de tillbaka.
