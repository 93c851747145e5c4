# en b32eb70c
unknown-command = Non conosco questo comando. Li trovi tutti in /help.
# en 93d49ef0
try-again = Riprova, o invia /cancel.
# en 6f529038
invitation-expired = Questo link è scaduto o è già stato usato. Chiedine un altro nel gruppo.
# en a66fd93f
invitation-not-yours = Questo link è per un'altra persona. Chiedi il tuo nel gruppo.
# en ffbb951a
question-cancelled = Annullato.
# en f56476a4
guess-again = Se era un tentativo per la tua partita, invialo di nuovo.
# en 102d8bd1
exit-again = Per abbandonare la partita, invia di nuovo /exit.
# en 50d7bfc2
cannot-take-that = Accetto lettere, parole, liste di parole e i comandi di /help.
# en 800f6d20
done = Fatto
# en fc23b996
button-cancel = Annulla
# en 38368d09
or-choose = Oppure scegline una delle tue:
