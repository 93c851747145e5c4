# en b32eb70c
unknown-command = Я не знаю такой команды. Все команды есть в /help.
# en 93d49ef0
try-again = Попробуй ещё раз или отправь /cancel.
# en 6f529038
invitation-expired = Эта ссылка устарела или уже использована. Запроси новую в группе.
# en a66fd93f
invitation-not-yours = Эта ссылка не для тебя. Запроси свою в группе.
# en ffbb951a
question-cancelled = Отменено.
# en f56476a4
guess-again = Если это был ход в твоей игре, отправь его ещё раз.
# en 102d8bd1
exit-again = Чтобы сдаться в своей игре, отправь /exit ещё раз.
# en 50d7bfc2
cannot-take-that = Я принимаю буквы, слова, списки слов и команды (они есть в /help).
# en 800f6d20
done = Готово
# en fc23b996
button-cancel = Отмена
# en 38368d09
or-choose = Или выбери один из своих:
