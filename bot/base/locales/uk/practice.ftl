# en eb1e48c1
mode-practice = Повторення
# en c6b2b31e
alone-summary = Відгадано <b>{ $solved }</b> з { $total }.
# en f5f7b69f
alone-missed = Не відгадано:
# en 26a7c1be
practice-changed = Частина цих слів зникла разом зі списком. Надішли /practice, щоб повторити решту.
# en 38cc66ed
practice-empty = Повторювати нічого. Сюди повертаються слова, які не вдалося відгадати або до яких знадобилася підказка.
# en bbf9d123
practice-next = Зараз повторювати нічого. Наступне слово повернеться { $when }.
# en baaab85f
private-only = Ця команда для особистого чату зі мною. Надішли її туди.
# en c083fb49
button-continue = ▶ Далі
# en a4c66b04
button-retry = ▶ Повторити їх
