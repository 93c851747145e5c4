# en 7debec24
about-podium = Если за неделю было хотя бы три игры, в понедельник утром я без звука публикую тройку лучших.
# en 1dc32345
about-reset = Стереть все очки в этом чате? Отменить это нельзя.
# en f752ae3c
results-title-own = <b>Твои результаты</b>
# en e24c199e
results-title-chat = <b>Рейтинг</b>
# en f9c7b78f
results-title-global = <b>Общий рейтинг</b>
# en 32271bba
global-rules = <i>Здесь только те, кто присоединился. Игра засчитывается, если в ней слово бота, 6 попыток, тема не выбрана и нет подсказки с самого начала.</i>
# en dc03a0ce
card-caption = { $name }: статистика в этом чате
# en dc53fd34
results-empty-chat = Очков пока ни у кого нет. /play{ $at } начинает игру.
# en 75ba4406
results-empty-last-week = На прошлой неделе никто не набрал очков.
# en 047d1267
champions-none = Чемпиона пока нет. У кого к концу недели больше всего очков, тот носит 👑.
# en e18d13ef
champion-row = Неделя с { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Лучшие за прошлую неделю</b>
# en 4d2d5a5a
podium-new-week = Началась новая неделя, и корону снова можно выиграть.
# en 34307b4b
results-empty-global = Ни у кого из участников нет зачётных игр за этот период.
# en db640f57
results-own =
    Победы: { $wins }
    Поражения: { $losses }
    Доля побед: { $rate }%
    Серия: { $streak } (рекорд: { $best })
# en b1cabf86
results-points = Очки: { $points }
# en f6e389fe
column-points = Очки
# en 89945469
column-wins = В
# en c5f2e31f
column-losses = П
# en a1add7f3
global-joined = Теперь твоё имя видно в общем рейтинге.
# en 2532ca01
global-joined-unscored = Ты участвуешь. Твоё имя появится, когда ты доиграешь игру, которая идёт в зачёт.
# en 365c6b01
global-left = Твоё имя скрыто из общего рейтинга.
# en 34807555
card-empty = Сначала доиграй здесь хотя бы одну игру.
# en 1e76bfeb
card-games = Игры
# en 41bcd466
card-rate = Доля побед
# en e4f7cc06
card-points = Очки
# en 9d7612ea
card-rating = Рейтинг
# en 76e2d989
card-provisional = Рейтинг (предв.)
# en 2bb4201c
card-streak = Серия
# en 5f2d59b0
card-best = Лучшая серия
# en 3f5221a6
card-misses = Игры по числу промахов
# en a89f3c06
card-lost = Проигрыш
# en c5e19f2b
setting-podium = Итоги недели
# en 801eddd2
setting-reset = Сбросить рейтинг
# en a24139ba
scores-erased = Очки стёрты.
# en dc199582
scores-being-erased = Очки удаляются. Это займёт несколько секунд.
# en c207b889
button-global = 🌍 Общий
# en 1146aeac
button-chat = Этот чат
# en f7995a75
button-global-join = Показать меня
# en 772a3751
button-global-leave = Скрыть меня
# en 2450375b
button-card = 📊 Моя статистика
# en 1930c6b8
period-names =
    { $name ->
        [day] Сегодня
        [week] Неделя
        [month] Месяц
        [all] Всего
        [last-week] Прошлая неделя
        [champions] Чемпионы
       *[other] { $name }
    }
# en 1a200a74
column-player = Игрок
# en ca907297
button-periods = Другие периоды…
