# en 7f7eef92
mode-classic = Βρες τη λέξη
# en 829f3a21
mode-evil = 😈 Ζαβολιά
# en 520a01ab
evil-warning = Δεν έχω καταλήξει σε λέξη. Μετά από κάθε μαντεψιά κρατάω τη μεγαλύτερη οικογένεια λέξεων που ταιριάζει στο ταμπλό.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } γράμμα
       *[other] { $count } γράμματα
    }
# en a08a5395
board-setter = Την έβαλε: { $name }
# en 81794944
board-list = Από τη λίστα { $name }
# en 4a286fcb
board-clue = Στοιχείο: { $clue }
# en 33fe90d9
look-it-up = Τι σημαίνει, στο Βικιλεξικό
# en 96dd4f92
how-to-private = <i>Πάτα ή γράψε ένα γράμμα, ή γράψε όλη τη λέξη.</i>
# en a1a51026
how-to-group = <i>Πάτα ή γράψε ένα γράμμα. Βρήκες τη λέξη; Απάντησε σε αυτό το ταμπλό.</i>
# en 128b8b37
how-to-privacy = <i>Πάτα ένα γράμμα, απάντησε σε αυτό το ταμπλό ή στείλε</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name }: αστόχησε με το { $guess }
        [1] { $name }: βρήκε το { $guess }
       *[other] { $name }: βρήκε το { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Πάτα ένα γράμμα ή στείλε</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name }: πήρε το στοιχείο
# en c00fc08b
news-letter-hint = { $name }: πήρε για βοήθεια το { $guess }
# en 74031b17
credit-found = βρήκε { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] πήρε { $count } βοήθεια
       *[other] πήρε { $count } βοήθειες
    }
# en f9233312
credit-setter = νίκησε την ομάδα
# en a7a8af5d
credit-others = και { $count } ακόμα
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name }: τα παράτησε αφού ξόδεψε προσπάθεια, οπότε χρεώνεται ήττα.
       *[solo] Τα παράτησες αφού ξόδεψες προσπάθεια, οπότε μετράει ως ήττα.
    }
# en 10efa7fe
ending-withdrawn = Το παιχνίδι ακυρώθηκε: το άτομο που έβαλε τη λέξη την απέσυρε.
# en d68919e3
points =
    { $points ->
        [one] { $points } πόντος
       *[other] { $points } πόντοι
    }
# en e30d6e9f
aside-solo = ⏸ Έβαλα αυτό το παιχνίδι στην άκρη. Με /play το συνεχίζεις.
# en 09cf1967
aside-other = ⏸ { $title }: έβαλα αυτό το παιχνίδι στην άκρη.
# en e6db558a
progress-complete = 🏆 { $category }: βρήκες και τις { $total } λέξεις!
# en 2ea32f31
progress-category = { $category }: βρήκες { $found } από { $total }
# en 02701184
progress-best = 🔥 { $streak } νίκες στη σειρά, το καλύτερο σερί σου!
# en c1a599a1
progress-streak = 🔥 { $streak } νίκες στη σειρά. Το ρεκόρ σου είναι { $best }.
# en 780be37c
progress-to-beat = Το ρεκόρ σου είναι { $best }. Θα το σπάσεις;
# en dfce81ba
progress-wins = { $games ->
        [1] Η πρώτη σου νίκη!
       *[other] Έχεις κερδίσει { $wins } από τα { $games } παιχνίδια σου.
    }
# en 27694aa4
board-missed = Λάθη: { $guesses }
# en 370d8355
board-attempts = Προσπάθειες που μένουν: { $left }/{ $total }
# en b486206a
board-attempts-each = Προσπάθειες: { $left }/{ $total } ανά άτομο
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Δεν έχει { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Ορίστε το στοιχείο
# en 67fc49ac
toast-letter-hint = 💡 Η λέξη έχει { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Κερδίσατε! Η λέξη ήταν { $word }.
       *[solo] 🎉 Κέρδισες! Η λέξη ήταν { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Κρεμάλα! Η λέξη ήταν { $word }.
# en 4736a4e9
ending-given-up = Τέλος παιχνιδιού. Η λέξη ήταν { $word }.
# en 3f669ff3
ending-expired = ⌛ Το παιχνίδι έληξε. Η λέξη ήταν { $word }.
# en 7fa8b081
game-over = Αυτό το παιχνίδι τελείωσε.
# en e83ee774
repeated-letter = Το { $letter } έχει ήδη παιχτεί.
# en 4180c80c
repeated-word = Αυτή η λέξη έχει ήδη παιχτεί.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Ο τόνος μόνος του δεν είναι γράμμα. Γράψε τον μαζί με το γράμμα του.
        [invisible] Αυτό έχει μέσα έναν αόρατο χαρακτήρα. Γράψε το ξανά, χωρίς επικόλληση.
       *[visible] Το «{ $character }» δεν υπάρχει στο αλφάβητο αυτού του παιχνιδιού ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Αυτό το «{ $character }» είναι από άλλο αλφάβητο. Άλλαξε τη γλώσσα του πληκτρολογίου σε { $language } ή πάτα τα κουμπιά.
# en 7318f365
ligature = Το { $character } παίζεται ως δύο γράμματα: { $letters }.
# en c29f25b2
wrong-length = Μάντεψε ένα γράμμα ή όλη τη λέξη, που έχει { $letters } γράμματα.
# en 262936c4
hint-on-last-attempt = Δεν δίνω βοήθεια στην τελευταία προσπάθεια.
# en cfd3493a
hint-for-last-letter = Δεν δίνω βοήθεια για το τελευταίο γράμμα.
# en 48db1be3
board-not-out = Αυτό ήρθε πριν από το νέο ταμπλό, οπότε δεν μέτρησε.
# en 801dbab1
button-play = ▶ Παίξε
# en 79c35f8d
button-again = ▶ Παίξε ξανά
# en d96e6e1a
button-hint = 💡 Βοήθεια (−1 προσπάθεια)
# en 7d6418b8
button-review = 🎓 Ανάλυση παιχνιδιού
# en d8c672f5
button-change = Άλλο θέμα
# en c66f8ffc
button-more = Κι άλλα…
# en 607f5050
change-ask = Διάλεξε δυσκολία ή θέμα για την επόμενη λέξη.
# en 06d8f22c
more-ask = Περισσότερα για αυτό το παιχνίδι:
# en f83983c3
tip-daily = 💡 Κάθε μέρα υπάρχει μία λέξη, ίδια για όλους: /daily
# en 60844a5d
tip-duel = 💡 Παίξε τις ίδιες πέντε λέξεις με κάποιον από την παρέα σου: /duel
# en 6c329f96
tip-evil = 💡 Θέλεις να κάνω ζαβολιές; /play evil
