# en 2177ea9b
class-how = Чтобы создать класс, отправь его название: <code>/class 7Б</code>. Ты получишь ссылку для учеников и сможешь давать им задания по своим спискам (/lists) или моим курсам. Ученики вступают по ссылке учителя.
# en 51e4e02b
class-yours = <b>Твои классы</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[many] { $count } учеников
    }
# en 577baa70
class-link =
    Ученики вступают один раз, по этой ссылке:
    { $link }
# en d17ededc
class-link-is-closed = Ссылка закрыта, поэтому вступить в класс нельзя.
# en 32cc2e42
class-is-archived = Этот класс в архиве. Оценки сохранены, но вступать в него и делать задания нельзя.
# en 8034ccc9
class-kept = Каждое задание и оценки за него я храню год после срока сдачи. Класс, в котором год не было заданий, удаляется.
# en f81cf64c
class-gone = Такого класса у тебя больше нет. Твои классы — в /class.
# en 9fe1ff7d
class-limit = Ты уже ведёшь предельное число классов ({ $limit }). Сначала удали один.
# en 0b8f7b9c
class-renew-ask = Сделать новую ссылку? Старая перестанет работать. Ученики останутся, а исключённые смогут вступить по новой.
# en e8735841
class-delete-ask = Удалить этот класс со всеми заданиями и оценками у всех учителей и учеников? Отменить это нельзя.
# en c806c65e
class-deleted = Класс удалён.
# en 80323eb6
class-teachers-link =
    Отправь эту ссылку второму учителю и больше никому. Кто первым её откроет, увидит все имена и оценки и получит те же права, что у тебя. Она действует неделю.
    { $link }
# en a294e6a1
class-new-teacher = { $name } теперь ведёт этот класс вместе с тобой.
# en 9bd5b38a
class-not-for-pupils = Эта ссылка для учителя, а ты числишься среди нынешних или бывших учеников этого класса.
# en 63137a66
class-link-closed = Эта ссылка на класс больше не работает. Попроси у учителя новую.
# en 880f5bd2
class-full = В этом классе заняты все места ({ $limit }). Я сообщил учителю.
# en a6c9ec8c
class-full-teacher = Кому-то не удалось вступить: в классе заняты все места ({ $limit }). Исключи кого-нибудь или создай ещё один класс.
# en 2ee04c42
class-too-many = У тебя уже предельное число классов ({ $limit }). Сначала выйди из одного в /class.
# en aad0cb49
class-too-many-teacher = Кому-то не удалось вступить: у этого человека уже предельное число классов ({ $limit }). Сначала нужно выйти из одного.
# en 336f6e95
class-joined =
    🏫 Теперь ты в классе { $name }. Учитель: { $teachers }.
    Учитель видит твоё имя и твои задания, но не другие твои игры. Остальные ученики не видят ничего. Новые задания я буду присылать сюда; в /class можно посмотреть их, отключить уведомления или выйти.
# en 2ee44bbb
class-muted = Я не буду ничего присылать по этому классу. Его задания по-прежнему в /class.
# en 66b2134b
class-unmuted = Я снова буду сообщать о новых заданиях.
# en 9dc591ca
class-leave-ask = Выйти из класса { $name }? Твои оценки останутся у учителя на 90 дней, и если вернёшься, они снова твои.
# en 91efffc1
class-left = Ты больше не в классе { $name }.
# en 56d94e3e
class-removed = Тебя исключили из класса { $name }.
# en 1f918de5
pupils-how = Нажми на человека, чтобы указать настоящее имя или исключить из класса.
# en f9cb69d6
pupil-name-ask = Как на самом деле зовут { $title }? Пришли имя, не длиннее 40 букв.
# en 54005bca
pupil-name-timed-out = Я больше не жду имя.
# en f6e3bdd6
pupil-remove-ask = Исключить этого человека и удалить оценки? Вступить снова получится, только когда ты обновишь ссылку.
# en b6df9dc5
teacher-remove-ask = Исключить этого учителя? Доступ к классу будет закрыт.
# en e6c59d72
pupil-gone = Этого человека больше нет в классе.
# en 99e592d4
assign-which-class = Для какого класса?
# en 12836420
assign-what = Что задать? Выбери список или язык, чтобы взять слова из его курса.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } слово
        [few] { $name } · { $count } слова
       *[many] { $name } · { $count } слов
    }
