# en b32eb70c
unknown-command = Det kommandot känner jag inte till. /help visar alla.
# en 93d49ef0
try-again = Försök igen, eller skicka /cancel.
# en 6f529038
invitation-expired = Länken har gått ut eller är redan använd. Be om en ny i gruppen.
# en a66fd93f
invitation-not-yours = Den länken är till någon annan. Be om en egen i gruppen.
# en ffbb951a
question-cancelled = Avbrutet.
# en f56476a4
guess-again = Om det var en gissning i ditt spel, skicka den igen.
# en 102d8bd1
exit-again = Skicka /exit igen om du vill ge upp ditt spel.
# en 50d7bfc2
cannot-take-that = Jag förstår bokstäver, ord, ordlistor och kommandona i /help.
# en 800f6d20
done = Klart
# en fc23b996
button-cancel = Avbryt
# en 38368d09
or-choose = Eller välj en som du redan har:
