# en e788e938
mode-study = Список
# en ece61d29
about-list = Вибери список, з якого бере слова /play{ $at } список, або надішли мені новий в особистий чат.
# en 12fe586d
list-ask =
    Надішли мені список для чату { $title }: у кожному рядку слово чи фраза, за бажанням — із підказкою після крапки з комою.

    <i>вулкан; Гора, з якої тече лава
    пустеля; Дуже суха земля</i>

    Довгий список надішли текстовим або CSV-файлом: до 1 МБ і 20 000 записів.
# en 42247d63
list-waiting = Я чекаю на список слів для чату { $title }. Надішли його текстом чи файлом і збережи або надішли /cancel.
# en 36b63b1d
list-not-saved-yet = Нічого не збережеться, доки не натиснеш «{ button-save }».
# en 3a4b3edc
list-preview-adding = Додати до списку { $name }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
# en 2b03b9d8
list-save-first = Натисни «{ button-save }» під списком або надішли /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Видалити список цього чату ({ $count } слово)? Повернути його буде неможливо.
        [few] Видалити список цього чату ({ $count } слова)? Повернути його буде неможливо.
       *[many] Видалити список цього чату ({ $count } слів)? Повернути його буде неможливо.
    }
# en 670b5db3
list-empty = Я не знайшов жодного слова, придатного для гри.
# en 4dc7f60d
list-not-fetched = Не вдалося завантажити цей файл.
# en 0c72220a
list-unchanged = Нічого не змінилося. Надішли інший список або /cancel.
# en 5c22dcb5
list-more-notes = … і ще { $count }.
# en 041127cc
list-timed-out = Я більше не чекаю на твій список і нічого не зберіг. Коли захочеш, надішли його знову.
# en bbff1289
list-withdrawn = { $name }, я скасував твій запит надіслати список слів.
# en fa584029
list-choose-columns = Як має починатися список? На кожній кнопці — слово, а за ним підказка.
# en b4fc7ba5
list-alphabets-fit = До цих літер пасує кілька абеток. Я б обрав таку: { $alphabet }. Решта — під кнопкою «{ button-list-alphabet }»: { $others }
# en b710fc7d
list-choose-alphabet = Якою абеткою його грати?
# en 837274d6
list-saved = Збережено: { list-heading }
# en 11886cf6
list-link =
    Кожен, хто має це посилання, може пройти список, а /report покаже тобі результати:
    { $link }
# en a5250bb1
list-link-closed = Посилання на нього закрите.
# en 3679a8b5
list-how = Усі твої списки — у /lists. Щоб грати з цим у групі, вибери «{ setting-list }» у її /settings.
# en 8eb6c35c
list-in-group = Тепер це поточний список у чаті { $title }. Усі твої списки — у /lists.
# en ecf7056a
list-attached = 📚 { $name } — тепер список цього чату: /play{ $at } список. Власник бачить, хто якого слова не відгадав.
# en 8a40e2e2
list-detach-ask = Прибрати список { $name } ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }) із цього чату? У власника він залишиться.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Видалити його разом із посиланням і результатами, тут і в усіх групах? Повернути його буде неможливо.
# en 7e4cdfeb
list-which = Який список? Додай його назву після слова «список»:
# en 4468b8cc
list-ended = 📚 Це було останнє слово списку. Наступна гра почне його спочатку.
# en e5880dfa
list-owner-sees = Власник списку бачить твоє ім'я та результати. /forgetme їх видаляє.
# en 401294b9
list-full = { $name }, у списку { $list } уже враховано граничну кількість гравців ({ $limit }). Грати можна, але власник списку не побачить твоїх результатів.
# en 80d86f23
list-name-ask = Надішли мені нову назву для списку { $title }.
# en 4453e866
list-name-waiting = Я чекаю на нову назву для списку { $title }. Напиши її текстом або надішли /cancel.
# en 1bbf30c2
list-name-timed-out = Я більше не чекаю на нову назву списку.
# en 87dfb7f6
lists-title = <b>Твої списки</b>
# en b94c3d27
lists-none = У тебе ще немає списків.
# en 989fe331
lists-how = Щоб створити список, надішли мені таблицю чи текстовий файл або встав три чи більше рядків: у кожному слово, за бажанням — із підказкою.
# en 60e2a609
report-which = Який список?
# en 7d35d6be
report-title = 📊 Звіт про список { $name }
# en b991ec4d
report-empty = З ним іще ніхто не грав.
# en f101d266
report-word = { $word } · не відгадали: { $failed } з { $count }
# en 1d82c520
report-finished = Пройшли ({ $count }): { $names }
# en 701b725b
report-begun = Ще ні ({ $count }): { $names }
# en 8758f814
report-cut = Кількість результатів у файлі обмежена ({ $limit }), тож деяких гравців у ньому немає.
# en a1f49763
report-full = У цьому списку вже враховано граничну кількість гравців ({ $limit }). Нових я не враховую й повідомляю їм про це. Для них збережи його ще раз як новий список.
# en 2a45267b
report-columns = Ім'я, Слово, Ігри, Невдачі, Підказки
# en 9decf3c3
list-not-text = Це не текстовий файл і не таблиця, яку я можу прочитати. Збережи як .xlsx, CSV або звичайний текст.
# en 5890f0a7
list-unknown-format = Це вебсторінка, XML або дані, які я не можу прочитати як список. Збережи як .xlsx, CSV або звичайний текст.
# en d86c952f
list-unpacks-too-big = Ця таблиця після розпакування займає понад { $megabytes } МБ або має понад мільйон клітинок. Скопіюй слова в нову.
# en dbbe044d
list-too-big = Цей файл перевищує ліміт у { $megabytes } МБ.
# en 1addeca5
list-too-long = У цьому списку забагато записів: ліміт — { $limit }.
# en 2fdc826a
line-is-heading = Схоже на заголовок.
# en cd361b96
line-in-other-alphabet = Він не відповідає абетці списку, тож гра йтиме іншою ({ $language }).
# en cfa624fb
line-is-duplicate = Він повторює рядок { $line }.
# en 420ffba6
line-skipped = Рядок { $line } пропущено: { $why }
# en 26b6770d
line-taken = Рядок { $line } прийнято: { $why }
# en 5d074707
line-without-clue = Рядок { $line } прийнято без підказки: { $why }
# en 5e57d22e
assumed-encoding = Я припустив, що кодування файлу — { $name }. Якщо літери спотворені, збережи його в UTF-8.
# en 55071727
assumed-every-cell = Я припустив, що в кожній клітинці слово, а підказок немає.
# en 92250f4f
assumed-columns = Я припустив, що слова — у стовпці { $word }, а підказки — у стовпці { $clue }.
# en 38b5fc6b
assumed-not-chinese = Ієрогліфи не можна відгадувати по літерах, тому я взяв слова з іншого стовпця. Обрати його можна кнопкою «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = Я прочитав аркуш «{ $name }».
# en 2588e1be
list-sheet-unread = Не вдалося прочитати аркуш «{ $name }». { $why }
# en 56575978
lists-busy = Я ще читаю інший список, тож цього не прийняв. Надішли його знову за хвилину.
# en 669e7bf4
lists-in-a-group = Списки створюють в особистому чаті зі мною. Список для цього чату адмін вибирає в пункті «{ setting-list }» у /settings{ $at }.
# en fb7ac446
list-none-here = Тут немає такого списку. Надішли мені список в особистий чат або вибери «{ setting-list }» у /settings{ $at }.
# en 6984b1bd
list-limit = У тебе вже максимум списків: { $limit }. Видали один у /lists, а тоді збережи цей.
# en b02f9cd3
list-paste-too-long = У цьому тексті забагато символів: ліміт — { $limit }. Надішли його файлом.
# en edf2c0c8
list-superseded = Цей список замінено новішим. Скористайся кнопками під ним.
# en 5dc6a340
list-gone = Цього списку більше немає.
# en 6b24a0f2
list-closed = Власник списку закрив посилання на нього.
# en 24c37c7d
list-deleted = Список видалено.
# en 65e3a382
setting-list = Власний список
# en 612678f0
see-below = Дивись моє повідомлення нижче.
# en 9d6326b0
button-back = ‹ Назад
# en 1a743e3c
button-save = Зберегти
# en eacf4662
button-list-update = Оновити { $name }
# en 16489ce8
button-list-other = Інакше…
# en 2e820605
button-list-edit = ✏️ Змінити слова
# en 84597250
button-undo = ↩ Скасувати
# en ad30d6d0
button-list-swap = ⇄ Поміняти
# en c1731eb8
button-list-columns = Стовпці…
# en 01385709
button-list-alphabet = Абетка…
# en 37515f34
button-list-notes = Пропущені рядки
# en d080ce4e
button-list-every-cell = Кожна клітинка — слово
# en 087e6aa2
button-list-no-clues = { $word } (без підказок)
# en 0902666c
button-list-report = Звіт
# en 3f716b40
button-list-action =
    { $name ->
        [add] Додати слова
        [rename] Перейменувати
        [download] Завантажити
        [close] Закрити доступ
        [open] Відкрити доступ
        [delete] Видалити
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Змінити слово
        [remove] Видалити слово
        [clue] Додати підказку
        [reclue] Змінити підказку
        [unclue] Видалити підказку
       *[other] { $name }
    }
