# en 34244685
variant-evil = Diabolique
# en 8e77e381
category-names =
    { $name ->
        [animals] Animaux
        [body] Corps
        [clothing] Vêtements
        [countries] Pays
        [food] Nourriture
        [home] Maison
        [jobs] Métiers
        [music] Musique
        [nature] Nature
        [phrases] Expressions
        [programming] Programmation
        [school] École
        [sports] Sports
        [transport] Transports
        [list] Liste
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [adaptive] Adaptatif
       *[other] { $name }
    }
