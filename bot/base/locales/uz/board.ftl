# en 7f7eef92
mode-classic = Soʻzni toping
# en 829f3a21
mode-evil = 😈 Ayyor
# en 520a01ab
evil-warning = Hali soʻz tanlaganim yoʻq. Har taxmindan keyin taxtaga mos soʻzlarning eng katta guruhini oʻzimda qoldiraman.
# en 7fa547e7
board-letters = { $count } ta harf
# en a08a5395
board-setter = Soʻzni { $name } yashirdi
# en 81794944
board-list = Roʻyxat: { $name }
# en 4a286fcb
board-clue = Taʼrif: { $clue }
# en 33fe90d9
look-it-up = Maʼnosi Vikilugʻatda
# en 96dd4f92
how-to-private = <i>Harfni bosing yoki yozing. Butun soʻzni yozsangiz ham boʻladi.</i>
# en a1a51026
how-to-group = <i>Harfni bosing yoki yozing. Soʻzni topdingizmi? Shu taxtaga javob yozing.</i>
# en 128b8b37
how-to-privacy = <i>Harfni bosing, shu taxtaga javob yozing yoki buyruq yuboring:</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } adashdi: { $guess }
        [1] { $name } topdi: { $guess }
       *[other] { $name } topdi: { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Harfni bosing yoki buyruq yuboring:</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } taʼrifni ochdi
# en c00fc08b
news-letter-hint = { $name } yordam oldi: { $guess }
# en 74031b17
credit-found = topdi — { $guesses }
# en 36bbaefa
credit-hints = { $count } marta yordam oldi
# en f9233312
credit-setter = guruhni yengdi
# en a7a8af5d
credit-others = va yana { $count } kishi
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } urinish sarflagach taslim boʻldi, unga magʻlubiyat yoziladi.
       *[solo] Urinish sarflagach taslim boʻldingiz, shuning uchun bu magʻlubiyat hisoblanadi.
    }
# en 10efa7fe
ending-withdrawn = Oʻyin bekor qilindi: soʻzni yashirgan oʻyinchi uni qaytarib oldi.
# en d68919e3
points = { $points } ochko
# en e30d6e9f
aside-solo = ⏸ Bu oʻyinni toʻxtatib turdim. /play uni davom ettiradi.
# en 09cf1967
aside-other = ⏸ { $title }: bu oʻyinni toʻxtatib turdim.
# en e6db558a
progress-complete = 🏆 { $category }: { $total } ta soʻzning hammasini topdingiz!
# en 2ea32f31
progress-category = { $category }: { $total } tadan { $found } tasi topildi
# en 02701184
progress-best = 🔥 Ketma-ket { $streak } ta gʻalaba — bu sizning rekordingiz!
# en c1a599a1
progress-streak = 🔥 Ketma-ket { $streak } ta gʻalaba. Rekordingiz: { $best }.
# en 780be37c
progress-to-beat = Rekordingiz: ketma-ket { $best } ta gʻalaba.
# en dfce81ba
progress-wins = { $games ->
        [1] Birinchi gʻalabangiz!
       *[other] { $games } ta oʻyindan { $wins } tasida yutdingiz.
    }
# en 27694aa4
board-missed = Xatolar: { $guesses }
# en 370d8355
board-attempts = Qolgan urinishlar: { $left }/{ $total }
# en b486206a
board-attempts-each = Urinishlar: har kimga { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } yoʻq
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Mana taʼrif
# en 67fc49ac
toast-letter-hint = 💡 Soʻzda { $guess } bor
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Birgalikda yutdingiz! Soʻz { $word } edi.
       *[solo] 🎉 Yutdingiz! Soʻz { $word } edi.
    }
# en cb7a7bfb
ending-lost = 💀 Yutqazdingiz. Soʻz { $word } edi.
# en 4736a4e9
ending-given-up = Oʻyin tugatildi. Soʻz { $word } edi.
# en 3f669ff3
ending-expired = ⌛ Oʻyin muddati oʻtdi. Soʻz { $word } edi.
# en 7fa8b081
game-over = Bu oʻyin tugagan.
# en e83ee774
repeated-letter = { $letter } harfi allaqachon aytilgan.
# en 4180c80c
repeated-word = Bu soʻz allaqachon aytilgan.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Diakritik belgining oʻzi harf emas. Uni harfi bilan birga yozing.
        [invisible] Bunda koʻrinmas belgi bor. Nusxa koʻchirmay, qaytadan yozing.
       *[visible] Bu oʻyin alifbosida ({ $language }) «{ $character }» yoʻq.
    }
# en 1b73a160
wrong-keyboard = Siz yozgan «{ $character }» boshqa alifbodan. Klaviaturani almashtiring ({ $language }) yoki tugmalarni bosing.
# en 7318f365
ligature = { $character } ikkita harf sifatida oʻynaladi: { $letters }.
# en c29f25b2
wrong-length = Bitta harfni yoki { $letters } harfli butun soʻzni yozing.
# en 262936c4
hint-on-last-attempt = Oxirgi urinishda yordam berilmaydi.
# en cfd3493a
hint-for-last-letter = Oxirgi harf uchun yordam berilmaydi.
# en 48db1be3
board-not-out = Bu taxmin yangi taxta chiqishidan oldin keldi, shuning uchun hisobga oʻtmadi.
# en 801dbab1
button-play = ▶ Oʻynash
# en 79c35f8d
button-again = ▶ Yana oʻynash
# en d96e6e1a
button-hint = 💡 Yordam (−1 urinish)
# en 7d6418b8
button-review = 🎓 Taxminlar tahlili
# en d8c672f5
button-change = Boshqa mavzu
# en c66f8ffc
button-more = Qoʻshimcha…
# en 607f5050
change-ask = Keyingi soʻz uchun qiyinlik yoki mavzu tanlang.
# en 06d8f22c
more-ask = Shu oʻyin boʻyicha qoʻshimcha:
# en f83983c3
tip-daily = 💡 Har kuni hammaga bitta umumiy soʻz beriladi: /daily
# en 60844a5d
tip-duel = 💡 Doʻstingiz bilan bir xil beshta soʻzda kuch sinashing: /duel
# en 6c329f96
tip-evil = 💡 Gʻirromlik qilaymi? /play evil
