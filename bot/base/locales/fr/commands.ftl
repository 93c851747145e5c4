# en 046a98d3
command-play =
    { $where ->
        [private] jouer ; essaie <code>/play animaux difficile</code> ou <code>/play diabolique</code>
        [group] jouer
       *[menu] Lancer une partie ou revoir le plateau
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] lancer un défi
        [group] ton mot
       *[menu] Faire deviner un mot aux autres
    }
# en a841db83
command-guess =
    { $where ->
        [group] deviner
       *[menu] Proposer une lettre ou le mot entier
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] coûte un essai
        [group] un indice
       *[menu] Échanger un essai contre un indice ou une lettre
    }
# en 89689574
command-settings =
    { $where ->
        [private] langue et plus
        [group] réglages
       *[menu] Langue, difficulté et plus
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] des parties qui démarrent seules (admins)
       *[menu] Des parties qui démarrent seules
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] le fuseau horaire du chat (admins)
       *[menu] Régler le fuseau horaire du chat
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] mettre quelqu'un sur le banc (admins)
       *[menu] Mettre quelqu'un sur le banc
    }
# en 72649247
command-unbench =
    { $where ->
        [group] lui permettre de rejouer (admins)
       *[menu] Permettre à quelqu'un de rejouer
    }
# en f14c269a
command-daily =
    { $where ->
        [private] mot du jour
        [group] mot du jour
       *[menu] Le mot du jour, le même pour tout le monde
    }
# en f03497c4
command-match =
    { $where ->
        [group] tournoi
       *[menu] Trois manches, à tour de rôle
    }
# en 24db923c
command-party =
    { $where ->
        [group] dix mots rapides pour tout le monde
       *[menu] Dix mots rapides pour tout le monde
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] les mêmes mots, chacun en privé
       *[menu] Les mêmes cinq mots pour tous, en privé
    }
# en 11053d64
command-duel =
    { $where ->
        [private] cinq mots contre un ami
       *[menu] Cinq mots contre un ami
    }
# en 2313e867
command-review =
    { $where ->
        [private] ton jeu analysé
        [group] analyse
       *[menu] Analyser la dernière partie
    }
# en 433397d3
command-learn =
    { $where ->
        [private] apprendre une langue
       *[menu] Apprendre une langue, quelques mots à la fois
    }
# en 782617d7
command-practice =
    { $where ->
        [private] revoir les mots manqués
       *[menu] Rejouer les mots manqués
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] tes propres mots
       *[menu] Tes listes de mots
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] classes et devoirs
       *[menu] Tes classes et tes devoirs
    }
# en 9150bc86
command-report =
    { $where ->
        [private] les résultats des autres sur tes listes
       *[menu] Les résultats des autres sur tes listes
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] scores
        [group] scores
       *[menu] Voir les scores
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] abandon
        [group] arrêter
       *[menu] Arrêter la partie
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] tout effacer
       *[menu] Effacer mes données
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Comment jouer
    }
# en b957fb5d
bot-description = Le pendu, en solo ou avec tout un groupe. Je pense à un mot, et tu le trouves lettre par lettre. J'ai aussi un mot du jour, des fêtes, des cours de langues et des devoirs pour les classes.
# en aebac017
bot-short-description = Le pendu, en solo ou avec tout un groupe, avec un mot du jour et des cours de langues.
