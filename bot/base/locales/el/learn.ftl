# en 810dc9fa
mode-lesson = Μάθημα
# en 4a1214f6
learn-which = Ποια γλώσσα θέλεις να μάθεις;
# en eb827b91
learn-level = Από πού να αρχίσουμε;
# en 41651272
level-names =
    { $name ->
        [a1] Τώρα ξεκινάω
        [a2] Ξέρω τα βασικά
       *[b1] Συνεννοούμαι
    }
# en ef95e2e7
learn-topic = Διάλεξε θέμα.
# en 7009d7c5
learn-lesson = Διάλεξε μάθημα.
# en 4f184af9
learn-unknown = Δεν έχω γλώσσα, επίπεδο ή θέμα με το όνομα { $option }.
# en e1062d90
learn-own-language = Σε αυτή τη γλώσσα σού μιλάω, οπότε δεν μπορώ να σου τη μεταφράσω. Τη γλώσσα που μιλάω την αλλάζεις στο /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] { $count } λέξη περιμένει για εξάσκηση.
       *[other] { $count } λέξεις περιμένουν για εξάσκηση.
    }
# en 82330025
learn-finished = 🏆 Γνώρισες όλες τις λέξεις αυτών των μαθημάτων. Με την εξάσκηση δεν θα τις ξεχάσεις.
# en 5c2a7f71
learn-reminder = 🔔 Το επόμενο μάθημά σου σε περιμένει.
# en edaadf28
lesson-how = <i>Κοίταξέ τες καλά. Μόλις ξεκινήσεις, θα τις κρύψω και θα σου δίνω τη σημασία της καθεμιάς για να τη βρεις.</i>
# en 065897eb
lesson-unfinished = Έχεις αφήσει ένα μάθημα στη μέση.
# en 69f01264
lesson-skipped = Τις μετράω ως γνωστές. Θα σε ρωτήσω σε έναν μήνα.
# en d86331c1
lesson-gone = Αυτό το μάθημα δεν υπάρχει πια. Τα άλλα είναι στο /learn.
# en 85e11f8d
lesson-limit = Έχεις { $limit } μαθήματα στη μέση. Τελείωσε πρώτα ένα.
# en 87a05f20
lesson-synonym = Κι αυτό ταιριάζει στο στοιχείο, οπότε δεν κοστίζει τίποτα. Ψάχνω όμως άλλη λέξη.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Όχι αυτή. Η δική μου έχει { $count } γράμμα.
       *[other] Όχι αυτή. Η δική μου έχει { $count } γράμματα.
    }
# en 4b1b5614
lesson-accents = ✍️ Πρόσεχε τους τόνους.
# en 68616d6f
lesson-article = ✍️ Πρόσεχε το άρθρο.
# en 0e345c9f
lesson-summary = Ήξερες <b>{ $solved }</b> από { $total }.
# en b9d25287
lesson-not-yet = Αυτές θα ξανάρθουν σύντομα:
# en 06c569d2
how-to-recall = <i>Γράψε όλη τη λέξη ή σχημάτισέ τη με τα κουμπιά.</i>
# en daf4d3e8
recall-sure = ✅ Την ήξερες: { $word }.
# en b38a23c6
recall-shaky = 👍 Τελικά τη βρήκες: { $word }.
# en 04755f14
recall-forgotten = 🔁 Όχι ακόμα: { $word }. Θα την ξαναδούμε.
# en e5eb860e
recall-passed = Θα την ξαναδούμε.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } γνωστή λέξη
       *[other] { $count } γνωστές λέξεις
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } μέρα
       *[other] 🔥 { $days } μέρες στη σειρά
    }
# en 651ae95d
progress-row = { $name }: { $known } από { $total }
# en a8ffe304
card-known = Γνωστές λέξεις
# en cd2f5199
card-days = Μέρες στη σειρά
# en 3a7c2dd8
card-due = Για εξάσκηση
# en 68cbd7c0
card-by-level = Ανά επίπεδο και θέμα
# en 0e540994
setting-learning-reminder = Υπενθύμιση μαθήματος
# en 2ba5377f
about-learning-reminder = Αυτή την ώρα σού θυμίζω το μάθημά σου, χωρίς ήχο, αν δεν έχεις διαβάσει εκείνη τη μέρα. Σταματάω μετά από μία εβδομάδα χωρίς απάντηση.
# en 187972f4
tip-learn = 💡 Μπορώ να σου μάθω μια ξένη γλώσσα, οκτώ λέξεις τη φορά: /learn
# en 3487b536
button-start-lesson = ▶ Ξεκίνα
# en 7e43faa8
button-know-these = Τις ξέρω
# en 2929b26f
button-pass = 🤷 Δεν ξέρω
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Εξάσκηση: { $count } λέξη
       *[other] 🔁 Εξάσκηση: { $count } λέξεις
    }
# en c7912b47
button-new-words = ▶ Επόμενο μάθημα
# en b5fdad25
button-topics = Θέματα
# en 194cd8b1
button-progress = 📈 Πρόοδος
# en 6a6b83a0
button-picture = Σε εικόνα
# en 5b525536
button-level = Άλλο επίπεδο
# en 9fff22d4
button-languages = Άλλες γλώσσες
