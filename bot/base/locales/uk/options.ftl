# en 34244685
variant-evil = Лиходій
# en 8e77e381
category-names =
    { $name ->
        [animals] Тварини
        [body] Тіло
        [clothing] Одяг
        [countries] Країни
        [food] Їжа
        [home] Дім
        [jobs] Професії
        [music] Музика
        [nature] Природа
        [phrases] Вислови
        [programming] Програмування
        [school] Школа
        [sports] Спорт
        [transport] Транспорт
        [list] Список
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Легко
        [medium] Середньо
        [hard] Складно
        [adaptive] Адаптивно
       *[other] { $name }
    }
