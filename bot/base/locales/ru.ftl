# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>Виселица</b>
    Я загадываю слово, а ты отгадываешь его по буквам, пока рисунок не закончен.

    Добавь меня в группу, чтобы играть с друзьями. Остальное — в /help.
welcome-group =
    Привет! Я играю в <b>«Виселицу»</b>.
    /play{ $at } начинает игру для всех, а с /secret{ $at } слово загадывает кто-то из вас.
help-private =
    <b>Как играть</b>
    Нажми или напиши букву либо напиши слово целиком. Каждый промах стоит попытки.
help-private-play = играть; попробуй <code>/play животные сложно</code> или <code>/play злодей</code>
help-private-daily = слово дня
help-private-duel = пять слов против друга
help-private-secret = бросить вызов
help-private-hint = помощь за попытку
help-private-review = разбор игры
help-private-practice = повторить трудные слова
help-private-lists = твои списки слов
help-private-results = счёт
help-private-settings = язык и другое
help-private-exit = сдаться
help-private-forgetme = удалить данные
help-add-me = Добавь меня в группу, чтобы играть вместе.
help-group-only = Это команды для групп. Команды для этого чата — в /help.
help-group =
    <b>Как играть</b>
    Все отгадывают одно слово. Нажми букву или ответь на сообщение с игрой. Каждый промах стоит попытки.
help-group-play = играть
help-group-secret = загадать
help-group-match = по очереди
help-group-race = одни слова на всех, каждый в личке
help-group-daily = слово дня
help-group-guess = сделать ход
help-group-hint = подсказка
help-group-review = разбор
help-group-results = счёт
help-group-settings = админам
help-group-autoplay = игры по расписанию (админам)
help-group-timezone = часовой пояс чата (админам)
help-group-bench = отстранить игрока (админам)
help-group-unbench = вернуть игрока (админам)
help-group-exit = закончить
unknown-command = Я не знаю такой команды. Все команды есть в /help.
language-kept = Здесь я буду говорить на языке первого игрока ({ $language }). Админ может это изменить.

## The board

mode-classic = Угадай слово
mode-auto = { mode-classic }
mode-secret = Тайное слово
mode-evil = 😈 Злодей
mode-daily = Слово дня
mode-challenge = Вызов
mode-match = Матч
mode-race = Гонка
mode-duel = Дуэль
mode-study = { category-list }
mode-practice = Повторение
evil-warning = Слово ещё не выбрано. После каждого хода я оставляю самую большую группу подходящих слов.
board-letters =
    { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }
board-setter = Загадывает { $name }
board-list = Из списка { $name }
board-clue = Подсказка: { $clue }
look-it-up = Значение в Викисловаре
how-to-private = <i>Нажми или напиши букву либо напиши слово целиком.</i>
how-to-group = <i>Нажми или напиши букву. Знаешь слово? Ответь на это сообщение.</i>
how-to-privacy = <i>Нажми букву, ответь на это сообщение или используй</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name }: { $guess } — мимо
        [1] { $name } угадывает { $guess }
       *[other] { $name } угадывает { $guess } ×{ $count }
    }
how-to-buttons = <i>Нажми букву или используй</i> /guess{ $at }
news-clue-hint = { $name } берёт подсказку
news-letter-hint = { $name } берёт подсказку: { $guess }
credit-found = в точку: { $guesses }
credit-missed = мимо: { $guesses }
credit-hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
credit-setter = побеждает группу
credit-others = и ещё { $count }
quitter-loses =
    { $audience ->
        [group] { $name } сдаётся, уже потратив попытку, и получает поражение.
       *[solo] Ты сдаёшься, уже потратив попытку, поэтому засчитано поражение.
    }
ending-withdrawn = Игра отменена: слово отозвано тем, кем было загадано.
ending-benched = Игра отменена: админ отстранил игрока, загадавшего слово.
ending-thrown-out = Игра отменена: игрока, загадавшего слово, больше нет в группе.
ending-unplayed = ⌛ Это слово никто не отгадывал, поэтому оно остаётся тайной.
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
aside-solo = ⏸ Я отложил эту игру. /play вернёт её.
aside-other = ⏸ { $title }: я отложил эту игру.
aside-timed = Её время продолжает идти.
progress-complete = 🏆 { $category }: найдены все слова, { $total } из { $total }!
progress-category = { $category }: найдено { $found } из { $total }
progress-best = 🔥 Побед подряд: { $streak }. Это твоя лучшая серия!
progress-streak = 🔥 Побед подряд: { $streak }. Твой рекорд — { $best }.
progress-to-beat = Серия, которую нужно побить: { $best }.
progress-wins = { $games ->
        [1] Твоя первая победа!
       *[other] Побед: { $wins } из { $games }.
    }

## Secret words

secret-invitation =
    { $name }, пришли мне слово в личку. Эта кнопка только для тебя и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
secret-exposed = Написанное здесь слово я не возьму: его могли увидеть все. Выбери, пожалуйста, другое.
secret-needs-person = Я не могу написать в личку анонимному админу или каналу. Отправь /secret{ $at } от своего имени.
secret-ask =
    Пришли мне слово или фразу для чата { $title }. Подсказку можно добавить второй строкой:

    <i>мороженое
    Вкуснее всего в жару</i>
secret-would-replace = Твоё слово { $word } всё ещё ждёт там в очереди. Новое его заменит.
secret-waiting = Я жду твоё слово для чата { $title }. Пришли его текстом или отправь /cancel.
secret-started = Принято! Игра в чате { $title } началась.
secret-queued =
    { $ahead ->
        [0] Принято! В чате { $title } идёт игра, твоё слово — следующее.
        [one] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слово.
        [few] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слова.
       *[many] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слов.
    }
