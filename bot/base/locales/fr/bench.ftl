# en 2d4e17d8
bench-choose = Qui va sur le banc { $term ->
        [hour] pour une heure
        [day] pour un jour
       *[open] sans limite
    } ? Cette personne ne pourra rien deviner, lancer ni proposer ici.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } est sur le banc pour une heure.
        [day] { $name } est sur le banc pour un jour.
       *[open] { $name } est sur le banc jusqu'à ce qu'un admin envoie /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Qui peut rejouer ?
# en 70cb423b
unbench-done = { $name } peut rejouer.
# en ee7fc0ba
unbench-needless = { $name } n'est pas sur le banc.
# en d976ae73
scores-choose = De qui dois-je effacer les scores ? Je demanderai confirmation.
# en 3ae96f2e
scores-remove-ask = Effacer tous les points, victoires et titres de { $name } dans ce chat ? C'est irréversible.
# en 6b0ecdb8
scores-removed = J'ai effacé les scores de { $name } dans ce chat.
# en 418df296
scores-none = { $name } n'a aucun score dans ce chat.
# en 4d7a0050
bench-needs-person = Cela vient d'un bot, d'un canal ou d'un admin anonyme. Envoie /bench{ $at } seul pour la liste des joueurs.
# en 602634e7
bench-usage = Après /bench{ $at }, j'accepte 1h, 1d ou forever. Sans rien, c'est un jour.
# en e39563d2
bench-not-admins = Un admin ne peut pas être mis sur le banc.
# en 196bf0ea
bench-no-players = Personne n'a encore joué ici. Pour mettre quelqu'un sur le banc, réponds à son message avec /bench{ $at }.
# en 797b4477
bench-is-empty = Personne n'est sur le banc.
# en 10db1eba
button-unbench = Réintégrer
# en 0535ee68
button-remove-scores = Effacer les scores…
# en 8b9841af
button-remove-their-scores = Oui, les effacer
# en 1b132738
button-bench =
    { $term ->
        [hour] Une heure
        [day] Un jour
       *[open] Sans limite
    }
