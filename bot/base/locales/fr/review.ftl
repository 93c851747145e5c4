# en 19c7b1ab
review-title = <b>Analyse</b> · { $word }
# en 97943716
review-unknown = Ce mot n'est pas dans mon dictionnaire, je n'ai donc pas de chiffres fiables.
# en f4af4e80
review-legend = <i>Pour chaque coup : combien de mes mots restaient possibles, sa chance de réussir et la meilleure lettre à ce moment-là.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Adresse : les coups du groupe avaient { $percent } % des meilleures chances possibles.
       *[solo] Adresse : tes coups avaient { $percent } % des meilleures chances possibles.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] La chance a souri au groupe : il a réussi { $hits } de plus que prévu.
       *[solo] La chance t'a souri : tu as réussi { $hits } de plus que prévu.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Pas de chance : le groupe a réussi { $hits } de moins que prévu.
       *[solo] Pas de chance : tu as réussi { $hits } de moins que prévu.
    }
# en d813236d
review-luck-even = La chance a peu compté.
# en c01d3faa
review-luck-unfair = La chance n'y est pour rien : j'esquivais.
# en 1c4ba0b0
column-guess = Jeu
# en 42467f2c
column-words = Mots
# en e5c1467c
column-chance = Prob.
# en 7984f377
column-best = Idéal
# en d12cae85
review-nothing = Aucune partie terminée n'a de coups à analyser.
# en 89cb35bc
review-not-now = L'analyse attendra la fin de la partie.
