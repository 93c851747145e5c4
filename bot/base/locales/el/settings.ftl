# en 1843d602
settings-title =
    <b>Ρυθμίσεις</b>
    Οι αλλαγές ισχύουν από το επόμενο παιχνίδι.
# en 69631c66
about-language = Η γλώσσα των μηνυμάτων μου, και των λέξεων αν δεν διαλέξεις άλλη για αυτές.
# en 98b77b49
about-word-language = Η γλώσσα μόνο των λέξεων, για να τη μαθαίνεις. Τα μηνύματά μου μένουν όπως είναι.
# en 7db1b70c
about-clues = Πότε εμφανίζεται το στοιχείο μιας λέξης. Συνήθως έρχεται δωρεάν όταν μένουν δύο προσπάθειες, αλλά στα εύκολα παιχνίδια και στις δικές σου λίστες φαίνεται από την αρχή.
# en a3d7e2f0
about-attempts = Με πόσα λάθη χάνεται το παιχνίδι.
# en b4689e84
about-difficulty = Πόσο δύσκολα βρίσκονται οι λέξεις. Το «Αυτόματο» ακολουθεί τα αποτελέσματά σου και στοχεύει σε τρεις νίκες στα τέσσερα παιχνίδια.
# en 78a5c030
about-category = Με τι έχουν να κάνουν οι λέξεις.
# en 70c213b6
about-strict-accents = Με «Ναι», κάθε τονισμένο γράμμα έχει δικό του κουμπί, και το άτονο δεν το φανερώνει.
# en a6da0dec
about-starters = Ποιοι μπορούν να ξεκινούν παιχνίδι.
# en 1e666d15
about-typed-guesses = Με «Όχι», μετράνε μόνο τα κουμπιά και το /guess{ $at }.
# en a7788bbd
about-cool-down = Από τη στιγμή που μαντεύουν δύο άτομα, όποιος κάνει λάθος ή πάρει βοήθεια περιμένει 5 δευτερόλεπτα.
# en 4bd89d3a
about-fair-share = Κάθε παίκτης μπορεί να ξοδέψει τις μισές προσπάθειες ενός παιχνιδιού. Μετά περιμένει όσο παίζουν οι άλλοι.
# en 6017e435
about-clean-words = Με «Ναι», δεν δέχομαι μυστική λέξη ή στοιχείο με βρισιά ή προσβλητικό χαρακτηρισμό, και δεν δείχνω τέτοιες μαντεψιές.
# en 97de0fec
about-topics = Πού μπορούν να ξεκινούν παιχνίδια. Για να διαλέξεις ένα θέμα, άνοιξε μέσα σε αυτό το /settings{ $at }.
# en 7335e6a8
setting-word-language = Γλώσσα λέξεων
# en d88b9d33
setting-clues = Στοιχεία
# en 57422549
setting-attempts = Προσπάθειες
# en 0e59fb33
setting-difficulty = Δυσκολία
# en 4ddf22d2
setting-category = Κατηγορία
# en 7f200403
setting-strict-accents = Μετράνε οι τόνοι
# en 3621cc76
setting-starters = Ποιοι ξεκινούν
# en 5ac60107
setting-typed-guesses = Πληκτρολόγηση
# en 752e7383
setting-cool-down = Αναμονή
# en 05b28e75
setting-fair-share = Δίκαιη μοιρασιά
# en 5fc0f3d2
setting-clean-words = Κόσμιες λέξεις
# en 4f42b68f
setting-topics = Θέματα
# en 5d8bb912
settings-saved = Αποθηκεύτηκε
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Οποιαδήποτε
        [same] Η ίδια
        [on] Ναι
        [off] Όχι
        [everyone] Όλοι
        [admins] Διαχειριστές
        [nobody] Κανείς
        [none] Καμία
        [all-topics] Όλα
        [add-topic] Και αυτό το θέμα
        [only-topic] Μόνο αυτό το θέμα
        [remove-topic] Όχι αυτό το θέμα
        [send-list] Στείλε λίστα
        [own-list] Από τις λίστες μου…
        [remove-list] Αφαίρεση λίστας
        [reset] Ναι, σβήσε τα σκορ
        [with-autoplay] Με αυτόματο παιχνίδι
        [board] Ταμπλό
        [race] Κούρσες
        [party] Πάρτι
        [table] Πίνακας ημέρας
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Λέξεις
        [rules] Κανόνες
        [conduct] Δικαιώματα
        [time] Πρόγραμμα
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Ως συνήθως
        [shown] Από την αρχή
        [late] Προς το τέλος
        [hint] Με μία προσπάθεια
        [off] Ποτέ
       *[other] { $name }
    }