# en 3113be20
assign-part = Всего слов: { $total }, а в задание входит не больше { $limit }. Задай ещё раз, чтобы взять следующие.
# en 3f471af7
assign-rules = Попытки: { $attempts }. Подсказки: { $clues }. Для новых заданий они берутся из твоих /settings.
# en c43e1a06
assign-day = <b>До конца какого дня сдать?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Или выбери только один урок этой темы — они под датами.
# en b7acb515
assign-day-gone = Этот день уже прошёл. Выбери заново в /class.
# en 44d68170
assign-limit = В классе уже предельное число заданий ({ $limit }). Скачай журнал и отмени несколько старых.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Задано. Ученики получат задание, когда вступят.
       *[other] ✅ Задано. Сообщаю ученикам.
    }
# en 70ef4e86
mode-homework = Задание
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } слово · срок: { $day }
        [few] 📝 { $name } · { $count } слова · срок: { $day }
       *[many] 📝 { $name } · { $count } слов · срок: { $day }
    }
# en bdf1aab8
homework-again = { $name } (трудные слова)
# en 48d1485b
homework-new = Новое задание. Оценка ставится за первый раз.
# en 15902463
homework-moved = Срок сдачи изменился.
# en c6ce8ad2
homework-withdrawn = Это задание отменено.
# en 7c8d3c66
homework-reminder = Срок сдачи — завтра.
# en 02145171
homework-study = <a href="{ $link }">Сначала посмотри слова</a>
# en 9f07a6bb
homework-nothing = Пока ничего не задано.
# en c76fc0ff
homework-none = В этом классе ещё не было заданий.
# en 6aeda89b
homework-gone = Это задание уже закрыто.
# en bc26af2d
homework-not-yours = Это задание не для тебя или уже не для тебя. Твои задания — в /class.
# en 8a59c579
homework-handed-in = Это твоя оценка, и она уже у учителя. Дальше можно повторять для себя.
# en f970a6c6
homework-handed-in-late = Это твоя оценка, и она уже у учителя с пометкой об опоздании. Дальше можно повторять для себя.
# en e848ace6
homework-finished = Сдали: { $count } из { $total }
# en eb58f9b8
homework-withdraw-ask = Отменить это задание? Я удалю оценки за него и сообщу тем, кто ещё не сдал.
# en 776456a4
mark-begun = начато
# en b005bbb7
mark-not-begun = не начато
# en ea894756
mark-late = с опозданием
# en 71e456c2
mark-second-try = второй раз
# en ff57a36a
mark-practised = 🔁 было повторение
# en 48cdf274
mark-not-reachable = 🚫 нет связи
# en b5880b4b
mark-left = больше не в классе
# en d134f93c
book-marks = Оценки
# en 0a41558c
book-words = Слова
# en e964cdbc
book-mark-labels = Имя, Срок, Слова, Итого, Из, %, Опоздания, Примечание
# en 55132cbd
book-word-columns = Слово, Подсказка, Задание, Не угадали, Играли
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Заодно я удалю { $count } класс, где нет другого учителя, со всеми заданиями и оценками.
        [few] Заодно я удалю { $count } класса, где нет другого учителя, со всеми заданиями и оценками.
       *[many] Заодно я удалю { $count } классов, где нет другого учителя, со всеми заданиями и оценками.
    }
# en 20a524dd
forget-homework = В классах, где есть другой учитель, задания по твоим спискам закроются, а оценки останутся.
# en ffdbff4c
button-assign = 📝 Задать
# en 829a0d8d
button-assign-again = 📝 Задать их ещё раз
# en d93551f1
button-results = 📊 Результаты
# en 2ea50b8d
button-pupils = Ученики
# en da30a2d4
button-mark-book = Журнал
# en 3aa5e3f5
button-today = Сегодня
# en 1c389d52
button-tomorrow = Завтра
# en 24fd74f3
button-earlier = ‹ Раньше
# en d68e3d6a
button-later = Позже ›
# en 20e8271c
button-move-day = Перенести срок
# en 6efee060
button-withdraw-homework = Отменить задание
# en 3c1ae01f
button-homework = ▶ Сделать сейчас
# en 1f1fc062
button-close-link = Закрыть ссылку
# en a2f45230
button-open-link = Включить ссылку
# en 997fd75b
button-renew-link = Обновить ссылку
# en 6728e836
button-add-teacher = Добавить учителя
# en 7d1e3022
button-archive = В архив
# en f98452b7
button-unarchive = Из архива
# en f05fd9b3
button-delete-class = Удалить
# en ba0988ae
button-real-name = Настоящее имя
# en abeda2c7
button-remove-member = Исключить
# en 826cdbe7
button-mute = 🔕 Не уведомлять
# en f99b00d4
button-unmute = 🔔 Уведомлять