secret-replaced = Оно заменяет слово { $word } и занимает его место в очереди.
secret-language = Язык этой игры — { $language }, и это указано в сообщении с ней.
secret-unknown = Этого слова нет в моём словаре, так что проверь написание. Игра пройдёт как обычно, но очков тебе не принесёт.
secret-queue-full =
    Там в очереди уже { $limit ->
        [one] { $limit } слово
        [few] { $limit } слова
       *[many] { $limit } слов
    }, это предел. С каждой игрой освобождается одно место.
secret-taken-back = Слово { $word } отозвано. Игры с ним не будет.
secret-superseded = Слово { $word } заменено твоим новым словом.
secret-over =
    { $outcome ->
        [won] 🎉 В чате { $title } угадали твоё слово { $word }.
        [lost] 💀 Твоё слово { $word } оказалось не по зубам чату { $title }.
       *[other] Игра с твоим словом { $word } в чате { $title } закончилась досрочно.
    }
secret-dropped = Игры с твоим словом { $word } не будет. { $why }
secret-unplayed = Твоё слово { $word } никто не стал отгадывать. Оно не показано, так что его можно загадать снова.
secret-withdrawn = { $name }, твой запрос на загадывание слова отменён.
secret-withdrawn-here = { $name } отзывает своё слово.
game-goes-on = Игра продолжается.
secret-timed-out = Я больше не жду твоё слово. Когда захочешь, отправь /secret ещё раз.
word-taken-already = Твоё слово у меня уже есть, так что это сообщение я пропускаю.
how-to-add-clue = Если это подсказка, нажми «Добавить подсказку» и пришли её ещё раз.
how-to-withdraw = Чтобы забрать слово, нажми «{ button-withdraw }».
secret-clue-ask = Пришли мне подсказку к своему слову.
secret-clue-waiting = Я жду твою подсказку. Пришли её текстом или отправь /cancel.
secret-clue-timed-out = Я больше не жду твою подсказку.
clue-added = Теперь у твоего слова есть подсказка.
try-again = Попробуй ещё раз или отправь /cancel.
invitation-expired = Эта ссылка устарела или уже использована. Запроси новую в группе.
invitation-not-yours = Эта ссылка не для тебя. Запроси свою в группе.
question-cancelled = Отменено.
nothing-to-cancel = Я не жду от тебя текста, а кнопка ничего не делает, пока её не нажать. Чтобы закончить игру, отправь /exit{ $at }.
guess-again = Если это был ход в твоей игре, отправь его ещё раз.
exit-again = Чтобы сдаться в своей игре, отправь /exit ещё раз.
exit-which = { $name }, твоё слово ждёт здесь в очереди. Что ты хочешь сделать?

## Challenges

challenge-ask = Пришли мне слово или фразу, и я сделаю ссылку для твоих друзей. Подсказку можно добавить второй строкой.
challenge-waiting = Я жду слово для твоего вызова. Пришли его текстом или отправь /cancel.
challenge-link =
    Угадаешь моё слово? { $link }

    <i>Перешли это друзьям. Сыграть можно по одному разу в течение недели, а я расскажу, как всё прошло.</i>
challenge-report =
    { $outcome ->
        [won] { $name } угадывает твоё слово { $word }.
        [lost] { $name } проигрывает: твоё слово { $word } не разгадано.
       *[other] { $name } сдаётся: твоё слово { $word } не разгадано.
    }
challenge-from = { $name } загадывает тебе слово в ответ.
challenge-sent = { $name } уже получает его от меня.
challenge-not-sent = Это слово { $name } от меня не получит, так что перешли его самостоятельно.
challenge-limit =
    У тебя { $limit ->
        [one] { $limit } открытый вызов
        [few] { $limit } открытых вызова
       *[many] { $limit } открытых вызовов
    }, это предел. Каждый действует неделю.
challenge-timed-out = Я больше не жду твоё слово. Когда захочешь, отправь /secret ещё раз.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
daily-done = На сегодня всё. Новое слово появляется каждый день в полночь ({ $zone }).
daily-one-try = В день даётся одна игра на все языки, и язык сегодняшней — { $language }.
daily-nobody = Здесь его ещё никто не доиграл.
reminder = 🔔 Слово дня ждёт тебя.
reminder-last = Неделю не было ответа, так что это последнее напоминание. Включить их снова: /settings.
reminder-zone = Время указано по { $zone }. Изменить: /timezone.

## Matches

match-lobby =
    <b>Матч</b> · игроков: от { $fewest } до { $most }
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }, ходим по очереди. Угадываешь — ходишь снова; после промаха или через { $seconds } с ход переходит дальше.
match-round = Раунд { $round } из { $rounds }
match-turn = 👉 Твой ход, { $name } ({ $seconds } с)
match-too-slow = { $name }: время вышло
match-dropped = { $name } пропускает два хода и выбывает
match-has-left = { $name } выходит из матча
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } угадывает слово. Было загадано: { $word }.
        [lost] Никто не угадал. Было загадано: { $word }.
       *[other] Раунд прерван. Было загадано: { $word }.
    }
match-podium = <b>Матч окончен</b>
match-row-left = { $name } { $points } (выход из матча)
match-row-dropped = { $name } { $points } (выбывает за пропуск ходов)
match-cancelled = Матч отменён.
match-needs-group = Для матча нужна группа. Добавь меня в неё и отправь там /match.

## Races and duels

run-progress = Слово { $number } из { $total }
run-paused = Осталось { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }. Продолжай, когда захочешь.
run-figures = угадано { $solved } · { $misses ->
        [one] { $misses } промах
        [few] { $misses } промаха
       *[other] { $misses } промахов
    }
run-words = Слова: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Каждый играет в личке одни и те же слова. Слов: { $count }, попыток на каждое: { $attempts }. Побеждает тот, кто угадает больше; затем решают промахи и время.
race-until = ⏱ { $length }, конец: { $time }
race-nobody-yet = Пока никто не вступил.
race-running = Гонка уже идёт.
race-wait = Ты на финише. Я сообщу твоё место, когда гонка закончится.
race-over = 🏁 <b>Гонка закончилась</b>
race-forfeited = { $name } завершает гонку до развязки и поэтому остаётся вне зачёта.
race-unplayed = 🏁 Гонка закончилась, а никто не доиграл ни одного слова.
race-place = Гонка закончилась. Твоё место: <b>{ $place }</b> из { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Вызываю тебя на дуэль! { $link }
duel-forward = <i>Перешли это. Кто первым откроет ссылку, станет твоим соперником.</i>
duel-rules = <i>Слова у вас одни и те же, всего { $count }. Срок: { $time }. Побеждает тот, кто угадает больше; затем решают промахи.</i>
duel-entered = ⚔️ Твой соперник — { $name }.
duel-rematch = ⚔️ { $name } предлагает реванш.
duel-wait = Я покажу оба результата, когда { $name } закончит.
duel-won = 🏆 Победа в дуэли за тобой! Соперник: { $name }.
duel-lost = ⚔️ В дуэли побеждает { $name }.
duel-drawn = 🤝 Ничья в дуэли. Соперник: { $name }.
duel-tally = Все ваши дуэли: ты { $wins }, { $name } { $losses }, ничьих { $draws }
duel-unfought = ⚔️ У этой дуэли нет результата: одна из сторон не играла или вышла.

## Inline mode

inline-message = Сыграем в <b>«Виселицу»</b>! Угадывать могут все.

## The coach

review-title = <b>Разбор</b> · { $word }
review-unknown = Этого слова нет в моём словаре, поэтому честных цифр для него у меня нет.
review-legend = <i>Для каждого хода: сколько моих слов ещё подходило, шанс попадания и лучшая буква в тот момент.</i>
review-skill =
    { $audience ->
        [group] Мастерство: ходы группы давали { $percent }% от лучшего возможного шанса.
       *[solo] Мастерство: твои ходы давали { $percent }% от лучшего возможного шанса.
    }
review-luck-good =
    { $audience ->
        [group] Группе везло: попаданий на { $hits } больше ожидаемого.
       *[solo] Тебе везло: попаданий на { $hits } больше ожидаемого.
    }
review-luck-bad =
    { $audience ->
        [group] Группе не везло: попаданий на { $hits } меньше ожидаемого.
       *[solo] Тебе не везло: попаданий на { $hits } меньше ожидаемого.
    }
review-luck-even = Удача почти не повлияла.
review-luck-unfair = Удача ни при чём: в этом режиме я уворачиваюсь.

## Options of /play

options-unknown = Я не знаю параметра { $option }. Вот что можно добавить после /{ $command }{ $at }:
options-categories = <b>Категория:</b> { $choices }
options-difficulties = <b>Сложность:</b> { $choices }
options-languages = <b>Язык:</b> { $choices }
options-variants = <b>Режим:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Настройки</b>
    Изменения действуют со следующей игры.
about-language = Язык моих сообщений, а также слов, если для них не выбран другой.
about-word-language = Только язык слов, для тех, кто его учит. Язык моих сообщений не меняется.
about-clues = Когда появляется подсказка. Обычно она стоит попытку, но в лёгких играх и своих списках видна сразу.
about-attempts = После скольких промахов игра проиграна.
about-difficulty = Насколько трудны слова. «Адаптивно» следит за результатами и ведёт к трём победам из четырёх.
about-category = На какую тему слова.
about-strict-accents = Если включено, у буквы со значком (например, Ё) своя кнопка, и обычная буква её не открывает.
about-starters = Кто может начать игру.
about-setters = Кто может загадать тайное слово.
about-typed-guesses = Если выключено, работают только кнопки и /guess{ $at }.
about-cool-down = Когда угадывают хотя бы двое, после своего промаха или подсказки нужно подождать 5 секунд.
about-fair-share = Один игрок может потратить половину попыток. Потом он ждёт, пока играют другие.
about-clean-words = Если включено, я не принимаю загаданные слова и подсказки с матом или оскорблениями и не показываю такие ответы.
about-time-zone = По нему в этом чате считаются день, неделя и месяц и меняется слово дня.
about-autoplay = Я без звука начинаю здесь игру: каждые несколько часов с 9:00 до 21:00 или раз в день. Чтобы выбрать другое время, отправь <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Поле — одно слово на всю группу. Гонка — пять слов, которые каждый играет в личке.
about-reminder = В этот час я без звука напомню о слове дня, если оно ещё не сыграно. Через неделю без ответа перестану.
about-podium = Если за неделю было хотя бы три игры, в понедельник утром я без звука публикую тройку лучших.
about-topics = Где можно начинать игры. Чтобы выбрать тему, открой в ней /settings{ $at }.
about-list = Выбери список, из которого берёт слова /play{ $at } список, или пришли мне новый в личку.
about-reset = Стереть все очки в этом чате? Отменить это нельзя.
list-ask =
    Пришли мне список для чата { $title }: по слову или фразе в строке, можно с подсказкой после точки с запятой.

    <i>вулкан; Гора, которая извергается
    пустыня; Очень сухая местность</i>

    Длинный список загрузи текстовым или CSV-файлом: до 1 МБ и 20 000 записей.
list-or-choose = Или выбери один из своих:
list-waiting = Я жду список слов: { $title }. Пришли его текстом или файлом и сохрани либо отправь /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Ничего не сохранится, пока не нажмёшь «{ button-save }».
list-preview-adding = Добавить в { $name }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }
list-save-first = Нажми «{ button-save }» под списком или отправь /cancel.
list-remove-ask =
    Удалить список этого чата ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    })? Вернуть его будет нельзя.
