# en 34244685
variant-evil = Malvado
# en 8e77e381
category-names =
    { $name ->
        [animals] Animais
        [body] Corpo
        [clothing] Roupas
        [countries] Países
        [food] Comida
        [home] Casa
        [jobs] Profissões
        [music] Música
        [nature] Natureza
        [phrases] Expressões
        [programming] Programação
        [school] Escola
        [sports] Esportes
        [transport] Transporte
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [adaptive] Adaptativa
       *[other] { $name }
    }
