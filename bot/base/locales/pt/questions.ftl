# en b32eb70c
unknown-command = Não conheço esse comando. Veja todos em /help.
# en 93d49ef0
try-again = Tente de novo, ou envie /cancel.
# en 6f529038
invitation-expired = Esse link expirou ou já foi usado. Peça outro no grupo.
# en a66fd93f
invitation-not-yours = Esse link é de outra pessoa. Peça o seu no grupo.
# en ffbb951a
question-cancelled = Cancelado.
# en f56476a4
guess-again = Se era um palpite para o seu jogo, envie de novo.
# en 102d8bd1
exit-again = Para desistir do seu jogo, envie /exit de novo.
# en 50d7bfc2
cannot-take-that = Aceito letras, palavras, listas de palavras e os comandos de /help.
# en 800f6d20
done = Pronto
# en fc23b996
button-cancel = Cancelar
# en 38368d09
or-choose = Ou escolha uma das suas:
