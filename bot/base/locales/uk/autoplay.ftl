# en f7314a96
about-autoplay = Я без звуку публікую тут гру: що кілька годин з 9:00 до 21:00 або раз на день. Щоб вибрати інший час, надішли <code>/autoplay{ $at } 18:30</code>.
# en 3f810114
about-autoplay-posts = Поле — це одне слово для всієї групи. Перегони — п'ять слів, які кожен відгадує в особистому чаті.
# en 8428ef2b
autoplay-off = Автогру вимкнено.
# en cf6470f6
autoplay-every =
    { $hours ->
        [1] Автогра: щогодини з 9:00 до 21:00 ({ $zone }).
        [one] Автогра: раз на { $hours } годину з 9:00 до 21:00 ({ $zone }).
        [few] Автогра: раз на { $hours } години з 9:00 до 21:00 ({ $zone }).
       *[many] Автогра: раз на { $hours } годин з 9:00 до 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Автогра: щодня, початок — { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Наступна гра: { $time }.
# en 9bd70a63
autoplay-options = Слова для неї: { $options }
# en 9844d8d0
autoplay-elsewhere = Її налаштовано для іншої гілки. Вибери ще раз, щоб перенести її сюди.
# en 6359e79f
autoplay-is-paused = Її призупинено, доки хтось не зіграє.
# en d89f0c34
autoplay-no-topic = Її гілка більше не призначена для ігор, тож я нічого не публікую.
# en a62d26ae
time-zone-is-utc = Щоб перейти на місцевий час, надішли /timezone{ $at }.
# en f11a2bed
autoplay-has-paused = У три мої останні гри ніхто не грав, тож автогру призупинено. Вона відновиться, коли хтось зіграє.
# en 298c4b63
autoplay-has-no-words = Слів, вибраних для автогри, більше немає, тож її вимкнено. Адміністратор може налаштувати її знову: /autoplay{ $at }.
# en 5d58265a
autoplay-usage =
    Я можу публікувати гру раз на 1, 3 чи 6 годин або раз на день:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Ця команда для адмінів групи. Надішли її там.
# en 9476ffa2
exit-not-mine = Гру, яку почав я, може завершити лише адмін, доки в неї не пограють і не залишать її на { $minutes } хв.
# en 78f545e4
setting-autoplay = Автогра
# en 195fcbb6
setting-autoplay-posts = Публікувати
# en e909afd6
autoplay-choice-every = Раз на { $hours } год
