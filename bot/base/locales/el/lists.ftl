# en e788e938
mode-study = Λίστα
# en ece61d29
about-list = Διάλεξε από ποια λίστα θα παίρνει λέξεις το /play{ $at } λίστα, ή στείλε μου μια νέα ιδιωτικά.
# en 12fe586d
list-ask =
    Στείλε μου τη λίστα για την ομάδα { $title }: μία λέξη ή φράση σε κάθε γραμμή και, αν θέλεις, ένα στοιχείο μετά από «;».

    <i>ηφαίστειο; Βουνό που βγάζει λάβα
    έρημος; Πολύ ξερός τόπος</i>

    Για μεγάλη λίστα, ανέβασε αρχείο κειμένου ή CSV, έως 1 MB και 20.000 καταχωρίσεις.
# en 42247d63
list-waiting = Περιμένω τη λίστα λέξεων για την ομάδα { $title }. Στείλε την ως κείμενο ή αρχείο και αποθήκευσέ την, ή στείλε /cancel.
# en 36b63b1d
list-not-saved-yet = Τίποτα δεν αποθηκεύεται μέχρι να πατήσεις «{ button-save }».
# en 3a4b3edc
list-preview-adding = Για προσθήκη στη λίστα { $name }: { $count ->
        [one] { $count } λέξη
       *[other] { $count } λέξεις
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } λέξη
       *[other] { $count } λέξεις
    }
# en 2b03b9d8
list-save-first = Πάτα «{ button-save }» κάτω από τη λίστα ή στείλε /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Να αφαιρέσω τη λίστα της συνομιλίας, με { $count } λέξη; Δεν θα μπορεί να επανέλθει.
       *[other] Να αφαιρέσω τη λίστα της συνομιλίας, με { $count } λέξεις; Δεν θα μπορεί να επανέλθει.
    }
# en 670b5db3
list-empty = Δεν βρήκα καμία λέξη που να παίζεται.
# en 4dc7f60d
list-not-fetched = Δεν μπόρεσα να κατεβάσω το αρχείο.
# en 0c72220a
list-unchanged = Δεν άλλαξε τίποτα. Στείλε άλλη λίστα ή /cancel.
# en 5c22dcb5
list-more-notes = … και { $count } ακόμα.
# en 041127cc
list-timed-out = Σταμάτησα να περιμένω τη λίστα σου και δεν αποθήκευσα τίποτα. Στείλε την ξανά όποτε θέλεις.
# en bbff1289
list-withdrawn = { $name }: ακύρωσα το αίτημά σου να στείλεις λίστα λέξεων.
# en fa584029
list-choose-columns = Πώς πρέπει να αρχίζει η λίστα; Κάθε κουμπί δείχνει μια λέξη και μετά το στοιχείο της.
# en b4fc7ba5
list-alphabets-fit = Τα γράμματά της ταιριάζουν σε πολλά αλφάβητα. Προτείνω { $alphabet }. Στο «{ button-list-alphabet }» είναι τα υπόλοιπα: { $others }
# en b710fc7d
list-choose-alphabet = Με ποιο αλφάβητο να παίζεται;
# en 837274d6
list-saved = Αποθηκεύτηκε: { list-heading }
# en 11886cf6
list-link =
    Όποιος έχει αυτόν τον σύνδεσμο μπορεί να την παίξει ολόκληρη, και με /report βλέπεις πώς τα πήγε:
    { $link }
# en a5250bb1
list-link-closed = Ο σύνδεσμός της είναι κλειστός.
# en 3679a8b5
list-how = Όλες οι λίστες σου είναι στο /lists. Για να παίξετε αυτήν σε ομάδα, διάλεξε «{ setting-list }» στο /settings της ομάδας.
# en 8eb6c35c
list-in-group = Τώρα είναι η τρέχουσα λίστα στην ομάδα { $title }. Όλες οι λίστες σου είναι στο /lists.
# en ecf7056a
list-attached = 📚 Η λίστα της συνομιλίας είναι τώρα η { $name }: /play{ $at } λίστα. Ο κάτοχός της βλέπει ποιος έχασε ποια λέξη.
# en 8a40e2e2
list-detach-ask = Να βγάλω τη λίστα { $name } ({ $count ->
        [one] { $count } λέξη
       *[other] { $count } λέξεις
    }) από αυτή τη συνομιλία; Ο κάτοχός της την κρατάει.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Να τη διαγράψω, μαζί με τον σύνδεσμο και τα αποτελέσματά της, εδώ και σε όλες τις ομάδες; Αυτό δεν αναιρείται.
