# en 7d0a70be
terminal-menu = Skriv "spela" för att starta ett spel, "resultat" för att se ställningen eller "avsluta" för att sluta:
# en d1ace14e
terminal-unknown = Det är inget av alternativen.
# en 6bc6d1c3
terminal-guess = Din gissning (eller "tips"):
# en 13ff05fa
terminal-secret = Hemligt ord (det visas inte):
# en 91da9dce
terminal-command =
    { $name ->
        [play] spela
        [results] resultat
        [exit] avsluta
        [hint] tips
       *[other] { $name }
    }
