# en 7f7eef92
mode-classic = Угадай слово
# en 829f3a21
mode-evil = 😈 Злодей
# en 520a01ab
evil-warning = Слово ещё не выбрано. После каждого хода я оставляю самую большую группу подходящих слов.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }
# en a08a5395
board-setter = Загадывает { $name }
# en 81794944
board-list = Из списка { $name }
# en 4a286fcb
board-clue = Подсказка: { $clue }
# en 33fe90d9
look-it-up = Значение в Викисловаре
# en 96dd4f92
how-to-private = <i>Нажми или напиши букву либо напиши слово целиком.</i>
# en a1a51026
how-to-group = <i>Нажми или напиши букву. Знаешь слово? Ответь на это сообщение.</i>
# en 128b8b37
how-to-privacy = <i>Нажми букву, ответь на это сообщение или используй</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name }: { $guess } — мимо
        [1] { $name } угадывает { $guess }
       *[other] { $name } угадывает { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Нажми букву или используй</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } берёт подсказку
# en c00fc08b
news-letter-hint = { $name } берёт подсказку: { $guess }
# en 74031b17
credit-found = в точку: { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
# en f9233312
credit-setter = побеждает группу
# en a7a8af5d
credit-others = и ещё { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } сдаётся, уже потратив попытку, и получает поражение.
       *[solo] Ты сдаёшься, уже потратив попытку, поэтому засчитано поражение.
    }
# en 10efa7fe
ending-withdrawn = Игра отменена: слово отозвано тем, кем было загадано.
# en d68919e3
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
# en e30d6e9f
aside-solo = ⏸ Я отложил эту игру. /play вернёт её.
# en 09cf1967
aside-other = ⏸ { $title }: я отложил эту игру.
# en e6db558a
progress-complete = 🏆 { $category }: найдены все слова, { $total } из { $total }!
# en 2ea32f31
progress-category = { $category }: найдено { $found } из { $total }
# en 02701184
progress-best = 🔥 Побед подряд: { $streak }. Это твоя лучшая серия!
# en c1a599a1
progress-streak = 🔥 Побед подряд: { $streak }. Твой рекорд — { $best }.
# en 780be37c
progress-to-beat = Серия, которую нужно побить: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Твоя первая победа!
       *[other] Побед: { $wins } из { $games }.
    }
# en 27694aa4
board-missed = Промахи: { $guesses }
# en 370d8355
board-attempts = Осталось попыток: { $left }/{ $total }
# en b486206a
board-attempts-each = Попытки: { $left }/{ $total } на человека
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } — мимо
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Вот подсказка
# en 67fc49ac
toast-letter-hint = 💡 В слове есть { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Вы победили! Было загадано: { $word }.
       *[solo] 🎉 Победа! Было загадано: { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Поражение. Было загадано: { $word }.
# en 4736a4e9
ending-given-up = Игра окончена. Было загадано: { $word }.
# en 3f669ff3
ending-expired = ⌛ Время игры истекло. Было загадано: { $word }.
# en 7fa8b081
game-over = Эта игра окончена.
# en e83ee774
repeated-letter = Буква { $letter } уже была.
# en 4180c80c
repeated-word = Это слово уже называли.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Надстрочный знак сам по себе — не буква. Набери его вместе с буквой.
        [invisible] В тексте есть невидимый символ. Набери текст заново, не вставляя из буфера.
       *[visible] «{ $character }» нет в алфавите этой игры ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Эта «{ $character }» из другого алфавита. Переключи раскладку клавиатуры ({ $language }) или нажимай кнопки.
# en 7318f365
ligature = { $character } играется как две буквы: { $letters }.
# en c29f25b2
wrong-length =
    Назови одну букву или всё слово из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    }.
# en 262936c4
hint-on-last-attempt = На последней попытке подсказок нет.
# en cfd3493a
hint-for-last-letter = Последнюю букву я не подсказываю.
# en 48db1be3
board-not-out = Этот ход пришёл раньше нового сообщения с игрой, поэтому не засчитан.
# en 801dbab1
button-play = ▶ Играть
# en 79c35f8d
button-again = ▶ Ещё раз
# en d96e6e1a
button-hint = 💡 Подсказка (за попытку)
# en 7d6418b8
button-review = 🎓 Разбор ходов
# en d8c672f5
button-change = Сменить тему
# en c66f8ffc
button-more = Ещё…
# en 607f5050
change-ask = Выбери сложность или тему следующего слова.
# en 06d8f22c
more-ask = Ещё об этой игре:
# en f83983c3
tip-daily = 💡 Каждый день — одно слово для всех: /daily
# en 60844a5d
tip-duel = 💡 Сразись с другом на одних и тех же пяти словах: /duel
# en 6c329f96
tip-evil = 💡 Хочешь, я буду жульничать? /play evil
