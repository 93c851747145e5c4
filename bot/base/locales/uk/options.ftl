# en 34244685
variant-evil = Лиходій
# en 2de8c7f8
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
        [actions] Дії
        [art] Мистецтво
        [city] Місто
        [colors] Кольори
        [drinks] Напої
        [family] Родина
        [feelings] Почуття
        [games] Ігри
        [health] Здоров'я
        [kitchen] Кухня
        [numbers] Числа
        [people] Люди
        [plants] Рослини
        [qualities] Якості
        [science] Наука
        [shopping] Покупки
        [technology] Техніка
        [time] Час
        [tools] Інструменти
        [travel] Подорожі
        [weather] Погода
        [work] Робота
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
