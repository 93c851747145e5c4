# en 34244685
variant-evil = Malvado
# en 2de8c7f8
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
        [actions] Acciones
        [art] Arte
        [city] Ciudad
        [colors] Colores
        [drinks] Bebidas
        [family] Familia
        [feelings] Emociones
        [games] Juegos
        [health] Salud
        [kitchen] Cocina
        [numbers] Números
        [people] Personas
        [plants] Plantas
        [qualities] Cualidades
        [science] Ciencia
        [shopping] Compras
        [technology] Tecnología
        [time] Tiempo
        [tools] Herramientas
        [travel] Viajes
        [weather] Clima
        [work] Trabajo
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
