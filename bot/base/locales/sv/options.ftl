# en 34244685
variant-evil = Elak
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Djur
        [body] Kroppen
        [clothing] Kläder
        [countries] Länder
        [food] Mat
        [home] Hemmet
        [jobs] Yrken
        [music] Musik
        [nature] Natur
        [phrases] Fraser
        [programming] Programmering
        [school] Skola
        [sports] Sport
        [transport] Trafik
        [actions] Verb
        [art] Kultur
        [city] Staden
        [colors] Färger
        [drinks] Drycker
        [family] Familj
        [feelings] Känslor
        [games] Lekar
        [health] Hälsa
        [kitchen] Köket
        [numbers] Räkneord
        [people] Människor
        [plants] Växter
        [qualities] Egenskaper
        [science] Vetenskap
        [shopping] Shopping
        [technology] Teknik
        [time] Tid
        [tools] Verktyg
        [travel] Resor
        [weather] Väder
        [work] Arbete
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Lätt
        [medium] Medel
        [hard] Svår
        [adaptive] Anpassad
       *[other] { $name }
    }
