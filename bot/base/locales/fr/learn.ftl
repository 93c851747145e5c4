# en 810dc9fa
mode-lesson = Leçon
# en 4a1214f6
learn-which = Quelle langue veux-tu apprendre ?
# en eb827b91
learn-level = Par où commence-t-on ?
# en 41651272
level-names =
    { $name ->
        [a1] Je débute
        [a2] J'ai les bases
       *[b1] Je me débrouille
    }
# en ef95e2e7
learn-topic = Choisis un thème.
# en 7009d7c5
learn-lesson = Choisis une leçon.
# en 4f184af9
learn-unknown = Je n'ai aucun cours, niveau ou thème qui s'appelle { $option }.
# en e1062d90
learn-own-language = C'est la langue que je parle avec toi, je ne peux donc pas te la traduire. Tu peux changer ma langue dans /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Tu as { $count } mot à réviser.
       *[other] Tu as { $count } mots à réviser.
    }
# en 82330025
learn-finished = 🏆 Tu as vu tous les mots de ce cours. Les révisions t'aideront à les garder en tête.
# en 5c2a7f71
learn-reminder = 🔔 Ta prochaine leçon t'attend.
# en edaadf28
lesson-how = <i>Regarde bien ces mots. Dès que tu commences, je les cache et tu les retrouves d'après leur sens.</i>
# en 065897eb
lesson-unfinished = Tu as une leçon en cours.
# en 69f01264
lesson-skipped = Je les compte comme acquis. Je vérifierai dans un mois.
# en d86331c1
lesson-gone = Cette leçon n'existe plus. Les autres sont dans /learn.
# en 85e11f8d
lesson-limit = Tu as { $limit } leçons en cours. Termines-en une d'abord.
# en 87a05f20
lesson-synonym = C'est un autre sens de l'indice, ça ne te coûte donc rien. Mais j'attends un autre mot.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Pas celui-là. Le mien a { $count } lettre.
       *[other] Pas celui-là. Le mien a { $count } lettres.
    }
# en 4b1b5614
lesson-accents = ✍️ Attention aux accents.
# en 68616d6f
lesson-article = ✍️ Attention à l'article.
# en 0e345c9f
lesson-summary = Tu en savais <b>{ $solved }</b> sur { $total }.
# en b9d25287
lesson-not-yet = Ces mots reviendront bientôt :
# en 06c569d2
how-to-recall = <i>Écris le mot entier, ou épelle-le avec les touches.</i>
# en daf4d3e8
recall-sure = ✅ Tu le savais : { $word }.
# en b38a23c6
recall-shaky = 👍 Tu as fini par trouver : { $word }.
# en 04755f14
recall-forgotten = 🔁 Pas encore : { $word }. Ce mot reviendra.
# en e5eb860e
recall-passed = Ce mot reviendra.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } mot acquis
       *[other] { $count } mots acquis
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } jour
       *[other] 🔥 { $days } jours de suite
    }
# en 651ae95d
progress-row = { $name } : { $known } sur { $total }
# en a8ffe304
card-known = Mots acquis
# en cd2f5199
card-days = Jours de suite
# en 3a7c2dd8
card-due = À réviser
# en 68cbd7c0
card-by-level = Par niveau et par thème
# en 0e540994
setting-learning-reminder = Rappel de cours
# en 2ba5377f
about-learning-reminder = À cette heure, je te rappelle sans bruit ton cours, si tu n'as pas étudié ce jour-là. J'arrête après une semaine sans réponse.
# en 187972f4
tip-learn = 💡 Je peux t'apprendre une autre langue, huit mots à la fois : /learn
# en 3487b536
button-start-lesson = ▶ Commencer
# en 7e43faa8
button-know-these = Je les connais
# en 2929b26f
button-pass = 🤷 Je ne sais pas
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Réviser { $count } mot
       *[other] 🔁 Réviser { $count } mots
    }
# en c7912b47
button-new-words = ▶ Leçon suivante
# en b5fdad25
button-topics = Thèmes
# en 194cd8b1
button-progress = 📈 Progrès
# en 6a6b83a0
button-picture = En image
# en 5b525536
button-level = Changer de niveau
# en 9fff22d4
button-languages = Autres langues
