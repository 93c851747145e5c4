# en 7f0cb946
mode-secret = Mot secret
# en d8f191db
mode-challenge = Défi
# en cbba135f
ending-benched = Partie annulée : un admin a mis sur le banc la personne qui a choisi le mot.
# en 70c89ad3
ending-thrown-out = Partie annulée : la personne qui a choisi le mot n'est plus dans le groupe.
# en b118e978
ending-unplayed = ⌛ Personne n'a joué ce mot, il reste donc secret.
# en e4d997e8
secret-invitation = { $name }, envoie-moi ton mot en privé. Ce bouton t'est réservé pendant { $minutes } minutes.
# en 207745a3
secret-exposed = Je n'utiliserai pas un mot écrit ici, car tout le monde a pu le voir. Choisis-en un autre.
# en 59c58e99
secret-needs-person = Je ne peux pas écrire en privé à un admin anonyme ni à un canal. Envoie /secret{ $at } en ton nom.
# en 387d3004
secret-ask =
    Envoie-moi le mot ou l'expression pour { $title }. Pour donner un indice, ajoute une deuxième ligne :

    <i>pomme de terre
    On en fait des frites</i>
# en 6da68906
secret-would-replace = Ton mot { $word } y est toujours en attente. Un nouveau mot le remplacera.
# en 0d94427a
secret-waiting = J'attends ton mot pour { $title }. Envoie-le sous forme de texte, ou envoie /cancel.
# en b6827b6d
secret-started = C'est noté ! La partie a commencé dans { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] C'est noté ! Une partie est en cours dans { $title }, ton mot sera le prochain.
        [one] C'est noté ! Une partie est en cours dans { $title }, et { $ahead } mot passe avant le tien.
       *[other] C'est noté ! Une partie est en cours dans { $title }, et { $ahead } mots passent avant le tien.
    }
# en ff942063
secret-replaced = Il remplace { $word } et garde sa place.
# en c3f560c3
secret-language = Il se joue en { $language }, et le plateau l'indique.
# en c5a90dd9
secret-unknown = Il n'est pas dans mon dictionnaire, alors vérifie l'orthographe. Il se joue normalement, mais ne te rapporte aucun point.
# en 720e90b8
secret-queue-full = Il y a déjà { $limit } mots en attente, c'est le maximum. Chaque partie libère une place.
# en 1064efbb
secret-taken-back = Tu as retiré le mot { $word }. Il ne sera pas joué.
# en 827ea9a4
secret-superseded = Tu as remplacé { $word } par un nouveau mot.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 Le groupe { $title } a trouvé ton mot { $word }.
        [lost] 💀 Ton mot { $word } a battu le groupe { $title }.
       *[other] La partie avec ton mot { $word } dans { $title } s'est arrêtée avant la fin.
    }
# en b6817156
secret-dropped = Ton mot { $word } ne sera pas joué. { $why }
# en 282f8283
secret-unplayed = Personne n'a joué ton mot { $word } à temps. Je ne l'ai pas montré, tu peux donc le reproposer.
# en aa702776
secret-withdrawn = { $name }, j'ai annulé ta demande pour proposer un mot.
# en 3d72f62a
secret-withdrawn-here = { $name } a retiré son mot.
# en fa2bc470
secret-timed-out = Je n'attends plus ton mot. Renvoie /secret quand tu veux.
# en 9cfa2130
word-taken-already = J'ai déjà ton mot, je n'ai donc pas tenu compte de ce message.
# en 862cdc05
how-to-add-clue = Si c'est un indice, touche « Ajouter un indice » et renvoie-le.
# en f1f88746
how-to-withdraw = Pour reprendre le mot, touche « { button-withdraw } ».
# en 58361097
secret-clue-ask = Envoie-moi l'indice pour ton mot.
# en 9f7b9137
secret-clue-waiting = J'attends ton indice. Envoie-le sous forme de texte, ou envoie /cancel.
# en f3d405e5
secret-clue-timed-out = Je n'attends plus ton indice.
# en 4ba660eb
clue-added = Ton mot a maintenant son indice.
# en 93b6502c
challenge-ask = Envoie-moi un mot ou une expression, et je crée un lien pour tes proches. Pour donner un indice, ajoute une deuxième ligne.
# en a896e475
challenge-waiting = J'attends le mot de ton défi. Envoie-le sous forme de texte, ou envoie /cancel.
# en 50e9a204
challenge-link =
    Sauras-tu deviner mon mot ? { $link }

    <i>Transfère ce message. Chaque personne a une semaine pour jouer une fois, et je te dirai le résultat.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } a deviné ton mot { $word }.
        [lost] Ton mot { $word } a battu { $name }.
       *[other] { $name } a abandonné face à ton mot { $word }.
    }
