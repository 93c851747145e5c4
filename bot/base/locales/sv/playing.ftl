# en ba560b7f
game-goes-on = Spelet fortsätter.
# en 1beb7e33
nothing-to-cancel = Jag väntar inte på någon text från dig, och en knapp gör inget förrän du trycker på den. Skicka /exit{ $at } för att avsluta ett spel.
# en e7ff5214
exit-which = { $name }, du har ett ord som väntar här. Vad vill du göra?
# en 4ea7d170
options-unknown = Jag har inget alternativ som heter { $option }. Skriv något av de här efter /{ $command }{ $at }:
# en 25c3f72b
options-no-level = Den kategorin har inga ord på nivån { $level }. Prova en annan nivå, eller utelämna den.
# en f59a6f2c
options-categories = <b>Kategori:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Svårighet:</b> { $choices }
# en 669c5802
options-languages = <b>Språk:</b> { $choices }
# en d044d370
options-variants = <b>Läge:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, du sitter på bänken här, så det räknades inte.
# en c639078e
forget-wait = Jag håller fortfarande på att radera dina uppgifter. Försök igen om några sekunder.
# en dd94c546
ask-again = Mitt svar nämnde någon som sedan dess har raderat sina uppgifter. Fråga gärna igen.
# en 6966a57e
no-hints-here = Det här läget har inga tips.
# en e4235bb5
cooling-down = Ge de andra en chans: vänta { $seconds } s.
# en 5acaa59c
share-spent = Du har förbrukat din del av försöken, så du får stå över det här ordet medan andra spelar.
# en 1d21cd1d
on-the-bench = En admin har satt dig på bänken, så du kan inte spela i gruppen just nu.
# en 9ee1d1d9
thrown-out = Du är inte med i den gruppen längre.
# en 208efbcc
admins-only = Här kan bara admins göra det.
# en cea63b72
admins-only-there = Bara admins i den gruppen kan göra det.
# en 95536a15
could-not-check = Jag kunde inte kolla vem som är admin. Försök igen om en stund; det hjälper om jag blir admin i gruppen.
# en 045838a8
could-not-check-member = Jag kunde inte kolla att du är med i den gruppen. Försök igen om en stund; det hjälper om jag blir admin i gruppen.
# en 3677231c
members-only = Det är bara för gruppens medlemmar. Om du är anonym admin där, gör mig till admin så att jag kan se dig.
# en 0ec7effa
admin-unseen = Jag ser inte dig bland gruppens admins. Om du är anonym admin, gör mig till admin så att jag kan kolla.
# en 41d7e195
cannot-post-there = Jag kan inte skriva i den gruppen just nu.
# en 5856ab2a
not-in-this-topic = Jag spelar inte i den här tråden.
# en 9c02952f
guess-usage = Skriv din gissning efter kommandot: /guess{ $at } e
# en e9132314
use-the-buttons = Anonyma admins och kanaler kan gissa med knapparna.
# en aa8367b3
no-game = Inget spel pågår. /play{ $at } startar ett.
# en 1ae287a7
no-game-but-aside = Inget spel pågår, men ett är pausat: ta fram det med knappen ovanför. Eller skicka /play.
# en d4a04cec
no-game-but-race = Just nu pågår bara en tävling, och den spelas privat. Du går med via tävlingsinlägget, och /race{ $at } stop avslutar den.
# en a32ba971
game-is-aside = Det spelet är pausat. Ta fram det först.
# en aca7e89b
already-playing = Ett spel pågår redan.
# en 3a7e6ea9
exit-not-yours = Bara den som startade spelet eller en admin kan avsluta det. När det har stått stilla i { $minutes } minuter kan vem som helst göra det.
# en cf4d34e3
exit-too-soon = Det spelet är slut, och ett nytt har börjat. Vänta några sekunder om du vill avsluta det också.
# en 606e0b64
question-first = Svara på min fråga först, eller skicka /cancel.
# en 4588e69f
question-gone = Den frågan gäller inte längre, så jag gjorde inget med svaret.
# en 53b592f3
meant-for-last-game = Det spelet är slut. Skicka igen om du menade det nya.
# en d615d63c
option-not-here = Alternativet ”{ $option }” går inte att använda i det här läget.
# en a57560fd
button-expired = Den knappen fungerar inte längre.
# en 55181f51
question-not-yours = Den frågan är till någon annan.
# en 5f2b078c
word-reported = Tack! Jag har anmält ordet och ledtråden till den som driver boten.
# en 51e1c120
word-reported-already = Du har redan anmält det här ordet.
# en 963dcda6
slow-down = Det gick för fort för mig, så det räknades inte. Vänta några sekunder.
# en 646af49d
button-resume = Fortsätt spela
# en dc8a2bd1
button-switch = Ge upp och starta det nya
# en 98fa3d66
button-withdraw-word = Ta tillbaka mitt ord
# en f135d104
button-end-game = Avsluta pågående spel
# en 15e15c6d
button-report-word = ⚑ Anmäl ordet
# en 9baa996e
button-report-yes = Ja, anmäl det
# en b1d1fe15
word-report-ask = Är det något fel på { $word } eller ledtråden? Jag kan anmäla det till den som driver boten.
# en 59f615d6
word-report-again = Tryck igen för att anmäla ordet till den som driver boten.
