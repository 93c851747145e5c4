# en 7f0cb946
mode-secret = Тайное слово
# en d8f191db
mode-challenge = Вызов
# en cbba135f
ending-benched = Игра отменена: админ отстранил игрока, загадавшего слово.
# en 70c89ad3
ending-thrown-out = Игра отменена: игрока, загадавшего слово, больше нет в группе.
# en b118e978
ending-unplayed = ⌛ Это слово никто не отгадывал, поэтому оно остаётся тайной.
# en e4d997e8
secret-invitation =
    { $name }, пришли мне слово в личку. Эта кнопка только для тебя и действует { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }.
# en 207745a3
secret-exposed = Написанное здесь слово я не возьму: его могли увидеть все. Выбери, пожалуйста, другое.
# en 59c58e99
secret-needs-person = Я не могу написать в личку анонимному админу или каналу. Отправь /secret{ $at } от своего имени.
# en 387d3004
secret-ask =
    Пришли мне слово или фразу для чата { $title }. Подсказку можно добавить второй строкой:

    <i>мороженое
    Вкуснее всего в жару</i>
# en 6da68906
secret-would-replace = Твоё слово { $word } всё ещё ждёт там в очереди. Новое его заменит.
# en 0d94427a
secret-waiting = Я жду твоё слово для чата { $title }. Пришли его текстом или отправь /cancel.
# en b6827b6d
secret-started = Принято! Игра в чате { $title } началась.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Принято! В чате { $title } идёт игра, твоё слово — следующее.
        [one] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слово.
        [few] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слова.
       *[many] Принято! В чате { $title } идёт игра, перед твоим в очереди { $ahead } слов.
    }
# en ff942063
secret-replaced = Оно заменяет слово { $word } и занимает его место в очереди.
# en c3f560c3
secret-language = Язык этой игры — { $language }, и это указано в сообщении с ней.
# en c5a90dd9
secret-unknown = Этого слова нет в моём словаре, так что проверь написание. Игра пройдёт как обычно, но очков тебе не принесёт.
# en 720e90b8
secret-queue-full =
    Там в очереди уже { $limit ->
        [one] { $limit } слово
        [few] { $limit } слова
       *[many] { $limit } слов
    }, это предел. С каждой игрой освобождается одно место.
# en 1064efbb
secret-taken-back = Слово { $word } отозвано. Игры с ним не будет.
# en 827ea9a4
secret-superseded = Слово { $word } заменено твоим новым словом.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 В чате { $title } угадали твоё слово { $word }.
        [lost] 💀 Твоё слово { $word } оказалось не по зубам чату { $title }.
       *[other] Игра с твоим словом { $word } в чате { $title } закончилась досрочно.
    }
# en b6817156
secret-dropped = Игры с твоим словом { $word } не будет. { $why }
# en 282f8283
secret-unplayed = Твоё слово { $word } никто не стал отгадывать. Оно не показано, так что его можно загадать снова.
# en aa702776
secret-withdrawn = { $name }, твой запрос на загадывание слова отменён.
# en 3d72f62a
secret-withdrawn-here = { $name } отзывает своё слово.
# en fa2bc470
secret-timed-out = Я больше не жду твоё слово. Когда захочешь, отправь /secret ещё раз.
# en 9cfa2130
word-taken-already = Твоё слово у меня уже есть, так что это сообщение я пропускаю.
# en 862cdc05
how-to-add-clue = Если это подсказка, нажми «Добавить подсказку» и пришли её ещё раз.
# en f1f88746
how-to-withdraw = Чтобы забрать слово, нажми «{ button-withdraw }».
# en 58361097
secret-clue-ask = Пришли мне подсказку к своему слову.
# en 9f7b9137
secret-clue-waiting = Я жду твою подсказку. Пришли её текстом или отправь /cancel.
# en f3d405e5
secret-clue-timed-out = Я больше не жду твою подсказку.
# en 4ba660eb
clue-added = Теперь у твоего слова есть подсказка.
# en 93b6502c
challenge-ask = Пришли мне слово или фразу, и я сделаю ссылку для твоих друзей. Подсказку можно добавить второй строкой.
# en a896e475
challenge-waiting = Я жду слово для твоего вызова. Пришли его текстом или отправь /cancel.
# en 50e9a204
challenge-link =
    Угадаешь моё слово? { $link }

    <i>Перешли это друзьям. Сыграть можно по одному разу в течение недели, а я расскажу, как всё прошло.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } угадывает твоё слово { $word }.
        [lost] { $name } проигрывает: твоё слово { $word } не разгадано.
       *[other] { $name } сдаётся: твоё слово { $word } не разгадано.
    }
