# en 1843d602
settings-title =
    <b>Налаштування</b>
    Зміни діють із наступної гри.
# en 69631c66
about-language = Мова моїх повідомлень, а також слів, якщо для них не вибрано іншої.
# en 98b77b49
about-word-language = Мова лише для слів, щоб її вивчати. Мої повідомлення не зміняться.
# en 7db1b70c
about-clues = Коли з'являється підказка до слова. Зазвичай вона відкривається безкоштовно, коли лишається дві спроби, але в легких іграх і твоїх списках її видно одразу.
# en a3d7e2f0
about-attempts = Скільки промахів означають поразку.
# en b4689e84
about-difficulty = Наскільки важко відгадати слова. «Адаптивно» зважає на твої результати й прагне трьох перемог із чотирьох.
# en 78a5c030
about-category = На яку тему будуть слова.
# en 70c213b6
about-strict-accents = Якщо ввімкнено, літера з діакритичним знаком має власну кнопку, і звичайна літера її не відкриває.
# en a6da0dec
about-starters = Хто може починати гру.
# en 1e666d15
about-typed-guesses = Якщо вимкнено, зараховуються лише кнопки та /guess{ $at }.
# en a7788bbd
about-cool-down = Коли ходи зробили вже двоє, після промаху чи підказки треба зачекати 5 секунд.
# en 4bd89d3a
about-fair-share = Один гравець може витратити половину спроб у грі. Далі він чекає, доки грають інші.
# en 6017e435
about-clean-words = Якщо ввімкнено, я не приймаю таємних слів і підказок з образами чи лайкою та не показую таких ходів.
# en 97de0fec
about-topics = Де можна починати ігри. Щоб вибрати гілку, відкрий у ній /settings{ $at }.
# en 7335e6a8
setting-word-language = Мова слів
# en d88b9d33
setting-clues = Підказки
# en 57422549
setting-attempts = Спроби
# en 0e59fb33
setting-difficulty = Складність
# en 4ddf22d2
setting-category = Категорія
# en 7f200403
setting-strict-accents = Точна діакритика
# en 3621cc76
setting-starters = Хто починає гру
# en 5ac60107
setting-typed-guesses = Літери текстом
# en 752e7383
setting-cool-down = Пауза
# en 05b28e75
setting-fair-share = Чесна частка
# en 5fc0f3d2
setting-clean-words = Без лайки
# en 4f42b68f
setting-topics = Гілки
# en 5d8bb912
settings-saved = Збережено
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Будь-яка
        [same] Та сама
        [on] Увімк.
        [off] Вимк.
        [everyone] Усі
        [admins] Адміни
        [nobody] Ніхто
        [none] Немає
        [all-topics] Усі
        [add-topic] Додати цю гілку
        [only-topic] Лише ця гілка
        [remove-topic] Прибрати цю гілку
        [send-list] Надіслати список
        [own-list] Один із моїх списків…
        [remove-list] Прибрати список
        [reset] Так, стерти результати
        [with-autoplay] З автогрою
        [board] Поля
        [race] Перегони
        [party] Вечірки
        [table] Таблиця дня
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Слова
        [rules] Правила
        [conduct] Дозволи
        [time] Розклад
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Як зазвичай
        [shown] Видно одразу
        [late] Під кінець
        [hint] За спробу
        [off] Вимк.
       *[other] { $name }
    }