list-empty = Не нашлось ни одного слова, подходящего для игры.
list-not-fetched = Не получилось скачать этот файл.
list-unchanged = Ничего не изменилось. Пришли другой список или отправь /cancel.
list-more-notes = … и ещё { $count }.
list-timed-out = Я больше не жду твой список и ничего не сохранил. Пришли его снова, когда захочешь.
list-withdrawn = { $name }, твой запрос на отправку списка слов отменён.
list-choose-columns = Где слово, а где подсказка?
list-choose-alphabet = В каком алфавите его играть?
list-saved = Сохранено: { list-heading }
list-link =
    По этой ссылке список может пройти любой, а /report покажет тебе результаты:
    { $link }
list-link-closed = Ссылка на него закрыта.
list-how = Все твои списки — в /lists. Чтобы играть этот в группе, выбери «{ setting-list }» в её /settings.
list-in-group = Теперь это текущий список в чате { $title }. Все твои списки — в /lists.
list-attached = 📚 Теперь список этого чата — { $name }: /play{ $at } список. Его владелец видит, кто какое слово не угадал.
list-detach-ask = Убрать { $name } ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }) из этого чата? У владельца список останется.
list-delete-ask =
    { list-heading }
    Удалить его вместе со ссылкой и результатами, здесь и во всех группах? Это необратимо.
list-which = Какой список? Укажи название после слова «список»:
list-ended = 📚 Это было последнее слово списка. Следующая игра начнёт его заново.
list-owner-sees = Владелец списка видит твоё имя и твои результаты. /forgetme удалит их.
list-full = { $name }, в списке { $list } уже учтено предельное число игроков ({ $limit }). Играть можно, но владелец списка не увидит твоих результатов.
list-name-ask = Пришли новое название для списка { $title }.
list-name-waiting = Я жду новое название для списка { $title }. Пришли его текстом или отправь /cancel.
list-name-timed-out = Я больше не жду новое название списка.
lists-title = <b>Твои списки</b>
lists-none = У тебя пока нет списков.
lists-how = Чтобы создать список, пришли таблицу или текстовый файл либо вставь три строки или больше: по слову в каждой, можно с подсказкой.

## Learning

alone-summary = Угадано <b>{ $solved }</b> из { $total }.
alone-missed = Не получились:
practice-changed = Часть этих слов исчезла вместе со списком. Отправь /practice, чтобы повторить остальные.
practice-empty = Повторять пока нечего. Сюда попадают слова, которые не удалось угадать или где понадобилась подсказка.
practice-next = Сейчас повторять нечего. Следующее слово вернётся { $when }.
report-which = Какой список?
report-title = 📊 Отчёт: { $name }
report-empty = Его ещё никто не играл.
report-word = { $word } · неудач: { $failed } из { $tries }
report-finished = Прошли ({ $count }): { $names }
report-begun = Ещё нет ({ $count }): { $names }
report-cut = В отчёте не больше { $limit } результатов, поэтому части игроков в нём нет.
report-full = В этом списке уже учтено предельное число игроков ({ $limit }). Новых я не учитываю и сообщаю им об этом. Для них сохрани его ещё раз как новый список.

## Time zones and auto-play

time-zone-is = Часовой пояс: <b>{ $zone }</b>, сейчас там { $time }.
time-zone-how = Укажи крупный город или смещение: <code>/timezone{ $at } Москва</code>, <code>/timezone{ $at } UTC+3</code>. Для города учитывается и летнее время.
time-zone-unknown = Я не знаю часового пояса { $name }, поэтому ничего не изменилось.
time-zone-several = Под это название подходит несколько часовых поясов. Какой выбрать?
time-zone-near = Может быть, подойдёт это?
autoplay-off = Автоигра выключена.
autoplay-every =
    { $hours ->
        [one] Автоигра: каждый час с 9:00 до 21:00 ({ $zone }).
        [few] Автоигра: каждые { $hours } часа с 9:00 до 21:00 ({ $zone }).
       *[other] Автоигра: каждые { $hours } часов с 9:00 до 21:00 ({ $zone }).
    }
autoplay-daily = Автоигра: каждый день в { $time } ({ $zone }).
autoplay-next = Следующая — в { $time }.
autoplay-options = Слова для неё: { $options }
autoplay-now-posts-race = Каждая игра — гонка, открытая до следующей.
autoplay-elsewhere = Она настроена в другой теме. Выбери заново, чтобы перенести её сюда.
autoplay-is-paused = Она на паузе, пока кто-нибудь не сыграет.
autoplay-no-topic = В её теме игры больше не разрешены, поэтому я ничего не публикую.
time-zone-is-utc = Чтобы перейти на местное время, отправь /timezone{ $at }.
autoplay-has-paused = В три последние игры никто не сыграл, поэтому автоигра на паузе. Она продолжится, когда кто-нибудь сыграет.
autoplay-has-no-words = Слов, выбранных для автоигры, больше нет, поэтому она выключена. Администратор может настроить её заново: /autoplay{ $at }.
autoplay-usage =
    Я могу начинать игру каждые 1, 3 или 6 часов либо раз в день:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Кого отстранить { $term ->
        [hour] на час
        [day] на сутки
       *[open] бессрочно
    }? Здесь нельзя будет угадывать, начинать игры и загадывать слова.
