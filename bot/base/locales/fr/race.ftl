# en 423aef38
mode-race = Course
# en 07b2be4e
mode-duel = Duel
# en 52138b49
aside-timed = Son chrono continue de tourner.
# en 1bc4fa89
run-progress = Mot { $number } sur { $total }
# en 80af3492
run-paused = Il reste { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }, quand tu veux.
# en 8f72879d
run-figures = { $solved ->
        [one] { $solved } trouvé
       *[other] { $solved } trouvés
    } · { $misses ->
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }
# en 41a78850
run-words = Les mots : { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Tout le monde joue { $count ->
        [one] le même mot
       *[other] les mêmes { $count } mots
    }, en privé, avec { $attempts } essais chacun. Le plus de mots trouvés l'emporte, puis le moins d'erreurs, puis le temps.
# en a00d3f5e
race-until = ⏱ { $length }, jusqu'à { $time }
# en e16128c3
race-nobody-yet = Personne n'est encore entré.
# en 160ed49a
race-running = Une course est déjà en cours.
# en fefad14a
race-wait = Tu as terminé. Je te dirai ta place à la fin de la course.
# en b0725072
race-over = 🏁 <b>La course est terminée</b>
# en 42c305fc
race-forfeited = { $name } a arrêté la course avant son dénouement, et reste donc hors classement.
# en f8ba5d04
race-unplayed = 🏁 La course s'est terminée avant que quiconque ait fini un mot.
# en 5e7ebe3e
race-place = La course est terminée. Ta place : <b>{ $place }</b> sur { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Je te défie en duel ! { $link }
# en 19bfd9d8
duel-forward = <i>Transfère ce message. Le premier ami qui l'ouvre sera ton adversaire.</i>
# en 74625f28
duel-rules = <i>Vous jouez tous les deux { $count ->
        [one] le même mot
       *[other] les mêmes { $count } mots
    }, d'ici { $time }. Le plus de mots trouvés l'emporte, puis le moins d'erreurs.</i>
# en e8375f34
duel-entered = ⚔️ Ton adversaire est { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } veut une revanche.
# en 3a1e3bde
duel-wait = Je te montrerai les deux résultats quand { $name } aura terminé.
# en c95607fc
duel-won = 🏆 Tu as gagné le duel contre { $name } !
# en 4bf1c795
duel-lost = ⚔️ { $name } a gagné le duel.
# en b5b12510
duel-drawn = 🤝 Ton duel avec { $name } se termine sur une égalité.
# en 1583e258
duel-tally = Tous vos duels : toi { $wins }, { $name } { $losses }, égalités { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Ce duel n'a pas de résultat à montrer : l'un des deux n'a pas joué, ou s'est retiré.
# en 16e82e7a
autoplay-now-posts-race = Chacune est une course, ouverte jusqu'à la suivante.
# en c2a6191d
rating = Cote : { $rating }
# en f0e1a96f
rating-provisional = Cote : { $rating }, provisoire
# en 515874bb
column-you = Toi
# en fbd57563
run-over = C'est terminé : le lien et ses boutons ne fonctionnent plus.
# en f266d351
run-done = Tu as déjà tenté ces mots.
# en c1616c50
race-full = Cette course est complète : { $limit } joueurs au plus.
# en ea6ae46c
race-length = Une course dure d'une minute à un jour : /race{ $at } 30m, /race{ $at } 1h ou /race{ $at } 1d.
# en 9e570a85
race-none = Aucune course n'est en cours ici.
# en 9091a1a1
race-not-yours = Seule la personne qui a lancé cette course, ou un admin, peut l'arrêter.
# en f8ae1d53
race-end-by-button = Je ne peux pas savoir si un admin anonyme est dans la course. Utilise ce bouton.
# en 485668ca
race-needs-group = Une course se joue en groupe. Pour affronter un ami, envoie /duel.
# en 9f8f105c
duel-needs-private = Un duel se lance en privé avec moi. Ici, /race{ $at } est pour tout le monde.
# en 4fd4ae52
duel-share = Cinq mots au pendu, toi contre moi ?
# en 9a79cfda
duel-taken = Quelqu'un d'autre a accepté ce duel. /duel en lance un à toi.
# en f2ce3d75
duel-limit = Tu as { $limit } duels en cours, c'est la limite. Chacun dure trois jours.
# en c9da6e12
duel-rival-gone = Cet adversaire ne joue plus. /duel crée un lien pour un autre.
# en 80cda009
button-race = 🏁 Entrer dans la course
# en 727a2c0d
button-race-end = L'arrêter
# en 3db3fb9a
button-rematch = ⚔️ Revanche
