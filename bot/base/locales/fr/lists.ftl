# en e788e938
mode-study = Liste
# en ece61d29
about-list = Choisis la liste où pioche /play{ $at } liste, ou envoie-m'en une nouvelle en privé.
# en 12fe586d
list-ask =
    Envoie-moi la liste pour { $title } : un mot ou une expression par ligne, avec si tu veux un indice après un point-virgule.

    <i>volcan; Une montagne qui crache du feu
    désert; Une terre très sèche</i>

    Pour une longue liste, envoie un fichier texte ou CSV de 1 Mo et 20 000 entrées au maximum.
# en 42247d63
list-waiting = J'attends la liste de mots pour { $title }. Envoie-la en texte ou en fichier et enregistre-la, ou envoie /cancel.
# en 3d54d756
list-preview =
    { list-heading } · { $alphabet }
    Rien n'est enregistré tant que tu n'as pas touché « { button-save } ».
# en 3885087c
list-preview-adding = À ajouter à { $name } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    } · { $alphabet }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
# en 2b03b9d8
list-save-first = Touche « { button-save } » sous la liste, ou envoie /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Supprimer la liste de ce chat ({ $count } mot) ? C'est définitif.
       *[other] Supprimer la liste de ce chat ({ $count } mots) ? C'est définitif.
    }
# en 670b5db3
list-empty = Je n'ai trouvé aucun mot jouable.
# en 4dc7f60d
list-not-fetched = Je n'ai pas pu télécharger ce fichier.
# en 0c72220a
list-unchanged = Rien n'a changé. Envoie une autre liste, ou /cancel.
# en 5c22dcb5
list-more-notes = … et { $count } de plus.
# en 041127cc
list-timed-out = Je n'attends plus ta liste, et je n'ai rien enregistré. Renvoie-la quand tu veux.
# en bbff1289
list-withdrawn = { $name }, j'ai annulé ta demande pour envoyer une liste de mots.
# en c328f4e9
list-choose-columns = Où est le mot, et où est son indice ?
# en b710fc7d
list-choose-alphabet = Avec quel alphabet faut-il la jouer ?
# en 837274d6
list-saved = Enregistrée : { list-heading }
# en 11886cf6
list-link =
    Avec ce lien, chacun peut la jouer en entier, et /report te montre ses résultats :
    { $link }
# en a5250bb1
list-link-closed = Son lien est fermé.
# en 3679a8b5
list-how = /lists réunit toutes tes listes. Pour utiliser celle-ci dans un groupe, choisis « { setting-list } » dans ses /settings.
# en 8eb6c35c
list-in-group = C'est maintenant la liste en cours dans { $title }. /lists réunit toutes tes listes.
# en ecf7056a
list-attached = 📚 { $name } est maintenant la liste de ce chat : /play{ $at } liste. Son propriétaire voit qui a manqué quel mot.
# en 8a40e2e2
list-detach-ask = Retirer { $name } ({ $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }) de ce chat ? Son propriétaire la garde.
# en b5fdd927
list-delete-ask =
    { list-heading }
    La supprimer, avec son lien et ses résultats, ici et dans tous les groupes ? C'est définitif.
