# en 032507d1
mode-match = Αγώνας
# en 84fa6b71
match-lobby =
    <b>Αγώνας</b> · { $fewest } έως { $most } παίκτες
    { $rounds } γύροι, με τη σειρά. Αν πετύχεις, ξαναπαίζεις. Αν κάνεις λάθος ή περάσουν { $seconds } δευτερόλεπτα, χάνεις τη σειρά σου.
# en 62080674
match-round = Γύρος { $round } από { $rounds }
# en 361e31c0
match-turn = 👉 { $name }: σειρά σου ({ $seconds } δευτ.)
# en 36084302
match-too-slow = { $name }: δεν πρόλαβε
# en e9cff10a
match-dropped = { $name }: δεν έπαιξε δύο φορές και βγαίνει
# en 0cf9f2e2
match-has-left = { $name }: αποχώρησε
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name }: τη βρήκε! Η λέξη ήταν { $word }.
        [lost] Δεν τη βρήκε κανείς. Η λέξη ήταν { $word }.
       *[other] Ο γύρος διακόπηκε. Η λέξη ήταν { $word }.
    }
# en 2a741fa5
match-podium = <b>Ο αγώνας τελείωσε</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (αποχώρησε)
# en 580e8465
match-row-dropped = { $name } { $points } (βγήκε γιατί δεν έπαιζε)
# en 55965dd8
match-cancelled = Ο αγώνας ματαιώθηκε.
# en 071d40aa
match-needs-group = Ο αγώνας θέλει ομάδα. Βάλε με σε μία και στείλε εκεί /match.
# en df69b6c7
match-not-started = Ο αγώνας δεν έχει αρχίσει ακόμα.
# en 1933008c
match-join-first = Πάτα πρώτα «Συμμετοχή».
# en 548b6fdf
match-wait-your-turn = Δεν είναι η σειρά σου.
# en 5084e61c
match-joined = Μπήκες.
# en 86be753f
match-left = Βγήκες.
# en 5bd57c7a
match-full = Ο αγώνας γέμισε: έως { $limit } παίκτες.
# en 0dd20fa0
match-too-few = Ο αγώνας θέλει τουλάχιστον { $limit } παίκτες.
# en 96501328
match-exit-after-leaving = Δεν είσαι πια σε αυτόν τον αγώνα, οπότε δεν μπορείς να τον τερματίσεις.
# en 8212873e
button-join = Συμμετοχή
# en e823df80
button-leave = Αποχώρηση
# en 93681abf
button-start = ▶ Έναρξη
