# en ba560b7f
game-goes-on = La partie continue.
# en 1beb7e33
nothing-to-cancel = Je n'attends aucun texte de ta part, et un bouton ne fait rien tant que tu n'y touches pas. Pour arrêter une partie, envoie /exit{ $at }.
# en e7ff5214
exit-which = { $name }, tu as un mot en attente ici. Que veux-tu faire ?
# en 4ea7d170
options-unknown = Je ne connais pas l'option { $option }. Voici ce que tu peux ajouter après /{ $command }{ $at } :
# en 25c3f72b
options-no-level = Ce thème n'a aucun mot de niveau { $level }. Essaie un autre niveau, ou n'en mets pas.
# en f59a6f2c
options-categories = <b>Catégorie :</b> { $choices }
# en 316af2f3
options-difficulties = <b>Difficulté :</b> { $choices }
# en 669c5802
options-languages = <b>Langue :</b> { $choices }
# en d044d370
options-variants = <b>Mode :</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, tu es sur le banc ici, donc ça ne compte pas.
# en c639078e
forget-wait = Je suis encore en train d'effacer tes données. Réessaie dans quelques secondes.
# en dd94c546
ask-again = Ma réponse nommait une personne qui a effacé ses données depuis. Redemande-moi.
# en 6966a57e
no-hints-here = Pas d'indices dans ce mode.
# en e4235bb5
cooling-down = Laisse une chance aux autres : attends { $seconds } s.
# en 5acaa59c
share-spent = Tu as dépensé ta part des essais : laisse ce mot aux autres tant qu'ils jouent.
# en 1d21cd1d
on-the-bench = Un admin t'a mis sur le banc : tu ne peux pas jouer dans le groupe pour l'instant.
# en 9ee1d1d9
thrown-out = Tu ne fais plus partie de ce groupe.
# en 208efbcc
admins-only = Ici, c'est réservé aux admins.
# en cea63b72
admins-only-there = C'est réservé aux admins de ce groupe.
# en 95536a15
could-not-check = Je n'ai pas pu vérifier qui est admin. Réessaie dans un instant ; me nommer admin du groupe aiderait.
# en 045838a8
could-not-check-member = Je n'ai pas pu vérifier que tu es dans ce groupe. Réessaie dans un instant ; me nommer admin du groupe aiderait.
# en 3677231c
members-only = C'est réservé aux membres du groupe. Si tu y es admin anonyme, nomme-moi admin pour que je puisse te voir.
# en 0ec7effa
admin-unseen = Je ne te vois pas parmi les admins. Si tu es admin anonyme, nomme-moi admin pour que je puisse vérifier.
# en 41d7e195
cannot-post-there = Je ne peux pas écrire dans ce groupe pour le moment.
# en 5856ab2a
not-in-this-topic = Je ne joue pas dans ce sujet.
# en 9c02952f
guess-usage = Écris ta proposition après la commande : /guess{ $at } e
# en e9132314
use-the-buttons = Les admins anonymes et les canaux peuvent jouer avec les boutons.
# en aa8367b3
no-game = Aucune partie en cours. /play{ $at } en lance une.
# en 1ae287a7
no-game-but-aside = Aucune partie en cours, mais il y en a une de côté : son bouton, plus haut, la fait revenir. Ou envoie /play.
# en d4a04cec
no-game-but-race = Seule une course est en cours, et elle se joue en privé. On y entre par sa fiche, et /race{ $at } stop l'arrête.
# en a32ba971
game-is-aside = Cette partie est de côté. Reprends-la d'abord.
# en aca7e89b
already-playing = Une partie est déjà en cours.
# en 3a7e6ea9
exit-not-yours = Seuls les admins et la personne qui a lancé la partie peuvent l'arrêter. Après { $minutes } minutes sans jouer, tout le monde le peut.
# en cf4d34e3
exit-too-soon = Cette partie est terminée, et une autre a commencé. Pour l'arrêter aussi, attends quelques secondes.
# en 606e0b64
question-first = Réponds d'abord à ma question, ou envoie /cancel.
# en 4588e69f
question-gone = Cette question est close, je n'ai donc rien fait.
# en 53b592f3
meant-for-last-game = Cette partie est terminée. Si c'était pour la nouvelle, renvoie-le.
# en d615d63c
option-not-here = Ce mode n'accepte pas l'option « { $option } ».
# en a57560fd
button-expired = Ce bouton ne fonctionne plus.
# en 55181f51
question-not-yours = Cette question est pour quelqu'un d'autre.
# en 5f2b078c
word-reported = Merci. J'ai signalé ce mot et son indice à la personne qui gère ce bot.
# en 51e1c120
word-reported-already = Tu as déjà signalé ce mot.
# en 963dcda6
slow-down = C'était trop rapide, ça n'a pas compté. Attends quelques secondes.
# en 646af49d
button-resume = La reprendre
# en dc8a2bd1
button-switch = Abandonner et lancer la nouvelle
# en 98fa3d66
button-withdraw-word = Retirer mon mot
# en f135d104
button-end-game = Arrêter la partie en cours
# en 15e15c6d
button-report-word = ⚑ Signaler le mot
# en 9baa996e
button-report-yes = Oui, le signaler
# en b1d1fe15
word-report-ask = Le mot { $word }, ou son indice, est-il incorrect ou déplacé ? Je le signalerais à la personne qui gère ce bot.
# en 59f615d6
word-report-again = Pour signaler ce mot à la personne qui gère ce bot, touche encore une fois.
