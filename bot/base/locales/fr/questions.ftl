# en b32eb70c
unknown-command = Je ne connais pas cette commande. Elles sont toutes dans /help.
# en 93d49ef0
try-again = Réessaie, ou envoie /cancel.
# en 6f529038
invitation-expired = Ce lien a expiré ou a déjà servi. Demandes-en un autre dans le groupe.
# en a66fd93f
invitation-not-yours = Ce lien est pour quelqu'un d'autre. Demande le tien dans le groupe.
# en ffbb951a
question-cancelled = Annulé.
# en f56476a4
guess-again = Si c'était une proposition pour ta partie, renvoie-la.
# en 102d8bd1
exit-again = Pour abandonner ta partie, renvoie /exit.
# en 50d7bfc2
cannot-take-that = J'accepte les lettres, les mots, les listes de mots et les commandes de /help.
# en 800f6d20
done = C'est fait
# en fc23b996
button-cancel = Annuler
# en 38368d09
or-choose = Ou choisis l'une des tiennes :
