# en 34244685
variant-evil = Злодей
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Животные
        [body] Тело
        [clothing] Одежда
        [countries] Страны
        [food] Еда
        [home] Дом
        [jobs] Профессии
        [music] Музыка
        [nature] Природа
        [phrases] Фразы
        [programming] Программирование
        [school] Школа
        [sports] Спорт
        [transport] Транспорт
        [actions] Действия
        [art] Искусство
        [city] Город
        [colors] Цвета
        [drinks] Напитки
        [family] Семья
        [feelings] Чувства
        [games] Игры
        [health] Здоровье
        [kitchen] Кухня
        [numbers] Числа
        [people] Люди
        [plants] Растения
        [qualities] Качества
        [science] Наука
        [shopping] Покупки
        [technology] Техника
        [time] Время
        [tools] Инструменты
        [travel] Путешествия
        [weather] Погода
        [work] Работа
        [list] Список
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Легко
        [medium] Средне
        [hard] Сложно
        [adaptive] Адаптивно
       *[other] { $name }
    }
