# en 046a98d3
command-play =
    { $where ->
        [private] почати чи продовжити; спробуй <code>/play тварини складно</code> або <code>/play лиходій</code>
        [group] почати чи продовжити
       *[menu] Почати гру або повернути поле
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] загадати слово другові
        [group] загадати слово
       *[menu] Загадати слово іншим
    }
# en a841db83
command-guess =
    { $where ->
        [group] зробити хід
       *[menu] Назвати літеру або все слово
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] коштує спробу
        [group] взяти підказку
       *[menu] Витратити спробу на підказку чи літеру
    }
# en 89689574
command-settings =
    { $where ->
        [private] мова та інше
        [group] для адмінів
       *[menu] Мова, складність та інше
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] ігри, що починаються самі (адміни)
       *[menu] Ігри, що починаються самі
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] часовий пояс чату (адміни)
       *[menu] Вибрати часовий пояс чату
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] відсторонити від гри (адміни)
       *[menu] Відсторонити когось від гри тут
    }
# en 72649247
command-unbench =
    { $where ->
        [group] повернути до гри (адміни)
       *[menu] Повернути когось до гри
    }
# en f14c269a
command-daily =
    { $where ->
        [private] слово дня
        [group] слово дня
       *[menu] Слово дня, одне для всіх
    }
# en f03497c4
command-match =
    { $where ->
        [group] грати по черзі
       *[menu] Три раунди, ходи по черзі
    }
# en 24db923c
command-party =
    { $where ->
        [group] десять швидких слів для всіх
       *[menu] Десять швидких слів для всіх
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] ті самі слова, кожному в особистому чаті
       *[menu] Ті самі п'ять слів кожному в особистому чаті
    }
# en 11053d64
command-duel =
    { $where ->
        [private] п'ять слів проти друга
       *[menu] П'ять слів проти друга
    }
# en 2313e867
command-review =
    { $where ->
        [private] розбір твоєї гри
        [group] розбір гри
       *[menu] Розбір останньої гри
    }
# en 433397d3
command-learn =
    { $where ->
        [private] вивчати мову
       *[menu] Вивчати мову, по кілька слів за раз
    }
# en 782617d7
command-practice =
    { $where ->
        [private] невідгадані слова ще раз
       *[menu] Повторити невідгадані слова
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] твої власні слова
       *[menu] Твої списки слів
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] класи й завдання
       *[menu] Твої класи й завдання
    }
# en 9150bc86
command-report =
    { $where ->
        [private] як інші пройшли твої списки
       *[menu] Як інші пройшли твої списки
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] результати
        [group] результати
       *[menu] Показати результати
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] здатися
        [group] завершити гру
       *[menu] Завершити гру
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] стерти твої дані
       *[menu] Стерти мої дані
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Як грати
    }
# en b957fb5d
bot-description = Шибениця — наодинці або всією групою. Я загадую слово, а ти відгадуєш його по літерах. А ще в мене є слово дня, вечірки, мовні курси й домашні завдання для класів.
# en aebac017
bot-short-description = Шибениця — наодинці або всією групою, зі словом дня й мовними курсами.
