# en 34244685
variant-evil = Malvado
# en 8e77e381
category-names =
    { $name ->
        [animals] Animales
        [body] Cuerpo
        [clothing] Ropa
        [countries] Países
        [food] Comida
        [home] Hogar
        [jobs] Oficios
        [music] Música
        [nature] Naturaleza
        [phrases] Frases
        [programming] Programación
        [school] Escuela
        [sports] Deportes
        [transport] Transporte
        [list] Lista
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [adaptive] Adaptativa
       *[other] { $name }
    }
