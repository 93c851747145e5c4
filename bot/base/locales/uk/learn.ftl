# en 810dc9fa
mode-lesson = Урок
# en 4a1214f6
learn-which = Яку мову хочеш вивчати?
# en eb827b91
learn-level = З чого почнемо?
# en 41651272
level-names =
    { $name ->
        [a1] Починаю з нуля
        [a2] Знаю основи
       *[b1] Можу порозумітися
    }
# en ef95e2e7
learn-topic = Вибери тему.
# en 7009d7c5
learn-lesson = Вибери урок.
# en 4f184af9
learn-unknown = У мене немає курсу, рівня чи теми з назвою { $option }.
# en e1062d90
learn-own-language = Цією мовою я з тобою розмовляю, тож не можу її тобі перекладати. Змінити мою мову можна в /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Час повторити { $count } слово.
        [few] Час повторити { $count } слова.
       *[many] Час повторити { $count } слів.
    }
# en 82330025
learn-finished = 🏆 Усі слова цього курсу пройдено. Повторення не дасть їх забути.
# en 5c2a7f71
learn-reminder = 🔔 На тебе чекає наступний урок.
# en edaadf28
lesson-how = <i>Придивися уважно. Коли почнеш, я сховаю ці слова й загадаю кожне за його значенням.</i>
# en 065897eb
lesson-unfinished = У тебе є незавершений урок.
# en 69f01264
lesson-skipped = Вважаю їх вивченими. Перевірю за місяць.
# en d86331c1
lesson-gone = Цього уроку вже немає. Решта — у /learn.
# en 85e11f8d
lesson-limit = У тебе багато незавершених уроків ({ $limit }). Спершу заверши один.
# en 87a05f20
lesson-synonym = Це інше значення підказки, тож це не промах. Але мені потрібне інше слово.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Не те. У моєму слові { $count } літера.
        [few] Не те. У моєму слові { $count } літери.
       *[many] Не те. У моєму слові { $count } літер.
    }
# en 4b1b5614
lesson-accents = ✍️ Зверни увагу на діакритику.
# en 68616d6f
lesson-article = ✍️ Зверни увагу на артикль.
# en 0e345c9f
lesson-summary = Ти знаєш <b>{ $solved }</b> з { $total }.
# en b9d25287
lesson-not-yet = Ці слова скоро повернуться:
# en 06c569d2
how-to-recall = <i>Напиши все слово або набери його кнопками по літерах.</i>
# en daf4d3e8
recall-sure = ✅ Ти це знаєш: { $word }.
# en b38a23c6
recall-shaky = 👍 Не одразу, але вийшло: { $word }.
# en 04755f14
recall-forgotten = 🔁 Поки ні: { $word }. Це слово ще повернеться.
# en e5eb860e
recall-passed = Це слово ще повернеться.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] Вивчено { $count } слово
        [few] Вивчено { $count } слова
       *[many] Вивчено { $count } слів
    }
# en cb3b58f7
progress-days =
    { $days ->
        [1] 🔥 { $days } день
        [one] 🔥 { $days } день поспіль
        [few] 🔥 { $days } дні поспіль
       *[many] 🔥 { $days } днів поспіль
    }
# en 651ae95d
progress-row = { $name }: { $known } з { $total }
# en a8ffe304
card-known = Вивчено слів
# en cd2f5199
card-days = Днів поспіль
# en 3a7c2dd8
card-due = Час повторити
# en 68cbd7c0
card-by-level = За рівнями й темами
# en 0e540994
setting-learning-reminder = Нагадувати про курс
# en 2ba5377f
about-learning-reminder = О цій годині я без звуку нагадую про курс, якщо того дня ще не було занять. Після тижня без відповіді перестаю.
# en 187972f4
tip-learn = 💡 Можу навчити тебе іншої мови, по вісім слів за раз: /learn
# en 3487b536
button-start-lesson = ▶ Почати
# en 7e43faa8
button-know-these = Я їх знаю
# en 2929b26f
button-pass = 🤷 Не знаю
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Повторити { $count } слово
        [few] 🔁 Повторити { $count } слова
       *[many] 🔁 Повторити { $count } слів
    }
# en c7912b47
button-new-words = ▶ Наступний урок
# en b5fdad25
button-topics = Теми
# en 194cd8b1
button-progress = 📈 Прогрес
# en 6a6b83a0
button-picture = Картинкою
# en 5b525536
button-level = Змінити рівень
# en 9fff22d4
button-languages = Інші мови
