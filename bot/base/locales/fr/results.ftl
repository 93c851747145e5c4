# en 7debec24
about-podium = Après une semaine d'au moins trois parties, je publie ses trois meilleurs le lundi matin, sans son.
# en 1dc32345
about-reset = Effacer tous les scores de ce chat ? C'est définitif.
# en f752ae3c
results-title-own = <b>Tes résultats</b>
# en e24c199e
results-title-chat = <b>Classement</b>
# en f9c7b78f
results-title-global = <b>Classement mondial</b>
# en 32271bba
global-rules = <i>Seuls les joueurs inscrits y figurent. Une partie compte avec un mot du bot, 6 essais, sans thème choisi et sans indice dès le départ.</i>
# en dc03a0ce
card-caption = { $name } : statistiques dans ce chat
# en dc53fd34
results-empty-chat = Personne n'a encore marqué. /play{ $at } lance une partie.
# en 75ba4406
results-empty-last-week = Personne n'a marqué la semaine dernière.
# en 047d1267
champions-none = Pas encore de champion. La personne qui a le plus de points en fin de semaine porte la 👑.
# en e18d13ef
champion-row = Semaine du { $monday } : { $name } · { $points }
# en d3702806
podium-title = <b>Le podium de la semaine dernière</b>
# en 4d2d5a5a
podium-new-week = Une nouvelle semaine commence, et la couronne est en jeu.
# en 34307b4b
results-empty-global = Aucune personne inscrite n'a de partie qui compte pour cette période.
# en db640f57
results-own =
    Victoires : { $wins }
    Défaites : { $losses }
    Réussite : { $rate } %
    Série : { $streak } (record : { $best })
# en b1cabf86
results-points = Points : { $points }
# en f6e389fe
column-points = Pts
# en 89945469
column-wins = V
# en c5f2e31f
column-losses = D
# en a1add7f3
global-joined = Ton nom figure maintenant au classement mondial.
# en 2532ca01
global-joined-unscored = Inscription faite. Ton nom apparaîtra quand tu auras terminé une partie qui compte.
# en 365c6b01
global-left = Ton nom est masqué dans le classement mondial.
# en 34807555
card-empty = Termine d'abord une partie ici.
# en 1e76bfeb
card-games = Parties
# en 41bcd466
card-rate = Réussite
# en e4f7cc06
card-points = Points
# en 9d7612ea
card-rating = Cote
# en 76e2d989
card-provisional = Cote (provisoire)
# en 2bb4201c
card-streak = Série
# en 5f2d59b0
card-best = Série record
# en 3f5221a6
card-misses = Parties par nombre d'erreurs
# en a89f3c06
card-lost = Perdues
# en c5e19f2b
setting-podium = Podium hebdo
# en 801eddd2
setting-reset = Réinitialiser le classement
# en a24139ba
scores-erased = Les scores ont été effacés.
# en dc199582
scores-being-erased = Les scores sont en cours d'effacement. Cela prend quelques secondes.
# en c207b889
button-global = 🌍 Mondial
# en 1146aeac
button-chat = Ce chat
# en f7995a75
button-global-join = M'inscrire
# en 772a3751
button-global-leave = Me masquer
# en 2450375b
button-card = 📊 Mes stats
# en 1930c6b8
period-names =
    { $name ->
        [day] Jour
        [week] Semaine
        [month] Mois
        [all] Total
        [last-week] Semaine dernière
        [champions] Champions
       *[other] { $name }
    }
# en 1a200a74
column-player = Nom
# en ca907297
button-periods = Autres périodes…
