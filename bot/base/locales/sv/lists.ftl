# en e788e938
mode-study = Lista
# en ece61d29
about-list = Välj vilken lista /play{ $at } lista tar orden från, eller skicka en ny till mig privat.
# en 12fe586d
list-ask =
    Skicka listan för { $title }: ett ord eller en fras på varje rad, med en ledtråd efter ett semikolon om du vill.

    <i>vulkan; Ett berg som sprutar eld
    öken; Mycket torrt land</i>

    Är listan lång kan du ladda upp en text- eller CSV-fil på högst 1 MB och 20 000 ord.
# en 42247d63
list-waiting = Jag väntar på ordlistan för { $title }. Skicka den som text eller fil och spara den, eller skicka /cancel.
# en 36b63b1d
list-not-saved-yet = Inget sparas förrän du trycker på ”{ button-save }”.
# en 3a4b3edc
list-preview-adding = Läggs till i { $name }: { $count ->
        [one] { $count } ord
       *[other] { $count } ord
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } ord
       *[other] { $count } ord
    }
# en 2b03b9d8
list-save-first = Tryck på ”{ button-save }” under listan, eller skicka /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Vill du ta bort chattens lista med { $count } ord? Den går inte att få tillbaka.
       *[other] Vill du ta bort chattens lista med { $count } ord? Den går inte att få tillbaka.
    }
# en 670b5db3
list-empty = Jag hittade inget ord som går att spela.
# en 4dc7f60d
list-not-fetched = Jag kunde inte ladda ner filen.
# en 0c72220a
list-unchanged = Inget har ändrats. Skicka en annan lista, eller /cancel.
# en 5c22dcb5
list-more-notes = … och { $count } till.
# en 041127cc
list-timed-out = Jag har slutat vänta på din lista och har inte sparat något. Skicka den igen när du är redo.
# en bbff1289
list-withdrawn = { $name }, jag väntar inte längre på din ordlista.
# en fa584029
list-choose-columns = Hur ska listan börja? Varje knapp visar ett ord och sedan dess ledtråd.
# en b4fc7ba5
list-alphabets-fit = Bokstäverna passar flera alfabet. Mitt förslag: { $alphabet }. Under ”{ button-list-alphabet }” finns de andra: { $others }
# en b710fc7d
list-choose-alphabet = Vilket alfabet ska listan spelas med?
# en 837274d6
list-saved = Sparad: { list-heading }
# en 11886cf6
list-link =
    Alla som har den här länken kan spela igenom listan, och /report visar hur det gick för dem:
    { $link }
# en a5250bb1
list-link-closed = Länken är stängd.
# en 3679a8b5
list-how = Alla dina listor finns under /lists. Vill du använda den här i en grupp väljer du ”{ setting-list }” under /settings i gruppen.
# en 8eb6c35c
list-in-group = Nu är det den listan som gäller i { $title }. Alla dina listor finns under /lists.
# en ecf7056a
list-attached = 📚 { $name } är nu chattens lista: /play{ $at } lista. Listans ägare ser vem som missade vilket ord.
# en 8a40e2e2
list-detach-ask = Vill du ta bort { $name } ({ $count ->
        [one] { $count } ord
       *[other] { $count } ord
    }) från chatten? Ägaren har kvar listan.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Vill du radera den, med länk och resultat, här och i alla grupper? Det går inte att ångra.
