# en 810dc9fa
mode-lesson = Урок
# en 4a1214f6
learn-which = Какой язык хочешь учить?
# en eb827b91
learn-level = С чего начнём?
# en 41651272
level-names =
    { $name ->
        [a1] Начинаю с нуля
        [a2] Знаю основы
       *[b1] Могу объясниться
    }
# en ef95e2e7
learn-topic = Выбери тему.
# en 7009d7c5
learn-lesson = Выбери урок.
# en 4f184af9
learn-unknown = У меня нет курса, уровня или темы с названием { $option }.
# en e1062d90
learn-own-language = На этом языке я с тобой говорю, так что переводить его мне не на что. Сменить мой язык можно в /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Пора повторить { $count } слово.
        [few] Пора повторить { $count } слова.
       *[many] Пора повторить { $count } слов.
    }
# en 82330025
learn-finished = 🏆 Все слова этого курса пройдены. Повторение не даст их забыть.
# en 5c2a7f71
learn-reminder = 🔔 Тебя ждёт следующий урок.
# en edaadf28
lesson-how = <i>Посмотри внимательно. Когда начнёшь, я спрячу эти слова и загадаю каждое по его значению.</i>
# en 065897eb
lesson-unfinished = У тебя есть незаконченный урок.
# en 69f01264
lesson-skipped = Считаю их выученными. Проверю через месяц.
# en d86331c1
lesson-gone = Этого урока больше нет. Остальные — в /learn.
# en 85e11f8d
lesson-limit = У тебя много незаконченных уроков ({ $limit }). Сначала закончи один.
# en 87a05f20
lesson-synonym = Это другое значение подсказки, так что это не промах. Но мне нужно другое слово.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Не то. В моём слове { $count } буква.
        [few] Не то. В моём слове { $count } буквы.
       *[many] Не то. В моём слове { $count } букв.
    }
# en 4b1b5614
lesson-accents = ✍️ Обрати внимание на значки у букв.
# en 68616d6f
lesson-article = ✍️ Обрати внимание на артикль.
# en 0e345c9f
lesson-summary = Ты знаешь <b>{ $solved }</b> из { $total }.
# en b9d25287
lesson-not-yet = Эти слова скоро вернутся:
# en 06c569d2
how-to-recall = <i>Напиши слово целиком или набери его кнопками по буквам.</i>
# en daf4d3e8
recall-sure = ✅ Ты это знаешь: { $word }.
# en b38a23c6
recall-shaky = 👍 Не сразу, но получилось: { $word }.
# en 04755f14
recall-forgotten = 🔁 Пока нет: { $word }. Это слово ещё вернётся.
# en e5eb860e
recall-passed = Это слово ещё вернётся.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] Выучено { $count } слово
        [few] Выучено { $count } слова
       *[many] Выучено { $count } слов
    }
# en cb3b58f7
progress-days =
    { $days ->
        [1] 🔥 { $days } день
        [one] 🔥 { $days } день подряд
        [few] 🔥 { $days } дня подряд
       *[many] 🔥 { $days } дней подряд
    }
# en 651ae95d
progress-row = { $name }: { $known } из { $total }
# en a8ffe304
card-known = Выучено слов
# en cd2f5199
card-days = Дней подряд
# en 3a7c2dd8
card-due = Пора повторить
# en 68cbd7c0
card-by-level = По уровням и темам
# en 0e540994
setting-learning-reminder = Напоминать об учёбе
# en 2ba5377f
about-learning-reminder = В этот час я без звука напомню о курсе, если в этот день ещё не было занятий. Через неделю без ответа перестану.
# en 187972f4
tip-learn = 💡 Могу научить тебя другому языку, по восемь слов за раз: /learn
# en 3487b536
button-start-lesson = ▶ Начать
# en 7e43faa8
button-know-these = Я их знаю
# en 2929b26f
button-pass = 🤷 Не знаю
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Повторить { $count } слово
        [few] 🔁 Повторить { $count } слова
       *[many] 🔁 Повторить { $count } слов
    }
# en c7912b47
button-new-words = ▶ Следующий урок
# en b5fdad25
button-topics = Темы
# en 194cd8b1
button-progress = 📈 Прогресс
# en 6a6b83a0
button-picture = Картинкой
# en 5b525536
button-level = Сменить уровень
# en 9fff22d4
button-languages = Другие языки
