# en 34244685
variant-evil = Злодей
# en 8e77e381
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