# en 464dc721
list-doubt = Цей список можна прочитати по-різному. Як правильно? На кожній кнопці — слово, а за ним підказка.
# en 202f9a53
list-bad-date = У клітинці { $cell } дата поза допустимим діапазоном. Виправ її або задай текстовий формат.
# en 5c1d6be8
list-no-such-part = У списку немає такого аркуша, рядка чи стовпця.
# en b2c8e8b8
line-is-no-entry = Він не належить до записів списку.
# en e400c124
line-is-hidden = Його приховано на аркуші.
# en c6cbd24b
line-has-alternatives = У ньому кілька варіантів, я взяв перший.
# en b7603153
line-and-more =
    { $count ->
        [one] (І ще { $count } такий самий.)
        [few] (І ще { $count } такі самі.)
       *[many] (І ще { $count } таких самих.)
    }
# en e9eec80c
list-is-like = Схоже на нову версію твого списку { $name }. Якщо оновити його, посилання й результати залишаться, а «{ button-save }» створить іще один список.
# en e4dbfe51
list-is-same = У твоєму списку { $name } уже є саме ці слова.
# en 66feaf53
list-look-again = Цей список тим часом змінився. Поглянь іще раз.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Я видалю зі списку { $count } слово. Продовжити?
        [few] Я видалю зі списку { $count } слова. Продовжити?
       *[many] Я видалю зі списку { $count } слів. Продовжити?
    }
# en 40c64f43
list-saved-already = Уже збережено.
# en b1c52520
list-no-change = Нічого не змінилося.
# en e2aac577
list-undo-late = Ця зміна вже не остання, тож я її не скасував.
# en 26886e55
list-last-word = У списку має бути хоча б одне слово. Якщо воно не потрібне, видали сам список.
# en a9fa92e6
list-worn-out = Кількість слів у списку разом із видаленими обмежена ({ $limit }). Збережи ці слова як новий список.
# en 255a43c7
list-tap-a-word = Натисни на слово, щоб змінити чи видалити його.
# en c9fde244
words-changed = { $count } змінено
# en c9db6549
words-added = { $count } додано
# en 27bf9ef6
words-removed = { $count } видалено
# en 83750941
word-ask = Надішли мені правильне написання слова { $title }. Його результати збережуться.
# en 989f2cc0
word-waiting = Я чекаю на правильне написання слова { $title }. Напиши його текстом або надішли /cancel.
# en d977dc37
word-clue-ask = Надішли мені підказку до слова { $title }.
# en 87498245
word-clue-waiting = Я чекаю на підказку до слова { $title }. Напиши її текстом або надішли /cancel.
# en e46b03a3
word-timed-out = Я більше не чекаю, слово залишилося без змін.
# en 1916eed2
word-is-there = Це слово вже є в списку.
# en 3fbbaf5d
word-gone = Цього слова в списку більше немає.
# en 583d251c
word-remove-ask = Видалити слово { $word }? Воно зникне і зі звіту, і з повторення в усіх гравців.
# en 5368c08f
word-mended = ✏️ Власник списку виправив це слово, тож відгадуємо його спочатку.
# en f1fae65d
words-alphabet = абетка: { $name }
# en e899c09d
word-loses-clue = { $word } лишається без підказки
# en ebf4937e
list-has-them = Усі ці слова вже є в списку.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } слово не має підказки, тож я додам свою.
        [few] { $count } слова не мають підказок, тож я додам свої.
       *[many] { $count } слів не мають підказок, тож я додам свої.
    }
# en ba94fd69
list-translated = Переклади ({ $language }) як підказки: { $count } з { $total }.
# en 6d5a1f1f
list-translate-into = Якою мовою зробити підказки?
# en 11646f5f
button-list-translate = Переклади як підказки
# en e983a469
button-list-translate-other = Перекласти іншою мовою
# en 25615507
button-list-no-borrow = Залишити без підказок
# en 8eaf1244
button-list-borrow = Додати підказки бота
