# en 1843d602
settings-title =
    <b>Sozlamalar</b>
    Oʻzgarishlar keyingi oʻyindan kuchga kiradi.
# en 69631c66
about-language = Xabarlarim tili. Soʻzlar uchun boshqa til tanlamasangiz, ular ham shu tilda boʻladi.
# en 98b77b49
about-word-language = Faqat soʻzlar tili, til oʻrganish uchun. Xabarlarim oʻzgarmaydi.
# en 7db1b70c
about-clues = Soʻz taʼrifi qachon chiqsin? Odatda u ikkita urinish qolganda tekinga ochiladi, oson oʻyinlarda va oʻz roʻyxatlaringizda esa boshidan koʻrinadi.
# en a3d7e2f0
about-attempts = Nechta xatodan keyin oʻyin tugasin?
# en b4689e84
about-difficulty = Soʻzlar qanchalik qiyin boʻlsin? «Moslashuvchan» daraja soʻzlarni natijalaringizga qarab, toʻrt oʻyindan uchtasida yutadigan qilib tanlaydi.
# en 78a5c030
about-category = Soʻzlar qaysi mavzuda boʻlsin?
# en 70c213b6
about-strict-accents = Yoqilsa, diakritik belgili harfning oʻz tugmasi boʻladi va oddiy harf uni ochmaydi.
# en a6da0dec
about-starters = Kim oʻyin boshlay olsin?
# en 1e666d15
about-typed-guesses = Oʻchirilsa, faqat tugmalar va /guess{ $at } hisobga olinadi.
# en a7788bbd
about-cool-down = Ikki kishi taxmin qilgach, hozirgina adashgan yoki yordam olgan oʻyinchi 5 soniya kutadi.
# en 4bd89d3a
about-fair-share = Bitta oʻyinchi urinishlarning yarmini sarflay oladi. Shundan keyin boshqalar oʻynayotgan paytda kutib turadi.
# en 6017e435
about-clean-words = Yoqilsa, haqorat yoki soʻkinish bor sirli soʻz va taʼrifni qabul qilmayman, bunday taxminni ham koʻrsatmayman.
# en 97de0fec
about-topics = Oʻyinlar qaysi boʻlimlarda boshlansin? Boʻlimni tanlash uchun oʻsha boʻlimda /settings{ $at } yuboring.
# en 7335e6a8
setting-word-language = Soʻzlar tili
# en d88b9d33
setting-clues = Taʼriflar
# en 57422549
setting-attempts = Urinishlar
# en 0e59fb33
setting-difficulty = Qiyinlik
# en 4ddf22d2
setting-category = Mavzu
# en 7f200403
setting-strict-accents = Qatʼiy diakritika
# en 3621cc76
setting-starters = Kim boshlaydi
# en 5ac60107
setting-typed-guesses = Harf yozish
# en 752e7383
setting-cool-down = Tanaffus
# en 05b28e75
setting-fair-share = Teng ulush
# en 5fc0f3d2
setting-clean-words = Odobli soʻzlar
# en 4f42b68f
setting-topics = Boʻlimlar
# en 5d8bb912
settings-saved = Saqlandi
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Istalgan
        [same] Bir xil
        [on] Yoqilgan
        [off] Oʻchirilgan
        [everyone] Hamma
        [admins] Adminlar
        [nobody] Hech kim
        [none] Yoʻq
        [all-topics] Barchasi
        [add-topic] Shu boʻlimni qoʻshish
        [only-topic] Faqat shu boʻlim
        [remove-topic] Shu boʻlimni chiqarish
        [send-list] Roʻyxat yuborish
        [own-list] Roʻyxatlarimdan biri…
        [remove-list] Roʻyxatni olib tashlash
        [reset] Ha, natijalar oʻchirilsin
        [with-autoplay] Avtooʻyin bilan
        [board] Taxtalar
        [race] Poygalar
        [party] Bazmlar
        [table] Kun jadvali
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Soʻzlar
        [rules] Qoidalar
        [conduct] Ruxsatlar
        [time] Vaqt jadvali
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Odatdagidek
        [shown] Boshidan
        [late] Oxiriga yaqin
        [hint] Urinish evaziga
        [off] Oʻchirilgan
       *[other] { $name }
    }
