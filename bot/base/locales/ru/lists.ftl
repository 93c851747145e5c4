# en e788e938
mode-study = Список
# en ece61d29
about-list = Выбери список, из которого берёт слова /play{ $at } список, или пришли мне новый в личку.
# en 12fe586d
list-ask =
    Пришли мне список для чата { $title }: по слову или фразе в строке, можно с подсказкой после точки с запятой.

    <i>вулкан; Гора, которая извергается
    пустыня; Очень сухая местность</i>

    Длинный список загрузи текстовым или CSV-файлом: до 1 МБ и 20 000 записей.
# en 42247d63
list-waiting = Я жду список слов: { $title }. Пришли его текстом или файлом и сохрани либо отправь /cancel.
# en 36b63b1d
list-not-saved-yet = Ничего не сохранится, пока не нажмёшь «{ button-save }».
# en 3a4b3edc
list-preview-adding = Добавить в { $name }: { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }
# en 2b03b9d8
list-save-first = Нажми «{ button-save }» под списком или отправь /cancel.
# en c48adf0f
list-remove-ask =
    Удалить список этого чата ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    })? Вернуть его будет нельзя.
# en 670b5db3
list-empty = Не нашлось ни одного слова, подходящего для игры.
# en 4dc7f60d
list-not-fetched = Не получилось скачать этот файл.
# en 0c72220a
list-unchanged = Ничего не изменилось. Пришли другой список или отправь /cancel.
# en 5c22dcb5
list-more-notes = … и ещё { $count }.
# en 041127cc
list-timed-out = Я больше не жду твой список и ничего не сохранил. Пришли его снова, когда захочешь.
# en bbff1289
list-withdrawn = { $name }, твой запрос на отправку списка слов отменён.
# en fa584029
list-choose-columns = Как должен начинаться список? На каждой кнопке — слово, а за ним подсказка.
# en b4fc7ba5
list-alphabets-fit = К этим буквам подходит несколько алфавитов. Я бы выбрал такой: { $alphabet }. Остальные — под кнопкой «{ button-list-alphabet }»: { $others }
# en b710fc7d
list-choose-alphabet = В каком алфавите его играть?
# en 837274d6
list-saved = Сохранено: { list-heading }
# en 11886cf6
list-link =
    По этой ссылке список может пройти любой, а /report покажет тебе результаты:
    { $link }
# en a5250bb1
list-link-closed = Ссылка на него закрыта.
# en 3679a8b5
list-how = Все твои списки — в /lists. Чтобы играть этот в группе, выбери «{ setting-list }» в её /settings.
# en 8eb6c35c
list-in-group = Теперь это текущий список в чате { $title }. Все твои списки — в /lists.
# en ecf7056a
list-attached = 📚 Теперь список этого чата — { $name }: /play{ $at } список. Его владелец видит, кто какое слово не угадал.
# en 8a40e2e2
list-detach-ask = Убрать { $name } ({ $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[other] { $count } слов
    }) из этого чата? У владельца список останется.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Удалить его вместе со ссылкой и результатами, здесь и во всех группах? Это необратимо.
