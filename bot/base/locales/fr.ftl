# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>Le pendu</b>
    Je pense à un mot, et tu le trouves lettre par lettre avant que le dessin soit fini.

    Ajoute-moi à un groupe pour jouer à plusieurs. Le reste est dans /help.
welcome-group =
    Salut ! Je joue au <b>pendu</b>.
    /play{ $at } lance une partie pour tout le monde, et avec /secret{ $at } quelqu'un choisit le mot.
help-private =
    <b>Comment jouer</b>
    Touche ou écris une lettre, ou écris le mot entier. Chaque erreur coûte un essai.
help-private-play = jouer ; essaie <code>/play animaux difficile</code> ou <code>/play diabolique</code>
help-private-daily = mot du jour
help-private-duel = cinq mots contre un ami
help-private-secret = lancer un défi
help-private-hint = coûte un essai
help-private-review = ton jeu analysé
help-private-practice = revoir les mots manqués
help-private-lists = tes propres mots
help-private-results = scores
help-private-settings = langue et plus
help-private-exit = abandon
help-private-forgetme = tout effacer
help-add-me = Ajoute-moi à un groupe pour jouer à plusieurs.
help-group-only = Ces commandes sont pour les groupes. Celles de ce chat sont dans /help.
help-group =
    <b>Comment jouer</b>
    Tout le monde cherche le même mot. Touche une lettre ou réponds au plateau. Chaque erreur coûte un essai.
help-group-play = jouer
help-group-secret = ton mot
help-group-match = tournoi
help-group-race = les mêmes mots, chacun en privé
help-group-daily = mot du jour
help-group-guess = deviner
help-group-hint = un indice
help-group-review = analyse
help-group-results = scores
help-group-settings = réglages
help-group-autoplay = des parties qui démarrent seules (admins)
help-group-timezone = le fuseau horaire du chat (admins)
help-group-bench = mettre quelqu'un sur le banc (admins)
help-group-unbench = lui permettre de rejouer (admins)
help-group-exit = arrêter
unknown-command = Je ne connais pas cette commande. Elles sont toutes dans /help.
language-kept = Ici, je parlerai { $language }, comme la première personne à avoir joué. Un admin peut changer cela.

## The board

mode-classic = Devine le mot
mode-auto = { mode-classic }
mode-secret = Mot secret
mode-evil = 😈 Diabolique
mode-daily = Mot du jour
mode-challenge = Défi
mode-match = Tournoi
mode-race = Course
mode-duel = Duel
mode-study = { category-list }
mode-practice = Révision
evil-warning = Je n'ai pas choisi de mot. Après chaque coup, je garde la plus grande famille de mots qui colle au plateau.
board-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
board-setter = Choisi par { $name }
board-list = De la liste { $name }
board-clue = Indice : { $clue }
look-it-up = Son sens, sur le Wiktionnaire
how-to-private = <i>Touche ou écris une lettre, ou écris le mot entier.</i>
how-to-group = <i>Touche ou écris une lettre. Tu as le mot ? Réponds à ce plateau.</i>
how-to-privacy = <i>Touche une lettre, réponds à ce plateau ou utilise</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } a tenté { $guess } : raté
        [1] { $name } a trouvé { $guess }
       *[other] { $name } a trouvé { $guess } ×{ $count }
    }
how-to-buttons = <i>Touche une lettre ou utilise</i> /guess{ $at }
news-clue-hint = { $name } a pris l'indice
news-letter-hint = { $name } a demandé une lettre : { $guess }
credit-found = a trouvé { $guesses }
credit-missed = a raté avec { $guesses }
credit-hints =
    { $count ->
        [one] a pris { $count } indice
       *[other] a pris { $count } indices
    }
credit-setter = a battu le groupe
credit-others = et { $count } de plus
quitter-loses =
    { $audience ->
        [group] { $name } a abandonné après avoir utilisé un essai : ça lui fait une défaite.
       *[solo] Tu as abandonné après avoir utilisé un essai, ça compte donc comme une défaite.
    }
ending-withdrawn = Cette partie est annulée : la personne qui a proposé le mot l'a retiré.
ending-benched = Partie annulée : un admin a mis sur le banc la personne qui a choisi le mot.
ending-thrown-out = Partie annulée : la personne qui a choisi le mot n'est plus dans le groupe.
ending-unplayed = ⌛ Personne n'a joué ce mot, il reste donc secret.
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
aside-solo = ⏸ J'ai mis cette partie de côté. /play la fait revenir.
aside-other = ⏸ { $title } : j'ai mis cette partie de côté.
aside-timed = Son chrono continue de tourner.
progress-complete = 🏆 { $category } : tu as trouvé les { $total } mots !
progress-category = { $category } : tu en es à { $found } sur { $total }
progress-best = 🔥 { $streak } victoires de suite, ta meilleure série !
progress-streak = 🔥 { $streak } victoires de suite. Ton record est de { $best }.
progress-to-beat = La série à battre est de { $best }.
progress-wins = { $games ->
        [1] Ta première victoire !
       *[other] Tu as gagné { $wins } de tes { $games } parties.
    }

## Secret words

secret-invitation = { $name }, envoie-moi ton mot en privé. Ce bouton t'est réservé pendant { $minutes } minutes.
secret-exposed = Je n'utiliserai pas un mot écrit ici, car tout le monde a pu le voir. Choisis-en un autre.
secret-needs-person = Je ne peux pas écrire en privé à un admin anonyme ni à un canal. Envoie /secret{ $at } en ton nom.
secret-ask =
    Envoie-moi le mot ou l'expression pour { $title }. Pour donner un indice, ajoute une deuxième ligne :

    <i>pomme de terre
    On en fait des frites</i>
