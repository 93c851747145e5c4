# en 046a98d3
command-play =
    { $where ->
        [private] starta eller fortsätt; prova <code>/play djur svår</code> eller <code>/play elak</code>
        [group] starta eller fortsätt
       *[menu] Starta ett spel eller ta fram spelplanen
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] utmana en kompis
        [group] välj ett ord
       *[menu] Välj ett ord som andra får gissa
    }
# en a841db83
command-guess =
    { $where ->
        [group] gissa
       *[menu] Gissa en bokstav eller hela ordet
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] kostar ett försök
        [group] få ett tips
       *[menu] Byt ett försök mot en ledtråd eller bokstav
    }
# en 89689574
command-settings =
    { $where ->
        [private] språk med mera
        [group] för admins
       *[menu] Språk, svårighet med mera
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] spel som startar av sig själva (admins)
       *[menu] Spel som startar av sig själva
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] chattens tidszon (admins)
       *[menu] Ställ in chattens tidszon
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] sätt någon på bänken (admins)
       *[menu] Stäng av någon från spelet här
    }
# en 72649247
command-unbench =
    { $where ->
        [group] låt någon spela igen (admins)
       *[menu] Låt någon spela igen
    }
# en f14c269a
command-daily =
    { $where ->
        [private] dagens ord
        [group] dagens ord
       *[menu] Dagens ord, samma för alla
    }
# en f03497c4
command-match =
    { $where ->
        [group] turas om
       *[menu] Tre ronder där ni turas om
    }
# en 24db923c
command-party =
    { $where ->
        [group] tio snabba ord för alla
       *[menu] Tio snabba ord för alla
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] samma ord, var och en för sig
       *[menu] Samma fem ord för alla, privat
    }
# en 11053d64
command-duel =
    { $where ->
        [private] fem ord mot en kompis
       *[menu] Fem ord mot en kompis
    }
# en 2313e867
command-review =
    { $where ->
        [private] hur bra du spelade
        [group] analys
       *[menu] Se en analys av det senaste spelet
    }
# en 433397d3
command-learn =
    { $where ->
        [private] lär dig ett språk
       *[menu] Lär dig ett språk, några ord i taget
    }
# en 782617d7
command-practice =
    { $where ->
        [private] öva på ord du missat
       *[menu] Spela orden du missade en gång till
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] dina egna ord
       *[menu] Dina egna ordlistor
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] klasser och läxor
       *[menu] Dina klasser och läxor
    }
# en 9150bc86
command-report =
    { $where ->
        [private] hur andra klarade dina listor
       *[menu] Hur andra klarade dina listor
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] resultat
        [group] resultat
       *[menu] Visa resultaten
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] ge upp
        [group] avsluta spelet
       *[menu] Avsluta spelet
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] radera dina uppgifter
       *[menu] Radera mina uppgifter
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Så spelar du
    }
# en b957fb5d
bot-description = Hänga gubbe, på egen hand eller med en hel grupp. Jag tänker på ett ord och du listar ut det, bokstav för bokstav. Jag har också dagens ord, ordfester, språkkurser och läxor för klasser.
# en aebac017
bot-short-description = Hänga gubbe, på egen hand eller med en hel grupp, med dagens ord och språkkurser.