# en 7e4cdfeb
list-which = Какой список? Укажи название после слова «список»:
# en 4468b8cc
list-ended = 📚 Это было последнее слово списка. Следующая игра начнёт его заново.
# en e5880dfa
list-owner-sees = Владелец списка видит твоё имя и твои результаты. /forgetme удалит их.
# en 401294b9
list-full = { $name }, в списке { $list } уже учтено предельное число игроков ({ $limit }). Играть можно, но владелец списка не увидит твоих результатов.
# en 80d86f23
list-name-ask = Пришли новое название для списка { $title }.
# en 4453e866
list-name-waiting = Я жду новое название для списка { $title }. Пришли его текстом или отправь /cancel.
# en 1bbf30c2
list-name-timed-out = Я больше не жду новое название списка.
# en 87dfb7f6
lists-title = <b>Твои списки</b>
# en b94c3d27
lists-none = У тебя пока нет списков.
# en 989fe331
lists-how = Чтобы создать список, пришли таблицу или текстовый файл либо вставь три строки или больше: по слову в каждой, можно с подсказкой.
# en 60e2a609
report-which = Какой список?
# en 7d35d6be
report-title = 📊 Отчёт: { $name }
# en b991ec4d
report-empty = Его ещё никто не играл.
# en f101d266
report-word = { $word } · не угадали: { $failed } из { $count }
# en 1d82c520
report-finished = Прошли ({ $count }): { $names }
# en 701b725b
report-begun = Ещё нет ({ $count }): { $names }
# en 8758f814
report-cut = Число результатов в файле ограничено ({ $limit }), поэтому части игроков в нём нет.
# en a1f49763
report-full = В этом списке уже учтено предельное число игроков ({ $limit }). Новых я не учитываю и сообщаю им об этом. Для них сохрани его ещё раз как новый список.
# en 2a45267b
report-columns = Имя, Слово, Игры, Неудачи, Подсказки
# en 9decf3c3
list-not-text = Это не текстовый файл и не таблица, которую я могу прочитать. Сохрани его как .xlsx, CSV или обычный текст.
# en 5890f0a7
list-unknown-format = Это веб-страница, XML или данные, которые я не могу прочитать как список. Сохрани их как .xlsx, CSV или обычный текст.
# en d86c952f
list-unpacks-too-big = Эта таблица после распаковки больше { $megabytes } МБ или занимает больше миллиона ячеек. Скопируй слова в новую.
# en dbbe044d
list-too-big = Файл слишком большой: предел — { $megabytes } МБ.
# en 1addeca5
list-too-long = В списке слишком много записей: предел — { $limit }.
# en 2fdc826a
line-is-heading = Похоже на заголовок.
# en cd361b96
line-in-other-alphabet = Она не подходит к алфавиту списка и играется в другом ({ $language }).
# en cfa624fb
line-is-duplicate = Она повторяет строку { $line }.
# en 420ffba6
line-skipped = Строка { $line } пропущена: { $why }
# en 26b6770d
line-taken = Строка { $line } принята: { $why }
# en 5d074707
line-without-clue = Строка { $line } принята без подсказки: { $why }
# en 5e57d22e
assumed-encoding = Я предположил, что файл в кодировке { $name }. Если буквы выглядят неверно, сохрани его в UTF-8.
# en 55071727
assumed-every-cell = Я предположил, что каждая ячейка — слово, а подсказок нет.
# en 92250f4f
assumed-columns = Я предположил, что слова в столбце { $word }, а подсказки — в столбце { $clue }.
# en 38b5fc6b
assumed-not-chinese = Иероглифы нельзя отгадывать по буквам, поэтому я взял слова из другого столбца. Выбрать его можно кнопкой «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = Я прочитал лист «{ $name }».
# en 2588e1be
list-sheet-unread = Не получилось прочитать лист «{ $name }». { $why }
# en 56575978
lists-busy = Я ещё читаю другой список, поэтому этот не принят. Пришли его снова через минуту.
# en 669e7bf4
lists-in-a-group = Списки создают в личке со мной. Список этого чата админ выбирает в /settings{ $at }, пункт «{ setting-list }».
# en fb7ac446
list-none-here = Здесь нет такого списка. Пришли его мне в личку или выбери «{ setting-list }» в /settings{ $at }.
# en 6984b1bd
list-limit = У тебя { $limit } списков, это предел. Удали один в /lists, а потом сохрани этот.
# en b02f9cd3
list-paste-too-long = Текст длиннее предела в { $limit } символов. Пришли его файлом.
# en edf2c0c8
list-superseded = Этот список заменён более новым. Используй кнопки под ним.
# en 5dc6a340
list-gone = Этого списка больше нет.
# en 6b24a0f2
list-closed = Владелец этого списка закрыл ссылку на него.
# en 24c37c7d
list-deleted = Список удалён.
# en 65e3a382
setting-list = Свой список
# en 612678f0
see-below = Смотри моё сообщение ниже.
# en 9d6326b0
button-back = ‹ Назад
# en 1a743e3c
button-save = Сохранить
# en eacf4662
button-list-update = Обновить { $name }
# en 16489ce8
button-list-other = По-другому…
# en 2e820605
button-list-edit = ✏️ Править слова
# en 84597250
button-undo = ↩ Отменить
# en ad30d6d0
button-list-swap = ⇄ Поменять
# en c1731eb8
button-list-columns = Столбцы…
# en 01385709
button-list-alphabet = Алфавит…
# en 37515f34
button-list-notes = Пропущенные строки
# en d080ce4e
button-list-every-cell = Каждая ячейка — слово
# en 087e6aa2
button-list-no-clues = { $word } (без подсказок)
# en 0902666c
button-list-report = Отчёт
# en 3f716b40
button-list-action =
    { $name ->
        [add] Добавить слова
        [rename] Переименовать
        [download] Скачать
        [close] Закрыть ссылку
        [open] Открыть ссылку
        [delete] Удалить
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Изменить слово
        [remove] Удалить слово
        [clue] Добавить подсказку
        [reclue] Сменить подсказку
        [unclue] Убрать подсказку
       *[other] { $name }
    }