secret-would-replace = Ton mot { $word } y est toujours en attente. Un nouveau mot le remplacera.
secret-waiting = J'attends ton mot pour { $title }. Envoie-le sous forme de texte, ou envoie /cancel.
secret-started = C'est noté ! La partie a commencé dans { $title }.
secret-queued =
    { $ahead ->
        [0] C'est noté ! Une partie est en cours dans { $title }, ton mot sera le prochain.
        [one] C'est noté ! Une partie est en cours dans { $title }, et { $ahead } mot passe avant le tien.
       *[other] C'est noté ! Une partie est en cours dans { $title }, et { $ahead } mots passent avant le tien.
    }
secret-replaced = Il remplace { $word } et garde sa place.
secret-language = Il se joue en { $language }, et le plateau l'indique.
secret-unknown = Il n'est pas dans mon dictionnaire, alors vérifie l'orthographe. Il se joue normalement, mais ne te rapporte aucun point.
secret-queue-full = Il y a déjà { $limit } mots en attente, c'est le maximum. Chaque partie libère une place.
secret-taken-back = Tu as retiré le mot { $word }. Il ne sera pas joué.
secret-superseded = Tu as remplacé { $word } par un nouveau mot.
secret-over =
    { $outcome ->
        [won] 🎉 Le groupe { $title } a trouvé ton mot { $word }.
        [lost] 💀 Ton mot { $word } a battu le groupe { $title }.
       *[other] La partie avec ton mot { $word } dans { $title } s'est arrêtée avant la fin.
    }
secret-dropped = Ton mot { $word } ne sera pas joué. { $why }
secret-unplayed = Personne n'a joué ton mot { $word } à temps. Je ne l'ai pas montré, tu peux donc le reproposer.
secret-withdrawn = { $name }, j'ai annulé ta demande pour proposer un mot.
secret-withdrawn-here = { $name } a retiré son mot.
game-goes-on = La partie continue.
secret-timed-out = Je n'attends plus ton mot. Renvoie /secret quand tu veux.
word-taken-already = J'ai déjà ton mot, je n'ai donc pas tenu compte de ce message.
how-to-add-clue = Si c'est un indice, touche « Ajouter un indice » et renvoie-le.
how-to-withdraw = Pour reprendre le mot, touche « { button-withdraw } ».
secret-clue-ask = Envoie-moi l'indice pour ton mot.
secret-clue-waiting = J'attends ton indice. Envoie-le sous forme de texte, ou envoie /cancel.
secret-clue-timed-out = Je n'attends plus ton indice.
clue-added = Ton mot a maintenant son indice.
try-again = Réessaie, ou envoie /cancel.
invitation-expired = Ce lien a expiré ou a déjà servi. Demandes-en un autre dans le groupe.
invitation-not-yours = Ce lien est pour quelqu'un d'autre. Demande le tien dans le groupe.
question-cancelled = Annulé.
nothing-to-cancel = Je n'attends aucun texte de ta part, et un bouton ne fait rien tant que tu n'y touches pas. Pour arrêter une partie, envoie /exit{ $at }.
guess-again = Si c'était une proposition pour ta partie, renvoie-la.
exit-again = Pour abandonner ta partie, renvoie /exit.
exit-which = { $name }, tu as un mot en attente ici. Que veux-tu faire ?

## Challenges

challenge-ask = Envoie-moi un mot ou une expression, et je crée un lien pour tes proches. Pour donner un indice, ajoute une deuxième ligne.
challenge-waiting = J'attends le mot de ton défi. Envoie-le sous forme de texte, ou envoie /cancel.
challenge-link =
    Sauras-tu deviner mon mot ? { $link }

    <i>Transfère ce message. Chaque personne a une semaine pour jouer une fois, et je te dirai le résultat.</i>
challenge-report =
    { $outcome ->
        [won] { $name } a deviné ton mot { $word }.
        [lost] Ton mot { $word } a battu { $name }.
       *[other] { $name } a abandonné face à ton mot { $word }.
    }
challenge-from = { $name } a joué ton mot et t'en renvoie un.
challenge-sent = Je l'ai aussi envoyé à { $name }.
challenge-not-sent = Je n'ai pas pu transmettre celui-ci à { $name } : transfère-le toi-même.
challenge-limit = Tu as { $limit } défis en cours, c'est le maximum. Chacun dure une semaine.
challenge-timed-out = Je n'attends plus ton mot. Renvoie /secret quand tu veux.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
daily-done = Tu as déjà joué aujourd'hui. Le mot du jour arrive toujours à minuit ({ $zone }).
daily-one-try = On ne joue qu'une fois par jour, toutes langues confondues, et ta partie du jour est en { $language }.
daily-nobody = Personne ici ne l'a encore terminé.
reminder = 🔔 Le mot du jour t'attend.
reminder-last = Après une semaine sans réponse, c'est mon dernier rappel. /settings les réactive.
reminder-zone = Ces heures sont celles de { $zone }. /timezone permet d'en changer.

## Matches

match-lobby =
    <b>Tournoi</b> · de { $fewest } à { $most } personnes
    { $rounds } manches, à tour de rôle. Si tu trouves, tu rejoues ; après une erreur ou { $seconds } secondes, la main passe.
match-round = Manche { $round } sur { $rounds }
match-turn = 👉 À toi, { $name } ({ $seconds } s)
match-too-slow = Temps écoulé pour { $name }
match-dropped = { $name } a manqué deux tours et quitte le tournoi
match-has-left = { $name } a quitté le tournoi
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } a trouvé. Le mot était { $word }.
        [lost] Personne n'a trouvé. Le mot était { $word }.
       *[other] La manche a été interrompue. Le mot était { $word }.
    }
match-podium = <b>Le tournoi est terminé</b>
match-row-left = { $name } { $points } (abandon)
match-row-dropped = { $name } { $points } (hors tournoi pour tours manqués)
match-cancelled = Le tournoi a été annulé.
match-needs-group = Un tournoi se joue en groupe. Ajoute-moi à un groupe et envoies-y /match.

## Races and duels

