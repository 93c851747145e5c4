# Messages are HTML, except those under "Plain text", which also go on buttons, in toasts
# and to the terminal. After a command, $at is "@botname" in a group and empty in private.

## Welcome and help

welcome-private =
    <b>Шибениця</b>
    Я загадую слово, а ти відгадуєш його літера за літерою, поки малюнок не завершено.

    Додай мене до групи, щоб грати з друзями. Решта — у /help.
welcome-group =
    Привіт! Я граю в <b>Шибеницю</b>.
    /play{ $at } починає гру для всіх, а /secret{ $at } дає комусь із вас загадати слово.
help-private =
    <b>Як грати</b>
    Натисни чи напиши літеру або напиши все слово. Кожен промах коштує спробу.
help-private-play = почати чи продовжити; спробуй <code>/play тварини складно</code> або <code>/play лиходій</code>
help-private-daily = слово дня
help-private-duel = п'ять слів проти друга
help-private-secret = загадати слово другові
help-private-hint = коштує спробу
help-private-review = розбір твоєї гри
help-private-practice = невідгадані слова ще раз
help-private-lists = твої власні слова
help-private-results = результати
help-private-settings = мова та інше
help-private-exit = здатися
help-private-forgetme = стерти твої дані
help-add-me = Додай мене до групи, щоб грати разом.
help-group-only = Це команди для груп. Команди для цього чату — у /help.
help-group =
    <b>Як грати</b>
    Усі відгадують одне слово. Натисни літеру або відповідай на повідомлення з полем. Кожен промах коштує спробу.
help-group-play = почати чи продовжити
help-group-secret = загадати слово
help-group-match = грати по черзі
help-group-race = ті самі слова, кожному в особистому чаті
help-group-daily = слово дня
help-group-guess = зробити хід
help-group-hint = взяти підказку
help-group-review = розбір гри
help-group-results = результати
help-group-settings = для адмінів
help-group-autoplay = ігри, що починаються самі (адміни)
help-group-timezone = часовий пояс чату (адміни)
help-group-bench = відсторонити від гри (адміни)
help-group-unbench = повернути до гри (адміни)
help-group-exit = завершити гру
unknown-command = Я не знаю такої команди. Усі команди — у /help.
language-kept = Тут я говоритиму мовою людини, яка зіграла першою ({ $language }). Адмін може це змінити.

## The board

mode-classic = Відгадай слово
mode-auto = { mode-classic }
mode-secret = Таємне слово
mode-evil = 😈 Лиходій
mode-daily = Слово дня
mode-challenge = Виклик
mode-match = Матч
mode-race = Перегони
mode-duel = Дуель
mode-study = { category-list }
mode-practice = Повторення
evil-warning = Слова я ще не вибрав. Після кожного ходу я залишаю найбільшу групу слів, які пасують до поля.
board-letters =
    { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
board-setter = Загадує { $name }
board-list = Зі списку { $name }
board-clue = Опис: { $clue }
look-it-up = Що це означає — у Вікісловнику
how-to-private = <i>Натисни чи напиши літеру або напиши все слово.</i>
how-to-group = <i>Натисни чи напиши літеру. Знаєш слово? Відповідай на це повідомлення.</i>
how-to-privacy = <i>Натисни літеру, відповідай на це повідомлення або надішли</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name }: { $guess } — промах
        [1] { $name } відгадує { $guess }
       *[other] { $name } відгадує { $guess } ×{ $count }
    }
how-to-buttons = <i>Натисни літеру або надішли</i> /guess{ $at }
news-clue-hint = { $name } бере підказку
news-letter-hint = { $name } бере підказку: { $guess }
credit-found = відгадано: { $guesses }
credit-missed = промахи: { $guesses }
credit-hints =
    { $count ->
        [one] { $count } підказка
        [few] { $count } підказки
       *[many] { $count } підказок
    }
credit-setter = перемагає групу
credit-others = і ще { $count }
quitter-loses =
    { $audience ->
        [group] { $name } здається, уже витративши спробу, і отримує поразку.
       *[solo] Спробу вже було витрачено, тож вихід із гри зараховано як поразку.
    }
ending-withdrawn = Гру скасовано: автор слова його відкликав.
ending-benched = Гру скасовано: адмін відсторонив автора слова.
ending-thrown-out = Гру скасовано: автора слова вже немає в групі.
ending-unplayed = ⌛ Це слово ніхто не відгадував, тож воно залишається таємницею.
points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
aside-solo = ⏸ Я відклав цю гру. /play її поверне.
aside-other = ⏸ { $title }: я відклав цю гру.
aside-timed = Її час і далі спливає.
progress-complete = 🏆 { $category }: відгадано всі слова, а їх { $total }!
progress-category = { $category }: відгадано { $found } з { $total }
progress-best = 🔥 Перемог поспіль: { $streak }. Це твій рекорд!
progress-streak = 🔥 Перемог поспіль: { $streak }. Твій рекорд — { $best }.
progress-to-beat = Рекорд, який треба побити: { $best }.
progress-wins = { $games ->
        [1] Твоя перша перемога!
       *[other] Твоїх перемог: { $wins } з { $games }.
    }

## Secret words

secret-invitation = { $name }, надішли мені слово в особистий чат. Ця кнопка лише для тебе й діє { $minutes } хв.
secret-exposed = Я не візьму слово, написане тут, бо його могли бачити всі. Вибери, будь ласка, інше.
secret-needs-person = Я не можу писати особисто анонімному адмінові чи каналу. Надішли /secret{ $at } від свого імені.
secret-ask =
    Надішли мені слово чи фразу для чату { $title }. Підказку можна додати другим рядком:

    <i>морозиво
    Найсмачніше в спеку</i>
