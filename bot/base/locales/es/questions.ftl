# en b32eb70c
unknown-command = No conozco ese comando. En /help están todos.
# en 93d49ef0
try-again = Prueba otra vez, o envía /cancel.
# en 6f529038
invitation-expired = Ese enlace ha caducado o ya se usó. Pide otro en el grupo.
# en a66fd93f
invitation-not-yours = Ese enlace es para otra persona. Pide el tuyo en el grupo.
# en ffbb951a
question-cancelled = Cancelado.
# en f56476a4
guess-again = Si era una jugada de tu partida, envíala otra vez.
# en 102d8bd1
exit-again = Para rendirte en tu partida, envía /exit otra vez.
# en 50d7bfc2
cannot-take-that = Acepto letras, palabras, listas de palabras y los comandos de /help.
# en 800f6d20
done = Hecho
# en fc23b996
button-cancel = Cancelar
# en 38368d09
or-choose = O elige una de las tuyas:
