# en 1843d602
settings-title =
    <b>Réglages</b>
    Les changements s'appliquent dès la prochaine partie.
# en 69631c66
about-language = La langue de mes messages et, sauf autre choix, celle des mots.
# en 98b77b49
about-word-language = La langue des mots seulement, pour en apprendre une. Mes messages ne changent pas.
# en 7db1b70c
about-clues = Quand l'indice apparaît. D'habitude il est offert quand il reste deux essais, mais dans les parties faciles et tes listes il est visible dès le début.
# en a3d7e2f0
about-attempts = Le nombre d'erreurs qui fait perdre la partie.
# en b4689e84
about-difficulty = La difficulté des mots. « Adaptatif » suit tes résultats et vise trois victoires sur quatre.
# en 78a5c030
about-category = Le thème des mots.
# en 70c213b6
about-strict-accents = Si c'est activé, chaque lettre accentuée a son bouton, et la lettre sans accent ne la révèle pas.
# en a6da0dec
about-starters = Qui peut lancer une partie.
# en 1e666d15
about-typed-guesses = Si c'est désactivé, seuls les boutons et /guess{ $at } comptent.
# en a7788bbd
about-cool-down = Dès que deux personnes ont joué, celle qui vient de se tromper ou de prendre un indice attend 5 secondes.
# en 4bd89d3a
about-fair-share = Chaque personne peut dépenser la moitié des essais. Ensuite, elle attend tant que d'autres jouent.
# en 6017e435
about-clean-words = Si c'est activé, je refuse les mots secrets et indices injurieux ou obscènes, et je n'affiche pas de telles propositions.
# en 97de0fec
about-topics = Où lancer des parties. Pour choisir un sujet, ouvre /settings{ $at } dedans.
# en 7335e6a8
setting-word-language = Mots en
# en d88b9d33
setting-clues = Indices
# en 57422549
setting-attempts = Essais
# en 0e59fb33
setting-difficulty = Difficulté
# en 4ddf22d2
setting-category = Catégorie
# en 7f200403
setting-strict-accents = Accents stricts
# en 3621cc76
setting-starters = Qui lance les parties
# en 5ac60107
setting-typed-guesses = Lettres écrites
# en 752e7383
setting-cool-down = Temps d'attente
# en 05b28e75
setting-fair-share = Part équitable
# en 5fc0f3d2
setting-clean-words = Sans grossièretés
# en 4f42b68f
setting-topics = Sujets
# en 5d8bb912
settings-saved = Enregistré
# en 4ba721e3
label-and-value = { $label } : { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Au hasard
        [same] La même
        [on] Oui
        [off] Non
        [everyone] Tout le monde
        [admins] Admins
        [nobody] Personne
        [none] Aucune
        [all-topics] Tous
        [add-topic] Ajouter ce sujet
        [only-topic] Seulement ce sujet
        [remove-topic] Retirer ce sujet
        [send-list] Envoyer une liste
        [own-list] Une de mes listes…
        [remove-list] Supprimer la liste
        [reset] Oui, effacer les scores
        [with-autoplay] Avec le jeu auto
        [board] Plateaux
        [race] Courses
        [party] Fêtes
        [table] Classement du jour
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Mots
        [rules] Règles
        [conduct] Autorisations
        [time] Horaires
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Comme d'habitude
        [shown] Visibles
        [late] Vers la fin
        [hint] Pour un essai
        [off] Non
       *[other] { $name }
    }
