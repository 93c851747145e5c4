# en eb1e48c1
mode-practice = Повторение
# en c6b2b31e
alone-summary = Угадано <b>{ $solved }</b> из { $total }.
# en f5f7b69f
alone-missed = Не получились:
# en 26a7c1be
practice-changed = Часть этих слов исчезла вместе со списком. Отправь /practice, чтобы повторить остальные.
# en 38cc66ed
practice-empty = Повторять пока нечего. Сюда попадают слова, которые не удалось угадать или где понадобилась подсказка.
# en bbf9d123
practice-next = Сейчас повторять нечего. Следующее слово вернётся { $when }.
# en baaab85f
private-only = Эта команда — для личного чата со мной. Отправь её туда.
# en c083fb49
button-continue = ▶ Дальше
# en a4c66b04
button-retry = ▶ Повторить их