# en c257db2a
challenge-from = { $name } загадывает тебе слово в ответ.
# en 13a2b209
challenge-sent = { $name } уже получает его от меня.
# en 1bc34c93
challenge-not-sent = Это слово { $name } от меня не получит, так что перешли его самостоятельно.
# en 564d80f5
challenge-limit =
    У тебя { $limit ->
        [one] { $limit } открытый вызов
        [few] { $limit } открытых вызова
       *[many] { $limit } открытых вызовов
    }, это предел. Каждый действует неделю.
# en e54070fb
about-setters = Кто может загадать тайное слово.
# en 553744e0
challenge-share = Угадаешь моё слово?
# en c2275e1f
challenge-expired = Срок этого вызова истёк.
# en 5fd1975d
challenge-own = Это твоё собственное слово. Отправь ссылку друзьям.
# en 78ccf54b
challenge-tried = У тебя уже была игра с этим словом.
# en e5b9e378
secret-too-short =
    В слове должно быть не меньше { $limit ->
        [one] { $limit } буквы
        [few] { $limit } букв
       *[many] { $limit } букв
    }.
# en 31dee788
secret-too-long =
    Здесь { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а предел — { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] В тексте есть ударение или другой значок, который не подходит к букве перед ним.
        [invisible] В тексте есть невидимый символ. Набери текст заново, не вставляя из буфера.
       *[visible] Символ «{ $character }» не подходит. Используй только буквы, пробелы, дефисы и апострофы.
    }
# en 5a98d873
secret-unknown-letter = Буквы «{ $character }» пока нет ни в одном из моих алфавитов.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» — из письменности, с которой я пока не умею играть ({ $script }).
# en c938191f
secret-is-chinese = Иероглифы, например «{ $character }», нельзя отгадывать по буквам. Напиши слово пиньинем или каной.
# en 73690378
secret-mixed-alphabets = «{ $character }» и остальные буквы — из разных алфавитов.
# en a021c48e
clue-too-long =
    В подсказке { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а предел — { $limit }.
# en 4a12ab07
clue-gives-word-away = В подсказке есть само слово.
# en 0c608b52
not-clean =
    { $part ->
        [clue] В этой группе запрещена брань, а в подсказке она есть.
       *[word] В этой группе запрещена брань, а здесь она есть.
    }
# en e8dbc54e
secrets-are-off = В этой группе тайные слова отключены.
# en 39023405
secret-gone = Этого слова больше нет ни в очереди, ни в игре.
# en db10bb60
no-word-of-yours = У тебя нет здесь такого слова в очереди.
# en bfe256ef
secret-already-playing = Это слово уже в игре. Закончить её можно командой /exit в группе.
# en 1a8dbdcd
setter-cannot-guess = Это твоё слово, так что угадывать тебе нельзя.
# en abc0f92b
setting-setters = Кто загадывает
# en 2fc6f604
button-send-back = Загадать в ответ
# en 98a61071
button-share = Поделиться
# en 3cdc1bed
button-add-clue = Добавить подсказку
# en 36259df1
button-withdraw = Отозвать
# en 64e4bf77
button-secret = 🔒 { $name }: загадать слово