bench-done =
    { $term ->
        [hour] { $name } вне игры на час.
        [day] { $name } вне игры на сутки.
       *[open] { $name } вне игры, пока админ не отправит /unbench{ $at }.
    }
bench-reminder = { $name }, здесь ты вне игры, поэтому это не считается.
unbench-choose = Кого вернуть в игру?
unbench-done = { $name } снова может играть.
unbench-needless = { $name } и так может играть.
scores-choose = Чьи очки удалить? Сначала я переспрошу.
scores-remove-ask = Удалить все очки, победы и титулы игрока { $name } в этом чате? Отменить это нельзя.
scores-removed = Очки игрока { $name } в этом чате удалены.
scores-none = У игрока { $name } нет очков в этом чате.

## Erasing a player's data

forget-ask = { $name }, удалить твоё имя, очки во всех чатах, игры, списки и загаданные тобой слова? Отменить это нельзя.
forget-done = Готово. Твои данные удалены.
forget-under-way = Удаляю твои данные. Напишу, когда закончу.
forget-wait = Я ещё удаляю твои данные. Попробуй снова через несколько секунд.
ask-again = В моём ответе было имя человека, который с тех пор удалил свои данные. Спроси ещё раз.
forget-failed = Извини, что-то пошло не так, и удалены не все твои данные. Пожалуйста, отправь /forgetme ещё раз.
forget-cancelled = Ничего не удалено.

## Results

results-title-own = <b>Твои результаты</b>
results-title-chat = <b>Рейтинг</b>
results-title-global = <b>Общий рейтинг</b>
global-rules = <i>Здесь только те, кто решил участвовать. В зачёт идут лишь встроенные слова при 6 попытках.</i>
card-caption = { $name }: статистика в этом чате
results-empty-chat = Очков пока ни у кого нет. /play{ $at } начинает игру.
results-empty-last-week = На прошлой неделе никто не набрал очков.
champions-none = Чемпиона пока нет. У кого к концу недели больше всего очков, тот носит 👑.
champion-row = Неделя с { $monday }: { $name } · { $points }
podium-title = <b>Лучшие за прошлую неделю</b>
podium-new-week = Началась новая неделя, и корону снова можно выиграть.
results-empty-global = Ни у кого из участников нет зачётных игр за этот период.

### Plain text

## Guesses and endings

board-missed = Промахи: { $guesses }
board-attempts = Осталось попыток: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ { $guess } — мимо
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Вот подсказка
toast-letter-hint = 💡 В слове есть { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Вы победили! Было загадано: { $word }.
       *[solo] 🎉 Победа! Было загадано: { $word }.
    }
ending-lost = 💀 Поражение. Было загадано: { $word }.
ending-given-up = Игра окончена. Было загадано: { $word }.
ending-expired = ⌛ Время игры истекло. Было загадано: { $word }.
results-own =
    Победы: { $wins }
    Поражения: { $losses }
    Доля побед: { $rate }%
    Серия: { $streak } (рекорд: { $best })
results-points = Очки: { $points }
rating = Рейтинг: { $rating }
rating-provisional = Рейтинг: { $rating }, предварительный
column-points = Очки
column-wins = В
column-losses = П
column-player = Игрок
column-you = Ты
column-guess = Ход
column-words = Слов
column-chance = Шанс
column-best = Совет
report-columns = Имя, Слово, Игры, Неудачи, Подсказки

## Modes and results

challenge-share = Угадаешь моё слово?
challenge-expired = Срок этого вызова истёк.
challenge-own = Это твоё собственное слово. Отправь ссылку друзьям.
challenge-tried = У тебя уже была игра с этим словом.
daily-title = Виселица дня { $day }
match-not-started = Матч ещё не начался.
match-join-first = Сначала нажми «Участвовать».
match-wait-your-turn = Сейчас не твой ход.
match-joined = Ты в игре.
match-left = Ты больше не участвуешь.
match-full =
    Мест нет: в матче максимум { $limit ->
        [one] { $limit } игрок
        [few] { $limit } игрока
       *[many] { $limit } игроков
    }.
match-too-few =
    { $limit ->
        [one] Для матча нужен хотя бы { $limit } игрок.
        [few] Для матча нужно хотя бы { $limit } игрока.
       *[many] Для матча нужно хотя бы { $limit } игроков.
    }
