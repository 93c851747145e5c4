# en 2177ea9b
class-how = Щоб створити клас, надішли його назву: <code>/class 7Б</code>. Ти отримаєш посилання для учнів і зможеш давати їм завдання зі своїх списків (/lists) або моїх курсів. Учні долучаються за посиланням учителя.
# en 51e4e02b
class-yours = <b>Твої класи</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
       *[many] { $count } учнів
    }
# en 577baa70
class-link =
    Учні долучаються один раз, за цим посиланням:
    { $link }
# en d17ededc
class-link-is-closed = Посилання закрито, тож долучитися до класу не можна.
# en 32cc2e42
class-is-archived = Цей клас в архіві. Оцінки збережено, але долучатися й виконувати завдання не можна.
# en 8034ccc9
class-kept = Кожне завдання й оцінки за нього я зберігаю рік після терміну здачі. Клас, у якому рік не було завдань, видаляю.
# en f81cf64c
class-gone = Такого класу в тебе вже немає. Твої класи — у /class.
# en 9fe1ff7d
class-limit = Ти вже ведеш граничну кількість класів ({ $limit }). Спершу видали один.
# en 0b8f7b9c
class-renew-ask = Створити нове посилання? Старе перестане діяти. Учні залишаться, а вилучені зможуть долучитися за новим.
# en e8735841
class-delete-ask = Видалити цей клас з усіма завданнями й оцінками для всіх учителів та учнів? Повернути його буде неможливо.
# en c806c65e
class-deleted = Клас видалено.
# en 80323eb6
class-teachers-link =
    Надішли це посилання людині, яка вестиме клас із тобою, і більше нікому. Хто першим його відкриє, побачить усі імена й оцінки та матиме ті самі права, що й ти. Воно діє тиждень.
    { $link }
# en a294e6a1
class-new-teacher = { $name } тепер веде цей клас разом із тобою.
# en 9bd5b38a
class-not-for-pupils = Це посилання для вчителя, а ти є серед теперішніх або колишніх учнів цього класу.
# en 63137a66
class-link-closed = Це посилання на клас більше не діє. Попроси в учителя нове.
# en 880f5bd2
class-full = У цьому класі зайнято всі місця ({ $limit }). Я повідомив учителя.
# en a6c9ec8c
class-full-teacher = Комусь не вдалося долучитися: у класі зайнято всі місця ({ $limit }). Вилучи когось або створи ще один клас.
# en 2ee04c42
class-too-many = У тебе вже гранична кількість класів ({ $limit }). Спершу вийди з одного в /class.
# en aad0cb49
class-too-many-teacher = Комусь не вдалося долучитися: ця людина вже має граничну кількість класів ({ $limit }). Спершу їй треба вийти з одного.
# en 336f6e95
class-joined =
    🏫 Тепер ти в класі { $name }. Клас веде: { $teachers }.
    Учитель бачить твоє ім'я і твої завдання, але не інші твої ігри. Решта учнів не бачить нічого. Нові завдання я надсилатиму сюди; у /class можна переглянути їх, вимкнути сповіщення або вийти.
# en 2ee44bbb
class-muted = Я нічого не надсилатиму про цей клас. Його завдання й далі є в /class.
# en 66b2134b
class-unmuted = Я знову повідомлятиму про нові завдання.
# en 9dc591ca
class-leave-ask = Вийти з класу { $name }? Твої оцінки залишаться в учителя на 90 днів, і якщо повернешся, вони знову твої.
# en 91efffc1
class-left = Ти більше не в класі { $name }.
# en 56d94e3e
class-removed = Тебе вилучили з класу { $name }.
# en 1f918de5
pupils-how = Натисни на людину, щоб указати її справжнє ім'я або вилучити її.
# en f9cb69d6
pupil-name-ask = Як насправді звати { $title }? Надішли ім'я, до 40 літер.
# en 54005bca
pupil-name-timed-out = Я більше не чекаю на ім'я.
# en f6e3bdd6
pupil-remove-ask = Вилучити цю людину й видалити її оцінки? Вона не зможе долучитися знову, доки ти не оновиш посилання.
# en b6df9dc5
teacher-remove-ask = Вилучити цю людину з учителів? Вона більше не бачитиме клас.
# en e6c59d72
pupil-gone = Цієї людини вже немає в класі.
# en 99e592d4
assign-which-class = Для якого класу?
# en 12836420
assign-what = Що задати? Вибери список або мову, щоб узяти слова з її курсу.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } слово
        [few] { $name } · { $count } слова
       *[many] { $name } · { $count } слів
    }
