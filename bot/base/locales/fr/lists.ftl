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
# en 36b63b1d
list-not-saved-yet = Rien n'est enregistré tant que tu n'as pas touché « { button-save } ».
# en 3a4b3edc
list-preview-adding = À ajouter à { $name } : { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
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
# en fa584029
list-choose-columns = Comment la liste doit-elle commencer ? Chaque bouton montre un mot, puis son indice.
# en b4fc7ba5
list-alphabets-fit = Plusieurs alphabets conviennent à ses lettres. Je prendrais { $alphabet } ; les autres sont dans « { button-list-alphabet } » : { $others }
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
# en f101d266
report-word = { $word } · manqué par { $failed } sur { $count }
# en 1d82c520
report-finished = Ont terminé ({ $count }) : { $names }
# en 701b725b
report-begun = Pas encore ({ $count }) : { $names }
# en 8758f814
report-cut = Le fichier contient au plus { $limit } résultats : il y manque donc des joueurs.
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
# en 92250f4f
assumed-columns = J'ai supposé que la colonne { $word } contient les mots, et la colonne { $clue } leurs indices.
# en 38b5fc6b
assumed-not-chinese = Les caractères chinois ne se devinent pas lettre par lettre, alors j'ai pris les mots dans une autre colonne. « { button-list-columns } » permet d'en changer.
# en 7c636d8f
assumed-sheet = J'ai lu la feuille « { $name } ».
# en 2588e1be
list-sheet-unread = Je n'ai pas pu lire la feuille « { $name } ». { $why }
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
# en eacf4662
button-list-update = Mettre à jour { $name }
# en 16489ce8
button-list-other = Autrement…
# en 2e820605
button-list-edit = ✏️ Modifier
# en 84597250
button-undo = ↩ Annuler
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
# en d53835aa
button-word-action =
    { $name ->
        [respell] Modifier le mot
        [remove] Retirer le mot
        [clue] Ajouter un indice
        [reclue] Modifier l'indice
        [unclue] Retirer l'indice
       *[other] { $name }
    }
# en 464dc721
list-doubt = Je peux lire cette liste de plusieurs façons. Laquelle est la bonne ? Chaque bouton montre un mot, puis son indice.
# en 202f9a53
list-bad-date = La cellule { $cell } contient une date hors limites. Corrige-la, ou mets-la au format texte.
# en 5c1d6be8
list-no-such-part = Cette feuille, ligne ou colonne n'existe pas dans la liste.
# en b2c8e8b8
line-is-no-entry = Ce n'est pas une entrée de la liste.
# en e400c124
line-is-hidden = Elle est masquée dans la feuille.
# en c6cbd24b
line-has-alternatives = Elle propose plusieurs variantes, et j'ai pris la première.
# en b7603153
line-and-more = (Et { $count } de plus dans le même cas.)
# en e9eec80c
list-is-like = On dirait une nouvelle version de ta liste { $name }. La mettre à jour conserve son lien et ses résultats ; « { button-save } » crée une autre liste.
# en e4dbfe51
list-is-same = Ta liste { $name } contient déjà exactement ces mots.
# en 66feaf53
list-look-again = Cette liste a changé entre-temps. Jettes-y un nouveau coup d'œil.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] { $count } mot sera retiré de la liste. Continuer ?
       *[other] { $count } mots seront retirés de la liste. Continuer ?
    }
# en 40c64f43
list-saved-already = Elle est déjà enregistrée.
# en b1c52520
list-no-change = Rien n'a changé.
# en e2aac577
list-undo-late = Ce n'est plus la dernière modification, donc je ne l'ai pas annulée.
# en 26886e55
list-last-word = Il faut au moins un mot dans une liste. Pour t'en débarrasser, supprime la liste.
# en a9fa92e6
list-worn-out = Une liste est limitée à { $limit } mots en tout, mots retirés compris. Enregistre ceux-ci comme nouvelle liste.
# en 255a43c7
list-tap-a-word = Touche un mot pour le modifier ou le retirer.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } modifié
       *[other] { $count } modifiés
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } ajouté
       *[other] { $count } ajoutés
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } retiré
       *[other] { $count } retirés
    }
# en 83750941
word-ask = Envoie-moi la bonne orthographe pour { $title }. Ses résultats sont conservés.
# en 989f2cc0
word-waiting = J'attends la bonne orthographe pour { $title }. Envoie-la en texte, ou envoie /cancel.
# en d977dc37
word-clue-ask = Envoie-moi l'indice pour { $title }.
# en 87498245
word-clue-waiting = J'attends l'indice pour { $title }. Envoie-le en texte, ou envoie /cancel.
# en e46b03a3
word-timed-out = Je n'attends plus, et le mot reste tel quel.
# en 1916eed2
word-is-there = Ce mot est déjà dans la liste.
# en 3fbbaf5d
word-gone = Ce mot n'est plus dans la liste.
# en 583d251c
word-remove-ask = Retirer { $word } ? Ce mot disparaîtra aussi du bilan et des révisions de chacun.
# en 5368c08f
word-mended = ✏️ Le propriétaire de la liste a corrigé ce mot : on le reprend du début.
# en f1fae65d
words-alphabet = alphabet : { $name }
# en e899c09d
word-loses-clue = { $word } perd son indice
# en ebf4937e
list-has-them = La liste contient déjà tous ces mots.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } mot n'a pas d'indice, je lui donne donc le mien.
       *[other] { $count } mots n'ont pas d'indice, je leur donne donc les miens.
    }
# en ba94fd69
list-translated = Traductions ({ $language }) comme indices : { $count } sur { $total }.
# en 6d5a1f1f
list-translate-into = Dans quelle langue veux-tu les indices ?
# en 11646f5f
button-list-translate = Traductions comme indices
# en e983a469
button-list-translate-other = Traduire dans une autre langue
# en 25615507
button-list-no-borrow = Les laisser sans indices
# en 8eaf1244
button-list-borrow = Ajouter les indices du bot