# en 7e4cdfeb
list-which = Quelle liste ? Ajoute son nom après le mot « liste » :
# en 4468b8cc
list-ended = 📚 C'était le dernier mot de la liste. La prochaine partie la reprend du début.
# en e5880dfa
list-owner-sees = Le propriétaire de la liste voit ton nom et tes résultats. /forgetme les efface.
# en 401294b9
list-full = { $name }, { $list } a atteint sa limite de { $limit } personnes enregistrées. Tu peux y jouer, mais la personne qui l'a créée ne verra pas tes résultats.
# en 80d86f23
list-name-ask = Envoie-moi le nouveau nom de { $title }.
# en 4453e866
list-name-waiting = J'attends le nouveau nom de { $title }. Envoie-le en texte, ou envoie /cancel.
# en 1bbf30c2
list-name-timed-out = Je n'attends plus le nouveau nom de la liste.
# en 87dfb7f6
lists-title = <b>Tes listes</b>
# en b94c3d27
lists-none = Tu n'as pas encore de liste.
# en 989fe331
lists-how = Pour en créer une, envoie-moi un tableur ou un fichier texte, ou colle au moins trois lignes : un mot sur chacune, avec un indice si tu veux.
# en 60e2a609
report-which = Quelle liste ?
# en 7d35d6be
report-title = 📊 Bilan de { $name }
# en b991ec4d
report-empty = Personne ne l'a encore jouée.
# en ee0adc69
report-word = { $word } · échecs : { $failed } sur { $tries }
# en 1d82c520
report-finished = Ont terminé ({ $count }) : { $names }
# en 701b725b
report-begun = Pas encore ({ $count }) : { $names }
# en b0c609e6
report-cut = Un bilan contient au plus { $limit } résultats : il manque donc des joueurs.
# en a1f49763
report-full = Cette liste a atteint sa limite de { $limit } personnes enregistrées. Les suivantes ne sont pas comptées, et en sont averties. Pour elles, enregistre-la une seconde fois comme nouvelle liste.
# en 2a45267b
report-columns = Nom, Mot, Parties, Échecs, Indices
# en 9decf3c3
list-not-text = Ce n'est ni un fichier texte ni un classeur que je sache lire. Enregistre-le en .xlsx, CSV ou texte brut.
# en 5890f0a7
list-unknown-format = C'est une page web, du XML ou des données que je ne sais pas lire comme une liste. Enregistre-le en .xlsx, CSV ou texte brut.
# en d86c952f
list-unpacks-too-big = Ce classeur dépasse { $megabytes } Mo une fois décompressé, ou un million de cellules. Copie les mots dans un nouveau.
# en dbbe044d
list-too-big = Ce fichier dépasse la limite de { $megabytes } Mo.
# en 1addeca5
list-too-long = Cette liste dépasse la limite de { $limit } entrées.
# en 2fdc826a
line-is-heading = On dirait un en-tête.
# en cd361b96
line-in-other-alphabet = Elle ne tient pas dans l'alphabet de la liste, et se joue avec un autre ({ $language }).
# en cfa624fb
line-is-duplicate = Elle répète la ligne { $line }.
# en 420ffba6
line-skipped = Ligne { $line } ignorée : { $why }
# en 26b6770d
line-taken = Ligne { $line } prise : { $why }
# en 5d074707
line-without-clue = Ligne { $line } gardée sans son indice : { $why }
# en 5e57d22e
assumed-encoding = J'ai supposé que le fichier est en { $name }. Si ses accents sont faux, enregistre-le en UTF-8.
# en 55071727
assumed-every-cell = J'ai supposé que chaque cellule est un mot, et qu'aucune n'est un indice.
# en 3f7f28aa
assumed-spaces = J'ai supposé que les espaces séparent les mots.
# en 181f872e
assumed-hyphen = J'ai supposé que le tiret de chaque ligne sépare le mot de son indice.
# en 92250f4f
assumed-columns = J'ai supposé que la colonne { $word } contient les mots, et la colonne { $clue } leurs indices.
# en dc6062f2
assumed-first-sheet = Je n'ai lu que la première feuille ({ $name }).
# en 56575978
lists-busy = Je lis encore une autre liste, donc je n'ai pas pris celle-ci. Renvoie-la dans une minute.
# en 669e7bf4
lists-in-a-group = Les listes se créent en privé avec moi. Un admin choisit celle de ce chat sous « { setting-list } » dans /settings{ $at }.
# en fb7ac446
list-none-here = Cette liste n'existe pas ici. Envoie-m'en une en privé, ou choisis « { setting-list } » dans /settings{ $at }.
# en 6984b1bd
list-limit = Tu as { $limit } listes, c'est la limite. Supprimes-en une dans /lists, puis enregistre celle-ci.
# en b02f9cd3
list-paste-too-long = Ce texte dépasse la limite de { $limit } caractères. Envoie-le en fichier.
# en edf2c0c8
list-superseded = Une liste plus récente a remplacé celle-là. Utilise ses boutons.
# en 5dc6a340
list-gone = Cette liste n'existe plus.
# en 6b24a0f2
list-closed = Le propriétaire de cette liste a fermé son lien.
# en 24c37c7d
list-deleted = La liste a été supprimée.
# en 65e3a382
setting-list = Liste perso
# en 612678f0
see-below = Regarde mon message plus bas.
# en 9d6326b0
button-back = ‹ Retour
# en 1a743e3c
button-save = Enregistrer
# en 92810dd8
button-list-replace = Remplacer « { $name } »
# en ad30d6d0
button-list-swap = ⇄ Inverser
# en c1731eb8
button-list-columns = Colonnes…
# en 01385709
button-list-alphabet = Alphabet…
# en 37515f34
button-list-notes = Lignes ignorées
# en d080ce4e
button-list-every-cell = Chaque cellule est un mot
# en 087e6aa2
button-list-no-clues = { $word } (sans indices)
# en 0902666c
button-list-report = Bilan
# en 3f716b40
button-list-action =
    { $name ->
        [add] Ajouter des mots
        [rename] Renommer
        [download] Télécharger
        [close] Fermer le lien
        [open] Ouvrir le lien
        [delete] Supprimer
       *[other] { $name }
    }