# en 7e4cdfeb
list-which = Ποια λίστα; Γράψε το όνομά της μετά τη λέξη «λίστα»:
# en 4468b8cc
list-ended = 📚 Αυτή ήταν η τελευταία λέξη της λίστας. Το επόμενο παιχνίδι την πιάνει από την αρχή.
# en e5880dfa
list-owner-sees = Ο κάτοχος της λίστας βλέπει το όνομα και τα αποτελέσματά σου. Με /forgetme τα σβήνεις.
# en 401294b9
list-full = { $name }: η λίστα { $list } έχει καταγράψει { $limit } παίκτες, και αυτό είναι το όριό της. Μπορείς να την παίξεις, αλλά ο κάτοχός της δεν θα δει τα αποτελέσματά σου.
# en 80d86f23
list-name-ask = Στείλε μου το νέο όνομα για τη λίστα { $title }.
# en 4453e866
list-name-waiting = { $title }: περιμένω το νέο όνομα. Στείλε το ως κείμενο ή στείλε /cancel.
# en 1bbf30c2
list-name-timed-out = Σταμάτησα να περιμένω το νέο όνομα της λίστας.
# en 87dfb7f6
lists-title = <b>Οι λίστες σου</b>
# en b94c3d27
lists-none = Δεν έχεις λίστα ακόμα.
# en 989fe331
lists-how = Για να φτιάξεις μία, στείλε μου υπολογιστικό φύλλο ή αρχείο κειμένου, ή επικόλλησε τουλάχιστον τρεις γραμμές: μία λέξη στην καθεμία, με στοιχείο αν θέλεις.
# en 60e2a609
report-which = Ποια λίστα;
# en 7d35d6be
report-title = 📊 Αναφορά για τη λίστα { $name }
# en b991ec4d
report-empty = Δεν την έχει παίξει κανείς ακόμα.
# en f101d266
report-word = { $word } · αποτυχίες: { $failed } από { $count }
# en 1d82c520
report-finished = Τελείωσαν ({ $count }): { $names }
# en 701b725b
report-begun = Όχι ακόμα ({ $count }): { $names }
# en 8758f814
report-cut = Το αρχείο χωράει έως { $limit } αποτελέσματα, οπότε λείπουν μερικοί παίκτες.
# en a1f49763
report-full = Η λίστα έχει καταγράψει { $limit } παίκτες, και αυτό είναι το όριό της. Οι νέοι παίκτες δεν καταγράφονται, και τους το λέω. Για αυτούς, αποθήκευσέ την ξανά ως νέα λίστα.
# en 2a45267b
report-columns = Όνομα, Λέξη, Φορές, Αποτυχίες, Βοήθειες
# en 9decf3c3
list-not-text = Αυτό δεν είναι αρχείο κειμένου ή βιβλίο εργασίας που μπορώ να διαβάσω. Αποθήκευσέ το ως .xlsx, CSV ή απλό κείμενο.
# en 5890f0a7
list-unknown-format = Αυτό είναι ιστοσελίδα, XML ή δεδομένα που δεν μπορώ να διαβάσω ως λίστα. Αποθήκευσέ το ως .xlsx, CSV ή απλό κείμενο.
# en d86c952f
list-unpacks-too-big = Αυτό το βιβλίο εργασίας ξεπερνά τα { $megabytes } MB όταν αποσυμπιεστεί, ή πιάνει πάνω από ένα εκατομμύριο κελιά. Αντίγραψε τις λέξεις σε καινούριο.
# en dbbe044d
list-too-big = Το αρχείο ξεπερνά το όριο ({ $megabytes } MB).
# en 1addeca5
list-too-long = Η λίστα ξεπερνά το όριο των { $limit } καταχωρίσεων.
# en 2fdc826a
line-is-heading = Μοιάζει με επικεφαλίδα.
# en cd361b96
line-in-other-alphabet = Δεν ταιριάζει στο αλφάβητο της λίστας και παίζεται με άλλο ({ $language }).
# en cfa624fb
line-is-duplicate = Επαναλαμβάνει τη γραμμή { $line }.
# en 420ffba6
line-skipped = Παρέλειψα τη γραμμή { $line }: { $why }
# en 26b6770d
line-taken = Κράτησα τη γραμμή { $line }: { $why }
# en 5d074707
line-without-clue = Κράτησα τη γραμμή { $line } χωρίς το στοιχείο της: { $why }
# en 5e57d22e
assumed-encoding = Υπέθεσα ότι το αρχείο έχει κωδικοποίηση { $name }. Αν τα γράμματα ή οι τόνοι φαίνονται λάθος, αποθήκευσέ το ως UTF-8.
# en 55071727
assumed-every-cell = Υπέθεσα ότι κάθε κελί είναι λέξη και κανένα δεν είναι στοιχείο.
# en 92250f4f
assumed-columns = Υπέθεσα ότι η στήλη { $word } έχει τις λέξεις και η στήλη { $clue } τα στοιχεία τους.
# en 38b5fc6b
assumed-not-chinese = Οι κινεζικοί χαρακτήρες δεν παίζονται γράμμα γράμμα, οπότε πήρα τις λέξεις από άλλη στήλη. Την αλλάζεις με το «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = Διάβασα το φύλλο «{ $name }».
# en 2588e1be
list-sheet-unread = Δεν μπόρεσα να διαβάσω το φύλλο «{ $name }». { $why }
# en 56575978
lists-busy = Διαβάζω ακόμα μια άλλη λίστα, οπότε αυτή δεν την κράτησα. Στείλε την ξανά σε ένα λεπτό.
# en 669e7bf4
lists-in-a-group = Οι λίστες φτιάχνονται σε ιδιωτική συνομιλία μαζί μου. Τη λίστα της ομάδας τη διαλέγει ένας διαχειριστής από το «{ setting-list }» στο /settings{ $at }.
# en fb7ac446
list-none-here = Δεν υπάρχει τέτοια λίστα εδώ. Στείλε μου μία ιδιωτικά ή διάλεξε «{ setting-list }» στο /settings{ $at }.
# en 6984b1bd
list-limit = Έχεις { $limit } λίστες, και αυτό είναι το όριο. Διάγραψε μία στο /lists και μετά αποθήκευσε αυτήν.
# en b02f9cd3
list-paste-too-long = Το κείμενο ξεπερνά το όριο των { $limit } χαρακτήρων. Στείλε το ως αρχείο.
# en edf2c0c8
list-superseded = Μια νεότερη λίστα πήρε τη θέση αυτής. Πάτα τα κουμπιά κάτω από τη νέα.
# en 5dc6a340
list-gone = Αυτή η λίστα δεν υπάρχει πια.
# en 6b24a0f2
list-closed = Ο κάτοχος της λίστας έκλεισε τον σύνδεσμό της.
# en 24c37c7d
list-deleted = Η λίστα διαγράφηκε.
# en 65e3a382
setting-list = Δική σου λίστα
# en 612678f0
see-below = Δες το μήνυμά μου πιο κάτω.
# en 9d6326b0
button-back = ‹ Πίσω
# en 1a743e3c
button-save = Αποθήκευση
# en eacf4662
button-list-update = Ενημέρωση: { $name }
# en 16489ce8
button-list-other = Αλλιώς…
# en 2e820605
button-list-edit = ✏️ Διόρθωση
# en 84597250
button-undo = ↩ Αναίρεση
# en ad30d6d0
button-list-swap = ⇄ Αντιστροφή
# en c1731eb8
button-list-columns = Στήλες…
# en 01385709
button-list-alphabet = Αλφάβητο…
# en 37515f34
button-list-notes = Τι παρέλειψα
# en d080ce4e
button-list-every-cell = Κάθε κελί είναι λέξη
# en 087e6aa2
button-list-no-clues = { $word } (χωρίς στοιχεία)
# en 0902666c
button-list-report = Αναφορά
# en 3f716b40
button-list-action =
    { $name ->
        [add] Νέες λέξεις
        [rename] Μετονομασία
        [download] Λήψη
        [close] Κλείσιμο συνδέσμου
        [open] Άνοιγμα συνδέσμου
        [delete] Διαγραφή
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Αλλαγή λέξης
        [remove] Αφαίρεση λέξης
        [clue] Βάλε στοιχείο
        [reclue] Αλλαγή στοιχείου
        [unclue] Αφαίρεση στοιχείου
       *[other] { $name }
    }
