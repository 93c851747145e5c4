# en 448d1fc6
mode-daily = Λέξη της ημέρας
# en d315ded6
daily-streak =
    { $days ->
        [one] Σερί: { $days } μέρα
       *[other] Σερί: { $days } μέρες
    }
# en 5f06220e
daily-done = Αυτή ήταν η ευκαιρία σου για σήμερα. Η νέα λέξη έρχεται κάθε μέρα τα μεσάνυχτα ({ $zone }).
# en 352d4d6b
daily-one-try = Έχεις μία ευκαιρία τη μέρα για όλες τις γλώσσες μαζί, και η σημερινή είναι στα { $language }.
# en 178612c4
daily-nobody = Κανείς εδώ δεν την έχει τελειώσει ακόμα.
# en 08bf25f9
reminder = 🔔 Η λέξη της ημέρας σε περιμένει.
# en 33b8c088
reminder-last = Πέρασε μία εβδομάδα χωρίς απάντηση, οπότε αυτή είναι η τελευταία μου υπενθύμιση. Τις ξανανοίγεις στο /settings.
# en 3be30ea6
reminder-zone = Οι ώρες είναι στη ζώνη { $zone }. Την αλλάζεις με /timezone.
# en 874fe538
about-reminder = Αυτή την ώρα σού θυμίζω τη λέξη της ημέρας, χωρίς ήχο, αν δεν την έχεις παίξει. Σταματάω μετά από μία εβδομάδα χωρίς απάντηση.
# en cbb987ad
daily-title = Κρεμάλα της ημέρας { $day }
# en 2127b66e
reminder-on = Θα σου το θυμίζω στις { $time } ({ $zone }).
# en e4997323
reminder-off = Η υπενθύμιση έκλεισε.
# en 929a2067
setting-reminder = Υπενθύμιση λέξης
# en 51aebbc7
button-reminder = 🔔 Θύμιζέ μου
# en 3324344f
button-reminder-stop = Όχι υπενθυμίσεις
# en 6c392d17
button-daily = Παίξε τη λέξη της ημέρας