match-exit-after-leaving = Ты больше не участвуешь в этом матче, поэтому не можешь его закончить.
run-over = Это уже закончилось, так что ссылка и её кнопки больше не работают.
run-done = Твоя попытка с этими словами уже использована.
race-full = В этой гонке нет мест: игроков не больше { $limit }.
race-length = Гонка длится от минуты до суток: /race{ $at } 30m, /race{ $at } 1h или /race{ $at } 1d.
race-none = Здесь сейчас нет гонки.
race-not-yours = Завершить гонку может только тот, кто её начал, или админ.
race-end-by-button = Я не вижу, участвует ли анонимный админ в гонке. Нажми эту кнопку.
race-needs-group = Для гонки нужна группа. Чтобы сыграть с другом, отправь /duel.
duel-needs-private = Дуэль начинают в личке со мной. Здесь для всех есть /race{ $at }.
duel-share = Пять слов в «Виселицу», ты против меня?
duel-taken = Эту дуэль уже принял кто-то другой. /duel начнёт твою собственную.
duel-limit = У тебя открыто дуэлей: { $limit }, это предел. Каждая длится три дня.
duel-rival-gone = Этот соперник больше не играет. /duel создаст ссылку для другого.
reminder-on = Напомню в { $time } ({ $zone }).
reminder-off = Напоминание выключено.
inline-title = Виселица
inline-description = Играть в этом чате кнопками
review-nothing = Нет законченной игры с ходами для разбора.
review-not-now = Разбор будет доступен после игры.
no-hints-here = В этом режиме нет подсказок.
period-day = Сегодня
period-week = Неделя
period-month = Месяц
period-all = Всего
period-last-week = Прошлая неделя
period-champions = Чемпионы
global-joined = Теперь твоё имя видно в общем рейтинге.
global-joined-unscored = Ты участвуешь. Твоё имя появится, когда ты доиграешь игру, которая идёт в зачёт.
global-left = Твоё имя скрыто из общего рейтинга.
card-empty = Сначала доиграй здесь хотя бы одну игру.
card-games = Игры
card-rate = Доля побед
card-points = Очки
card-rating = Рейтинг
card-provisional = Рейтинг (предв.)
card-streak = Серия
card-best = Лучшая серия
card-misses = Игры по числу промахов
card-lost = Проигрыш

## Refusals

refused-game-over = Эта игра окончена.
refused-repeated-letter = Буква { $letter } уже была.
refused-repeated-word = Это слово уже называли.
refused-not-in-alphabet =
    { $kind ->
        [accent] Надстрочный знак сам по себе — не буква. Набери его вместе с буквой.
        [invisible] В тексте есть невидимый символ. Набери текст заново, не вставляя из буфера.
       *[visible] «{ $character }» нет в алфавите этой игры ({ $language }).
    }
refused-wrong-keyboard = Эта «{ $character }» из другого алфавита. Переключи раскладку клавиатуры ({ $language }) или нажимай кнопки.
refused-ligature = { $character } играется как две буквы: { $letters }.
refused-wrong-length =
    Назови одну букву или всё слово из { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    }.
refused-hint-on-last-attempt = На последней попытке подсказок нет.
refused-hint-for-last-letter = Последнюю букву я не подсказываю.
refused-secret-too-short =
    В слове должно быть не меньше { $limit ->
        [one] { $limit } буквы
        [few] { $limit } букв
       *[many] { $limit } букв
    }.
refused-secret-too-long =
    Здесь { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а предел — { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] В тексте есть ударение или другой значок, который не подходит к букве перед ним.
        [invisible] В тексте есть невидимый символ. Набери текст заново, не вставляя из буфера.
       *[visible] Символ «{ $character }» не подходит. Используй только буквы, пробелы, дефисы и апострофы.
    }
