# en 2d4e17d8
bench-choose = Ποιος θα καθίσει στον πάγκο { $term ->
        [hour] για μία ώρα
        [day] για μία μέρα
       *[open] μέχρι να το αλλάξει ένας διαχειριστής
    }; Δεν θα μπορεί να μαντεύει, να ξεκινά παιχνίδια ή να βάζει λέξεις εδώ.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name }: στον πάγκο για μία ώρα.
        [day] { $name }: στον πάγκο για μία μέρα.
       *[open] { $name }: στον πάγκο μέχρι να στείλει ένας διαχειριστής /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Ποιος θα ξαναμπεί στο παιχνίδι;
# en 70cb423b
unbench-done = { $name }: μπορεί να ξαναπαίξει.
# en ee7fc0ba
unbench-needless = { $name }: δεν είναι στον πάγκο.
# en d976ae73
scores-choose = Τίνος το σκορ να σβήσω; Θα ρωτήσω πρώτα.
# en 3ae96f2e
scores-remove-ask = { $name }: να σβήσω όλους τους πόντους, τις νίκες και τους τίτλους που έχει σε αυτή τη συνομιλία; Αυτό δεν αναιρείται.
# en 6b0ecdb8
scores-removed = { $name }: έσβησα το σκορ που είχε σε αυτή τη συνομιλία.
# en 418df296
scores-none = { $name }: δεν έχει σκορ σε αυτή τη συνομιλία.
# en 4d7a0050
bench-needs-person = Αυτό το έστειλε μποτ, κανάλι ή ανώνυμος διαχειριστής. Στείλε σκέτο /bench{ $at } για να δεις τους παίκτες.
# en 602634e7
bench-usage = Μετά το /bench{ $at } δέχομαι 1h, 1d ή forever. Σκέτο σημαίνει μία μέρα.
# en e39563d2
bench-not-admins = Οι διαχειριστές δεν μπαίνουν στον πάγκο.
# en 196bf0ea
bench-no-players = Δεν έχει παίξει κανείς εδώ ακόμα. Για να βάλεις κάποιον στον πάγκο, απάντησε σε μήνυμά του με /bench{ $at }.
# en 797b4477
bench-is-empty = Ο πάγκος είναι άδειος.
# en 10db1eba
button-unbench = Επαναφορά
# en 0535ee68
button-remove-scores = Διαγραφή σκορ…
# en 8b9841af
button-remove-their-scores = Ναι, σβήσε το
# en 1b132738
button-bench =
    { $term ->
        [hour] Μία ώρα
        [day] Μία μέρα
       *[open] Χωρίς όριο
    }