# en 7e4cdfeb
list-which = Vilken lista? Skriv namnet efter ordet ”lista”:
# en 4468b8cc
list-ended = 📚 Det var listans sista ord. I nästa spel börjar den om.
# en e5880dfa
list-owner-sees = Listans ägare ser ditt namn och dina resultat. /forgetme tar bort dem.
# en 401294b9
list-full = { $name }, { $list } har resultat från { $limit } spelare, och fler får inte plats. Du kan spela listan, men ägaren ser inte dina resultat.
# en 80d86f23
list-name-ask = Skicka det nya namnet på { $title }.
# en 4453e866
list-name-waiting = Jag väntar på det nya namnet på { $title }. Skicka det som text, eller skicka /cancel.
# en 1bbf30c2
list-name-timed-out = Jag har slutat vänta på listans nya namn.
# en 87dfb7f6
lists-title = <b>Dina listor</b>
# en b94c3d27
lists-none = Du har ingen lista än.
# en 989fe331
lists-how = Skapa en genom att skicka ett kalkylark eller en textfil, eller klistra in minst tre rader: ett ord på varje, med en ledtråd om du vill.
# en 60e2a609
report-which = Vilken lista?
# en 7d35d6be
report-title = 📊 Rapport för { $name }
# en b991ec4d
report-empty = Ingen har spelat den än.
# en f101d266
report-word = { $word } · { $failed } av { $count } missade
# en 1d82c520
report-finished = Klara ({ $count }): { $names }
# en 701b725b
report-begun = Inte klara ({ $count }): { $names }
# en 8758f814
report-cut = Filen rymmer högst { $limit } resultat, så några spelare saknas.
# en a1f49763
report-full = Listan har resultat från { $limit } spelare, och fler får inte plats. Nya spelare kommer inte med, och får veta det. Spara den som en ny lista åt dem.
# en 2a45267b
report-columns = Namn, Ord, Omgångar, Missat, Tips
# en 9decf3c3
list-not-text = Det är inte en textfil eller arbetsbok som jag kan läsa. Spara den som .xlsx, CSV eller ren text.
# en 5890f0a7
list-unknown-format = Det är en webbsida, XML eller data som jag inte kan läsa som en lista. Spara filen som .xlsx, CSV eller ren text.
# en d86c952f
list-unpacks-too-big = Arbetsboken blir över { $megabytes } MB uppackad, eller sträcker sig över mer än en miljon celler. Kopiera orden till en ny.
# en dbbe044d
list-too-big = Filen är för stor. Gränsen är { $megabytes } MB.
# en 1addeca5
list-too-long = Listan är för lång. Gränsen är { $limit } ord.
# en 2fdc826a
line-is-heading = Den ser ut som en rubrik.
# en cd361b96
line-in-other-alphabet = Den passar inte listans alfabet och spelas med ett annat ({ $language }).
# en cfa624fb
line-is-duplicate = Den är likadan som rad { $line }.
# en 420ffba6
line-skipped = Rad { $line } hoppades över: { $why }
# en 26b6770d
line-taken = Rad { $line } togs med: { $why }
# en 5d074707
line-without-clue = Rad { $line } togs med utan ledtråd: { $why }
# en 5e57d22e
assumed-encoding = Jag antog att filen är kodad som { $name }. Om å, ä, ö eller accenter ser fel ut kan du spara den som UTF-8.
# en 55071727
assumed-every-cell = Jag antog att varje cell är ett ord och att ingen är en ledtråd.
# en 92250f4f
assumed-columns = Jag antog att orden står i kolumn { $word } och ledtrådarna i kolumn { $clue }.
# en 38b5fc6b
assumed-not-chinese = Kinesiska tecken går inte att gissa bokstav för bokstav, så jag tog orden från en annan kolumn. Under ”{ button-list-columns }” kan du byta.
# en 7c636d8f
assumed-sheet = Jag läste bladet ”{ $name }”.
# en 2588e1be
list-sheet-unread = Jag kunde inte läsa bladet ”{ $name }”. { $why }
# en 56575978
lists-busy = Jag läser fortfarande en annan lista, så jag tog inte emot den här. Skicka den igen om en minut.
# en 669e7bf4
lists-in-a-group = Listor skapar du i en privat chatt med mig. En admin väljer den här chattens lista under ”{ setting-list }” i /settings{ $at }.
# en fb7ac446
list-none-here = Det finns ingen sådan lista här. Skicka en till mig privat, eller välj ”{ setting-list }” under /settings{ $at }.
# en 6984b1bd
list-limit = Du har { $limit } listor, och fler går inte. Radera en under /lists och spara sedan den här.
# en b02f9cd3
list-paste-too-long = Texten är för lång. Gränsen är { $limit } tecken. Skicka den som en fil.
# en edf2c0c8
list-superseded = En nyare lista har ersatt den där. Använd knapparna under den nya.
# en 5dc6a340
list-gone = Den listan finns inte längre.
# en 6b24a0f2
list-closed = Listans ägare har stängt länken.
# en 24c37c7d
list-deleted = Listan är raderad.
# en 65e3a382
setting-list = Egen lista
# en 612678f0
see-below = Se mitt meddelande nedan.
# en 9d6326b0
button-back = ‹ Tillbaka
# en 1a743e3c
button-save = Spara
# en eacf4662
button-list-update = Uppdatera { $name }
# en 16489ce8
button-list-other = På annat sätt…
# en 2e820605
button-list-edit = ✏️ Ändra ord
# en 84597250
button-undo = ↩ Ångra
# en ad30d6d0
button-list-swap = ⇄ Byt plats
# en c1731eb8
button-list-columns = Kolumner…
# en 01385709
button-list-alphabet = Alfabet…
# en 37515f34
button-list-notes = Överhoppade rader
# en d080ce4e
button-list-every-cell = Varje cell är ett ord
# en 087e6aa2
button-list-no-clues = { $word } (utan ledtråd)
# en 0902666c
button-list-report = Rapport
# en 3f716b40
button-list-action =
    { $name ->
        [add] Lägg till ord
        [rename] Byt namn
        [download] Ladda ner
        [close] Stäng länken
        [open] Öppna länken
        [delete] Radera
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Ändra ordet
        [remove] Ta bort ordet
        [clue] Lägg till ledtråd
        [reclue] Ändra ledtråden
        [unclue] Ta bort ledtråden
       *[other] { $name }
    }
