# en 2d4e17d8
bench-choose = Кого відсторонити { $term ->
        [hour] на годину
        [day] на добу
       *[open] безстроково, доки не поверне адмін
    }? Ця людина не зможе тут ні відгадувати, ні починати ігри, ні загадувати слова.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } сідає на лаву запасних на годину.
        [day] { $name } сідає на лаву запасних на добу.
       *[open] { $name } сідає на лаву запасних, доки адмін не надішле /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Кого повернути до гри?
# en 70cb423b
unbench-done = { $name } знову може грати.
# en ee7fc0ba
unbench-needless = { $name } і так може грати.
# en d976ae73
scores-choose = Чиї результати видалити? Спершу я перепитаю.
# en 3ae96f2e
scores-remove-ask = Видалити всі бали, перемоги й титули, які { $name } має в цьому чаті? Повернути їх буде неможливо.
# en 6b0ecdb8
scores-removed = { $name }: результати в цьому чаті видалено.
# en 418df296
scores-none = { $name } не має результатів у цьому чаті.
# en 4d7a0050
bench-needs-person = Це повідомлення від бота, каналу або анонімного адміна. Надішли просто /bench{ $at }, щоб побачити список гравців.
# en 602634e7
bench-usage = Після /bench{ $at } можна вказати 1h, 1d або forever. Якщо не вказати нічого, буде доба.
# en e39563d2
bench-not-admins = Адміна не можна відсторонити.
# en 196bf0ea
bench-no-players = Тут іще ніхто не грав. Щоб відсторонити людину, надішли /bench{ $at } у відповідь на її повідомлення.
# en 797b4477
bench-is-empty = Нікого не відсторонено.
# en 10db1eba
button-unbench = Повернути до гри
# en 0535ee68
button-remove-scores = Видалити бали…
# en 8b9841af
button-remove-their-scores = Так, видалити
# en 1b132738
button-bench =
    { $term ->
        [hour] На годину
        [day] На добу
       *[open] Безстроково
    }
