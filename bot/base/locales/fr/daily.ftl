# en 448d1fc6
mode-daily = Mot du jour
# en d315ded6
daily-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
# en 5f06220e
daily-done = Tu as déjà joué aujourd'hui. Le mot du jour arrive toujours à minuit ({ $zone }).
# en 352d4d6b
daily-one-try = On ne joue qu'une fois par jour, toutes langues confondues, et ta partie du jour est en { $language }.
# en 178612c4
daily-nobody = Personne ici ne l'a encore terminé.
# en 08bf25f9
reminder = 🔔 Le mot du jour t'attend.
# en 33b8c088
reminder-last = Après une semaine sans réponse, c'est mon dernier rappel. /settings les réactive.
# en 3be30ea6
reminder-zone = Ces heures sont celles de { $zone }. /timezone permet d'en changer.
# en 874fe538
about-reminder = À cette heure, je te rappelle sans bruit le mot du jour, si tu ne l'as pas joué. J'arrête après une semaine sans réponse.
# en cbb987ad
daily-title = Pendu du jour { $day }
# en 2127b66e
reminder-on = Je te le rappellerai à { $time } ({ $zone }).
# en e4997323
reminder-off = Le rappel est désactivé.
# en 929a2067
setting-reminder = Rappel quotidien
# en 51aebbc7
button-reminder = 🔔 Me le rappeler
# en 3324344f
button-reminder-stop = Ne plus me le rappeler
# en 6c392d17
button-daily = Jouer le mot du jour