secret-would-replace = Там іще чекає твоє слово { $word }. Нове його замінить.
secret-waiting = Я чекаю на твоє слово для чату { $title }. Напиши його текстом або надішли /cancel.
secret-started = Прийнято! Гра в чаті { $title } почалася.
secret-queued =
    { $ahead ->
        [0] Прийнято! У чаті { $title } триває гра, тож твоє слово буде наступним.
        [one] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слово.
        [few] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слова.
       *[many] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слів.
    }
secret-replaced = Воно замінює слово { $word } і займає його місце в черзі.
secret-language = Мова цієї гри — { $language }, і це вказано на полі.
secret-unknown = Його немає в моєму словнику, тож перевір написання. Гра піде як завжди, але балів ти не отримаєш.
secret-queue-full = Черга слів там уже повна (ліміт — { $limit }). Кожна гра звільняє одне місце.
secret-taken-back = Слово { $word } відкликано. У гру воно не потрапить.
secret-superseded = Слово { $word } замінено твоїм новим словом.
secret-over =
    { $outcome ->
        [won] 🎉 У чаті { $title } відгадали твоє слово { $word }.
        [lost] 💀 Твоє слово { $word } перемогло чат { $title }.
       *[other] Гра з твоїм словом { $word } у чаті { $title } закінчилася достроково.
    }
secret-dropped = Твоє слово { $word } не потрапить у гру. { $why }
secret-unplayed = Твоє слово { $word } ніхто не встиг зіграти. Я його не показував, тож можеш загадати його знову.
secret-withdrawn = { $name }, я скасував твій запит загадати слово.
secret-withdrawn-here = { $name } відкликає своє слово.
game-goes-on = Гра триває.
secret-timed-out = Я більше не чекаю на твоє слово. Коли захочеш, надішли /secret знову.
word-taken-already = Твоє слово вже в мене, тож із цим повідомленням я нічого не зробив.
how-to-add-clue = Якщо це підказка, натисни «Додати підказку» й надішли її ще раз.
how-to-withdraw = Щоб забрати слово, натисни «{ button-withdraw }».
secret-clue-ask = Надішли мені підказку до свого слова.
secret-clue-waiting = Я чекаю на твою підказку. Напиши її текстом або надішли /cancel.
secret-clue-timed-out = Я більше не чекаю на твою підказку.
clue-added = Тепер твоє слово має підказку.
try-again = Спробуй ще раз або надішли /cancel.
invitation-expired = Це посилання застаріло або вже використане. Попроси нове в групі.
invitation-not-yours = Це посилання для когось іншого. Попроси власне в групі.
question-cancelled = Скасовано.
nothing-to-cancel = Я не чекаю від тебе тексту, а кнопка нічого не робить, доки її не натиснути. Щоб завершити гру, надішли /exit{ $at }.
guess-again = Якщо це був хід у твоїй грі, надішли його ще раз.
exit-again = Щоб здатися, надішли /exit ще раз.
exit-which = { $name }, твоє слово чекає тут у черзі. Що ти хочеш зробити?

## Challenges

challenge-ask = Надішли мені слово чи фразу, і я створю посилання для твоїх друзів. Підказку можна додати другим рядком.
challenge-waiting = Я чекаю на слово для твого виклику. Напиши його текстом або надішли /cancel.
challenge-link =
    Відгадаєш моє слово? { $link }

    <i>Перешли це друзям. Кожен може зіграти один раз протягом тижня, а я розповім, як усе минуло.</i>
challenge-report =
    { $outcome ->
        [won] { $name } відгадує твоє слово { $word }.
        [lost] { $name } не відгадує твого слова { $word }.
       *[other] { $name } здається на твоєму слові { $word }.
    }
challenge-from = { $name } після гри з твоїм словом надсилає у відповідь своє.
challenge-sent = { $name } теж отримає його від мене.
challenge-not-sent = { $name } не може отримати його від мене, тож перешли його власноруч.
challenge-limit = У тебе вже максимум відкритих викликів: { $limit }. Кожен діє тиждень.
challenge-timed-out = Я більше не чекаю на твоє слово. Коли захочеш, надішли /secret знову.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Серія: { $days } день
        [few] Серія: { $days } дні
       *[many] Серія: { $days } днів
    }
daily-done = На сьогодні твою гру зіграно. Нове слово з'являється щодня опівночі ({ $zone }).
daily-one-try = На день є одна гра на всі мови, і мова сьогоднішньої — { $language }.
daily-nobody = Тут іще ніхто його не дограв.
reminder = 🔔 Слово дня чекає на тебе.
reminder-last = Тиждень без відповіді, тож це моє останнє нагадування. Увімкнути їх знову можна в /settings.
reminder-zone = Години вказано за поясом { $zone }. Змінити його можна через /timezone.

## Matches

match-lobby =
    <b>Матч</b> · гравців: від { $fewest } до { $most }
    Раундів: { $rounds }, ходи по черзі. Влучаєш — ходиш далі; після промаху або { $seconds } с хід переходить.
match-round = Раунд { $round } з { $rounds }
match-turn = 👉 { $name }, твій хід ({ $seconds } с)
match-too-slow = { $name }: час вийшов
match-dropped = { $name } пропускає два ходи й вибуває
match-has-left = { $name } виходить із матчу
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } відгадує! Це було слово { $word }.
        [lost] Ніхто не відгадав. Це було слово { $word }.
       *[other] Раунд перервано. Це було слово { $word }.
    }
match-podium = <b>Матч завершено</b>
match-row-left = { $name } { $points } (вихід із матчу)
match-row-dropped = { $name } { $points } (вибуття через пропущені ходи)
match-cancelled = Матч скасовано.
match-needs-group = Для матчу потрібна група. Додай мене до неї й надішли там /match.

