# en 2177ea9b
class-how = Pour créer une classe, envoie son nom : <code>/class 7B</code>. Tu reçois un lien pour tes élèves, et tu peux leur donner des devoirs tirés de tes /lists ou de mes cours. Les élèves s'inscrivent avec le lien de leur prof.
# en 51e4e02b
class-yours = <b>Tes classes</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
# en 577baa70
class-link =
    Les élèves s'inscrivent une seule fois, avec ce lien :
    { $link }
# en d17ededc
class-link-is-closed = Son lien est fermé : plus personne ne peut s'inscrire.
# en 32cc2e42
class-is-archived = Cette classe est archivée. Ses notes restent, mais personne ne peut s'inscrire ni faire de devoirs.
# en 8034ccc9
class-kept = Je garde chaque devoir et ses notes un an après sa date limite. Une classe sans devoir pendant un an est supprimée.
# en f81cf64c
class-gone = Tu n'as plus cette classe. Les tiennes sont dans /class.
# en 9fe1ff7d
class-limit = Tu enseignes dans { $limit } classes, c'est la limite. Supprimes-en une d'abord.
# en 0b8f7b9c
class-renew-ask = Créer un nouveau lien ? L'ancien ne fonctionnera plus. Les élèves restent, et les personnes que tu as retirées pourront s'inscrire avec le nouveau.
# en e8735841
class-delete-ask = Supprimer cette classe, avec tous ses devoirs et ses notes, pour les profs comme pour les élèves ? C'est définitif.
# en c806c65e
class-deleted = La classe est supprimée.
# en 80323eb6
class-teachers-link =
    Envoie ce lien à l'autre prof, et à personne d'autre. La première personne qui l'ouvre verra tous les noms et toutes les notes, et aura les mêmes droits que toi. Il est valable une semaine.
    { $link }
# en a294e6a1
class-new-teacher = { $name } enseigne maintenant avec toi dans cette classe.
# en 9bd5b38a
class-not-for-pupils = Ce lien est pour les profs, et tu as été élève dans cette classe.
# en 63137a66
class-link-closed = Ce lien vers une classe ne fonctionne plus. Demandes-en un nouveau à la personne qui y enseigne.
# en 880f5bd2
class-full = Cette classe est complète : elle a { $limit } élèves. J'ai prévenu la personne qui y enseigne.
# en a6c9ec8c
class-full-teacher = Quelqu'un n'a pas pu s'inscrire : la classe a { $limit } élèves, c'est la limite. Retire quelqu'un, ou crée une autre classe.
# en 2ee04c42
class-too-many = Tu es dans { $limit } classes, c'est la limite. Quittes-en une d'abord, dans /class.
# en aad0cb49
class-too-many-teacher = Une personne n'a pas pu s'inscrire, car elle est déjà dans { $limit } classes. Elle doit d'abord en quitter une.
# en 336f6e95
class-joined =
    🏫 Tu as rejoint { $name }. Prof : { $teachers }.
    Tes profs voient ton nom et tes devoirs, mais aucune de tes autres parties. Les autres élèves ne voient rien de tout cela. Je t'enverrai ici les nouveaux devoirs ; dans /class, tu peux les voir, mettre la classe en sourdine ou la quitter.
# en 2ee44bbb
class-muted = Je ne t'enverrai plus rien pour cette classe. Ses devoirs restent dans /class.
# en 66b2134b
class-unmuted = Je te signalerai à nouveau les devoirs à faire.
# en 9dc591ca
class-leave-ask = Quitter { $name } ? Tes profs gardent tes notes 90 jours, et tu les retrouves si tu reviens.
# en 91efffc1
class-left = Tu as quitté { $name }.
# en 56d94e3e
class-removed = Tes profs ont mis fin à ton inscription dans { $name }.
# en 1f918de5
pupils-how = Touche une personne pour lui donner son vrai nom, ou pour la retirer.
# en f9cb69d6
pupil-name-ask = Envoie-moi le vrai nom de { $title }, en 40 lettres au plus.
# en 54005bca
pupil-name-timed-out = Je n'attends plus le nom.
# en f6e3bdd6
pupil-remove-ask = Retirer cette personne et effacer ses notes ? Elle ne pourra pas revenir tant que tu n'auras pas renouvelé le lien.
# en b6df9dc5
teacher-remove-ask = Retirer cette personne des profs ? Elle ne verra plus la classe.
# en e6c59d72
pupil-gone = Cette personne n'est plus dans cette classe.
# en 99e592d4
assign-which-class = Pour quelle classe ?
# en 12836420
assign-what = Quel devoir leur donner ? Choisis une liste, ou une langue pour les mots de son cours.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } mot
       *[other] { $name } · { $count } mots
    }
# en 3113be20
assign-part = Il y a { $total } mots, et un devoir en compte au plus { $limit }. Refais le même choix pour donner les suivants.
# en 3f471af7
assign-rules = Essais : { $attempts }. Indices : { $clues }. Les nouveaux devoirs suivent tes /settings.
# en c43e1a06
assign-day = <b>À rendre quel jour, avant minuit ?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Ou choisis une seule leçon de ce thème, sous les jours.
# en b7acb515
assign-day-gone = Ce jour est passé. Choisis à nouveau, depuis /class.
# en 44d68170
assign-limit = Une classe contient au plus { $limit } devoirs. Télécharge son carnet de notes, et retires-en quelques anciens.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Devoir donné. Les élèves le recevront en s'inscrivant.
       *[other] ✅ Devoir donné. Je préviens les élèves.
    }
# en 70ef4e86
mode-homework = Devoir
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } mot · pour le { $day }
       *[other] 📝 { $name } · { $count } mots · pour le { $day }
    }
# en bdf1aab8
homework-again = { $name } (mots les plus durs)
# en 48d1485b
homework-new = Nouveau devoir. C'est la première fois qui est notée.
# en 15902463
homework-moved = La date limite a changé.
# en c6ce8ad2
homework-withdrawn = Ce devoir est retiré.
# en 7c8d3c66
homework-reminder = C'est pour demain.
# en 02145171
homework-study = <a href="{ $link }">Regarde d'abord les mots</a>
# en 9f07a6bb
homework-nothing = Rien à faire pour le moment.
# en c76fc0ff
homework-none = Cette classe n'a pas encore eu de devoir.
# en 6aeda89b
homework-gone = Ce devoir n'est plus ouvert.
# en bc26af2d
homework-not-yours = Ce devoir n'est pas pour toi, ou ne l'est plus. Les tiens sont dans /class.
# en 8a59c579
homework-handed-in = Voilà ta note, et elle est transmise. Si tu recommences, c'est pour réviser.
# en f970a6c6
homework-handed-in-late = Voilà ta note, et elle est transmise avec la mention « en retard ». Si tu recommences, c'est pour réviser.
# en e848ace6
homework-finished = Ont terminé : { $count } sur { $total }
# en eb58f9b8
homework-withdraw-ask = Retirer ce devoir ? J'effacerai ses notes et je préviendrai les élèves qui ne l'ont pas terminé.
# en 776456a4
mark-begun = en cours
# en b005bbb7
mark-not-begun = pas commencé
# en ea894756
mark-late = en retard
# en 71e456c2
mark-second-try = deuxième tentative
# en ff57a36a
mark-practised = 🔁 a révisé
# en 48cdf274
mark-not-reachable = 🚫 injoignable
# en b5880b4b
mark-left = a quitté la classe
# en d134f93c
book-marks = Notes
# en 0a41558c
book-words = Mots
# en e964cdbc
book-mark-labels = Élève, Date limite, Mots, Total, Sur, %, Retards, Remarque
# en 55132cbd
book-word-columns = Mot, Indice, Devoir, Échecs, Parties
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Cela supprime aussi { $count } classe sans autre prof, avec ses devoirs et les notes de chaque élève.
       *[other] Cela supprime aussi { $count } classes sans autre prof, avec leurs devoirs et les notes de chaque élève.
    }
# en 20a524dd
forget-homework = Dans une classe où quelqu'un d'autre enseigne aussi, les devoirs tirés de tes listes sont fermés, et leurs notes restent.
# en ffdbff4c
button-assign = 📝 Donner un devoir
# en 829a0d8d
button-assign-again = 📝 Redonner ces mots
# en d93551f1
button-results = 📊 Résultats
# en 2ea50b8d
button-pupils = Élèves
# en da30a2d4
button-mark-book = Carnet de notes
# en 3aa5e3f5
button-today = Aujourd'hui
# en 1c389d52
button-tomorrow = Demain
# en 24fd74f3
button-earlier = ‹ Précédent
# en d68e3d6a
button-later = Suivant ›
# en 20e8271c
button-move-day = Changer la date
# en 6efee060
button-withdraw-homework = Retirer
# en 3c1ae01f
button-homework = ▶ Le faire maintenant
# en 1f1fc062
button-close-link = Fermer le lien
# en a2f45230
button-open-link = Rouvrir le lien
# en 997fd75b
button-renew-link = Renouveler le lien
# en 6728e836
button-add-teacher = Inviter l'autre prof
# en 7d1e3022
button-archive = Archiver
# en f98452b7
button-unarchive = Désarchiver
# en f05fd9b3
button-delete-class = Supprimer
# en ba0988ae
button-real-name = Vrai nom
# en abeda2c7
button-remove-member = Retirer
# en 826cdbe7
button-mute = 🔕 Sourdine
# en f99b00d4
button-unmute = 🔔 Réactiver