# en 464dc721
list-doubt = Αυτή η λίστα διαβάζεται με περισσότερους από έναν τρόπους. Ποιος είναι ο σωστός; Κάθε κουμπί δείχνει μια λέξη και μετά το στοιχείο της.
# en 202f9a53
list-bad-date = Το κελί { $cell } έχει ημερομηνία εκτός ορίων. Διόρθωσέ την ή μορφοποίησε το κελί ως κείμενο.
# en 5c1d6be8
list-no-such-part = Η λίστα δεν έχει τέτοιο φύλλο, γραμμή ή στήλη.
# en b2c8e8b8
line-is-no-entry = Δεν είναι καταχώριση της λίστας.
# en e400c124
line-is-hidden = Είναι κρυμμένη στο φύλλο.
# en c6cbd24b
line-has-alternatives = Έχει εναλλακτικές, και πήρα την πρώτη.
# en b7603153
line-and-more = (Και { $count } ακόμα σαν αυτήν.)
# en e9eec80c
list-is-like = Μοιάζει με νέα έκδοση της λίστας σου { $name }. Αν την ενημερώσεις, κρατάει τον σύνδεσμο και τα αποτελέσματά της. Το «{ button-save }» φτιάχνει άλλη λίστα.
# en e4dbfe51
list-is-same = Η λίστα σου { $name } έχει ήδη ακριβώς αυτές τις λέξεις.
# en 66feaf53
list-look-again = Η λίστα άλλαξε στο μεταξύ. Κοίταξέ την ξανά.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Έτσι αφαιρείται { $count } λέξη από τη λίστα. Να προχωρήσω;
       *[other] Έτσι αφαιρούνται { $count } λέξεις από τη λίστα. Να προχωρήσω;
    }