## Races and duels

run-progress = Слово { $number } з { $total }
run-paused = { $count ->
        [one] Залишилося { $count } слово
        [few] Залишилося { $count } слова
       *[many] Залишилося { $count } слів
    }. Продовжуй, коли захочеш.
run-figures = відгадано { $solved } · { $misses ->
        [one] { $misses } промах
        [few] { $misses } промахи
       *[many] { $misses } промахів
    }
run-words = Слова: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Кожен отримує в особистому чаті те саме: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }, спроб на слово — { $attempts }. Перемагає той, хто відгадає найбільше; далі вирішують промахи, а потім час.
race-until = ⏱ { $length }, кінець: { $time }
race-nobody-yet = Поки що ніхто не долучився.
race-running = Перегони вже тривають.
race-wait = Фініш! Я повідомлю твоє місце, коли перегони закінчаться.
race-over = 🏁 <b>Перегони завершено</b>
race-forfeited = { $name } завершує перегони до розв'язки, тож лишається поза заліком.
race-unplayed = 🏁 Перегони закінчилися, а ніхто не дограв жодного слова.
race-place = Перегони завершено. Твоє місце: <b>{ $place }</b> з { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Викликаю тебе на дуель! { $link }
duel-forward = <i>Перешли це. Хто з друзів відкриє посилання першим, той і гратиме проти тебе.</i>
duel-rules = <i>В обох те саме завдання: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }. Термін: { $time }. Перемагає той, хто відгадає більше; далі вирішують промахи.</i>
duel-entered = ⚔️ Проти тебе грає { $name }.
duel-rematch = ⚔️ { $name } хоче реваншу.
duel-wait = Я покажу обидва результати, коли { $name } дограє.
duel-won = 🏆 Перемога твоя! { $name } програє дуель.
duel-lost = ⚔️ У дуелі перемагає { $name }.
duel-drawn = 🤝 Ти і { $name } зіграли внічию.
duel-tally = Усі ваші дуелі: ти — { $wins }, { $name } — { $losses }, нічиїх — { $draws }
duel-unfought = ⚔️ Ця дуель не має результату: одна зі сторін не грала або відмовилася.

## Inline mode

inline-message = Зіграймо в <b>Шибеницю</b>! Відгадувати може кожен.

## The coach

review-title = <b>Розбір</b> · { $word }
review-unknown = Цього слова немає в моєму словнику, тож чесних цифр для нього я не маю.
review-legend = <i>Для кожного ходу: скільки моїх слів іще пасувало, шанс влучити й найкраща на той час літера.</i>
review-skill =
    { $audience ->
        [group] Майстерність: ходи групи мали { $percent }% від найкращого можливого шансу.
       *[solo] Майстерність: твої ходи мали { $percent }% від найкращого можливого шансу.
    }
review-luck-good =
    { $audience ->
        [group] Групі щастило: влучань на { $hits } більше, ніж очікувалося.
       *[solo] Тобі щастило: влучань на { $hits } більше, ніж очікувалося.
    }
review-luck-bad =
    { $audience ->
        [group] Групі не щастило: влучань на { $hits } менше, ніж очікувалося.
       *[solo] Тобі не щастило: влучань на { $hits } менше, ніж очікувалося.
    }
review-luck-even = Везіння майже нічого не вирішило.
review-luck-unfair = Везіння тут ні до чого: я викручувався.

## Options of /play

options-unknown = У мене немає параметра { $option }. Після /{ $command }{ $at } можна додати будь-що з цього:
options-categories = <b>Категорія:</b> { $choices }
options-difficulties = <b>Складність:</b> { $choices }
options-languages = <b>Мова:</b> { $choices }
options-variants = <b>Режим:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Налаштування</b>
    Зміни діють із наступної гри.
about-language = Мова моїх повідомлень, а також слів, якщо для них не вибрано іншої.
about-word-language = Мова лише для слів, щоб її вивчати. Мої повідомлення не зміняться.
about-clues = Коли з'являється підказка до слова. Зазвичай вона коштує спробу, але в легких іграх і твоїх списках її видно одразу.
about-attempts = Скільки промахів означають поразку.
about-difficulty = Наскільки важко відгадати слова. «Адаптивно» зважає на твої результати й прагне трьох перемог із чотирьох.
about-category = На яку тему будуть слова.
about-strict-accents = Якщо ввімкнено, літера з діакритичним знаком має власну кнопку, і звичайна літера її не відкриває.
about-starters = Хто може починати гру.
about-setters = Хто може загадувати таємне слово.
about-typed-guesses = Якщо вимкнено, зараховуються лише кнопки та /guess{ $at }.
about-cool-down = Коли ходи зробили вже двоє, після промаху чи підказки треба зачекати 5 секунд.
about-fair-share = Один гравець може витратити половину спроб у грі. Далі він чекає, доки грають інші.
about-clean-words = Якщо ввімкнено, я не приймаю таємних слів і підказок з образами чи лайкою та не показую таких ходів.
about-time-zone = За ним у цьому чаті рахуються день, тиждень і місяць та змінюється слово дня.
about-autoplay = Я без звуку публікую тут гру: що кілька годин з 9:00 до 21:00 або раз на день. Щоб вибрати інший час, надішли <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Поле — це одне слово для всієї групи. Перегони — п'ять слів, які кожен відгадує в особистому чаті.
about-reminder = О цій годині я без звуку нагадую про слово дня, якщо його ще не зіграно. Після тижня без відповіді перестаю.
about-podium = Якщо за тиждень було три гри чи більше, у понеділок уранці я без звуку публікую трійку найкращих гравців.
about-topics = Де можна починати ігри. Щоб вибрати гілку, відкрий у ній /settings{ $at }.
about-list = Вибери список, з якого бере слова /play{ $at } список, або надішли мені новий в особистий чат.
about-reset = Стерти всі результати в цьому чаті? Повернути їх буде неможливо.
list-ask =
    Надішли мені список для чату { $title }: у кожному рядку слово чи фраза, за бажанням — із підказкою після крапки з комою.

    <i>вулкан; Гора, з якої тече лава
    пустеля; Дуже суха земля</i>

    Довгий список надішли текстовим або CSV-файлом: до 1 МБ і 20 000 записів.
list-or-choose = Або вибери один зі своїх:
list-waiting = Я чекаю на список слів для чату { $title }. Надішли його текстом чи файлом і збережи або надішли /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Нічого не збережеться, доки не натиснеш «{ button-save }».
list-preview-adding = Додати до списку { $name }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
list-save-first = Натисни «{ button-save }» під списком або надішли /cancel.
list-remove-ask =
    { $count ->
        [one] Видалити список цього чату ({ $count } слово)? Повернути його буде неможливо.
        [few] Видалити список цього чату ({ $count } слова)? Повернути його буде неможливо.
       *[many] Видалити список цього чату ({ $count } слів)? Повернути його буде неможливо.
    }
list-empty = Я не знайшов жодного слова, придатного для гри.
list-not-fetched = Не вдалося завантажити цей файл.
list-unchanged = Нічого не змінилося. Надішли інший список або /cancel.
list-more-notes = … і ще { $count }.
list-timed-out = Я більше не чекаю на твій список і нічого не зберіг. Коли захочеш, надішли його знову.
list-withdrawn = { $name }, я скасував твій запит надіслати список слів.
list-choose-columns = Де слово, а де підказка до нього?
list-choose-alphabet = Якою абеткою його грати?
list-saved = Збережено: { list-heading }
list-link =
    Кожен, хто має це посилання, може пройти список, а /report покаже тобі результати:
    { $link }
list-link-closed = Посилання на нього закрите.
list-how = Усі твої списки — у /lists. Щоб грати з цим у групі, вибери «{ setting-list }» у її /settings.
list-in-group = Тепер це поточний список у чаті { $title }. Усі твої списки — у /lists.
list-attached = 📚 { $name } — тепер список цього чату: /play{ $at } список. Власник бачить, хто якого слова не відгадав.
list-detach-ask = Прибрати список { $name } ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }) із цього чату? У власника він залишиться.
list-delete-ask =
    { list-heading }
    Видалити його разом із посиланням і результатами, тут і в усіх групах? Повернути його буде неможливо.
list-which = Який список? Додай його назву після слова «список»:
list-ended = 📚 Це було останнє слово списку. Наступна гра почне його спочатку.
list-owner-sees = Власник списку бачить твоє ім'я та результати. /forgetme їх видаляє.
list-full = { $name }, у списку { $list } уже враховано граничну кількість гравців ({ $limit }). Грати можна, але власник списку не побачить твоїх результатів.
list-name-ask = Надішли мені нову назву для списку { $title }.
list-name-waiting = Я чекаю на нову назву для списку { $title }. Напиши її текстом або надішли /cancel.
list-name-timed-out = Я більше не чекаю на нову назву списку.
lists-title = <b>Твої списки</b>
lists-none = У тебе ще немає списків.
lists-how = Щоб створити список, надішли мені таблицю чи текстовий файл або встав три чи більше рядків: у кожному слово, за бажанням — із підказкою.

## Learning

alone-summary = Відгадано <b>{ $solved }</b> з { $total }.
alone-missed = Не відгадано:
practice-changed = Частина цих слів зникла разом зі списком. Надішли /practice, щоб повторити решту.
practice-empty = Повторювати нічого. Сюди повертаються слова, які не вдалося відгадати або до яких знадобилася підказка.
practice-next = Зараз повторювати нічого. Наступне слово повернеться { $when }.
report-which = Який список?
report-title = 📊 Звіт про список { $name }
report-empty = З ним іще ніхто не грав.
report-word = { $word } · невдач: { $failed } з { $tries }
report-finished = Пройшли ({ $count }): { $names }
report-begun = Ще ні ({ $count }): { $names }
report-cut = Кількість результатів у звіті обмежена ({ $limit }), тож деяких гравців у ньому немає.
report-full = У цьому списку вже враховано граничну кількість гравців ({ $limit }). Нових я не враховую й повідомляю їм про це. Для них збережи його ще раз як новий список.

## Time zones and auto-play

time-zone-is = Часовий пояс: <b>{ $zone }</b>, там зараз { $time }.
time-zone-how = Вкажи велике місто або зсув: <code>/timezone{ $at } Київ</code>, <code>/timezone{ $at } UTC+2</code>. Для міста враховується й літній час.
time-zone-unknown = Я не знаю часового поясу { $name }, тож нічого не змінилося.
time-zone-several = Цій назві відповідає кілька часових поясів. Який вибрати?
time-zone-near = Можливо, цей?
autoplay-off = Автогру вимкнено.
autoplay-every =
    { $hours ->
        [1] Автогра: щогодини з 9:00 до 21:00 ({ $zone }).
        [one] Автогра: раз на { $hours } годину з 9:00 до 21:00 ({ $zone }).
        [few] Автогра: раз на { $hours } години з 9:00 до 21:00 ({ $zone }).
       *[many] Автогра: раз на { $hours } годин з 9:00 до 21:00 ({ $zone }).
    }
