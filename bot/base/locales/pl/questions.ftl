# en b32eb70c
unknown-command = Nie znam tej komendy. Wszystkie znajdziesz w /help.
# en 93d49ef0
try-again = Spróbuj ponownie albo wyślij /cancel.
# en 6f529038
invitation-expired = Ten link wygasł lub został już użyty. Poproś w grupie o nowy.
# en a66fd93f
invitation-not-yours = Ten link jest dla kogoś innego. Poproś w grupie o własny.
# en ffbb951a
question-cancelled = Anulowano.
# en f56476a4
guess-again = Jeśli to był ruch w twojej grze, wyślij go jeszcze raz.
# en 102d8bd1
exit-again = Aby się poddać, wyślij /exit jeszcze raz.
# en 50d7bfc2
cannot-take-that = Przyjmuję litery, słowa, listy słów i komendy z /help.
# en 800f6d20
done = Gotowe
# en fc23b996
button-cancel = Anuluj
# en 38368d09
or-choose = Albo wybierz jedną ze swoich:
