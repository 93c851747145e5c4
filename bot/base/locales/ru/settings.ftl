# en 1843d602
settings-title =
    <b>Настройки</b>
    Изменения действуют со следующей игры.
# en 69631c66
about-language = Язык моих сообщений, а также слов, если для них не выбран другой.
# en 98b77b49
about-word-language = Только язык слов, для тех, кто его учит. Язык моих сообщений не меняется.
# en 7db1b70c
about-clues = Когда появляется подсказка. Обычно она открывается бесплатно, когда остаются две попытки, но в лёгких играх и своих списках видна сразу.
# en a3d7e2f0
about-attempts = После скольких промахов игра проиграна.
# en b4689e84
about-difficulty = Насколько трудны слова. «Адаптивно» следит за результатами и ведёт к трём победам из четырёх.
# en 78a5c030
about-category = На какую тему слова.
# en 70c213b6
about-strict-accents = Если включено, у буквы со значком (например, Ё) своя кнопка, и обычная буква её не открывает.
# en a6da0dec
about-starters = Кто может начать игру.
# en 1e666d15
about-typed-guesses = Если выключено, работают только кнопки и /guess{ $at }.
# en a7788bbd
about-cool-down = Когда угадывают хотя бы двое, после своего промаха или подсказки нужно подождать 5 секунд.
# en 4bd89d3a
about-fair-share = Один игрок может потратить половину попыток. Потом он ждёт, пока играют другие.
# en 6017e435
about-clean-words = Если включено, я не принимаю загаданные слова и подсказки с матом или оскорблениями и не показываю такие ответы.
# en 97de0fec
about-topics = Где можно начинать игры. Чтобы выбрать тему, открой в ней /settings{ $at }.
# en 7335e6a8
setting-word-language = Язык слов
# en d88b9d33
setting-clues = Подсказки
# en 57422549
setting-attempts = Попытки
# en 0e59fb33
setting-difficulty = Сложность
# en 4ddf22d2
setting-category = Категория
# en 7f200403
setting-strict-accents = Строгие буквы (Ё)
# en 3621cc76
setting-starters = Кто начинает
# en 5ac60107
setting-typed-guesses = Ходы текстом
# en 752e7383
setting-cool-down = Пауза
# en 05b28e75
setting-fair-share = Доля попыток
# en 5fc0f3d2
setting-clean-words = Без брани
# en 4f42b68f
setting-topics = Темы
# en 5d8bb912
settings-saved = Сохранено
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Любая
        [same] Тот же
        [on] Вкл.
        [off] Выкл.
        [everyone] Все
        [admins] Админы
        [nobody] Никто
        [none] Нет
        [all-topics] Все
        [add-topic] Добавить эту тему
        [only-topic] Только эта тема
        [remove-topic] Убрать эту тему
        [send-list] Прислать список
        [own-list] Один из моих списков…
        [remove-list] Удалить список
        [reset] Да, стереть очки
        [with-autoplay] С автоигрой
        [board] Поля
        [race] Гонки
        [party] Вечеринки
        [table] Таблица дня
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Слова
        [rules] Правила
        [conduct] Разрешения
        [time] Расписание
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Как обычно
        [shown] Видны сразу
        [late] Ближе к концу
        [hint] За попытку
        [off] Выкл.
       *[other] { $name }
    }