# en 464dc721
list-doubt = Этот список можно прочитать по-разному. Как правильно? На каждой кнопке — слово, а за ним подсказка.
# en 202f9a53
list-bad-date = В ячейке { $cell } дата вне допустимого диапазона. Исправь её или задай текстовый формат.
# en 5c1d6be8
list-no-such-part = В списке нет такого листа, строки или столбца.
# en b2c8e8b8
line-is-no-entry = Она не относится к записям списка.
# en e400c124
line-is-hidden = Она скрыта на листе.
# en c6cbd24b
line-has-alternatives = В ней несколько вариантов, я взял первый.
# en b7603153
line-and-more =
    { $count ->
        [one] (И ещё { $count } такая же.)
        [few] (И ещё { $count } такие же.)
       *[many] (И ещё { $count } таких же.)
    }
# en e9eec80c
list-is-like = Похоже на новую версию твоего списка { $name }. Если обновить его, ссылка и результаты останутся, а «{ button-save }» создаст ещё один список.
# en e4dbfe51
list-is-same = В твоём списке { $name } уже ровно эти слова.
# en 66feaf53
list-look-again = Этот список успел измениться. Посмотри ещё раз.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Я удалю из списка { $count } слово. Продолжить?
        [few] Я удалю из списка { $count } слова. Продолжить?
       *[many] Я удалю из списка { $count } слов. Продолжить?
    }
# en 40c64f43
list-saved-already = Уже сохранено.
# en b1c52520
list-no-change = Ничего не изменилось.
# en e2aac577
list-undo-late = Это изменение уже не последнее, поэтому я его не отменил.
# en 26886e55
list-last-word = В списке должно быть хотя бы одно слово. Если оно не нужно, удали сам список.
# en a9fa92e6
list-worn-out = Число слов в списке, считая удалённые, ограничено ({ $limit }). Сохрани эти слова как новый список.
# en 255a43c7
list-tap-a-word = Нажми на слово, чтобы изменить или удалить его.
# en c9fde244
words-changed = { $count } изменено
# en c9db6549
words-added = { $count } добавлено
# en 27bf9ef6
words-removed = { $count } удалено
# en 83750941
word-ask = Пришли верное написание слова { $title }. Его результаты сохранятся.
# en 989f2cc0
word-waiting = Я жду верное написание слова { $title }. Пришли его текстом или отправь /cancel.
# en d977dc37
word-clue-ask = Пришли подсказку к слову { $title }.
# en 87498245
word-clue-waiting = Я жду подсказку к слову { $title }. Пришли её текстом или отправь /cancel.
# en e46b03a3
word-timed-out = Я больше не жду, слово осталось прежним.
# en 1916eed2
word-is-there = Это слово уже есть в списке.
# en 3fbbaf5d
word-gone = Этого слова в списке больше нет.
# en 583d251c
word-remove-ask = Удалить слово { $word }? Оно исчезнет и из отчёта, и из повторения у всех игроков.
# en 5368c08f
word-mended = ✏️ Владелец списка исправил это слово, поэтому угадываем его заново.
# en f1fae65d
words-alphabet = алфавит: { $name }
# en e899c09d
word-loses-clue = { $word } остаётся без подсказки
# en ebf4937e
list-has-them = Все эти слова уже есть в списке.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] У { $count } слова нет подсказки, поэтому я добавлю свою.
        [few] У { $count } слов нет подсказок, поэтому я добавлю свои.
       *[many] У { $count } слов нет подсказок, поэтому я добавлю свои.
    }
# en ba94fd69
list-translated = Переводы ({ $language }) как подсказки: { $count } из { $total }.
# en 6d5a1f1f
list-translate-into = На каком языке сделать подсказки?
# en 11646f5f
button-list-translate = Переводы как подсказки
# en e983a469
button-list-translate-other = Перевести на другой язык
# en 25615507
button-list-no-borrow = Оставить без подсказок
# en 8eaf1244
button-list-borrow = Добавить подсказки бота
