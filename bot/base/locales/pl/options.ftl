# en 34244685
variant-evil = Złośliwy
# en 2de8c7f8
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
        [actions] Czynności
        [art] Sztuka
        [city] Miasto
        [colors] Kolory
        [drinks] Napoje
        [family] Rodzina
        [feelings] Uczucia
        [games] Gry
        [health] Zdrowie
        [kitchen] Kuchnia
        [numbers] Liczby
        [people] Ludzie
        [plants] Rośliny
        [qualities] Cechy
        [science] Nauka
        [shopping] Zakupy
        [technology] Technika
        [time] Czas
        [tools] Narzędzia
        [travel] Podróże
        [weather] Pogoda
        [work] Praca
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
