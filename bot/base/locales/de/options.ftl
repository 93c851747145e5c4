# en 34244685
variant-evil = Fies
# en 2de8c7f8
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
        [actions] Tätigkeiten
        [art] Kunst
        [city] Stadt
        [colors] Farben
        [drinks] Getränke
        [family] Familie
        [feelings] Gefühle
        [games] Spiele
        [health] Gesundheit
        [kitchen] Küche
        [numbers] Zahlen
        [people] Menschen
        [plants] Pflanzen
        [qualities] Merkmale
        [science] Wissenschaft
        [shopping] Einkaufen
        [technology] Technik
        [time] Zeit
        [tools] Werkzeug
        [travel] Reisen
        [weather] Wetter
        [work] Arbeit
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
