# en f7314a96
about-autoplay = Je publie ici une partie, sans son : à intervalles de 9:00 à 21:00, ou une fois par jour. Pour une autre heure, envoie <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Un plateau, c'est un mot pour tout le groupe, et une fête, dix mots contre la montre. Une course, cinq mots que chaque personne joue en privé. Le classement montre vos résultats au mot du jour.
# en 8428ef2b
autoplay-off = Le jeu automatique est désactivé.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Jeu automatique : une partie par heure, de 9:00 à 21:00 ({ $zone }).
       *[other] Jeu automatique : une partie toutes les { $hours } heures, de 9:00 à 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Jeu automatique : une partie chaque jour à { $time } ({ $zone }).
# en 5ff15254
autoplay-next = La prochaine est à { $time }.
# en 9bd70a63
autoplay-options = Ses mots : { $options }
# en 9844d8d0
autoplay-elsewhere = Il est réglé pour un autre sujet. Choisis à nouveau pour l'amener ici.
# en 3a32d175
autoplay-is-paused = Il est arrêté jusqu'à ce que quelqu'un joue.
# en 9827e849
autoplay-is-daily = Personne n'a joué les dernières parties : pour l'instant, je publie une fois par jour, à l'heure où vous jouez le plus. Prochaine fois : { $time }. Une seule partie suffit à rétablir le rythme.
# en 1101a84e
autoplay-is-weekly = Personne n'a joué ces derniers temps : pour l'instant, je publie une fois par semaine. Prochaine fois : { $time }. Une seule partie suffit à rétablir le rythme.
# en f7431148
autoplay-now-posts-table = Je publie chaque fois le classement du mot du jour, avec un bouton pour y jouer.
# en 61465f75
evening-zone = Quelle heure est-il chez toi ? Si la tienne n'y est pas, envoie /timezone{ $at } suivi de ta ville, puis touche à nouveau « Jouer chaque soir ».
# en df064fd9
evening-is-on = 🎉 Chaque soir à { $time } ({ $zone }), je lancerai une fête, sans son, et le lundi je publierai le podium de la semaine. /autoplay{ $at } permet de changer cela ou de l'arrêter.
# en d89f0c34
autoplay-no-topic = Son sujet n'accepte plus de parties, donc je ne publie rien.
# en a62d26ae
time-zone-is-utc = Pour utiliser ton heure locale, envoie /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Les mots prévus pour le jeu automatique ne sont plus là : il est désactivé. Un admin peut le relancer avec /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Je peux publier une partie toutes les 1, 3 ou 6 heures, ou une fois par jour :
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Cette commande est pour les admins d'un groupe. Envoie-la là-bas.
# en 9476ffa2
exit-not-mine = Seul un admin peut arrêter une partie que j'ai lancée, tant qu'elle n'a pas été jouée puis laissée { $minutes } minutes.
# en 78f545e4
setting-autoplay = Jeu automatique
# en 195fcbb6
setting-autoplay-posts = Publie
# en e909afd6
autoplay-choice-every = { $hours ->
        [one] Chaque heure
       *[other] Toutes les { $hours } h
    }