refused-secret-unknown-letter = Буквы «{ $character }» пока нет ни в одном из моих алфавитов.
refused-secret-unknown-script = «{ $character }» — из письменности, с которой я пока не умею играть ({ $script }).
refused-secret-mixed-alphabets = «{ $character }» и остальные буквы — из разных алфавитов.
refused-clue-too-long =
    В подсказке { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а предел — { $limit }.
refused-clue-gives-word-away = В подсказке есть само слово.
refused-list-not-text = Это не текстовый файл и не таблица, которую я могу прочитать. Сохрани его как .xlsx, CSV или обычный текст.
refused-list-unknown-format = Это веб-страница, XML или данные, которые я не могу прочитать как список. Сохрани их как .xlsx, CSV или обычный текст.
refused-list-unpacks-too-big = Эта таблица после распаковки больше { $megabytes } МБ или занимает больше миллиона ячеек. Скопируй слова в новую.
refused-list-unknown-encoding = Не могу определить кодировку файла. Сохрани его в UTF-8.
refused-list-too-big = Файл слишком большой: предел — { $megabytes } МБ.
refused-list-too-long = В списке слишком много записей: предел — { $limit }.
refused-line-is-heading = Похоже на заголовок.
refused-line-in-other-alphabet = Она не подходит к алфавиту списка и играется в другом ({ $language }).
refused-line-is-duplicate = Она повторяет строку { $line }.
line-skipped = Строка { $line } пропущена: { $why }
line-taken = Строка { $line } принята: { $why }
line-without-clue = Строка { $line } принята без подсказки: { $why }
assumed-encoding = Я предположил, что файл в кодировке { $name }. Если буквы выглядят неверно, сохрани его в UTF-8.
assumed-every-cell = Я предположил, что каждая ячейка — слово, а подсказок нет.
assumed-spaces = Я предположил, что слова разделены пробелами.
assumed-hyphen = Я предположил, что дефис в каждой строке отделяет слово от подсказки.
assumed-columns = Я предположил, что слова в столбце { $word }, а подсказки — в столбце { $clue }.
assumed-first-sheet = Я прочитал только первый лист ({ $name }).
cooling-down = Дай шанс другим: подожди { $seconds } с.
share-spent = Твоя доля попыток потрачена: пропусти это слово, пока играют другие.
on-the-bench = Админ отстранил тебя, поэтому пока играть в группе нельзя.
thrown-out = Тебя больше нет в той группе.
not-clean =
    { $part ->
        [clue] В этой группе запрещена брань, а в подсказке она есть.
       *[word] В этой группе запрещена брань, а здесь она есть.
    }
groups-only = Эта команда для админов группы. Отправь её там.
private-only = Эта команда — для личного чата со мной. Отправь её туда.
bench-needs-person = Это сообщение бота, канала или анонимного админа. Отправь просто /bench{ $at }, чтобы увидеть список игроков.
bench-usage = После /bench{ $at } можно указать 1h, 1d или forever. По умолчанию — сутки.
bench-not-admins = Админа отстранить нельзя.
bench-no-players = Здесь ещё никто не играл. Чтобы отстранить игрока, ответь на его сообщение командой /bench{ $at }.
bench-is-empty = Отстранённых нет.
admins-only = Здесь это могут только админы.
admins-only-there = Это могут только админы той группы.
could-not-check = Не удалось проверить, кто админ. Попробуй чуть позже; поможет, если сделать меня админом группы.
could-not-check-member = Не удалось проверить, есть ли ты в той группе. Попробуй чуть позже; поможет, если сделать меня админом группы.
members-only = Это только для тех, кто состоит в группе. Если ты там анонимный админ, сделай меня админом, чтобы мне было тебя видно.
admin-unseen = Не вижу тебя среди админов. Если ты анонимный админ, сделай меня админом, чтобы это можно было проверить.
secrets-are-off = В этой группе тайные слова отключены.
cannot-post-there = Сейчас я не могу писать в той группе.
secret-gone = Этого слова больше нет ни в очереди, ни в игре.
no-word-of-yours = У тебя нет здесь такого слова в очереди.
secret-already-playing = Это слово уже в игре. Закончить её можно командой /exit в группе.
not-in-this-topic = В этой теме я не играю.
guess-usage = Напиши букву или слово после команды: /guess{ $at } о
use-the-buttons = Анонимные админы и каналы могут угадывать кнопками.
setter-cannot-guess = Это твоё слово, так что угадывать тебе нельзя.
no-game = Сейчас игры нет. Начни её командой /play{ $at }.
no-game-but-aside = Сейчас игры нет, но одна отложена: её вернёт кнопка выше. Или отправь /play.
no-game-but-race = Идёт только гонка, а в неё играют в личке. Вход — на её карточке, а /race{ $at } stop завершит её.
game-is-aside = Эта игра отложена. Сначала верни её.
already-playing = Игра уже идёт.
exit-not-yours =
    Закончить игру могут только админы и тот, кем она начата. После { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    } без ходов — кто угодно.
exit-not-mine = Игру, которую начал я, может завершить только админ, пока в неё не поиграют и не оставят на { $minutes } минут.
exit-too-soon = Та игра окончена, и уже началась новая. Чтобы закончить и её, подожди несколько секунд.
question-first = Сначала ответь на мой вопрос или отправь /cancel.
question-gone = Этот вопрос уже закрыт, так что ничего не изменилось.
board-not-out = Этот ход пришёл раньше нового сообщения с игрой, поэтому не засчитан.
meant-for-last-game = Эта игра окончена. Если это для новой, отправь ещё раз.
cannot-take-that = Я принимаю буквы, слова, списки слов и команды (они есть в /help).
option-not-here = В этом режиме нет параметра «{ $option }».
button-expired = Эта кнопка больше не работает.
forget-needs-person = Отправь /forgetme{ $at } от своего имени.
question-not-yours = Этот вопрос не для тебя.
toast-fault = Что-то пошло не так. Попробуй ещё раз.
message-fault = Извини, у меня что-то пошло не так, и это не сработало. Попробуй ещё раз. Если ошибка повторяется, /exit{ $at } сбросит всё, что здесь зависло.
damaged-game = У меня повредились данные игры в этом чате, и её пришлось отменить. Извини! Начать новую: /play{ $at }.
damaged-run = У меня повредились данные гонки или другой серии слов, поэтому она отменена. Извини!
damaged-runner = У меня повредились данные о твоём участии в гонке или другой серии слов, поэтому продолжить её не получится. Извини! Уже угаданные слова остаются в зачёте.
damaged-settings = У меня повредились некоторые настройки этого чата, и они сброшены к исходным. Извини! Пожалуйста, проверь их: /settings{ $at }.
damaged-question = Я уже не помню, о чём был мой вопрос. Извини! Пожалуйста, начни заново.
word-reported = Спасибо. Жалоба на это слово и подсказку передана владельцу бота.
word-reported-already = Твоя жалоба на это слово уже принята.
banned =
    { $who ->
        [chat] Владелец бота заблокировал этот чат. Я буду отвечать только на /forgetme{ $at }.
       *[player] Владелец бота закрыл тебе доступ. Я буду отвечать только на /forgetme{ $at }.
    }
lists-busy = Я ещё читаю другой список, поэтому этот не принят. Пришли его снова через минуту.
lists-in-a-group = Списки создают в личке со мной. Список этого чата админ выбирает в /settings{ $at }, пункт «{ setting-list }».
list-none-here = Здесь нет такого списка. Пришли его мне в личку или выбери «{ setting-list }» в /settings{ $at }.
list-limit = У тебя { $limit } списков, это предел. Удали один в /lists, а потом сохрани этот.
list-paste-too-long = Текст длиннее предела в { $limit } символов. Пришли его файлом.
list-superseded = Этот список заменён более новым. Используй кнопки под ним.
list-gone = Этого списка больше нет.
list-closed = Владелец этого списка закрыл ссылку на него.
list-deleted = Список удалён.
slow-down = Слишком быстро, это не засчитано. Подожди несколько секунд.

## Names

category-animals = Животные
category-body = Тело
category-clothing = Одежда
category-countries = Страны
category-food = Еда
category-home = Дом
category-jobs = Профессии
category-music = Музыка
category-nature = Природа
category-phrases = Фразы
category-programming = Программирование
category-school = Школа
category-sports = Спорт
category-transport = Транспорт
category-list = Список
difficulty-easy = Легко
difficulty-medium = Средне
difficulty-hard = Сложно
difficulty-adaptive = Адаптивно
variant-evil = Злодей
setting-language = Язык
setting-word-language = Язык слов
setting-clues = Подсказки
setting-attempts = Попытки
setting-difficulty = Сложность
setting-category = Категория
setting-strict-accents = Строгие буквы (Ё)
setting-starters = Кто начинает
setting-setters = Кто загадывает
setting-typed-guesses = Ходы текстом
setting-cool-down = Пауза
setting-fair-share = Доля попыток
setting-clean-words = Без брани
setting-time-zone = Часовой пояс
setting-autoplay = Автоигра
setting-autoplay-posts = Что публиковать
setting-reminder = Напоминание
setting-podium = Итоги недели
setting-topics = Темы
setting-list = Свой список
setting-reset = Сбросить рейтинг
section-words = Слова
section-rules = Правила
section-conduct = Разрешения
section-time = Расписание
choice-any = Любая
choice-same = Тот же
choice-on = Вкл.
choice-off = Выкл.
choice-everyone = Все
choice-admins = Админы
choice-nobody = Никто
choice-none = Нет
choice-all-topics = Все
choice-add-topic = Добавить эту тему
choice-only-topic = Только эта тема
choice-remove-topic = Убрать эту тему
choice-send-list = Прислать список
choice-own-list = Один из моих списков…
choice-remove-list = Удалить список
choice-reset = Да, стереть очки
choice-with-autoplay = С автоигрой
clues-usual = Как обычно
clues-shown = Видны сразу
clues-hint = За попытку
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Раз в { $hours } ч
autoplay-posts-board = Поля
autoplay-posts-race = Гонки
settings-saved = Сохранено
done = Готово
label-and-value = { $label }: { $value }
see-below = Смотри моё сообщение ниже.
scores-erased = Очки стёрты.
scores-being-erased = Очки удаляются. Это займёт несколько секунд.

## Buttons and the command menu

button-play = ▶ Играть
button-again = ▶ Ещё раз
button-hint = 💡 Подсказка
button-review = 🎓 Разбор
button-resume = Продолжить
button-continue = ▶ Дальше
button-retry = ▶ Повторить их
button-race = 🏁 Участвовать
button-race-end = Завершить
button-rematch = ⚔️ Реванш
button-send-back = Загадать в ответ
button-reminder = 🔔 Напоминать
button-reminder-stop = Больше не напоминать
button-switch = Сдаться и начать новую
button-share = Поделиться
button-daily = Угадать слово дня
button-join = Участвовать
button-leave = Выйти
button-start = ▶ Начать
button-global = 🌍 Общий
button-chat = Этот чат
button-global-join = Показать меня
button-global-leave = Скрыть меня
button-card = 📊 Моя статистика
button-forget = Удалить мои данные
button-keep = Оставить
button-back = ‹ Назад
button-all-commands = Все команды
button-add-clue = Добавить подсказку
button-withdraw = Отозвать
button-withdraw-word = Отозвать моё слово
button-end-game = Закончить текущую игру
button-save = Сохранить
button-list-replace = Заменить «{ $name }»
button-list-swap = ⇄ Поменять
button-list-columns = Столбцы…
button-list-alphabet = Алфавит…
button-list-notes = Пропущенные строки
button-list-every-cell = Каждая ячейка — слово
button-list-no-clues = { $word } (без подсказок)
button-list-report = Отчёт
button-list-add = Добавить слова
button-list-rename = Переименовать
button-list-download = Скачать
button-list-close = Закрыть ссылку
button-list-open = Открыть ссылку
button-list-delete = Удалить
button-cancel = Отмена
button-bench-hour = На час
button-bench-day = На сутки
button-bench-open = Бессрочно
button-unbench = Вернуть
button-remove-scores = Удалить очки…
button-remove-their-scores = Да, удалить
button-secret = 🔒 { $name }: загадать слово
command-play = Начать игру или вернуться к ней
command-secret = Загадать слово другим
command-guess = Назвать букву или всё слово
command-hint = Потратить попытку на подсказку или букву
command-settings = Язык, сложность и другое
command-autoplay = Игры по расписанию
command-timezone = Выбрать часовой пояс чата
command-bench = Отстранить игрока
command-unbench = Вернуть игрока
command-daily = Слово дня, одно на всех
command-match = Три раунда, ходы по очереди
command-race = Одни и те же пять слов для всех, в личке
command-duel = Пять слов против друга
command-review = Разбор последней игры
command-practice = Повторить слова, которые не получились
command-lists = Твои списки слов
command-report = Результаты других по твоим спискам
command-results = Показать счёт
command-exit = Закончить игру
command-forgetme = Удалить мои данные
command-help = Как играть

## Terminal

terminal-play = играть
terminal-results = результаты
terminal-exit = выход
terminal-hint = подсказка
terminal-menu = Напиши "играть", чтобы начать игру, "результаты", чтобы увидеть счёт, или "выход", чтобы выйти:
terminal-unknown = Такого варианта нет.
terminal-guess = Твой ход (или "подсказка"):
terminal-secret = Тайное слово (его не будет видно):
