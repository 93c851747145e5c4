# en 34244685
variant-evil = Złośliwy
# en 8e77e381
category-names =
    { $name ->
        [animals] Zwierzęta
        [body] Ciało
        [clothing] Ubrania
        [countries] Kraje
        [food] Jedzenie
        [home] Dom
        [jobs] Zawody
        [music] Muzyka
        [nature] Przyroda
        [phrases] Wyrażenia
        [programming] Programowanie
        [school] Szkoła
        [sports] Sport
        [transport] Transport
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Łatwy
        [medium] Średni
        [hard] Trudny
        [adaptive] Adaptacyjny
       *[other] { $name }
    }
