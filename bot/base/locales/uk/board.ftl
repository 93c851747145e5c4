# en 7f7eef92
mode-classic = Відгадай слово
# en 829f3a21
mode-evil = 😈 Лиходій
# en 520a01ab
evil-warning = Слова я ще не вибрав. Після кожного ходу я залишаю найбільшу групу слів, які пасують до поля.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
# en a08a5395
board-setter = Загадує { $name }
# en 81794944
board-list = Зі списку { $name }
# en 4a286fcb
board-clue = Підказка: { $clue }
# en 33fe90d9
look-it-up = Що це означає — у Вікісловнику
# en 96dd4f92
how-to-private = <i>Натисни чи напиши літеру або напиши все слово.</i>
# en a1a51026
how-to-group = <i>Натисни чи напиши літеру. Знаєш слово? Відповідай на це повідомлення.</i>
# en 128b8b37
how-to-privacy = <i>Натисни літеру, відповідай на це повідомлення або надішли</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name }: { $guess } — промах
        [1] { $name } відгадує { $guess }
       *[other] { $name } відгадує { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Натисни літеру або надішли</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } бере підказку
# en c00fc08b
news-letter-hint = { $name } бере підказку: { $guess }
# en 74031b17
credit-found = відгадано: { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] { $count } підказка
        [few] { $count } підказки
       *[many] { $count } підказок
    }
# en f9233312
credit-setter = перемагає групу
# en a7a8af5d
credit-others = і ще { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } здається, уже витративши спробу, і отримує поразку.
       *[solo] Спробу вже було витрачено, тож вихід із гри зараховано як поразку.
    }
# en 10efa7fe
ending-withdrawn = Гру скасовано: автор слова його відкликав.
# en d68919e3
points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
# en e30d6e9f
aside-solo = ⏸ Я відклав цю гру. /play її поверне.
# en 09cf1967
aside-other = ⏸ { $title }: я відклав цю гру.
# en e6db558a
progress-complete = 🏆 { $category }: відгадано всі слова, а їх { $total }!
# en 2ea32f31
progress-category = { $category }: відгадано { $found } з { $total }
# en 02701184
progress-best = 🔥 Перемог поспіль: { $streak }. Це твій рекорд!
# en c1a599a1
progress-streak = 🔥 Перемог поспіль: { $streak }. Твій рекорд — { $best }.
# en 780be37c
progress-to-beat = Рекорд, який треба побити: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Твоя перша перемога!
       *[other] Твоїх перемог: { $wins } з { $games }.
    }
# en 27694aa4
board-missed = Промахи: { $guesses }
# en 370d8355
board-attempts = Залишилося спроб: { $left }/{ $total }
# en b486206a
board-attempts-each = Спроби: { $left }/{ $total } на людину
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Немає { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Ось підказка
# en 67fc49ac
toast-letter-hint = 💡 У слові є { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Ви перемогли! Це було слово { $word }.
       *[solo] 🎉 Перемога! Це було слово { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Поразка. Це було слово { $word }.
# en 4736a4e9
ending-given-up = Гру завершено. Це було слово { $word }.
# en 3f669ff3
ending-expired = ⌛ Час гри минув. Це було слово { $word }.
# en 7fa8b081
game-over = Цю гру завершено.
# en e83ee774
repeated-letter = Літеру { $letter } вже називали.
# en 4180c80c
repeated-word = Це слово вже називали.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Сам по собі діакритичний знак — не літера. Напиши його разом із літерою.
        [invisible] Тут є невидимий символ. Напиши ще раз вручну, не вставляючи.
       *[visible] «{ $character }» немає в абетці цієї гри ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Ця «{ $character }» з іншої абетки. Перемкни розкладку клавіатури ({ $language }) або натискай кнопки.
# en 7318f365
ligature = { $character } у грі — це дві літери: { $letters }.
# en c29f25b2
wrong-length = Назви одну літеру або все слово (літер у ньому: { $letters }).
# en 262936c4
hint-on-last-attempt = На останній спробі підказок немає.
# en cfd3493a
hint-for-last-letter = Останню літеру я не підказую.
# en 48db1be3
board-not-out = Це надійшло раніше за нове поле, тож не зараховано.
# en 801dbab1
button-play = ▶ Грати
# en 79c35f8d
button-again = ▶ Ще раз
# en d96e6e1a
button-hint = 💡 Підказка (за спробу)
# en 7d6418b8
button-review = 🎓 Розбір ходів
# en d8c672f5
button-change = Змінити тему
# en c66f8ffc
button-more = Більше…
# en 607f5050
change-ask = Вибери складність або тему наступного слова.
# en 06d8f22c
more-ask = Більше про цю гру:
# en f83983c3
tip-daily = 💡 Щодня — одне слово для всіх: /daily
# en 60844a5d
tip-duel = 💡 Позмагайся з другом на тих самих п'яти словах: /duel
# en 6c329f96
tip-evil = 💡 Хочеш, я буду шахраювати? /play evil
