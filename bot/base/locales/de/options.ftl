# en 34244685
variant-evil = Fies
# en 8e77e381
category-names =
    { $name ->
        [animals] Tiere
        [body] Körper
        [clothing] Kleidung
        [countries] Länder
        [food] Essen
        [home] Zuhause
        [jobs] Berufe
        [music] Musik
        [nature] Natur
        [phrases] Redewendungen
        [programming] Programmierung
        [school] Schule
        [sports] Sport
        [transport] Verkehr
        [list] Liste
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [adaptive] Adaptiv
       *[other] { $name }
    }