run-progress = Mot { $number } sur { $total }
run-paused = Il reste { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }, quand tu veux.
run-figures = { $solved ->
        [one] { $solved } trouvé
       *[other] { $solved } trouvés
    } · { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
run-words = Les mots : { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Tout le monde joue { $count ->
        [one] le même mot
       *[other] les mêmes { $count } mots
    }, en privé, avec { $attempts } essais chacun. Le plus de mots trouvés l'emporte, puis le moins d'erreurs, puis le temps.
race-until = ⏱ { $length }, jusqu'à { $time }
race-nobody-yet = Personne n'est encore entré.
race-running = Une course est déjà en cours.
race-wait = Tu as terminé. Je te dirai ta place à la fin de la course.
race-over = 🏁 <b>La course est terminée</b>
race-forfeited = { $name } a arrêté la course avant son dénouement, et reste donc hors classement.
race-unplayed = 🏁 La course s'est terminée avant que quiconque ait fini un mot.
race-place = La course est terminée. Ta place : <b>{ $place }</b> sur { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Je te défie en duel ! { $link }
duel-forward = <i>Transfère ce message. Le premier ami qui l'ouvre sera ton adversaire.</i>
duel-rules = <i>Vous jouez tous les deux { $count ->
        [one] le même mot
       *[other] les mêmes { $count } mots
    }, d'ici { $time }. Le plus de mots trouvés l'emporte, puis le moins d'erreurs.</i>
duel-entered = ⚔️ Ton adversaire est { $name }.
duel-rematch = ⚔️ { $name } veut une revanche.
duel-wait = Je te montrerai les deux résultats quand { $name } aura terminé.
duel-won = 🏆 Tu as gagné le duel contre { $name } !
duel-lost = ⚔️ { $name } a gagné le duel.
duel-drawn = 🤝 Ton duel avec { $name } se termine sur une égalité.
duel-tally = Tous vos duels : toi { $wins }, { $name } { $losses }, égalités { $draws }
duel-unfought = ⚔️ Ce duel n'a pas de résultat à montrer : l'un des deux n'a pas joué, ou s'est retiré.

## Inline mode

inline-message = Jouons au <b>pendu</b> ! Tout le monde ici peut deviner.

## The coach

review-title = <b>Analyse</b> · { $word }
review-unknown = Ce mot n'est pas dans mon dictionnaire, je n'ai donc pas de chiffres fiables.
review-legend = <i>Pour chaque coup : combien de mes mots restaient possibles, sa chance de réussir et la meilleure lettre à ce moment-là.</i>
review-skill =
    { $audience ->
        [group] Adresse : les coups du groupe avaient { $percent } % des meilleures chances possibles.
       *[solo] Adresse : tes coups avaient { $percent } % des meilleures chances possibles.
    }
review-luck-good =
    { $audience ->
        [group] La chance a souri au groupe : il a réussi { $hits } de plus que prévu.
       *[solo] La chance t'a souri : tu as réussi { $hits } de plus que prévu.
    }
review-luck-bad =
    { $audience ->
        [group] Pas de chance : le groupe a réussi { $hits } de moins que prévu.
       *[solo] Pas de chance : tu as réussi { $hits } de moins que prévu.
    }
review-luck-even = La chance a peu compté.
review-luck-unfair = La chance n'y est pour rien : j'esquivais.

## Options of /play

options-unknown = Je ne connais pas l'option { $option }. Voici ce que tu peux ajouter après /{ $command }{ $at } :
options-categories = <b>Catégorie :</b> { $choices }
options-difficulties = <b>Difficulté :</b> { $choices }
options-languages = <b>Langue :</b> { $choices }
options-variants = <b>Mode :</b> { $choices }

## Settings and own lists

settings-title =
    <b>Réglages</b>
    Les changements s'appliquent dès la prochaine partie.
about-language = La langue de mes messages et, sauf autre choix, celle des mots.
about-word-language = La langue des mots seulement, pour en apprendre une. Mes messages ne changent pas.
about-clues = Quand l'indice apparaît. D'habitude il coûte un essai, mais dans les parties faciles et tes listes il est visible dès le début.
about-attempts = Le nombre d'erreurs qui fait perdre la partie.
about-difficulty = La difficulté des mots. « Adaptatif » suit tes résultats et vise trois victoires sur quatre.
about-category = Le thème des mots.
about-strict-accents = Si c'est activé, chaque lettre accentuée a son bouton, et la lettre sans accent ne la révèle pas.
about-starters = Qui peut lancer une partie.
about-setters = Qui peut proposer un mot secret.
about-typed-guesses = Si c'est désactivé, seuls les boutons et /guess{ $at } comptent.
about-cool-down = Dès que deux personnes ont joué, celle qui vient de se tromper ou de prendre un indice attend 5 secondes.
about-fair-share = Chaque personne peut dépenser la moitié des essais. Ensuite, elle attend tant que d'autres jouent.
about-clean-words = Si c'est activé, je refuse les mots secrets et indices injurieux ou obscènes, et je n'affiche pas de telles propositions.
about-time-zone = Le jour, la semaine et le mois de ce chat le suivent, tout comme le mot du jour.
about-autoplay = Je publie ici une partie, sans son : à intervalles de 9:00 à 21:00, ou une fois par jour. Pour une autre heure, envoie <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Un plateau, c'est un mot pour tout le groupe. Une course, cinq mots que chacun joue en privé.
about-reminder = À cette heure, je te rappelle sans bruit le mot du jour, si tu ne l'as pas joué. J'arrête après une semaine sans réponse.
about-podium = Après une semaine d'au moins trois parties, je publie ses trois meilleurs le lundi matin, sans son.
about-topics = Où lancer des parties. Pour choisir un sujet, ouvre /settings{ $at } dedans.
about-list = Choisis la liste où pioche /play{ $at } liste, ou envoie-m'en une nouvelle en privé.
about-reset = Effacer tous les scores de ce chat ? C'est définitif.
list-ask =
    Envoie-moi la liste pour { $title } : un mot ou une expression par ligne, avec si tu veux un indice après un point-virgule.

    <i>volcan; Une montagne qui crache du feu
    désert; Une terre très sèche</i>

    Pour une longue liste, envoie un fichier texte ou CSV de 1 Mo et 20 000 entrées au maximum.
list-or-choose = Ou choisis l'une des tiennes :
list-waiting = J'attends la liste de mots pour { $title }. Envoie-la en texte ou en fichier et enregistre-la, ou envoie /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Rien n'est enregistré tant que tu n'as pas touché « { button-save } ».
list-preview-adding = À ajouter à { $name } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
list-save-first = Touche « { button-save } » sous la liste, ou envoie /cancel.
list-remove-ask =
    { $count ->
        [one] Supprimer la liste de ce chat ({ $count } mot) ? C'est définitif.
       *[other] Supprimer la liste de ce chat ({ $count } mots) ? C'est définitif.
    }
list-empty = Je n'ai trouvé aucun mot jouable.
list-not-fetched = Je n'ai pas pu télécharger ce fichier.
list-unchanged = Rien n'a changé. Envoie une autre liste, ou /cancel.
list-more-notes = … et { $count } de plus.
list-timed-out = Je n'attends plus ta liste, et je n'ai rien enregistré. Renvoie-la quand tu veux.
list-withdrawn = { $name }, j'ai annulé ta demande pour envoyer une liste de mots.
list-choose-columns = Où est le mot, et où est son indice ?
list-choose-alphabet = Avec quel alphabet faut-il la jouer ?
list-saved = Enregistrée : { list-heading }
list-link =
    Avec ce lien, chacun peut la jouer en entier, et /report te montre ses résultats :
    { $link }
list-link-closed = Son lien est fermé.
list-how = /lists réunit toutes tes listes. Pour utiliser celle-ci dans un groupe, choisis « { setting-list } » dans ses /settings.
list-in-group = C'est maintenant la liste en cours dans { $title }. /lists réunit toutes tes listes.
list-attached = 📚 { $name } est maintenant la liste de ce chat : /play{ $at } liste. Son propriétaire voit qui a manqué quel mot.
list-detach-ask = Retirer { $name } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }) de ce chat ? Son propriétaire la garde.
list-delete-ask =
    { list-heading }
    La supprimer, avec son lien et ses résultats, ici et dans tous les groupes ? C'est définitif.
list-which = Quelle liste ? Ajoute son nom après le mot « liste » :
list-ended = 📚 C'était le dernier mot de la liste. La prochaine partie la reprend du début.
list-owner-sees = Le propriétaire de la liste voit ton nom et tes résultats. /forgetme les efface.
list-full = { $name }, { $list } a atteint sa limite de { $limit } personnes enregistrées. Tu peux y jouer, mais la personne qui l'a créée ne verra pas tes résultats.
list-name-ask = Envoie-moi le nouveau nom de { $title }.
list-name-waiting = J'attends le nouveau nom de { $title }. Envoie-le en texte, ou envoie /cancel.
list-name-timed-out = Je n'attends plus le nouveau nom de la liste.
lists-title = <b>Tes listes</b>
lists-none = Tu n'as pas encore de liste.
lists-how = Pour en créer une, envoie-moi un tableur ou un fichier texte, ou colle au moins trois lignes : un mot sur chacune, avec un indice si tu veux.

## Learning

alone-summary = Tu en as trouvé <b>{ $solved }</b> sur { $total }.
alone-missed = Tu as manqué :
practice-changed = Certains de ces mots ont disparu avec leur liste. Envoie /practice pour les autres.
practice-empty = Il n'y a rien à réviser. Un mot que tu perds, ou pour lequel tu prends un indice, revient ici.
practice-next = Rien à réviser pour l'instant. Ton prochain mot revient { $when }.
report-which = Quelle liste ?
report-title = 📊 Bilan de { $name }
report-empty = Personne ne l'a encore jouée.
report-word = { $word } · échecs : { $failed } sur { $tries }
report-finished = Ont terminé ({ $count }) : { $names }
report-begun = Pas encore ({ $count }) : { $names }
report-cut = Un bilan contient au plus { $limit } résultats : il manque donc des joueurs.
report-full = Cette liste a atteint sa limite de { $limit } personnes enregistrées. Les suivantes ne sont pas comptées, et en sont averties. Pour elles, enregistre-la une seconde fois comme nouvelle liste.

## Time zones and auto-play

time-zone-is = Fuseau horaire : <b>{ $zone }</b>, où il est { $time }.
time-zone-how = Indique une grande ville ou un décalage : <code>/timezone{ $at } Paris</code>, <code>/timezone{ $at } UTC+2</code>. Une ville suit aussi l'heure d'été.
time-zone-unknown = Je ne connais aucun fuseau nommé { $name }, donc rien n'a changé.
time-zone-several = Ce nom correspond à plusieurs fuseaux horaires. Lequel est le tien ?
time-zone-near = Voulais-tu dire ceci ?
autoplay-off = Le jeu automatique est désactivé.
autoplay-every =
    { $hours ->
        [one] Jeu automatique : une partie par heure, de 9:00 à 21:00 ({ $zone }).
       *[other] Jeu automatique : une partie toutes les { $hours } heures, de 9:00 à 21:00 ({ $zone }).
    }
autoplay-daily = Jeu automatique : une partie chaque jour à { $time } ({ $zone }).
autoplay-next = La prochaine est à { $time }.
autoplay-options = Ses mots : { $options }
autoplay-now-posts-race = Chacune est une course, ouverte jusqu'à la suivante.
autoplay-elsewhere = Il est réglé pour un autre sujet. Choisis à nouveau pour l'amener ici.
autoplay-is-paused = Il est en pause jusqu'à ce que quelqu'un joue.
autoplay-no-topic = Son sujet n'accepte plus de parties, donc je ne publie rien.
time-zone-is-utc = Pour utiliser ton heure locale, envoie /timezone{ $at }.
autoplay-has-paused = Personne n'a joué mes trois dernières parties : le jeu automatique est en pause. Il reprend dès que quelqu'un joue.
autoplay-has-no-words = Les mots prévus pour le jeu automatique ne sont plus là : il est désactivé. Un admin peut le relancer avec /autoplay{ $at }.
autoplay-usage =
    Je peux publier une partie toutes les 1, 3 ou 6 heures, ou une fois par jour :
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Qui va sur le banc { $term ->
        [hour] pour une heure
        [day] pour un jour
       *[open] sans limite
    } ? Cette personne ne pourra rien deviner, lancer ni proposer ici.
bench-done =
    { $term ->
        [hour] { $name } est sur le banc pour une heure.
        [day] { $name } est sur le banc pour un jour.
       *[open] { $name } est sur le banc jusqu'à ce qu'un admin envoie /unbench{ $at }.
    }
bench-reminder = { $name }, tu es sur le banc ici, donc ça ne compte pas.
unbench-choose = Qui peut rejouer ?
unbench-done = { $name } peut rejouer.
unbench-needless = { $name } n'est pas sur le banc.
scores-choose = De qui dois-je effacer les scores ? Je demanderai confirmation.
scores-remove-ask = Effacer tous les points, victoires et titres de { $name } dans ce chat ? C'est irréversible.
scores-removed = J'ai effacé les scores de { $name } dans ce chat.
scores-none = { $name } n'a aucun score dans ce chat.

## Erasing a player's data

forget-ask = { $name }, j'efface ton nom, tes scores dans tous les chats, tes parties, tes listes et les mots que tu as proposés ? C'est définitif.
forget-done = C'est fait. J'ai effacé tes données.
forget-under-way = J'efface tes données. Je te dirai quand ce sera terminé.
forget-wait = Je suis encore en train d'effacer tes données. Réessaie dans quelques secondes.
ask-again = Ma réponse nommait une personne qui a effacé ses données depuis. Redemande-moi.
forget-failed = Pardon, il y a eu un problème et je n'ai pas effacé toutes tes données. Renvoie /forgetme, s'il te plaît.
forget-cancelled = Rien n'a été effacé.

## Results

results-title-own = <b>Tes résultats</b>
results-title-chat = <b>Classement</b>
results-title-global = <b>Classement mondial</b>
global-rules = <i>Seules les personnes inscrites y figurent, et seuls les mots intégrés, joués en 6 essais, comptent.</i>
card-caption = { $name } : statistiques dans ce chat
results-empty-chat = Personne n'a encore marqué. /play{ $at } lance une partie.
results-empty-last-week = Personne n'a marqué la semaine dernière.
champions-none = Pas encore de champion. La personne qui a le plus de points en fin de semaine porte la 👑.
champion-row = Semaine du { $monday } : { $name } · { $points }
podium-title = <b>Le podium de la semaine dernière</b>
podium-new-week = Une nouvelle semaine commence, et la couronne est en jeu.
results-empty-global = Aucune personne inscrite n'a de partie qui compte pour cette période.

### Plain text

## Guesses and endings

board-missed = Erreurs : { $guesses }
board-attempts = Essais restants : { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ { $guess } : raté
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Voici l'indice
toast-letter-hint = 💡 Le mot contient { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Vous avez gagné ! Le mot était { $word }.
       *[solo] 🎉 Tu as gagné ! Le mot était { $word }.
    }
ending-lost = 💀 Perdu. Le mot était { $word }.
ending-given-up = Partie terminée. Le mot était { $word }.
ending-expired = ⌛ La partie a expiré. Le mot était { $word }.
results-own =
    Victoires : { $wins }
    Défaites : { $losses }
    Réussite : { $rate } %
    Série : { $streak } (record : { $best })
results-points = Points : { $points }
rating = Cote : { $rating }
rating-provisional = Cote : { $rating }, provisoire
column-points = Pts
column-wins = V
column-losses = D
column-player = Nom
column-you = Toi
column-guess = Jeu
column-words = Mots
column-chance = Prob.
column-best = Idéal
report-columns = Nom, Mot, Parties, Échecs, Indices

## Modes and results

challenge-share = Sauras-tu deviner mon mot ?
challenge-expired = Ce défi a expiré.
challenge-own = C'est ton propre mot. Envoie le lien à quelqu'un.
challenge-tried = Tu as déjà tenté ta chance sur ce mot.
daily-title = Pendu du jour { $day }
match-not-started = Le tournoi n'a pas encore commencé.
match-join-first = Touche d'abord « Rejoindre ».
match-wait-your-turn = Ce n'est pas ton tour.
match-joined = Tu participes.
match-left = Tu ne participes plus.
match-full = Le tournoi est complet : { $limit } personnes au maximum.
match-too-few = Il faut au moins { $limit } personnes pour un tournoi.
match-exit-after-leaving = Tu as quitté ce tournoi, tu ne peux donc pas l'arrêter.
run-over = C'est terminé : le lien et ses boutons ne fonctionnent plus.
run-done = Tu as déjà tenté ces mots.
race-full = Cette course est complète : { $limit } joueurs au plus.
race-length = Une course dure d'une minute à un jour : /race{ $at } 30m, /race{ $at } 1h ou /race{ $at } 1d.
race-none = Aucune course n'est en cours ici.
race-not-yours = Seule la personne qui a lancé cette course, ou un admin, peut l'arrêter.
race-end-by-button = Je ne peux pas savoir si un admin anonyme est dans la course. Utilise ce bouton.
race-needs-group = Une course se joue en groupe. Pour affronter un ami, envoie /duel.
duel-needs-private = Un duel se lance en privé avec moi. Ici, /race{ $at } est pour tout le monde.
duel-share = Cinq mots au pendu, toi contre moi ?
duel-taken = Quelqu'un d'autre a accepté ce duel. /duel en lance un à toi.
duel-limit = Tu as { $limit } duels en cours, c'est la limite. Chacun dure trois jours.
duel-rival-gone = Cet adversaire ne joue plus. /duel crée un lien pour un autre.
reminder-on = Je te le rappellerai à { $time } ({ $zone }).
reminder-off = Le rappel est désactivé.
inline-title = Le pendu
inline-description = Joue dans ce chat, avec des boutons
review-nothing = Aucune partie terminée n'a de coups à analyser.
review-not-now = L'analyse attendra la fin de la partie.
no-hints-here = Pas d'indices dans ce mode.
period-day = Jour
period-week = Semaine
period-month = Mois
period-all = Total
period-last-week = Semaine dernière
period-champions = Champions
global-joined = Ton nom figure maintenant au classement mondial.
global-joined-unscored = Inscription faite. Ton nom apparaîtra quand tu auras terminé une partie qui compte.
global-left = Ton nom est masqué dans le classement mondial.
card-empty = Termine d'abord une partie ici.
card-games = Parties
card-rate = Réussite
card-points = Points
card-rating = Cote
card-provisional = Cote (provisoire)
card-streak = Série
card-best = Série record
card-misses = Parties par nombre d'erreurs
card-lost = Perdues

## Refusals

refused-game-over = Cette partie est terminée.
refused-repeated-letter = La lettre { $letter } a déjà été proposée.
refused-repeated-word = Ce mot a déjà été proposé.
refused-not-in-alphabet =
    { $kind ->
        [accent] Un accent seul n'est pas une lettre. Écris-le avec sa lettre.
        [invisible] Ce texte contient un caractère invisible. Retape-le, sans copier-coller.
       *[visible] « { $character } » n'est pas dans l'alphabet de cette partie ({ $language }).
    }
refused-wrong-keyboard = Ce « { $character } » vient d’un autre alphabet. Change la disposition de ton clavier ({ $language }) ou utilise les boutons.
refused-ligature = { $character } se joue en deux lettres : { $letters }.
refused-wrong-length = Propose une seule lettre, ou le mot entier de { $letters } lettres.
refused-hint-on-last-attempt = Pas d'indice au dernier essai.
refused-hint-for-last-letter = Pas d'indice pour la dernière lettre.
refused-secret-too-short = Un mot doit avoir au moins { $limit } lettres.
refused-secret-too-long = Ça fait { $length } caractères, et la limite est de { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Ce texte contient un accent qui ne va pas avec la lettre qui le précède.
        [invisible] Ce texte contient un caractère invisible. Retape-le, sans copier-coller.
       *[visible] « { $character } » n'est pas jouable. Utilise seulement des lettres, des espaces, des traits d'union et des apostrophes.
    }
refused-secret-unknown-letter = La lettre « { $character } » n'est encore dans aucun de mes alphabets.
refused-secret-unknown-script = « { $character } » vient d'une écriture que je ne sais pas encore jouer ({ $script }).
refused-secret-mixed-alphabets = « { $character } » et les autres lettres ne sont pas du même alphabet.
refused-clue-too-long = L'indice fait { $length } caractères, et la limite est de { $limit }.
refused-clue-gives-word-away = L'indice contient le mot.
refused-list-not-text = Ce n'est ni un fichier texte ni un classeur que je sache lire. Enregistre-le en .xlsx, CSV ou texte brut.
refused-list-unknown-format = C'est une page web, du XML ou des données que je ne sais pas lire comme une liste. Enregistre-le en .xlsx, CSV ou texte brut.
refused-list-unpacks-too-big = Ce classeur dépasse { $megabytes } Mo une fois décompressé, ou un million de cellules. Copie les mots dans un nouveau.
refused-list-unknown-encoding = Je ne reconnais pas l'encodage de ce fichier. Enregistre-le en UTF-8.
refused-list-too-big = Ce fichier dépasse la limite de { $megabytes } Mo.
refused-list-too-long = Cette liste dépasse la limite de { $limit } entrées.
refused-line-is-heading = On dirait un en-tête.
refused-line-in-other-alphabet = Elle ne tient pas dans l'alphabet de la liste, et se joue avec un autre ({ $language }).
refused-line-is-duplicate = Elle répète la ligne { $line }.
line-skipped = Ligne { $line } ignorée : { $why }
line-taken = Ligne { $line } prise : { $why }
line-without-clue = Ligne { $line } gardée sans son indice : { $why }
assumed-encoding = J'ai supposé que le fichier est en { $name }. Si ses accents sont faux, enregistre-le en UTF-8.
assumed-every-cell = J'ai supposé que chaque cellule est un mot, et qu'aucune n'est un indice.
assumed-spaces = J'ai supposé que les espaces séparent les mots.
assumed-hyphen = J'ai supposé que le tiret de chaque ligne sépare le mot de son indice.
assumed-columns = J'ai supposé que la colonne { $word } contient les mots, et la colonne { $clue } leurs indices.
assumed-first-sheet = Je n'ai lu que la première feuille ({ $name }).
cooling-down = Laisse une chance aux autres : attends { $seconds } s.
share-spent = Tu as dépensé ta part des essais : laisse ce mot aux autres tant qu'ils jouent.
on-the-bench = Un admin t'a mis sur le banc : tu ne peux pas jouer dans le groupe pour l'instant.
thrown-out = Tu ne fais plus partie de ce groupe.
not-clean =
    { $part ->
        [clue] Ce groupe refuse les grossièretés, et l'indice en contient une.
       *[word] Ce groupe refuse les grossièretés, et ceci en contient une.
    }
groups-only = Cette commande est pour les admins d'un groupe. Envoie-la là-bas.
private-only = Cette commande s'utilise en privé avec moi. Envoie-la-moi là-bas.
bench-needs-person = Cela vient d'un bot, d'un canal ou d'un admin anonyme. Envoie /bench{ $at } seul pour la liste des joueurs.
bench-usage = Après /bench{ $at }, j'accepte 1h, 1d ou forever. Sans rien, c'est un jour.
bench-not-admins = Un admin ne peut pas être mis sur le banc.
bench-no-players = Personne n'a encore joué ici. Pour mettre quelqu'un sur le banc, réponds à son message avec /bench{ $at }.
bench-is-empty = Personne n'est sur le banc.
admins-only = Ici, c'est réservé aux admins.
admins-only-there = C'est réservé aux admins de ce groupe.
could-not-check = Je n'ai pas pu vérifier qui est admin. Réessaie dans un instant ; me nommer admin du groupe aiderait.
could-not-check-member = Je n'ai pas pu vérifier que tu es dans ce groupe. Réessaie dans un instant ; me nommer admin du groupe aiderait.
members-only = C'est réservé aux membres du groupe. Si tu y es admin anonyme, nomme-moi admin pour que je puisse te voir.
admin-unseen = Je ne te vois pas parmi les admins. Si tu es admin anonyme, nomme-moi admin pour que je puisse vérifier.
secrets-are-off = Les mots secrets sont désactivés dans ce groupe.
cannot-post-there = Je ne peux pas écrire dans ce groupe pour le moment.
secret-gone = Ce mot n'est plus en attente ni en jeu.
no-word-of-yours = Tu n'as pas ce mot en attente ici.
secret-already-playing = Ce mot est déjà en jeu. /exit dans le groupe arrête sa partie.
not-in-this-topic = Je ne joue pas dans ce sujet.
guess-usage = Écris ta proposition après la commande : /guess{ $at } e
use-the-buttons = Les admins anonymes et les canaux peuvent jouer avec les boutons.
setter-cannot-guess = Tu as choisi ce mot, tu ne peux donc pas le deviner.
no-game = Aucune partie en cours. /play{ $at } en lance une.
no-game-but-aside = Aucune partie en cours, mais il y en a une de côté : son bouton, plus haut, la fait revenir. Ou envoie /play.
no-game-but-race = Seule une course est en cours, et elle se joue en privé. On y entre par sa fiche, et /race{ $at } stop l'arrête.
game-is-aside = Cette partie est de côté. Reprends-la d'abord.
already-playing = Une partie est déjà en cours.
exit-not-yours = Seuls les admins et la personne qui a lancé la partie peuvent l'arrêter. Après { $minutes } minutes sans jouer, tout le monde le peut.
exit-not-mine = Seul un admin peut arrêter une partie que j'ai lancée, tant qu'elle n'a pas été jouée puis laissée { $minutes } minutes.
exit-too-soon = Cette partie est terminée, et une autre a commencé. Pour l'arrêter aussi, attends quelques secondes.
question-first = Réponds d'abord à ma question, ou envoie /cancel.
question-gone = Cette question est close, je n'ai donc rien fait.
board-not-out = C'est arrivé avant le nouveau plateau, ça n'a donc pas compté.
meant-for-last-game = Cette partie est terminée. Si c'était pour la nouvelle, renvoie-le.
cannot-take-that = J'accepte les lettres, les mots, les listes de mots et les commandes de /help.
option-not-here = Ce mode n'accepte pas l'option « { $option } ».
button-expired = Ce bouton ne fonctionne plus.
forget-needs-person = Envoie /forgetme{ $at } en ton nom.
question-not-yours = Cette question est pour quelqu'un d'autre.
toast-fault = Il y a eu un problème. Réessaie.
message-fault = Pardon, il y a eu un problème de mon côté, et ça n'a eu aucun effet. Réessaie. Si ça continue, /exit{ $at } efface ce qui bloque ici.
damaged-game = Une partie de ce chat a été endommagée de mon côté, et j'ai dû l'abandonner. Pardon ! /play{ $at } en lance une autre.
damaged-run = Une course ou une autre série de mots a été endommagée de mon côté : elle est annulée. Pardon !
damaged-runner = Ta progression dans une course ou une autre série de mots a été endommagée de mon côté : tu ne peux pas aller plus loin. Pardon ! Les mots déjà trouvés comptent toujours.
damaged-settings = Certains réglages de ce chat ont été endommagés de mon côté et ont repris leur valeur par défaut. Pardon ! Vérifie-les dans /settings{ $at }.
damaged-question = J'ai perdu le fil de ce que je te demandais. Pardon ! Recommence, s'il te plaît.
word-reported = Merci. J'ai signalé ce mot et son indice à la personne qui gère ce bot.
word-reported-already = Tu as déjà signalé ce mot.
banned =
    { $who ->
        [chat] La personne qui gère ce bot a banni cette discussion. Je ne répondrai plus qu'à /forgetme{ $at }.
       *[player] La personne qui gère ce bot a bloqué ton accès. Je ne répondrai plus qu'à /forgetme{ $at }.
    }
lists-busy = Je lis encore une autre liste, donc je n'ai pas pris celle-ci. Renvoie-la dans une minute.
lists-in-a-group = Les listes se créent en privé avec moi. Un admin choisit celle de ce chat sous « { setting-list } » dans /settings{ $at }.
list-none-here = Cette liste n'existe pas ici. Envoie-m'en une en privé, ou choisis « { setting-list } » dans /settings{ $at }.
list-limit = Tu as { $limit } listes, c'est la limite. Supprimes-en une dans /lists, puis enregistre celle-ci.
list-paste-too-long = Ce texte dépasse la limite de { $limit } caractères. Envoie-le en fichier.
list-superseded = Une liste plus récente a remplacé celle-là. Utilise ses boutons.
list-gone = Cette liste n'existe plus.
list-closed = Le propriétaire de cette liste a fermé son lien.
list-deleted = La liste a été supprimée.
slow-down = C'était trop rapide, ça n'a pas compté. Attends quelques secondes.

## Names

category-animals = Animaux
category-body = Corps
category-clothing = Vêtements
category-countries = Pays
category-food = Nourriture
category-home = Maison
category-jobs = Métiers
category-music = Musique
category-nature = Nature
category-phrases = Expressions
category-programming = Programmation
category-school = École
category-sports = Sports
category-transport = Transports
category-list = Liste
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
difficulty-adaptive = Adaptatif
variant-evil = Diabolique
setting-language = Langue
setting-word-language = Mots en
setting-clues = Indices
setting-attempts = Essais
setting-difficulty = Difficulté
setting-category = Catégorie
setting-strict-accents = Accents stricts
setting-starters = Qui lance les parties
setting-setters = Qui propose les mots
setting-typed-guesses = Lettres écrites
setting-cool-down = Temps d'attente
setting-fair-share = Part équitable
setting-clean-words = Sans grossièretés
setting-time-zone = Fuseau horaire
setting-autoplay = Jeu automatique
setting-autoplay-posts = Publie
setting-reminder = Rappel quotidien
setting-podium = Podium hebdo
setting-topics = Sujets
setting-list = Liste perso
setting-reset = Réinitialiser le classement
section-words = Mots
section-rules = Règles
section-conduct = Autorisations
section-time = Horaires
choice-any = Au hasard
choice-same = La même
choice-on = Oui
choice-off = Non
choice-everyone = Tout le monde
choice-admins = Admins
choice-nobody = Personne
choice-none = Aucune
choice-all-topics = Tous
choice-add-topic = Ajouter ce sujet
choice-only-topic = Seulement ce sujet
choice-remove-topic = Retirer ce sujet
choice-send-list = Envoyer une liste
choice-own-list = Une de mes listes…
choice-remove-list = Supprimer la liste
choice-reset = Oui, effacer les scores
choice-with-autoplay = Avec le jeu auto
clues-usual = Comme d'habitude
clues-shown = Visibles
clues-hint = Pour un essai
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = { $hours ->
        [one] Chaque heure
       *[other] Toutes les { $hours } h
    }
autoplay-posts-board = Plateaux
autoplay-posts-race = Courses
settings-saved = Enregistré
done = C'est fait
label-and-value = { $label } : { $value }
see-below = Regarde mon message plus bas.
scores-erased = Les scores ont été effacés.
scores-being-erased = Les scores sont en cours d'effacement. Cela prend quelques secondes.

## Buttons and the command menu

button-play = ▶ Jouer
button-again = ▶ Rejouer
button-hint = 💡 Indice
button-review = 🎓 Analyse
button-resume = La reprendre
button-continue = ▶ Continuer
button-retry = ▶ Rejouer ceux-là
button-race = 🏁 Entrer dans la course
button-race-end = L'arrêter
button-rematch = ⚔️ Revanche
button-send-back = En renvoyer un
button-reminder = 🔔 Me le rappeler
button-reminder-stop = Ne plus me le rappeler
button-switch = Abandonner et lancer la nouvelle
button-share = Partager
button-daily = Jouer le mot du jour
button-join = Rejoindre
button-leave = Quitter
button-start = ▶ Commencer
button-global = 🌍 Mondial
button-chat = Ce chat
button-global-join = M'inscrire
button-global-leave = Me masquer
button-card = 📊 Mes stats
button-forget = Effacer mes données
button-keep = Les garder
button-back = ‹ Retour
button-all-commands = Toutes les commandes
button-add-clue = Ajouter un indice
button-withdraw = Retirer
button-withdraw-word = Retirer mon mot
button-end-game = Arrêter la partie en cours
button-save = Enregistrer
button-list-replace = Remplacer « { $name } »
button-list-swap = ⇄ Inverser
button-list-columns = Colonnes…
button-list-alphabet = Alphabet…
button-list-notes = Lignes ignorées
button-list-every-cell = Chaque cellule est un mot
button-list-no-clues = { $word } (sans indices)
button-list-report = Bilan
button-list-add = Ajouter des mots
button-list-rename = Renommer
button-list-download = Télécharger
button-list-close = Fermer le lien
button-list-open = Ouvrir le lien
button-list-delete = Supprimer
button-cancel = Annuler
button-bench-hour = Une heure
button-bench-day = Un jour
button-bench-open = Sans limite
button-unbench = Réintégrer
button-remove-scores = Effacer les scores…
button-remove-their-scores = Oui, les effacer
button-secret = 🔒 { $name } : choisir le mot
command-play = Lancer une partie ou revoir le plateau
command-secret = Faire deviner un mot aux autres
command-guess = Proposer une lettre ou le mot entier
command-hint = Échanger un essai contre un indice ou une lettre
command-settings = Langue, difficulté et plus
command-autoplay = Des parties qui démarrent seules
command-timezone = Régler le fuseau horaire du chat
command-bench = Mettre quelqu'un sur le banc
command-unbench = Permettre à quelqu'un de rejouer
command-daily = Le mot du jour, le même pour tout le monde
command-match = Trois manches, à tour de rôle
command-race = Les mêmes cinq mots pour tous, en privé
command-duel = Cinq mots contre un ami
command-review = Analyser la dernière partie
command-practice = Rejouer les mots manqués
command-lists = Tes listes de mots
command-report = Les résultats des autres sur tes listes
command-results = Voir les scores
command-exit = Arrêter la partie
command-forgetme = Effacer mes données
command-help = Comment jouer

## Terminal

terminal-play = jouer
terminal-results = résultats
terminal-exit = quitter
terminal-hint = indice
terminal-menu = Tape "jouer" pour commencer, "résultats" pour voir le score ou "quitter" pour partir :
terminal-unknown = Ce n'est pas un des choix proposés.
terminal-guess = Ta proposition (ou "indice") :
terminal-secret = Mot secret (il ne sera pas affiché) :
