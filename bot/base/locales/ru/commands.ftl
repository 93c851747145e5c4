# en 046a98d3
command-play =
    { $where ->
        [private] играть; попробуй <code>/play животные сложно</code> или <code>/play злодей</code>
        [group] играть
       *[menu] Начать игру или вернуться к ней
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] бросить вызов
        [group] загадать
       *[menu] Загадать слово другим
    }
# en a841db83
command-guess =
    { $where ->
        [group] сделать ход
       *[menu] Назвать букву или всё слово
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] помощь за попытку
        [group] подсказка
       *[menu] Потратить попытку на подсказку или букву
    }
# en 89689574
command-settings =
    { $where ->
        [private] язык и другое
        [group] админам
       *[menu] Язык, сложность и другое
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] игры по расписанию (админам)
       *[menu] Игры по расписанию
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] часовой пояс чата (админам)
       *[menu] Выбрать часовой пояс чата
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] отстранить игрока (админам)
       *[menu] Отстранить игрока
    }
# en 72649247
command-unbench =
    { $where ->
        [group] вернуть игрока (админам)
       *[menu] Вернуть игрока
    }
# en f14c269a
command-daily =
    { $where ->
        [private] слово дня
        [group] слово дня
       *[menu] Слово дня, одно на всех
    }
# en f03497c4
command-match =
    { $where ->
        [group] по очереди
       *[menu] Три раунда, ходы по очереди
    }
# en 24db923c
command-party =
    { $where ->
        [group] десять быстрых слов для всех
       *[menu] Десять быстрых слов для всех
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] одни слова на всех, каждый в личке
       *[menu] Одни и те же пять слов для всех, в личке
    }
# en 11053d64
command-duel =
    { $where ->
        [private] пять слов против друга
       *[menu] Пять слов против друга
    }
# en 2313e867
command-review =
    { $where ->
        [private] разбор игры
        [group] разбор
       *[menu] Разбор последней игры
    }
# en 433397d3
command-learn =
    { $where ->
        [private] учить язык
       *[menu] Учить язык, по несколько слов за раз
    }
# en 782617d7
command-practice =
    { $where ->
        [private] повторить трудные слова
       *[menu] Повторить слова, которые не получились
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] твои списки слов
       *[menu] Твои списки слов
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] классы и задания
       *[menu] Твои классы и задания
    }
# en 9150bc86
command-report =
    { $where ->
        [private] результаты других по твоим спискам
       *[menu] Результаты других по твоим спискам
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] счёт
        [group] счёт
       *[menu] Показать счёт
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] сдаться
        [group] закончить
       *[menu] Закончить игру
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] удалить данные
       *[menu] Удалить мои данные
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Как играть
    }
# en b957fb5d
bot-description = Виселица — в одиночку или всей группой. Я загадываю слово, а ты отгадываешь его по буквам. А ещё у меня есть слово дня, вечеринки, языковые курсы и домашние задания для классов.
# en aebac017
bot-short-description = Виселица — в одиночку или всей группой, со словом дня и языковыми курсами.