autoplay-daily = Автогра: щодня, початок — { $time } ({ $zone }).
autoplay-next = Наступна гра: { $time }.
autoplay-options = Слова для неї: { $options }
autoplay-now-posts-race = Кожна гра — перегони, відкриті до наступної.
autoplay-elsewhere = Її налаштовано для іншої гілки. Вибери ще раз, щоб перенести її сюди.
autoplay-is-paused = Її призупинено, доки хтось не зіграє.
autoplay-no-topic = Її гілка більше не призначена для ігор, тож я нічого не публікую.
time-zone-is-utc = Щоб перейти на місцевий час, надішли /timezone{ $at }.
autoplay-has-paused = У три мої останні гри ніхто не грав, тож автогру призупинено. Вона відновиться, коли хтось зіграє.
autoplay-has-no-words = Слів, вибраних для автогри, більше немає, тож її вимкнено. Адміністратор може налаштувати її знову: /autoplay{ $at }.
autoplay-usage =
    Я можу публікувати гру раз на 1, 3 чи 6 годин або раз на день:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Кого відсторонити { $term ->
        [hour] на годину
        [day] на добу
       *[open] безстроково, доки не поверне адмін
    }? Ця людина не зможе тут ні відгадувати, ні починати ігри, ні загадувати слова.
bench-done =
    { $term ->
        [hour] { $name } сідає на лаву запасних на годину.
        [day] { $name } сідає на лаву запасних на добу.
       *[open] { $name } сідає на лаву запасних, доки адмін не надішле /unbench{ $at }.
    }
bench-reminder = { $name }, тебе тут відсторонено від гри, тож це не зараховано.
unbench-choose = Кого повернути до гри?
unbench-done = { $name } знову може грати.
unbench-needless = { $name } і так може грати.
scores-choose = Чиї результати видалити? Спершу я перепитаю.
scores-remove-ask = Видалити всі бали, перемоги й титули, які { $name } має в цьому чаті? Повернути їх буде неможливо.
scores-removed = { $name }: результати в цьому чаті видалено.
scores-none = { $name } не має результатів у цьому чаті.

## Erasing a player's data

forget-ask = { $name }, стерти твоє ім'я, результати в усіх чатах, ігри, списки та загадані тобою слова? Повернути їх буде неможливо.
forget-done = Готово. Я стер твої дані.
forget-under-way = Я стираю твої дані. Напишу, коли закінчу.
forget-wait = Я ще стираю твої дані. Спробуй знову за кілька секунд.
ask-again = У моїй відповіді було ім'я людини, яка відтоді видалила свої дані. Запитай ще раз.
forget-failed = Вибач, щось пішло не так, і я стер не всі твої дані. Будь ласка, надішли /forgetme ще раз.
forget-cancelled = Нічого не стерто.

## Results

results-title-own = <b>Твої результати</b>
results-title-chat = <b>Таблиця результатів</b>
results-title-global = <b>Загальна таблиця</b>
global-rules = <i>У ній лише ті, хто долучився, а зараховуються тільки вбудовані слова з 6 спробами.</i>
card-caption = { $name }: статистика в цьому чаті
results-empty-chat = Ще ніхто не набрав балів. /play{ $at } починає гру.
results-empty-last-week = Минулого тижня ніхто не набрав балів.
champions-none = Чемпіона ще немає. 👑 отримає той, хто наприкінці тижня матиме найбільше балів.
champion-row = Тиждень з { $monday }: { $name } · { $points }
podium-title = <b>Найкращі за минулий тиждень</b>
podium-new-week = Почався новий тиждень, і корона чекає на переможця.
results-empty-global = Ніхто з тих, хто долучився, не має зарахованих ігор за цей період.

### Plain text

## Guesses and endings

