# en 2d4e17d8
bench-choose = Кого отстранить { $term ->
        [hour] на час
        [day] на сутки
       *[open] бессрочно
    }? Здесь нельзя будет угадывать, начинать игры и загадывать слова.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } вне игры на час.
        [day] { $name } вне игры на сутки.
       *[open] { $name } вне игры, пока админ не отправит /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Кого вернуть в игру?
# en 70cb423b
unbench-done = { $name } снова может играть.
# en ee7fc0ba
unbench-needless = { $name } и так может играть.
# en d976ae73
scores-choose = Чьи очки удалить? Сначала я переспрошу.
# en 3ae96f2e
scores-remove-ask = Удалить все очки, победы и титулы игрока { $name } в этом чате? Отменить это нельзя.
# en 6b0ecdb8
scores-removed = Очки игрока { $name } в этом чате удалены.
# en 418df296
scores-none = У игрока { $name } нет очков в этом чате.
# en 4d7a0050
bench-needs-person = Это сообщение бота, канала или анонимного админа. Отправь просто /bench{ $at }, чтобы увидеть список игроков.
# en 602634e7
bench-usage = После /bench{ $at } можно указать 1h, 1d или forever. По умолчанию — сутки.
# en e39563d2
bench-not-admins = Админа отстранить нельзя.
# en 196bf0ea
bench-no-players = Здесь ещё никто не играл. Чтобы отстранить игрока, ответь на его сообщение командой /bench{ $at }.
# en 797b4477
bench-is-empty = Отстранённых нет.
# en 10db1eba
button-unbench = Вернуть
# en 0535ee68
button-remove-scores = Удалить очки…
# en 8b9841af
button-remove-their-scores = Да, удалить
# en 1b132738
button-bench =
    { $term ->
        [hour] На час
        [day] На сутки
       *[open] Бессрочно
    }
