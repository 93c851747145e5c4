# en 1843d602
settings-title =
    <b>Inställningar</b>
    Ändringar gäller från nästa spel.
# en 69631c66
about-language = Språket i mina meddelanden, och i orden om du inte väljer ett annat för dem.
# en 98b77b49
about-word-language = Byter språk bara på orden, om du vill lära dig ett nytt. Mina meddelanden ändras inte.
# en 7db1b70c
about-clues = När ordets ledtråd visas. Vanligtvis kommer den gratis när två försök återstår, men i lätta spel och dina egna listor visas den från början.
# en a3d7e2f0
about-attempts = Hur många missar som krävs för att förlora.
# en b4689e84
about-difficulty = Hur svåra orden är att lista ut. Anpassad följer dina resultat och siktar på tre vinster av fyra.
# en 78a5c030
about-category = Vad orden handlar om.
# en 70c213b6
about-strict-accents = När det är på har en bokstav med accent en egen knapp, och den vanliga bokstaven avslöjar den inte.
# en a6da0dec
about-starters = Vem som får starta ett spel.
# en 1e666d15
about-typed-guesses = När det är av räknas bara knapparna och /guess{ $at }.
# en a7788bbd
about-cool-down = När två personer har gissat får den som just missade eller tog ett tips vänta i 5 sekunder.
# en 4bd89d3a
about-fair-share = En spelare får förbruka hälften av försöken i ett spel, och får sedan vänta så länge andra spelar.
# en 6017e435
about-clean-words = När det är på stoppar jag hemliga ord och ledtrådar med skällsord eller snusk, och jag visar inte sådana gissningar.
# en 97de0fec
about-topics = Var spel får startas. Öppna /settings{ $at } i en tråd för att välja den.
# en 7335e6a8
setting-word-language = Ordens språk
# en d88b9d33
setting-clues = Ledtrådar
# en 57422549
setting-attempts = Försök
# en 0e59fb33
setting-difficulty = Svårighet
# en 4ddf22d2
setting-category = Kategori
# en 7f200403
setting-strict-accents = Exakta accenter
# en 3621cc76
setting-starters = Vem startar spel
# en 5ac60107
setting-typed-guesses = Skrivna bokstäver
# en 752e7383
setting-cool-down = Väntetid
# en 05b28e75
setting-fair-share = Rättvis andel
# en 5fc0f3d2
setting-clean-words = Vårdat språk
# en 4f42b68f
setting-topics = Trådar
# en 5d8bb912
settings-saved = Sparat
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Blandat
        [same] Samma
        [on] På
        [off] Av
        [everyone] Alla
        [admins] Admins
        [nobody] Ingen
        [none] Ingen
        [all-topics] Alla
        [add-topic] Lägg till tråden
        [only-topic] Bara den här tråden
        [remove-topic] Ta bort tråden
        [send-list] Skicka en lista
        [own-list] En av mina listor…
        [remove-list] Ta bort listan
        [reset] Ja, radera resultaten
        [with-autoplay] Med autospel
        [board] Spelplaner
        [race] Tävlingar
        [party] Ordfester
        [table] Dagens tabell
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Ord
        [rules] Regler
        [conduct] Behörighet
        [time] Schema
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Som vanligt
        [shown] Från början
        [late] Mot slutet
        [hint] Mot ett försök
        [off] Av
       *[other] { $name }
    }
