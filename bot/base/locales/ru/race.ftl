# en 423aef38
mode-race = Гонка
# en 07b2be4e
mode-duel = Дуэль
# en 52138b49
aside-timed = Её время продолжает идти.
# en 1bc4fa89
run-progress = Слово { $number } из { $total }
# en 80af3492
run-paused = Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }. Продолжай, когда захочешь.
# en 8f72879d
run-figures = угадано { $solved } · { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[other] { $misses } промахов
    }
# en 41a78850
run-words = Слова: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Каждый играет в личке одни и те же слова. Слов: { $count }, попыток на каждое: { $attempts }. Побеждает тот, кто угадает больше; затем решают промахи и время.
# en a00d3f5e
race-until = ⏱ { $length }, конец: { $time }
# en e16128c3
race-nobody-yet = Пока никто не вступил.
# en 160ed49a
race-running = Гонка уже идёт.
# en fefad14a
race-wait = Ты на финише. Я сообщу твоё место, когда гонка закончится.
# en b0725072
race-over = 🏁 <b>Гонка закончилась</b>
# en 42c305fc
race-forfeited = { $name } завершает гонку до развязки и поэтому остаётся вне зачёта.
# en f8ba5d04
race-unplayed = 🏁 Гонка закончилась, а никто не доиграл ни одного слова.
# en 5e7ebe3e
race-place = Гонка закончилась. Твоё место: <b>{ $place }</b> из { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Вызываю тебя на дуэль! { $link }
# en 19bfd9d8
duel-forward = <i>Перешли это. Кто первым откроет ссылку, станет твоим соперником.</i>
# en 74625f28
duel-rules = <i>Слова у вас одни и те же, всего { $count }. Срок: { $time }. Побеждает тот, кто угадает больше; затем решают промахи.</i>
# en e8375f34
duel-entered = ⚔️ Твой соперник — { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } предлагает реванш.
# en 3a1e3bde
duel-wait = Я покажу оба результата, когда { $name } закончит.
# en c95607fc
duel-won = 🏆 Победа в дуэли за тобой! Соперник: { $name }.
# en 4bf1c795
duel-lost = ⚔️ В дуэли побеждает { $name }.
# en b5b12510
duel-drawn = 🤝 Ничья в дуэли. Соперник: { $name }.
# en 1583e258
duel-tally = Все ваши дуэли: ты { $wins }, { $name } { $losses }, ничьих { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ У этой дуэли нет результата: одна из сторон не играла или вышла.
# en 16e82e7a
autoplay-now-posts-race = Каждая игра — гонка, открытая до следующей.
# en c2a6191d
rating = Рейтинг: { $rating }
# en f0e1a96f
rating-provisional = Рейтинг: { $rating }, предварительный
# en 515874bb
column-you = Ты
# en fbd57563
run-over = Это уже закончилось, так что ссылка и её кнопки больше не работают.
# en f266d351
run-done = Твоя попытка с этими словами уже использована.
# en c1616c50
race-full = В этой гонке нет мест: игроков не больше { $limit }.
# en ea6ae46c
race-length = Гонка длится от минуты до суток: /race{ $at } 30m, /race{ $at } 1h или /race{ $at } 1d.
# en 9e570a85
race-none = Здесь сейчас нет гонки.
# en 9091a1a1
race-not-yours = Завершить гонку может только тот, кто её начал, или админ.
# en f8ae1d53
race-end-by-button = Я не вижу, участвует ли анонимный админ в гонке. Нажми эту кнопку.
# en 485668ca
race-needs-group = Для гонки нужна группа. Чтобы сыграть с другом, отправь /duel.
# en 9f8f105c
duel-needs-private = Дуэль начинают в личке со мной. Здесь для всех есть /race{ $at }.
# en 4fd4ae52
duel-share = Пять слов в «Виселицу», ты против меня?
# en 9a79cfda
duel-taken = Эту дуэль уже принял кто-то другой. /duel начнёт твою собственную.
# en f2ce3d75
duel-limit = У тебя открыто дуэлей: { $limit }, это предел. Каждая длится три дня.
# en c9da6e12
duel-rival-gone = Этот соперник больше не играет. /duel создаст ссылку для другого.
# en 80cda009
button-race = 🏁 Участвовать
# en 727a2c0d
button-race-end = Завершить
# en 3db3fb9a
button-rematch = ⚔️ Реванш
