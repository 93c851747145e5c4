# en 7f7eef92
mode-classic = Devine le mot
# en 829f3a21
mode-evil = 😈 Diabolique
# en 520a01ab
evil-warning = Je n'ai pas choisi de mot. Après chaque coup, je garde la plus grande famille de mots qui colle au plateau.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
# en a08a5395
board-setter = Choisi par { $name }
# en 81794944
board-list = De la liste { $name }
# en 4a286fcb
board-clue = Indice : { $clue }
# en 33fe90d9
look-it-up = Son sens, sur le Wiktionnaire
# en 96dd4f92
how-to-private = <i>Touche ou écris une lettre, ou écris le mot entier.</i>
# en a1a51026
how-to-group = <i>Touche ou écris une lettre. Tu as le mot ? Réponds à ce plateau.</i>
# en 128b8b37
how-to-privacy = <i>Touche une lettre, réponds à ce plateau ou utilise</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } a tenté { $guess } : raté
        [1] { $name } a trouvé { $guess }
       *[other] { $name } a trouvé { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Touche une lettre ou utilise</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } a pris l'indice
# en c00fc08b
news-letter-hint = { $name } a demandé une lettre : { $guess }
# en 74031b17
credit-found = a trouvé { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] a pris { $count } indice
       *[other] a pris { $count } indices
    }
# en f9233312
credit-setter = a battu le groupe
# en a7a8af5d
credit-others = et { $count } de plus
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } a abandonné après avoir utilisé un essai : ça lui fait une défaite.
       *[solo] Tu as abandonné après avoir utilisé un essai, ça compte donc comme une défaite.
    }
# en 10efa7fe
ending-withdrawn = Cette partie est annulée : la personne qui a proposé le mot l'a retiré.
# en d68919e3
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# en e30d6e9f
aside-solo = ⏸ J'ai mis cette partie de côté. /play la fait revenir.
# en 09cf1967
aside-other = ⏸ { $title } : j'ai mis cette partie de côté.
# en e6db558a
progress-complete = 🏆 { $category } : tu as trouvé les { $total } mots !
# en 2ea32f31
progress-category = { $category } : tu en es à { $found } sur { $total }
# en 02701184
progress-best = 🔥 { $streak } victoires de suite, ta meilleure série !
# en c1a599a1
progress-streak = 🔥 { $streak } victoires de suite. Ton record est de { $best }.
# en 780be37c
progress-to-beat = La série à battre est de { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Ta première victoire !
       *[other] Tu as gagné { $wins } de tes { $games } parties.
    }
# en 27694aa4
board-missed = Erreurs : { $guesses }
# en 370d8355
board-attempts = Essais restants : { $left }/{ $total }
# en b486206a
board-attempts-each = Essais : { $left }/{ $total } par personne
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } : raté
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Voici l'indice
# en 67fc49ac
toast-letter-hint = 💡 Le mot contient { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Vous avez gagné ! Le mot était { $word }.
       *[solo] 🎉 Tu as gagné ! Le mot était { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Perdu. Le mot était { $word }.
# en 4736a4e9
ending-given-up = Partie terminée. Le mot était { $word }.
# en 3f669ff3
ending-expired = ⌛ La partie a expiré. Le mot était { $word }.
# en 7fa8b081
game-over = Cette partie est terminée.
# en e83ee774
repeated-letter = La lettre { $letter } a déjà été proposée.
# en 4180c80c
repeated-word = Ce mot a déjà été proposé.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Un accent seul n'est pas une lettre. Écris-le avec sa lettre.
        [invisible] Ce texte contient un caractère invisible. Retape-le, sans copier-coller.
       *[visible] « { $character } » n'est pas dans l'alphabet de cette partie ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Ce « { $character } » vient d’un autre alphabet. Change la disposition de ton clavier ({ $language }) ou utilise les boutons.
# en 7318f365
ligature = { $character } se joue en deux lettres : { $letters }.
# en c29f25b2
wrong-length = Propose une seule lettre, ou le mot entier de { $letters } lettres.
# en 262936c4
hint-on-last-attempt = Pas d'indice au dernier essai.
# en cfd3493a
hint-for-last-letter = Pas d'indice pour la dernière lettre.
# en 48db1be3
board-not-out = C'est arrivé avant le nouveau plateau, ça n'a donc pas compté.
# en 801dbab1
button-play = ▶ Jouer
# en 79c35f8d
button-again = ▶ Rejouer
# en d96e6e1a
button-hint = 💡 Indice (coûte un essai)
# en 7d6418b8
button-review = 🎓 Analyser les coups
# en d8c672f5
button-change = Autre thème
# en c66f8ffc
button-more = Plus…
# en 607f5050
change-ask = Choisis la difficulté ou le thème du prochain mot.
# en 06d8f22c
more-ask = En savoir plus sur cette partie :
# en f83983c3
tip-daily = 💡 Chaque jour, un même mot pour tout le monde : /daily
# en 60844a5d
tip-duel = 💡 Défie un ami sur les cinq mêmes mots : /duel
# en 6c329f96
tip-evil = 💡 Tu veux que je triche ? /play evil
