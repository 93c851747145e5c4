# en 046a98d3
command-play =
    { $where ->
        [private] ξεκίνα ή συνέχισε, π.χ. <code>/play ζώα δύσκολο</code> ή <code>/play ζαβολιά</code>
        [group] ξεκίνα ή συνέχισε
       *[menu] Ξεκίνα παιχνίδι ή φέρε πίσω το ταμπλό
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] στείλε μια πρόκληση
        [group] βάλε λέξη
       *[menu] Βάλε μια λέξη για να τη βρουν οι άλλοι
    }
# en a841db83
command-guess =
    { $where ->
        [group] μάντεψε
       *[menu] Μάντεψε ένα γράμμα ή όλη τη λέξη
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] βοήθεια (κοστίζει μία προσπάθεια)
        [group] πάρε βοήθεια
       *[menu] Δώσε μία προσπάθεια για στοιχείο ή γράμμα
    }
# en 89689574
command-settings =
    { $where ->
        [private] γλώσσα και άλλα
        [group] για διαχειριστές
       *[menu] Γλώσσα, δυσκολία και άλλα
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] παιχνίδια που ξεκινούν μόνα τους (διαχειριστές)
       *[menu] Παιχνίδια που ξεκινούν μόνα τους
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] η ζώνη ώρας της συνομιλίας (διαχειριστές)
       *[menu] Όρισε τη ζώνη ώρας της συνομιλίας
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] βάλε κάποιον στον πάγκο (διαχειριστές)
       *[menu] Βάλε κάποιον στον πάγκο, να μην παίζει εδώ
    }
# en 72649247
command-unbench =
    { $where ->
        [group] άφησέ τον να ξαναπαίξει (διαχειριστές)
       *[menu] Άφησε κάποιον να ξαναπαίξει
    }
# en f14c269a
command-daily =
    { $where ->
        [private] η λέξη της ημέρας
        [group] η λέξη της ημέρας
       *[menu] Η λέξη της ημέρας, ίδια για όλους
    }
# en f03497c4
command-match =
    { $where ->
        [group] παίξτε με τη σειρά
       *[menu] Τρεις γύροι, με τη σειρά
    }
# en 24db923c
command-party =
    { $where ->
        [group] δέκα γρήγορες λέξεις για όλους
       *[menu] Δέκα γρήγορες λέξεις για όλους
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] οι ίδιες λέξεις, ο καθένας χωριστά
       *[menu] Οι ίδιες πέντε λέξεις για όλους, ιδιωτικά
    }
# en 11053d64
command-duel =
    { $where ->
        [private] μονομαχία με πέντε λέξεις
       *[menu] Μονομαχία για δύο, με πέντε λέξεις
    }
# en 2313e867
command-review =
    { $where ->
        [private] πόσο καλά έπαιξες
        [group] ανάλυση
       *[menu] Δες πόσο καλά παίχτηκε το τελευταίο παιχνίδι
    }
# en 433397d3
command-learn =
    { $where ->
        [private] μάθε μια γλώσσα
       *[menu] Μάθε μια γλώσσα, λίγες λέξεις τη φορά
    }
# en 782617d7
command-practice =
    { $where ->
        [private] ξανά οι λέξεις που έχασες
       *[menu] Παίξε ξανά τις λέξεις που έχασες
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] οι δικές σου λέξεις
       *[menu] Οι δικές σου λίστες λέξεων
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] τάξεις και εργασίες
       *[menu] Οι τάξεις και οι εργασίες σου
    }
# en 9150bc86
command-report =
    { $where ->
        [private] πώς τα πήγαν οι άλλοι στις λίστες σου
       *[menu] Πώς τα πήγαν οι άλλοι στις λίστες σου
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] σκορ
        [group] σκορ
       *[menu] Δες το σκορ
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] παράτα το παιχνίδι
        [group] τέλος παιχνιδιού
       *[menu] Τερμάτισε το παιχνίδι
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] σβήσε τα δεδομένα σου
       *[menu] Διαγραφή των δεδομένων μου
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Πώς παίζεται
    }
# en b957fb5d
bot-description = Κρεμάλα, για ένα άτομο ή για όλη την παρέα. Σκέφτομαι μια λέξη κι εσύ τη βρίσκεις γράμμα γράμμα. Έχω επίσης λέξη της ημέρας, πάρτι, μαθήματα ξένων γλωσσών και εργασίες για τάξεις.
# en aebac017
bot-short-description = Κρεμάλα, για ένα άτομο ή για όλη την παρέα, με λέξη της ημέρας και μαθήματα ξένων γλωσσών.
