variant-evil = Evil
category-names =
    { $name ->
        [animals] Animals
        [body] Body
        [clothing] Clothing
        [countries] Countries
        [food] Food
        [home] Home
        [jobs] Jobs
        [music] Music
        [nature] Nature
        [phrases] Phrases
        [programming] Programming
        [school] School
        [sports] Sports
        [transport] Transport
        [actions] Actions
        [art] Art
        [city] City
        [colors] Colors
        [drinks] Drinks
        [family] Family
        [feelings] Feelings
        [games] Games
        [health] Health
        [kitchen] Kitchen
        [numbers] Numbers
        [people] People
        [plants] Plants
        [qualities] Qualities
        [science] Science
        [shopping] Shopping
        [technology] Technology
        [time] Time
        [tools] Tools
        [travel] Travel
        [weather] Weather
        [work] Work
        [list] List
       *[other] { $name }
    }
difficulty-names =
    { $name ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [adaptive] Adaptive
       *[other] { $name }
    }