# en c257db2a
challenge-from = { $name } a joué ton mot et t'en renvoie un.
# en 13a2b209
challenge-sent = Je l'ai aussi envoyé à { $name }.
# en 1bc34c93
challenge-not-sent = Je n'ai pas pu transmettre celui-ci à { $name } : transfère-le toi-même.
# en 564d80f5
challenge-limit = Tu as { $limit } défis en cours, c'est le maximum. Chacun dure une semaine.
# en e54070fb
about-setters = Qui peut proposer un mot secret.
# en 553744e0
challenge-share = Sauras-tu deviner mon mot ?
# en c2275e1f
challenge-expired = Ce défi a expiré.
# en 5fd1975d
challenge-own = C'est ton propre mot. Envoie le lien à quelqu'un.
# en 78ccf54b
challenge-tried = Tu as déjà tenté ta chance sur ce mot.
# en e5b9e378
secret-too-short = Un mot doit avoir au moins { $limit } lettres.
# en 31dee788
secret-too-long = Ça fait { $length } caractères, et la limite est de { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Ce texte contient un accent qui ne va pas avec la lettre qui le précède.
        [invisible] Ce texte contient un caractère invisible. Retape-le, sans copier-coller.
       *[visible] « { $character } » n'est pas jouable. Utilise seulement des lettres, des espaces, des traits d'union et des apostrophes.
    }
# en 5a98d873
secret-unknown-letter = La lettre « { $character } » n'est encore dans aucun de mes alphabets.
# en 5f6b3e1d
secret-unknown-script = « { $character } » vient d'une écriture que je ne sais pas encore jouer ({ $script }).
# en c938191f
secret-is-chinese = Les caractères chinois, comme « { $character } », ne se devinent pas lettre par lettre. Écris le mot en pinyin ou en kana.
# en 73690378
secret-mixed-alphabets = « { $character } » et les autres lettres ne sont pas du même alphabet.
# en a021c48e
clue-too-long = L'indice fait { $length } caractères, et la limite est de { $limit }.
# en 4a12ab07
clue-gives-word-away = L'indice contient le mot.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Ce groupe refuse les grossièretés, et l'indice en contient une.
       *[word] Ce groupe refuse les grossièretés, et ceci en contient une.
    }
# en e8dbc54e
secrets-are-off = Les mots secrets sont désactivés dans ce groupe.
# en 39023405
secret-gone = Ce mot n'est plus en attente ni en jeu.
# en db10bb60
no-word-of-yours = Tu n'as pas ce mot en attente ici.
# en bfe256ef
secret-already-playing = Ce mot est déjà en jeu. /exit dans le groupe arrête sa partie.
# en 1a8dbdcd
setter-cannot-guess = Tu as choisi ce mot, tu ne peux donc pas le deviner.
# en abc0f92b
setting-setters = Qui propose les mots
# en 2fc6f604
button-send-back = En renvoyer un
# en 98a61071
button-share = Partager
# en 3cdc1bed
button-add-clue = Ajouter un indice
# en 36259df1
button-withdraw = Retirer
# en 64e4bf77
button-secret = 🔒 { $name } : choisir le mot
