# en eb8149c5
toast-fault = Il y a eu un problème. Réessaie.
# en 4d3950a7
message-fault = Pardon, il y a eu un problème de mon côté, et ça n'a eu aucun effet. Réessaie. Si ça continue, /exit{ $at } efface ce qui bloque ici.
# en ba35e3b6
damaged-game = Une partie de ce chat a été endommagée de mon côté, et j'ai dû l'abandonner. Pardon ! /play{ $at } en lance une autre.
# en 6d005507
damaged-run = Une course ou une autre série de mots a été endommagée de mon côté : elle est annulée. Pardon !
# en 9e0f284a
damaged-runner = Ta progression dans une course ou une autre série de mots a été endommagée de mon côté : tu ne peux pas aller plus loin. Pardon ! Les mots déjà trouvés comptent toujours.
# en eac27415
damaged-settings = Certains réglages de ce chat ont été endommagés de mon côté et ont repris leur valeur par défaut. Pardon ! Vérifie-les dans /settings{ $at }.
# en ad998335
damaged-question = J'ai perdu le fil de ce que je te demandais. Pardon ! Recommence, s'il te plaît.
# en 756cfedc
banned =
    { $who ->
        [chat] La personne qui gère ce bot a banni cette discussion. Je ne répondrai plus qu'à /forgetme{ $at }.
       *[player] La personne qui gère ce bot a bloqué ton accès. Je ne répondrai plus qu'à /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Certains mots de ta liste { $name } ont été endommagés de mon côté et sont perdus. Pardon ! Renvoie-moi la liste pour les remettre.
