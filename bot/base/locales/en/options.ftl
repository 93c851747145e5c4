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