# en 40c64f43
list-saved-already = Έχει αποθηκευτεί.
# en b1c52520
list-no-change = Δεν άλλαξε τίποτα.
# en e2aac577
list-undo-late = Αυτή δεν είναι πια η τελευταία αλλαγή, οπότε δεν την αναίρεσα.
# en 26886e55
list-last-word = Μια λίστα χρειάζεται τουλάχιστον μία λέξη. Αν δεν τη θέλεις, διάγραψε τη λίστα.
# en a9fa92e6
list-worn-out = Από μια λίστα μπορούν να περάσουν συνολικά { $limit } λέξεις, μαζί με όσες αφαιρέθηκαν. Αποθήκευσε αυτές ως νέα λίστα.
# en 255a43c7
list-tap-a-word = Πάτα μια λέξη για να την αλλάξεις ή να την αφαιρέσεις.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } άλλαξε
       *[other] { $count } άλλαξαν
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } προστέθηκε
       *[other] { $count } προστέθηκαν
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } αφαιρέθηκε
       *[other] { $count } αφαιρέθηκαν
    }
# en 83750941
word-ask = Στείλε μου τη σωστή γραφή της λέξης { $title }. Τα αποτελέσματά της μένουν.
# en 989f2cc0
word-waiting = Περιμένω τη σωστή γραφή της λέξης { $title }. Στείλε την ως κείμενο ή στείλε /cancel.
# en d977dc37
word-clue-ask = Στείλε μου το στοιχείο για τη λέξη { $title }.
# en 87498245
word-clue-waiting = Περιμένω το στοιχείο για τη λέξη { $title }. Στείλε το ως κείμενο ή στείλε /cancel.
# en e46b03a3
word-timed-out = Σταμάτησα να περιμένω, και η λέξη έμεινε όπως ήταν.
# en 1916eed2
word-is-there = Η λίστα έχει ήδη αυτή τη λέξη.
# en 3fbbaf5d
word-gone = Αυτή η λέξη δεν είναι πια στη λίστα.
# en 583d251c
word-remove-ask = Να αφαιρέσω τη λέξη { $word }; Θα φύγει και από την αναφορά και από την εξάσκηση όλων.
# en 5368c08f
word-mended = ✏️ Ο κάτοχος της λίστας διόρθωσε αυτή τη λέξη, οπότε ξεκινάει από την αρχή.
# en f1fae65d
words-alphabet = αλφάβητο: { $name }
# en e899c09d
word-loses-clue = η λέξη { $word } χάνει το στοιχείο της
# en ebf4937e
list-has-them = Η λίστα τις έχει ήδη όλες.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } λέξη δεν έχει στοιχείο, οπότε παίρνει το δικό μου.
       *[other] { $count } λέξεις δεν έχουν στοιχείο, οπότε παίρνουν τα δικά μου.
    }
# en ba94fd69
list-translated = Μεταφράσεις ({ $language }) ως στοιχεία: { $count } από { $total }.
# en 6d5a1f1f
list-translate-into = Σε ποια γλώσσα να είναι τα στοιχεία;
# en 11646f5f
button-list-translate = Μεταφράσεις ως στοιχεία
# en e983a469
button-list-translate-other = Μετάφραση σε άλλη γλώσσα
# en 25615507
button-list-no-borrow = Άφησέ τες χωρίς στοιχεία
# en 8eaf1244
button-list-borrow = Βάλε στοιχεία του μποτ
