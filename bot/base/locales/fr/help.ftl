# en 62deda4b
welcome-private = Voici <b>le pendu</b> : je pense à un mot, et tu le trouves lettre par lettre avant que le dessin soit fini. Touche Jouer, ou envoie /help pour tout le reste.
# en cf25867d
welcome-group =
    Salut ! Je joue au <b>pendu</b> avec tout le groupe : je pense à un mot, et vous le trouvez ensemble.
    /play{ $at } lance un mot, et /party{ $at } dix mots contre la montre.
# en 160d7573
help-private =
    <b>Comment jouer</b>
    Touche ou écris une lettre, ou écris le mot entier. Chaque erreur coûte un essai.
# en 1d48e85f
help-add-me = Ajoute-moi à un groupe pour jouer à plusieurs.
# en 81bfc29f
help-group-only = Ces commandes sont pour les groupes. Celles de ce chat sont dans /help.
# en 61a94a47
help-group =
    <b>Comment jouer</b>
    Tout le monde cherche le même mot. Touche une lettre ou réponds au plateau. Chaque erreur coûte un essai.
# en 41f5cbec
language-kept = Ici, je parlerai { $language }, comme la première personne à avoir joué. Un admin peut changer cela.
# en f94f71c5
setting-language = Langue
# en 44ce9575
button-all-commands = Toutes les commandes
# en b7620db8
button-daily-word = 📅 Mot du jour
# en 908c7bb1
button-add-me = 👥 Ajoute-moi à un groupe
# en 5aa35cbb
button-evening = 🌙 Jouer chaque soir
