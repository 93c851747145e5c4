# en 423aef38
mode-race = Перегони
# en 07b2be4e
mode-duel = Дуель
# en 52138b49
aside-timed = Її час і далі спливає.
# en 1bc4fa89
run-progress = Слово { $number } з { $total }
# en 80af3492
run-paused = { $count ->
        [one] Залишилося { $count } слово
        [few] Залишилося { $count } слова
       *[many] Залишилося { $count } слів
    }. Продовжуй, коли захочеш.
# en 8f72879d
run-figures = відгадано { $solved } · { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
# en 41a78850
run-words = Слова: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Кожен отримує в особистому чаті те саме: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }, спроб на слово — { $attempts }. Перемагає той, хто відгадає найбільше; далі вирішують промахи, а потім час.
# en a00d3f5e
race-until = ⏱ { $length }, кінець: { $time }
# en e16128c3
race-nobody-yet = Поки що ніхто не долучився.
# en 160ed49a
race-running = Перегони вже тривають.
# en fefad14a
race-wait = Фініш! Я повідомлю твоє місце, коли перегони закінчаться.
# en b0725072
race-over = 🏁 <b>Перегони завершено</b>
# en 42c305fc
race-forfeited = { $name } завершує перегони до розв'язки, тож лишається поза заліком.
# en f8ba5d04
race-unplayed = 🏁 Перегони закінчилися, а ніхто не дограв жодного слова.
# en 5e7ebe3e
race-place = Перегони завершено. Твоє місце: <b>{ $place }</b> з { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Викликаю тебе на дуель! { $link }
# en 19bfd9d8
duel-forward = <i>Перешли це. Хто з друзів відкриє посилання першим, той і гратиме проти тебе.</i>
# en 74625f28
duel-rules = <i>В обох те саме завдання: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }. Термін: { $time }. Перемагає той, хто відгадає більше; далі вирішують промахи.</i>
# en e8375f34
duel-entered = ⚔️ Проти тебе грає { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } хоче реваншу.
# en 3a1e3bde
duel-wait = Я покажу обидва результати, коли { $name } дограє.
# en c95607fc
duel-won = 🏆 Перемога твоя! { $name } програє дуель.
# en 4bf1c795
duel-lost = ⚔️ У дуелі перемагає { $name }.
# en b5b12510
duel-drawn = 🤝 Ти і { $name } зіграли внічию.
# en 1583e258
duel-tally = Усі ваші дуелі: ти — { $wins }, { $name } — { $losses }, нічиїх — { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Ця дуель не має результату: одна зі сторін не грала або відмовилася.
# en 16e82e7a
autoplay-now-posts-race = Кожна гра — перегони, відкриті до наступної.
# en c2a6191d
rating = Рейтинг: { $rating }
# en f0e1a96f
rating-provisional = Рейтинг: { $rating }, попередній
# en 515874bb
column-you = Ти
# en fbd57563
run-over = Це вже закінчилося, тож посилання та кнопки більше не діють.
# en f266d351
run-done = Твою гру з цими словами вже зіграно.
# en c1616c50
race-full = У цих перегонах немає місць: максимум гравців — { $limit }.
# en ea6ae46c
race-length = Перегони тривають від хвилини до доби: /race{ $at } 30m, /race{ $at } 1h або /race{ $at } 1d.
# en 9e570a85
race-none = Тут зараз немає перегонів.
# en 9091a1a1
race-not-yours = Завершити ці перегони може лише той, хто їх почав, або адмін.
# en f8ae1d53
race-end-by-button = Я не бачу, чи бере анонімний адмін участь у перегонах. Натисни цю кнопку.
# en 485668ca
race-needs-group = Для перегонів потрібна група. Щоб зіграти проти одного друга, надішли /duel.
# en 9f8f105c
duel-needs-private = Дуель починається в особистому чаті зі мною. А тут є /race{ $at } для всіх.
# en 4fd4ae52
duel-share = П'ять слів у шибеницю, ти проти мене?
# en 9a79cfda
duel-taken = Цю дуель уже прийняв хтось інший. /duel почне твою власну.
# en f2ce3d75
duel-limit = У тебе вже максимум відкритих дуелей: { $limit }. Кожна діє три дні.
# en c9da6e12
duel-rival-gone = Цей суперник більше не грає. /duel створить посилання для іншого.
# en 80cda009
button-race = 🏁 Взяти участь
# en 727a2c0d
button-race-end = Завершити зараз
# en 3db3fb9a
button-rematch = ⚔️ Реванш
