# en b32eb70c
unknown-command = Δεν ξέρω αυτή την εντολή. Τις βλέπεις όλες με /help.
# en 93d49ef0
try-again = Δοκίμασε ξανά ή στείλε /cancel.
# en 6f529038
invitation-expired = Αυτός ο σύνδεσμος έληξε ή έχει χρησιμοποιηθεί. Ζήτα νέο στην ομάδα.
# en a66fd93f
invitation-not-yours = Αυτός ο σύνδεσμος είναι για άλλον. Ζήτα δικό σου στην ομάδα.
# en ffbb951a
question-cancelled = Ακυρώθηκε.
# en f56476a4
guess-again = Αν ήταν μαντεψιά για το παιχνίδι σου, στείλε την ξανά.
# en 102d8bd1
exit-again = Για να παρατήσεις το παιχνίδι σου, στείλε ξανά /exit.
# en 50d7bfc2
cannot-take-that = Δέχομαι γράμματα, λέξεις, λίστες λέξεων και τις εντολές του /help.
# en 800f6d20
done = Έγινε
# en fc23b996
button-cancel = Άκυρο
# en 38368d09
or-choose = Ή διάλεξε μία από όσες έχεις:
