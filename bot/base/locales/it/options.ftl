# en 34244685
variant-evil = Diabolico
# en 8e77e381
category-names =
    { $name ->
        [animals] Animali
        [body] Corpo
        [clothing] Vestiti
        [countries] Paesi
        [food] Cibo
        [home] Casa
        [jobs] Mestieri
        [music] Musica
        [nature] Natura
        [phrases] Frasi
        [programming] Programmazione
        [school] Scuola
        [sports] Sport
        [transport] Trasporti
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [adaptive] Adattiva
       *[other] { $name }
    }
