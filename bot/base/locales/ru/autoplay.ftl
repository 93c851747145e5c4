# en f7314a96
about-autoplay = Я без звука начинаю здесь игру: каждые несколько часов с 9:00 до 21:00 или раз в день. Чтобы выбрать другое время, отправь <code>/autoplay{ $at } 18:30</code>.
# en 3f810114
about-autoplay-posts = Поле — одно слово на всю группу. Гонка — пять слов, которые каждый играет в личке.
# en 8428ef2b
autoplay-off = Автоигра выключена.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Автоигра: каждый час с 9:00 до 21:00 ({ $zone }).
        [few] Автоигра: каждые { $hours } часа с 9:00 до 21:00 ({ $zone }).
       *[other] Автоигра: каждые { $hours } часов с 9:00 до 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Автоигра: каждый день в { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Следующая — в { $time }.
# en 9bd70a63
autoplay-options = Слова для неё: { $options }
# en 9844d8d0
autoplay-elsewhere = Она настроена в другой теме. Выбери заново, чтобы перенести её сюда.
# en 6359e79f
autoplay-is-paused = Она на паузе, пока кто-нибудь не сыграет.
# en d89f0c34
autoplay-no-topic = В её теме игры больше не разрешены, поэтому я ничего не публикую.
# en a62d26ae
time-zone-is-utc = Чтобы перейти на местное время, отправь /timezone{ $at }.
# en f11a2bed
autoplay-has-paused = В три последние игры никто не сыграл, поэтому автоигра на паузе. Она продолжится, когда кто-нибудь сыграет.
# en 298c4b63
autoplay-has-no-words = Слов, выбранных для автоигры, больше нет, поэтому она выключена. Администратор может настроить её заново: /autoplay{ $at }.
# en 5d58265a
autoplay-usage =
    Я могу начинать игру каждые 1, 3 или 6 часов либо раз в день:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Эта команда для админов группы. Отправь её там.
# en 9476ffa2
exit-not-mine = Игру, которую начал я, может завершить только админ, пока в неё не поиграют и не оставят на { $minutes } минут.
# en 78f545e4
setting-autoplay = Автоигра
# en 195fcbb6
setting-autoplay-posts = Что публиковать
# en e909afd6
autoplay-choice-every = Раз в { $hours } ч
