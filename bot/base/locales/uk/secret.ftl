# en 7f0cb946
mode-secret = Таємне слово
# en d8f191db
mode-challenge = Виклик
# en cbba135f
ending-benched = Гру скасовано: адмін відсторонив автора слова.
# en 70c89ad3
ending-thrown-out = Гру скасовано: автора слова вже немає в групі.
# en b118e978
ending-unplayed = ⌛ Це слово ніхто не відгадував, тож воно залишається таємницею.
# en e4d997e8
secret-invitation = { $name }, надішли мені слово в особистий чат. Ця кнопка лише для тебе й діє { $minutes } хв.
# en 207745a3
secret-exposed = Я не візьму слово, написане тут, бо його могли бачити всі. Вибери, будь ласка, інше.
# en 59c58e99
secret-needs-person = Я не можу писати особисто анонімному адмінові чи каналу. Надішли /secret{ $at } від свого імені.
# en 387d3004
secret-ask =
    Надішли мені слово чи фразу для чату { $title }. Підказку можна додати другим рядком:

    <i>морозиво
    Найсмачніше в спеку</i>
# en 6da68906
secret-would-replace = Там іще чекає твоє слово { $word }. Нове його замінить.
# en 0d94427a
secret-waiting = Я чекаю на твоє слово для чату { $title }. Напиши його текстом або надішли /cancel.
# en b6827b6d
secret-started = Прийнято! Гра в чаті { $title } почалася.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Прийнято! У чаті { $title } триває гра, тож твоє слово буде наступним.
        [one] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слово.
        [few] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слова.
       *[many] Прийнято! У чаті { $title } триває гра, і перед твоїм у черзі { $ahead } слів.
    }
# en ff942063
secret-replaced = Воно замінює слово { $word } і займає його місце в черзі.
# en c3f560c3
secret-language = Мова цієї гри — { $language }, і це вказано на полі.
# en c5a90dd9
secret-unknown = Його немає в моєму словнику, тож перевір написання. Гра піде як завжди, але балів ти не отримаєш.
# en 720e90b8
secret-queue-full = Черга слів там уже повна (ліміт — { $limit }). Кожна гра звільняє одне місце.
# en 1064efbb
secret-taken-back = Слово { $word } відкликано. У гру воно не потрапить.
# en 827ea9a4
secret-superseded = Слово { $word } замінено твоїм новим словом.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 У чаті { $title } відгадали твоє слово { $word }.
        [lost] 💀 Твоє слово { $word } перемогло чат { $title }.
       *[other] Гра з твоїм словом { $word } у чаті { $title } закінчилася достроково.
    }
# en b6817156
secret-dropped = Твоє слово { $word } не потрапить у гру. { $why }
# en 282f8283
secret-unplayed = Твоє слово { $word } ніхто не встиг зіграти. Я його не показував, тож можеш загадати його знову.
# en aa702776
secret-withdrawn = { $name }, я скасував твій запит загадати слово.
# en 3d72f62a
secret-withdrawn-here = { $name } відкликає своє слово.
# en fa2bc470
secret-timed-out = Я більше не чекаю на твоє слово. Коли захочеш, надішли /secret знову.
# en 9cfa2130
word-taken-already = Твоє слово вже в мене, тож із цим повідомленням я нічого не зробив.
# en 862cdc05
how-to-add-clue = Якщо це підказка, натисни «Додати підказку» й надішли її ще раз.
# en f1f88746
how-to-withdraw = Щоб забрати слово, натисни «{ button-withdraw }».
# en 58361097
secret-clue-ask = Надішли мені підказку до свого слова.
# en 9f7b9137
secret-clue-waiting = Я чекаю на твою підказку. Напиши її текстом або надішли /cancel.
# en f3d405e5
secret-clue-timed-out = Я більше не чекаю на твою підказку.
# en 4ba660eb
clue-added = Тепер твоє слово має підказку.
# en 93b6502c
challenge-ask = Надішли мені слово чи фразу, і я створю посилання для твоїх друзів. Підказку можна додати другим рядком.
# en a896e475
challenge-waiting = Я чекаю на слово для твого виклику. Напиши його текстом або надішли /cancel.
# en 50e9a204
challenge-link =
    Відгадаєш моє слово? { $link }

    <i>Перешли це друзям. Кожен може зіграти один раз протягом тижня, а я розповім, як усе минуло.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } відгадує твоє слово { $word }.
        [lost] { $name } не відгадує твого слова { $word }.
       *[other] { $name } здається на твоєму слові { $word }.
    }
# en c257db2a
challenge-from = { $name } після гри з твоїм словом надсилає у відповідь своє.
# en 13a2b209
challenge-sent = { $name } теж отримає його від мене.
# en 1bc34c93
challenge-not-sent = { $name } не може отримати його від мене, тож перешли його власноруч.
# en 564d80f5
challenge-limit = У тебе вже максимум відкритих викликів: { $limit }. Кожен діє тиждень.
# en e54070fb
about-setters = Хто може загадувати таємне слово.
# en 553744e0
challenge-share = Відгадаєш моє слово?
# en c2275e1f
challenge-expired = Термін цього виклику минув.
# en 5fd1975d
challenge-own = Це твоє власне слово. Надішли посилання другові.
# en 78ccf54b
challenge-tried = Твою гру з цим словом уже зіграно.
# en e5b9e378
secret-too-short = Замало літер: у слові їх має бути щонайменше { $limit }.
# en 31dee788
secret-too-long = Забагато символів: { $length }, а ліміт — { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Тут є діакритичний знак, який не пасує до літери перед ним.
        [invisible] Тут є невидимий символ. Напиши ще раз вручну, не вставляючи.
       *[visible] «{ $character }» не годиться для гри. Можна лише літери, пробіли, дефіси й апострофи.
    }
# en 5a98d873
secret-unknown-letter = Літери «{ $character }» поки немає в жодній із моїх абеток.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» — з писемності, якою я ще не граю ({ $script }).
# en c938191f
secret-is-chinese = Ієрогліфи, як-от «{ $character }», не можна відгадувати по літерах. Напиши слово піньїнем або каною.
# en 73690378
secret-mixed-alphabets = «{ $character }» і решта літер не з однієї абетки.
# en a021c48e
clue-too-long = У підказці забагато символів: { $length }, а ліміт — { $limit }.
# en 4a12ab07
clue-gives-word-away = Підказка містить саме слово.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Ця група просить обходитися без лайки, а в підказці є грубе слово.
       *[word] Ця група просить обходитися без лайки, а тут є грубе слово.
    }
# en e8dbc54e
secrets-are-off = У тій групі таємні слова вимкнено.
# en 39023405
secret-gone = Цього слова вже немає ні в черзі, ні в грі.
# en db10bb60
no-word-of-yours = У тебе немає тут такого слова в черзі.
# en bfe256ef
secret-already-playing = Це слово вже відгадують. /exit у групі завершить цю гру.
# en 1a8dbdcd
setter-cannot-guess = Це твоє слово, тож відгадувати ти не можеш.
# en abc0f92b
setting-setters = Хто загадує
# en 2fc6f604
button-send-back = Загадати у відповідь
# en 98a61071
button-share = Поділитися
# en 3cdc1bed
button-add-clue = Додати підказку
# en 36259df1
button-withdraw = Відкликати
# en 64e4bf77
button-secret = 🔒 { $name }: загадати слово
