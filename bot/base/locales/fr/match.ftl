# en 032507d1
mode-match = Tournoi
# en 84fa6b71
match-lobby =
    <b>Tournoi</b> · de { $fewest } à { $most } personnes
    { $rounds } manches, à tour de rôle. Si tu trouves, tu rejoues ; après une erreur ou { $seconds } secondes, la main passe.
# en 62080674
match-round = Manche { $round } sur { $rounds }
# en 361e31c0
match-turn = 👉 À toi, { $name } ({ $seconds } s)
# en 36084302
match-too-slow = Temps écoulé pour { $name }
# en e9cff10a
match-dropped = { $name } a manqué deux tours et quitte le tournoi
# en 0cf9f2e2
match-has-left = { $name } a quitté le tournoi
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } a trouvé. Le mot était { $word }.
        [lost] Personne n'a trouvé. Le mot était { $word }.
       *[other] La manche a été interrompue. Le mot était { $word }.
    }
# en 2a741fa5
match-podium = <b>Le tournoi est terminé</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (abandon)
# en 580e8465
match-row-dropped = { $name } { $points } (hors tournoi pour tours manqués)
# en 55965dd8
match-cancelled = Le tournoi a été annulé.
# en 071d40aa
match-needs-group = Un tournoi se joue en groupe. Ajoute-moi à un groupe et envoies-y /match.
# en df69b6c7
match-not-started = Le tournoi n'a pas encore commencé.
# en 1933008c
match-join-first = Touche d'abord « Rejoindre ».
# en 548b6fdf
match-wait-your-turn = Ce n'est pas ton tour.
# en 5084e61c
match-joined = Tu participes.
# en 86be753f
match-left = Tu ne participes plus.
# en 5bd57c7a
match-full = Le tournoi est complet : { $limit } personnes au maximum.
# en 0dd20fa0
match-too-few = Il faut au moins { $limit } personnes pour un tournoi.
# en 96501328
match-exit-after-leaving = Tu as quitté ce tournoi, tu ne peux donc pas l'arrêter.
# en 8212873e
button-join = Rejoindre
# en e823df80
button-leave = Quitter
# en 93681abf
button-start = ▶ Commencer