# en 464dc721
list-doubt = Jag kan läsa listan på flera sätt. Vilket är rätt? Varje knapp visar ett ord och sedan dess ledtråd.
# en 202f9a53
list-bad-date = Cell { $cell } innehåller ett datum utanför det giltiga intervallet. Rätta det, eller formatera det som text.
# en 5c1d6be8
list-no-such-part = Det bladet, den raden eller den kolumnen finns inte i listan.
# en b2c8e8b8
line-is-no-entry = Den är inte ett av listans ord.
# en e400c124
line-is-hidden = Den är dold i bladet.
# en c6cbd24b
line-has-alternatives = Den har flera alternativ, och jag tog det första.
# en b7603153
line-and-more = (Och { $count } till av samma slag.)
# en e9eec80c
list-is-like = Det ser ut som en ny version av din lista { $name }. Om du uppdaterar den behåller du länk och resultat; ”{ button-save }” skapar en lista till.
# en e4dbfe51
list-is-same = Din lista { $name } har redan precis de här orden.
# en 66feaf53
list-look-again = Listan har ändrats under tiden. Titta en gång till.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Då tas { $count } ord bort från listan. Vill du fortsätta?
       *[other] Då tas { $count } ord bort från listan. Vill du fortsätta?
    }
# en 40c64f43
list-saved-already = Den är sparad.
# en b1c52520
list-no-change = Inget har ändrats.
# en e2aac577
list-undo-late = Det är inte längre den senaste ändringen, så jag har inte ångrat den.
# en 26886e55
list-last-word = En lista måste ha minst ett ord. Du kan radera hela listan i stället.
# en a9fa92e6
list-worn-out = En lista kan ha haft högst { $limit } ord totalt, de borttagna inräknade. Spara de här som en ny lista.
# en 255a43c7
list-tap-a-word = Tryck på ett ord för att ändra eller ta bort det.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } ändrat
       *[other] { $count } ändrade
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } tillagt
       *[other] { $count } tillagda
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } borttaget
       *[other] { $count } borttagna
    }
# en 83750941
word-ask = Skicka rätt stavning av { $title }. Resultaten följer med ordet.
# en 989f2cc0
word-waiting = Jag väntar på rätt stavning av { $title }. Skicka den som text, eller skicka /cancel.
# en d977dc37
word-clue-ask = Skicka ledtråden till { $title }.
# en 87498245
word-clue-waiting = Jag väntar på ledtråden till { $title }. Skicka den som text, eller skicka /cancel.
# en e46b03a3
word-timed-out = Jag har slutat vänta, och ordet är som det var.
# en 1916eed2
word-is-there = Det ordet finns redan i listan.
# en 3fbbaf5d
word-gone = Det ordet finns inte längre i listan.
# en 583d251c
word-remove-ask = Vill du ta bort { $word }? Det försvinner också från rapporten och allas övningar.
# en 5368c08f
word-mended = ✏️ Listans ägare har rättat ordet, så det börjar om.
# en f1fae65d
words-alphabet = alfabet: { $name }
# en e899c09d
word-loses-clue = { $word } blir av med sin ledtråd
# en ebf4937e
list-has-them = Alla de här finns redan i listan.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } ord saknar ledtråd, så jag använder min egen.
       *[other] { $count } ord saknar ledtråd, så jag använder mina egna.
    }
# en ba94fd69
list-translated = Översättningar ({ $language }) som ledtrådar: { $count } av { $total }.
# en 6d5a1f1f
list-translate-into = Vilket språk ska ledtrådarna vara på?
# en 11646f5f
button-list-translate = Översättning som ledtråd
# en e983a469
button-list-translate-other = Översätt till annat språk
# en 25615507
button-list-no-borrow = Lämna dem utan ledtrådar
# en 8eaf1244
button-list-borrow = Använd botens ledtrådar
