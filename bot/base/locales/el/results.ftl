# en 7debec24
about-podium = Μετά από εβδομάδα με τουλάχιστον τρία παιχνίδια, στέλνω τους τρεις καλύτερους παίκτες της τη Δευτέρα το πρωί, χωρίς ήχο.
# en 1dc32345
about-reset = Να σβήσω όλα τα σκορ αυτής της συνομιλίας; Αυτό δεν αναιρείται.
# en f752ae3c
results-title-own = <b>Τα αποτελέσματά σου</b>
# en e24c199e
results-title-chat = <b>Κατάταξη</b>
# en f9c7b78f
results-title-global = <b>Παγκόσμια κατάταξη</b>
# en 32271bba
global-rules = <i>Δείχνει μόνο όσους δηλώσουν συμμετοχή. Ένα παιχνίδι μετράει αν έχει δική μου λέξη και 6 προσπάθειες, χωρίς επιλεγμένο θέμα και χωρίς στοιχείο από την αρχή.</i>
# en dc03a0ce
card-caption = { $name }: στατιστικά σε αυτή τη συνομιλία
# en dc53fd34
results-empty-chat = Δεν έχει πάρει κανείς πόντους ακόμα. Ξεκίνα παιχνίδι με /play{ $at }.
# en 75ba4406
results-empty-last-week = Την περασμένη εβδομάδα δεν πήρε κανείς πόντους.
# en 047d1267
champions-none = Δεν υπάρχει πρωταθλητής ακόμα. Όποιος έχει τους περισσότερους πόντους στο τέλος της εβδομάδας φοράει το 👑.
# en e18d13ef
champion-row = Εβδομάδα από { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Το βάθρο της περασμένης εβδομάδας</b>
# en 4d2d5a5a
podium-new-week = Άρχισε νέα εβδομάδα, και το στέμμα περιμένει όποιον το κερδίσει.
# en 34307b4b
results-empty-global = Κανείς από όσους συμμετέχουν δεν έχει παιχνίδι που να μετράει για αυτή την περίοδο.
# en db640f57
results-own =
    Νίκες: { $wins }
    Ήττες: { $losses }
    Ποσοστό νικών: { $rate }%
    Σερί: { $streak } (ρεκόρ { $best })
# en b1cabf86
results-points = Πόντοι: { $points }
# en f6e389fe
column-points = Πόν.
# en 89945469
column-wins = Ν
# en c5f2e31f
column-losses = Η
# en a1add7f3
global-joined = Το όνομά σου φαίνεται τώρα στην παγκόσμια κατάταξη.
# en 2532ca01
global-joined-unscored = Δήλωσες συμμετοχή. Το όνομά σου θα φανεί μόλις τελειώσεις ένα παιχνίδι που μετράει.
# en 365c6b01
global-left = Το όνομά σου δεν φαίνεται στην παγκόσμια κατάταξη.
# en 34807555
card-empty = Τελείωσε πρώτα ένα παιχνίδι εδώ.
# en 1e76bfeb
card-games = Παιχνίδια
# en 41bcd466
card-rate = Ποσοστό νικών
# en e4f7cc06
card-points = Πόντοι
# en 9d7612ea
card-rating = Αξιολόγηση
# en 76e2d989
card-provisional = Αξιολόγηση (προσ.)
# en 2bb4201c
card-streak = Σερί
# en 5f2d59b0
card-best = Καλύτερο σερί
# en 3f5221a6
card-misses = Παιχνίδια ανά αριθμό λαθών
# en a89f3c06
card-lost = Ήττες
# en c5e19f2b
setting-podium = Βάθρο εβδομάδας
# en 801eddd2
setting-reset = Μηδενισμός κατάταξης
# en a24139ba
scores-erased = Τα σκορ σβήστηκαν.
# en dc199582
scores-being-erased = Τα σκορ σβήνονται. Θα πάρει λίγα δευτερόλεπτα.
# en c207b889
button-global = 🌍 Παγκόσμια
# en 1146aeac
button-chat = Μόνο εδώ
# en f7995a75
button-global-join = Δείξε με
# en 772a3751
button-global-leave = Κρύψε με
# en 2450375b
button-card = 📊 Στατιστικά
# en 1930c6b8
period-names =
    { $name ->
        [day] Σήμερα
        [week] Εβδομάδα
        [month] Μήνας
        [all] Συνολικά
        [last-week] Περασμένη εβδ.
        [champions] Πρωταθλητές
       *[other] { $name }
    }
# en 1a200a74
column-player = Όνομα
# en ca907297
button-periods = Άλλες περίοδοι…