board-missed = Промахи: { $guesses }
board-attempts = Залишилося спроб: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Немає { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Ось підказка
toast-letter-hint = 💡 У слові є { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Ви перемогли! Це було слово { $word }.
       *[solo] 🎉 Перемога! Це було слово { $word }.
    }
ending-lost = 💀 Поразка. Це було слово { $word }.
ending-given-up = Гру завершено. Це було слово { $word }.
ending-expired = ⌛ Час гри минув. Це було слово { $word }.
results-own =
    Перемоги: { $wins }
    Поразки: { $losses }
    Частка перемог: { $rate }%
    Серія: { $streak } (рекорд — { $best })
results-points = Бали: { $points }
rating = Рейтинг: { $rating }
rating-provisional = Рейтинг: { $rating }, попередній
column-points = Бали
column-wins = В
column-losses = П
column-player = Гравець
column-you = Ти
column-guess = Хід
column-words = Слів
column-chance = Шанс
column-best = Краще
report-columns = Ім'я, Слово, Ігри, Невдачі, Підказки

## Modes and results

challenge-share = Відгадаєш моє слово?
challenge-expired = Термін цього виклику минув.
challenge-own = Це твоє власне слово. Надішли посилання другові.
challenge-tried = Твою гру з цим словом уже зіграно.
daily-title = Шибениця дня { $day }
match-not-started = Матч іще не почався.
match-join-first = Спершу натисни «Долучитися».
match-wait-your-turn = Зараз не твій хід.
match-joined = Ти в грі.
match-left = Ти поза грою.
match-full = У матчі немає місць: максимум гравців — { $limit }.
match-too-few = Для матчу замало гравців: потрібно щонайменше { $limit }.
match-exit-after-leaving = Тебе вже немає в цьому матчі, тож ти не можеш його завершити.
run-over = Це вже закінчилося, тож посилання та кнопки більше не діють.
run-done = Твою гру з цими словами вже зіграно.
race-full = У цих перегонах немає місць: максимум гравців — { $limit }.
race-length = Перегони тривають від хвилини до доби: /race{ $at } 30m, /race{ $at } 1h або /race{ $at } 1d.
race-none = Тут зараз немає перегонів.
race-not-yours = Завершити ці перегони може лише той, хто їх почав, або адмін.
race-end-by-button = Я не бачу, чи бере анонімний адмін участь у перегонах. Натисни цю кнопку.
race-needs-group = Для перегонів потрібна група. Щоб зіграти проти одного друга, надішли /duel.
duel-needs-private = Дуель починається в особистому чаті зі мною. А тут є /race{ $at } для всіх.
duel-share = П'ять слів у шибеницю, ти проти мене?
duel-taken = Цю дуель уже прийняв хтось інший. /duel почне твою власну.
duel-limit = У тебе вже максимум відкритих дуелей: { $limit }. Кожна діє три дні.
duel-rival-gone = Цей суперник більше не грає. /duel створить посилання для іншого.
reminder-on = Час нагадування: { $time } ({ $zone }).
reminder-off = Нагадування вимкнено.
inline-title = Шибениця
inline-description = Грати в цьому чаті кнопками
review-nothing = Немає завершеної гри з ходами, яку можна розібрати.
review-not-now = Розбір буде доступний після гри.
no-hints-here = У цьому режимі немає підказок.
period-day = Сьогодні
period-week = Тиждень
period-month = Місяць
period-all = Увесь час
period-last-week = Мин. тиждень
period-champions = Чемпіони
global-joined = Тепер твоє ім'я видно в загальній таблиці.
global-joined-unscored = Тебе додано. Ім'я з'явиться, щойно завершиш гру, яка зараховується.
global-left = Твоє ім'я приховано із загальної таблиці.
card-empty = Спершу дограй тут хоча б одну гру.
card-games = Ігри
card-rate = % перемог
card-points = Бали
card-rating = Рейтинг
card-provisional = Рейтинг (попередній)
card-streak = Серія
card-best = Рекорд серії
card-misses = Ігри за кількістю промахів
card-lost = Поразки

## Refusals

refused-game-over = Цю гру завершено.
refused-repeated-letter = Літеру { $letter } вже називали.
refused-repeated-word = Це слово вже називали.
refused-not-in-alphabet =
    { $kind ->
        [accent] Сам по собі діакритичний знак — не літера. Напиши його разом із літерою.
        [invisible] Тут є невидимий символ. Напиши ще раз вручну, не вставляючи.
       *[visible] «{ $character }» немає в абетці цієї гри ({ $language }).
    }
refused-wrong-keyboard = Ця «{ $character }» з іншої абетки. Перемкни розкладку клавіатури ({ $language }) або натискай кнопки.
refused-ligature = { $character } у грі — це дві літери: { $letters }.
refused-wrong-length = Назви одну літеру або все слово (літер у ньому: { $letters }).
refused-hint-on-last-attempt = На останній спробі підказок немає.
refused-hint-for-last-letter = Останню літеру я не підказую.
refused-secret-too-short = Замало літер: у слові їх має бути щонайменше { $limit }.
refused-secret-too-long = Забагато символів: { $length }, а ліміт — { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Тут є діакритичний знак, який не пасує до літери перед ним.
        [invisible] Тут є невидимий символ. Напиши ще раз вручну, не вставляючи.
       *[visible] «{ $character }» не годиться для гри. Можна лише літери, пробіли, дефіси й апострофи.
    }
refused-secret-unknown-letter = Літери «{ $character }» поки немає в жодній із моїх абеток.
refused-secret-unknown-script = «{ $character }» — з писемності, якою я ще не граю ({ $script }).
refused-secret-mixed-alphabets = «{ $character }» і решта літер не з однієї абетки.
refused-clue-too-long = У підказці забагато символів: { $length }, а ліміт — { $limit }.
refused-clue-gives-word-away = Підказка містить саме слово.
refused-list-not-text = Це не текстовий файл і не таблиця, яку я можу прочитати. Збережи як .xlsx, CSV або звичайний текст.
refused-list-unknown-format = Це вебсторінка, XML або дані, які я не можу прочитати як список. Збережи як .xlsx, CSV або звичайний текст.
refused-list-unpacks-too-big = Ця таблиця після розпакування займає понад { $megabytes } МБ або має понад мільйон клітинок. Скопіюй слова в нову.
refused-list-unknown-encoding = Не можу визначити кодування цього файлу. Збережи його в UTF-8.
refused-list-too-big = Цей файл перевищує ліміт у { $megabytes } МБ.
refused-list-too-long = У цьому списку забагато записів: ліміт — { $limit }.
refused-line-is-heading = Схоже на заголовок.
refused-line-in-other-alphabet = Він не відповідає абетці списку, тож гра йтиме іншою ({ $language }).
refused-line-is-duplicate = Він повторює рядок { $line }.
line-skipped = Рядок { $line } пропущено: { $why }
line-taken = Рядок { $line } прийнято: { $why }
line-without-clue = Рядок { $line } прийнято без підказки: { $why }
assumed-encoding = Я припустив, що кодування файлу — { $name }. Якщо літери спотворені, збережи його в UTF-8.
assumed-every-cell = Я припустив, що в кожній клітинці слово, а підказок немає.
assumed-spaces = Я припустив, що слова розділено пробілами.
assumed-hyphen = Я припустив, що дефіс у кожному рядку відділяє слово від підказки.
assumed-columns = Я припустив, що слова — у стовпці { $word }, а підказки — у стовпці { $clue }.
assumed-first-sheet = Я прочитав лише перший аркуш ({ $name }).
cooling-down = Дай шанс іншим: зачекай { $seconds } с.
share-spent = Твою частку спроб витрачено, тож пропусти це слово, поки грають інші.
on-the-bench = Адмін відсторонив тебе, тож поки що ти не можеш грати в групі.
thrown-out = Тебе вже немає в тій групі.
not-clean =
    { $part ->
        [clue] Ця група просить обходитися без лайки, а в підказці є грубе слово.
       *[word] Ця група просить обходитися без лайки, а тут є грубе слово.
    }
groups-only = Ця команда для адмінів групи. Надішли її там.
private-only = Ця команда для особистого чату зі мною. Надішли її туди.
bench-needs-person = Це повідомлення від бота, каналу або анонімного адміна. Надішли просто /bench{ $at }, щоб побачити список гравців.
bench-usage = Після /bench{ $at } можна вказати 1h, 1d або forever. Якщо не вказати нічого, буде доба.
bench-not-admins = Адміна не можна відсторонити.
bench-no-players = Тут іще ніхто не грав. Щоб відсторонити людину, надішли /bench{ $at } у відповідь на її повідомлення.
bench-is-empty = Нікого не відсторонено.
admins-only = Тут це можуть робити лише адміни.
admins-only-there = Це можуть робити лише адміни тієї групи.
could-not-check = Не вдалося перевірити, хто тут адмін. Спробуй трохи згодом; допоможе, якщо зробити мене адміном групи.
could-not-check-member = Не вдалося перевірити, чи ти є в тій групі. Спробуй трохи згодом; допоможе, якщо зробити мене адміном групи.
members-only = Це лише для тих, хто є в групі. Якщо ти там анонімний адмін, зроби адміном і мене, щоб я міг тебе бачити.
admin-unseen = Я не бачу тебе серед адмінів. Якщо ти анонімний адмін, зроби адміном і мене, щоб я міг перевірити.
secrets-are-off = У тій групі таємні слова вимкнено.
cannot-post-there = Зараз я не можу писати в ту групу.
secret-gone = Цього слова вже немає ні в черзі, ні в грі.
no-word-of-yours = У тебе немає тут такого слова в черзі.
secret-already-playing = Це слово вже відгадують. /exit у групі завершить цю гру.
not-in-this-topic = У цій гілці я не граю.
guess-usage = Напиши літеру чи слово після команди: /guess{ $at } о
use-the-buttons = Анонімні адміни й канали можуть відгадувати кнопками.
setter-cannot-guess = Це твоє слово, тож відгадувати ти не можеш.
no-game = Зараз гри немає. /play{ $at } почне нову.
no-game-but-aside = Зараз гри немає, але одну відкладено: її поверне кнопка вище. Або надішли /play.
no-game-but-race = Тривають лише перегони, а в них грають в особистому чаті. Долучитися можна з їхньої картки, а /race{ $at } stop їх завершить.
game-is-aside = Цю гру відкладено. Спершу поверни її.
already-playing = Гра вже триває.
exit-not-yours = Завершити цю гру може лише той, хто її почав, або адмін. Після { $minutes } хв без ходів — будь-хто.
exit-not-mine = Гру, яку почав я, може завершити лише адмін, доки в неї не пограють і не залишать її на { $minutes } хв.
exit-too-soon = Ту гру завершено, і вже почалася нова. Щоб завершити і її, зачекай кілька секунд.
question-first = Спершу дай відповідь на моє запитання або надішли /cancel.
question-gone = Це запитання закрите, тож я нічого не зробив.
board-not-out = Це надійшло раніше за нове поле, тож не зараховано.
meant-for-last-game = Цю гру завершено. Якщо це для нової, надішли ще раз.
cannot-take-that = Я розумію літери, слова, списки слів і команди з /help.
option-not-here = У цьому режимі немає параметра «{ $option }».
button-expired = Ця кнопка більше не діє.
forget-needs-person = Надішли /forgetme{ $at } від свого імені.
question-not-yours = Це запитання для когось іншого.
toast-fault = Щось пішло не так. Спробуй ще раз.
message-fault = Вибач, у мене щось пішло не так, і це не спрацювало. Спробуй ще раз. Якщо помилка повторюється, /exit{ $at } скине все, що тут зависло.
damaged-game = У мене пошкодилися дані гри в цьому чаті, тож її довелося скасувати. Вибач! Почати нову: /play{ $at }.
damaged-run = У мене пошкодилися дані перегонів чи іншої серії слів, тож гру скасовано. Вибач!
damaged-runner = У мене пошкодилися дані про твою участь у перегонах чи іншій серії слів, тож продовжити не вийде. Вибач! Уже відгадані слова зараховано.
damaged-settings = У мене пошкодилися деякі налаштування цього чату, тож їх скинуто до типових. Вибач! Будь ласка, переглянь їх: /settings{ $at }.
damaged-question = Я забув, про що тебе запитував. Вибач! Будь ласка, почни спочатку.
word-reported = Дякую. Я повідомив про це слово та його підказку операторові бота.
word-reported-already = Твою скаргу на це слово вже надіслано.
banned =
    { $who ->
        [chat] Оператор бота заблокував цей чат. Я відповідатиму лише на /forgetme{ $at }.
       *[player] Оператор бота заблокував тебе. Я відповідатиму лише на /forgetme{ $at }.
    }
lists-busy = Я ще читаю інший список, тож цього не прийняв. Надішли його знову за хвилину.
lists-in-a-group = Списки створюють в особистому чаті зі мною. Список для цього чату адмін вибирає в пункті «{ setting-list }» у /settings{ $at }.
list-none-here = Тут немає такого списку. Надішли мені список в особистий чат або вибери «{ setting-list }» у /settings{ $at }.
list-limit = У тебе вже максимум списків: { $limit }. Видали один у /lists, а тоді збережи цей.
list-paste-too-long = У цьому тексті забагато символів: ліміт — { $limit }. Надішли його файлом.
list-superseded = Цей список замінено новішим. Скористайся кнопками під ним.
list-gone = Цього списку більше немає.
list-closed = Власник списку закрив посилання на нього.
list-deleted = Список видалено.
slow-down = Для мене це надто швидко, тож не зараховано. Зачекай кілька секунд.

## Names. A category, a difficulty or a mode that /play takes is one word, which players type.

category-animals = Тварини
category-body = Тіло
category-clothing = Одяг
category-countries = Країни
category-food = Їжа
category-home = Дім
category-jobs = Професії
category-music = Музика
category-nature = Природа
category-phrases = Вислови
category-programming = Програмування
category-school = Школа
category-sports = Спорт
category-transport = Транспорт
category-list = Список
difficulty-easy = Легко
difficulty-medium = Середньо
difficulty-hard = Складно
difficulty-adaptive = Адаптивно
variant-evil = Лиходій
setting-language = Мова
setting-word-language = Мова слів
setting-clues = Підказки
setting-attempts = Спроби
setting-difficulty = Складність
setting-category = Категорія
setting-strict-accents = Точна діакритика
setting-starters = Хто починає гру
setting-setters = Хто загадує
setting-typed-guesses = Літери текстом
setting-cool-down = Пауза
setting-fair-share = Чесна частка
setting-clean-words = Без лайки
setting-time-zone = Часовий пояс
setting-autoplay = Автогра
setting-autoplay-posts = Публікувати
setting-reminder = Нагадування
setting-podium = Підсумки тижня
setting-topics = Гілки
setting-list = Власний список
setting-reset = Скинути результати
section-words = Слова
section-rules = Правила
section-conduct = Дозволи
section-time = Розклад
choice-any = Будь-яка
choice-same = Та сама
choice-on = Увімк.
choice-off = Вимк.
choice-everyone = Усі
choice-admins = Адміни
choice-nobody = Ніхто
choice-none = Немає
choice-all-topics = Усі
choice-add-topic = Додати цю гілку
choice-only-topic = Лише ця гілка
choice-remove-topic = Прибрати цю гілку
choice-send-list = Надіслати список
choice-own-list = Один із моїх списків…
choice-remove-list = Прибрати список
choice-reset = Так, стерти результати
choice-with-autoplay = З автогрою
clues-usual = Як зазвичай
clues-shown = Видно одразу
clues-hint = За спробу
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Раз на { $hours } год
autoplay-posts-board = Поля
autoplay-posts-race = Перегони
settings-saved = Збережено
done = Готово
label-and-value = { $label }: { $value }
see-below = Дивись моє повідомлення нижче.
scores-erased = Результати стерто.
scores-being-erased = Стираю результати. Це займе кілька секунд.

## Buttons and the command menu

button-play = ▶ Грати
button-again = ▶ Ще раз
button-hint = 💡 Підказка
button-review = 🎓 Розбір
button-resume = Повернути гру
button-continue = ▶ Далі
button-retry = ▶ Повторити їх
button-race = 🏁 Взяти участь
button-race-end = Завершити зараз
button-rematch = ⚔️ Реванш
button-send-back = Загадати у відповідь
button-reminder = 🔔 Нагадувати
button-reminder-stop = Не нагадувати
button-switch = Здатися й почати нову
button-share = Поділитися
button-daily = Грати слово дня
button-join = Долучитися
button-leave = Вийти
button-start = ▶ Почати
button-global = 🌍 Загальна
button-chat = Цей чат
button-global-join = Показати мене
button-global-leave = Сховати мене
button-card = 📊 Моя статистика
button-forget = Стерти мої дані
button-keep = Залишити
button-back = ‹ Назад
button-all-commands = Усі команди
button-add-clue = Додати підказку
button-withdraw = Відкликати
button-withdraw-word = Відкликати моє слово
button-end-game = Завершити поточну гру
button-save = Зберегти
button-list-replace = Замінити «{ $name }»
button-list-swap = ⇄ Поміняти
button-list-columns = Стовпці…
button-list-alphabet = Абетка…
button-list-notes = Пропущені рядки
button-list-every-cell = Кожна клітинка — слово
button-list-no-clues = { $word } (без підказок)
button-list-report = Звіт
button-list-add = Додати слова
button-list-rename = Перейменувати
button-list-download = Завантажити
button-list-close = Закрити доступ
button-list-open = Відкрити доступ
button-list-delete = Видалити
button-cancel = Скасувати
button-bench-hour = На годину
button-bench-day = На добу
button-bench-open = Безстроково
button-unbench = Повернути до гри
button-remove-scores = Видалити бали…
button-remove-their-scores = Так, видалити
button-secret = 🔒 { $name }: загадати слово
command-play = Почати гру або повернути поле
command-secret = Загадати слово іншим
command-guess = Назвати літеру або все слово
command-hint = Витратити спробу на підказку чи літеру
command-settings = Мова, складність та інше
command-autoplay = Ігри, що починаються самі
command-timezone = Вибрати часовий пояс чату
command-bench = Відсторонити когось від гри тут
command-unbench = Повернути когось до гри
command-daily = Слово дня, одне для всіх
command-match = Три раунди, ходи по черзі
command-race = Ті самі п'ять слів кожному в особистому чаті
command-duel = П'ять слів проти друга
command-review = Розбір останньої гри
command-practice = Повторити невідгадані слова
command-lists = Твої списки слів
command-report = Як інші пройшли твої списки
command-results = Показати результати
command-exit = Завершити гру
command-forgetme = Стерти мої дані
command-help = Як грати

## Terminal

terminal-play = грати
terminal-results = результати
terminal-exit = вихід
terminal-hint = підказка
terminal-menu = Напиши "грати", щоб почати гру, "результати", щоб побачити рахунок, або "вихід", щоб вийти:
terminal-unknown = Такого варіанта немає.
terminal-guess = Твій хід (або "підказка"):
terminal-secret = Таємне слово (його не буде видно):
