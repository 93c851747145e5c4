# en 7debec24
about-podium = Якщо за тиждень було три гри чи більше, у понеділок уранці я без звуку публікую трійку найкращих гравців.
# en 1dc32345
about-reset = Стерти всі результати в цьому чаті? Повернути їх буде неможливо.
# en f752ae3c
results-title-own = <b>Твої результати</b>
# en e24c199e
results-title-chat = <b>Таблиця результатів</b>
# en f9c7b78f
results-title-global = <b>Загальна таблиця</b>
# en 32271bba
global-rules = <i>Тут лише ті, хто приєднався. Гра зараховується, якщо в ній слово бота, 6 спроб, тему не вибрано й немає підказки від початку.</i>
# en dc03a0ce
card-caption = { $name }: статистика в цьому чаті
# en dc53fd34
results-empty-chat = Ще ніхто не набрав балів. /play{ $at } починає гру.
# en 75ba4406
results-empty-last-week = Минулого тижня ніхто не набрав балів.
# en 047d1267
champions-none = Чемпіона ще немає. 👑 отримає той, хто наприкінці тижня матиме найбільше балів.
# en e18d13ef
champion-row = Тиждень з { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Найкращі за минулий тиждень</b>
# en 4d2d5a5a
podium-new-week = Почався новий тиждень, і корона чекає на переможця.
# en 34307b4b
results-empty-global = Ніхто з тих, хто долучився, не має зарахованих ігор за цей період.
# en db640f57
results-own =
    Перемоги: { $wins }
    Поразки: { $losses }
    Частка перемог: { $rate }%
    Серія: { $streak } (рекорд — { $best })
# en b1cabf86
results-points = Бали: { $points }
# en f6e389fe
column-points = Бали
# en 89945469
column-wins = В
# en c5f2e31f
column-losses = П
# en a1add7f3
global-joined = Тепер твоє ім'я видно в загальній таблиці.
# en 2532ca01
global-joined-unscored = Тебе додано. Ім'я з'явиться, щойно завершиш гру, яка зараховується.
# en 365c6b01
global-left = Твоє ім'я приховано із загальної таблиці.
# en 34807555
card-empty = Спершу дограй тут хоча б одну гру.
# en 1e76bfeb
card-games = Ігри
# en 41bcd466
card-rate = % перемог
# en e4f7cc06
card-points = Бали
# en 9d7612ea
card-rating = Рейтинг
# en 76e2d989
card-provisional = Рейтинг (попередній)
# en 2bb4201c
card-streak = Серія
# en 5f2d59b0
card-best = Рекорд серії
# en 3f5221a6
card-misses = Ігри за кількістю промахів
# en a89f3c06
card-lost = Поразки
# en c5e19f2b
setting-podium = Підсумки тижня
# en 801eddd2
setting-reset = Скинути результати
# en a24139ba
scores-erased = Результати стерто.
# en dc199582
scores-being-erased = Стираю результати. Це займе кілька секунд.
# en c207b889
button-global = 🌍 Загальна
# en 1146aeac
button-chat = Цей чат
# en f7995a75
button-global-join = Показати мене
# en 772a3751
button-global-leave = Сховати мене
# en 2450375b
button-card = 📊 Моя статистика
# en 1930c6b8
period-names =
    { $name ->
        [day] Сьогодні
        [week] Тиждень
        [month] Місяць
        [all] Увесь час
        [last-week] Мин. тиждень
        [champions] Чемпіони
       *[other] { $name }
    }
# en 1a200a74
column-player = Гравець
# en ca907297
button-periods = Інші періоди…