# en 3113be20
assign-part = Усього слів: { $total }, а в завдання входить щонайбільше { $limit }. Задай ще раз, щоб узяти наступні.
# en 3f471af7
assign-rules = Спроби: { $attempts }. Підказки: { $clues }. Для нових завдань я беру їх із твоїх /settings.
# en c43e1a06
assign-day = <b>До кінця якого дня здати?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Або вибери лише один урок цієї теми — вони під датами.
# en b7acb515
assign-day-gone = Цей день уже минув. Вибери ще раз у /class.
# en 44d68170
assign-limit = У класі вже гранична кількість завдань ({ $limit }). Завантаж журнал і відклич кілька старих.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Задано. Учні отримають завдання, коли долучаться.
       *[other] ✅ Задано. Повідомляю учнів.
    }
# en 70ef4e86
mode-homework = Завдання
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } слово · термін: { $day }
        [few] 📝 { $name } · { $count } слова · термін: { $day }
       *[many] 📝 { $name } · { $count } слів · термін: { $day }
    }
# en bdf1aab8
homework-again = { $name } (найважчі слова)
# en 48d1485b
homework-new = Нове завдання. Оцінка — за перший раз.
# en 15902463
homework-moved = Термін здачі змінився.
# en c6ce8ad2
homework-withdrawn = Це завдання відкликано.
# en 7c8d3c66
homework-reminder = Термін здачі — завтра.
# en 02145171
homework-study = <a href="{ $link }">Спершу переглянь слова</a>
# en 9f07a6bb
homework-nothing = Поки нічого не задано.
# en c76fc0ff
homework-none = У цьому класі ще не було завдань.
# en 6aeda89b
homework-gone = Це завдання вже закрито.
# en bc26af2d
homework-not-yours = Це завдання не для тебе або вже не для тебе. Твої завдання — у /class.
# en 8a59c579
homework-handed-in = Це твоя оцінка, і вона вже в учителя. Далі можна повторювати для себе.
# en f970a6c6
homework-handed-in-late = Це твоя оцінка, і вона вже в учителя з позначкою про запізнення. Далі можна повторювати для себе.
# en e848ace6
homework-finished = Здали: { $count } з { $total }
# en eb58f9b8
homework-withdraw-ask = Відкликати це завдання? Я видалю оцінки за нього й повідомлю тих, хто ще не здав.
# en 776456a4
mark-begun = розпочато
# en b005bbb7
mark-not-begun = не розпочато
# en ea894756
mark-late = із запізненням
# en 71e456c2
mark-second-try = другий раз
# en ff57a36a
mark-practised = 🔁 було повторення
# en 48cdf274
mark-not-reachable = 🚫 поза досяжністю
# en b5880b4b
mark-left = більше не в класі
# en d134f93c
book-marks = Оцінки
# en 0a41558c
book-words = Слова
# en e964cdbc
book-mark-labels = Ім'я, Здати до, Слова, Разом, Максимум, %, Запізнення, Примітка
# en 55132cbd
book-word-columns = Слово, Підказка, Завдання, Не відгадали, Грали
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Також я видалю { $count } клас, де немає іншого вчителя, з усіма завданнями й оцінками.
        [few] Також я видалю { $count } класи, де немає іншого вчителя, з усіма завданнями й оцінками.
       *[many] Також я видалю { $count } класів, де немає іншого вчителя, з усіма завданнями й оцінками.
    }
# en 20a524dd
forget-homework = У класах, де є інший учитель, завдання з твоїх списків закриються, а оцінки залишаться.
# en ffdbff4c
button-assign = 📝 Задати
# en 829a0d8d
button-assign-again = 📝 Задати їх ще раз
# en d93551f1
button-results = 📊 Результати
# en 2ea50b8d
button-pupils = Учні
# en da30a2d4
button-mark-book = Журнал
# en 3aa5e3f5
button-today = Сьогодні
# en 1c389d52
button-tomorrow = Завтра
# en 24fd74f3
button-earlier = ‹ Раніше
# en d68e3d6a
button-later = Пізніше ›
# en 20e8271c
button-move-day = Змінити термін
# en 6efee060
button-withdraw-homework = Відкликати
# en 3c1ae01f
button-homework = ▶ Виконати зараз
# en 1f1fc062
button-close-link = Закрити вступ
# en a2f45230
button-open-link = Відкрити вступ
# en 997fd75b
button-renew-link = Оновити посилання
# en 6728e836
button-add-teacher = Додати вчителя
# en 7d1e3022
button-archive = В архів
# en f98452b7
button-unarchive = З архіву
# en f05fd9b3
button-delete-class = Видалити
# en ba0988ae
button-real-name = Справжнє ім'я
# en abeda2c7
button-remove-member = Вилучити
# en 826cdbe7
button-mute = 🔕 Не сповіщати
# en f99b00d4
button-unmute = 🔔 Сповіщати
