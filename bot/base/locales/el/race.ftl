# en 423aef38
mode-race = Κούρσα
# en 07b2be4e
mode-duel = Μονομαχία
# en 52138b49
aside-timed = Ο χρόνος του συνεχίζει να μετράει.
# en 1bc4fa89
run-progress = Λέξη { $number } από { $total }
# en 80af3492
run-paused = { $count ->
        [one] Μένει { $count } λέξη
       *[other] Μένουν { $count } λέξεις
    }. Συνέχισε όποτε θέλεις.
# en 8f72879d
run-figures = { $solved ->
        [one] { $solved } σωστή
       *[other] { $solved } σωστές
    } · { $misses ->
        [one] { $misses } λάθος
       *[other] { $misses } λάθη
    }
# en 41a78850
run-words = Οι λέξεις: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Όλοι παίζουν { $count ->
        [one] την ίδια λέξη
       *[other] τις ίδιες { $count } λέξεις
    }, ιδιωτικά, με { $attempts } προσπάθειες ανά λέξη. Κερδίζει όποιος βρει τις περισσότερες. Σε ισοπαλία μετράνε τα λάθη και μετά ο χρόνος.
# en a00d3f5e
race-until = ⏱ { $length }, λήξη: { $time }
# en e16128c3
race-nobody-yet = Δεν έχει μπει κανείς ακόμα.
# en 160ed49a
race-running = Γίνεται ήδη μια κούρσα.
# en fefad14a
race-wait = Τερμάτισες. Θα σου πω τη θέση σου όταν τελειώσει η κούρσα.
# en b0725072
race-over = 🏁 <b>Η κούρσα τελείωσε</b>
# en 42c305fc
race-forfeited = { $name }: διέκοψε την κούρσα πριν κριθεί, οπότε μένει εκτός κατάταξης.
# en f8ba5d04
race-unplayed = 🏁 Η κούρσα έληξε πριν τελειώσει κανείς έστω μία λέξη.
# en 5e7ebe3e
race-place = Η κούρσα τελείωσε. Η θέση σου: <b>{ $place }η</b> σε σύνολο { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Σε προκαλώ σε μονομαχία! { $link }
# en 19bfd9d8
duel-forward = <i>Προώθησέ το. Θα παίξεις με όποιον το ανοίξει πρώτος.</i>
# en 74625f28
duel-rules = <i>Παίζετε και οι δύο { $count ->
        [one] την ίδια λέξη
       *[other] τις ίδιες { $count } λέξεις
    }, έως { $time }. Κερδίζει όποιος βρει τις περισσότερες. Σε ισοπαλία μετράνε τα λάθη.</i>
# en e8375f34
duel-entered = ⚔️ Αντίπαλός σου: { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name }: ζητάει ρεβάνς.
# en 3a1e3bde
duel-wait = { $name }: δεν έχει τελειώσει ακόμα. Μόλις τελειώσει, θα σου δείξω πώς τα πήγατε.
# en c95607fc
duel-won = 🏆 Κέρδισες τη μονομαχία! Αντίπαλός σου: { $name }.
# en 4bf1c795
duel-lost = ⚔️ { $name }: κέρδισε τη μονομαχία.
# en b5b12510
duel-drawn = 🤝 Η μονομαχία έληξε ισόπαλη. Αντίπαλός σου: { $name }.
# en 1583e258
duel-tally = Όλες οι μονομαχίες σας: εσύ { $wins }, { $name } { $losses }, ισοπαλίες { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Αυτή η μονομαχία δεν έχει αποτέλεσμα: η μία πλευρά δεν έπαιξε ή αποσύρθηκε.
# en 16e82e7a
autoplay-now-posts-race = Κάθε φορά στέλνω μια κούρσα, ανοιχτή ως την επόμενη.
# en c2a6191d
rating = Αξιολόγηση: { $rating }
# en f0e1a96f
rating-provisional = Αξιολόγηση: { $rating }, προσωρινή
# en 515874bb
column-you = Εσύ
# en fbd57563
run-over = Αυτό τελείωσε, οπότε ο σύνδεσμος και τα κουμπιά του δεν λειτουργούν πια.
# en f266d351
run-done = Είχες ήδη την ευκαιρία σου με αυτές τις λέξεις.
# en c1616c50
race-full = Η κούρσα γέμισε: έως { $limit } παίκτες.
# en ea6ae46c
race-length = Μια κούρσα διαρκεί από ένα λεπτό ως μία μέρα: /race{ $at } 30m, /race{ $at } 1h ή /race{ $at } 1d.
# en 9e570a85
race-none = Δεν γίνεται κούρσα εδώ.
# en 9091a1a1
race-not-yours = Την κούρσα την τερματίζει μόνο όποιος την ξεκίνησε ή ένας διαχειριστής.
# en f8ae1d53
race-end-by-button = Δεν μπορώ να ξέρω αν ένας ανώνυμος διαχειριστής τρέχει στην κούρσα. Πάτα αυτό το κουμπί.
# en 485668ca
race-needs-group = Η κούρσα θέλει ομάδα. Για να παίξεις με έναν μόνο αντίπαλο, στείλε /duel.
# en 9f8f105c
duel-needs-private = Η μονομαχία ξεκινάει σε ιδιωτική συνομιλία μαζί μου. Εδώ, το /race{ $at } είναι για όλους.
# en 4fd4ae52
duel-share = Πάμε πέντε λέξεις κρεμάλα, εσύ κι εγώ;
# en 9a79cfda
duel-taken = Σε πρόλαβε άλλος σε αυτή τη μονομαχία. Με /duel ξεκινάς δική σου.
# en f2ce3d75
duel-limit = Έχεις { $limit } ανοιχτές μονομαχίες, και αυτό είναι το όριο. Η καθεμία διαρκεί τρεις μέρες.
# en c9da6e12
duel-rival-gone = Αυτό το άτομο δεν παίζει πια. Με /duel φτιάχνεις σύνδεσμο για άλλον αντίπαλο.
# en 80cda009
button-race = 🏁 Μπες στην κούρσα
# en 727a2c0d
button-race-end = Λήξη τώρα
# en 3db3fb9a
button-rematch = ⚔️ Ρεβάνς
