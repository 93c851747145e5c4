# en b32eb70c
unknown-command = Я не знаю такої команди. Усі команди — у /help.
# en 93d49ef0
try-again = Спробуй ще раз або надішли /cancel.
# en 6f529038
invitation-expired = Це посилання застаріло або вже використане. Попроси нове в групі.
# en a66fd93f
invitation-not-yours = Це посилання для когось іншого. Попроси власне в групі.
# en ffbb951a
question-cancelled = Скасовано.
# en f56476a4
guess-again = Якщо це був хід у твоїй грі, надішли його ще раз.
# en 102d8bd1
exit-again = Щоб здатися, надішли /exit ще раз.
# en 50d7bfc2
cannot-take-that = Я розумію літери, слова, списки слів і команди з /help.
# en 800f6d20
done = Готово
# en fc23b996
button-cancel = Скасувати
# en 38368d09
or-choose = Або вибери один зі своїх:
