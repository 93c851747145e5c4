# en 7debec24
about-podium = Haftada kamida uchta oʻyin boʻlsa, dushanba kuni ertalab eng yaxshi uch oʻyinchini ovozsiz eʼlon qilaman.
# en 1dc32345
about-reset = Bu chatdagi barcha natijalar oʻchirilsinmi? Buni ortga qaytarib boʻlmaydi.
# en f752ae3c
results-title-own = <b>Natijalaringiz</b>
# en e24c199e
results-title-chat = <b>Natijalar jadvali</b>
# en f9c7b78f
results-title-global = <b>Umumiy jadval</b>
# en 32271bba
global-rules = <i>Bu yerda faqat oʻzi qoʻshilgan oʻyinchilar koʻrinadi. Botning oʻz soʻzi va 6 ta urinish bilan, mavzu tanlanmay, taʼrif boshidan ochilmay oʻynalgan oʻyinlar hisobga olinadi.</i>
# en dc03a0ce
card-caption = { $name }: shu chatdagi statistika
# en dc53fd34
results-empty-chat = Hali hech kim ochko olmagan. /play{ $at } oʻyinni boshlaydi.
# en 75ba4406
results-empty-last-week = Oʻtgan hafta hech kim ochko olmadi.
# en 047d1267
champions-none = Hali chempion yoʻq. Hafta oxirida eng koʻp ochko toʻplagan oʻyinchi 👑 kiyadi.
# en e18d13ef
champion-row = { $monday } haftasi: { $name } · { $points }
# en d3702806
podium-title = <b>Oʻtgan hafta gʻoliblari</b>
# en 4d2d5a5a
podium-new-week = Yangi hafta boshlandi, toj oʻz egasini kutyapti.
# en 34307b4b
results-empty-global = Qoʻshilgan oʻyinchilarning bu davrda hisobga olinadigan oʻyini yoʻq.
# en db640f57
results-own =
    Gʻalabalar: { $wins }
    Magʻlubiyatlar: { $losses }
    Gʻalaba ulushi: { $rate }%
    Seriya: { $streak } (rekord: { $best })
# en b1cabf86
results-points = Ochkolar: { $points }
# en f6e389fe
column-points = Ochko
# en 89945469
column-wins = Gʻ
# en c5f2e31f
column-losses = M
# en a1add7f3
global-joined = Ismingiz endi umumiy jadvalda koʻrinadi.
# en 2532ca01
global-joined-unscored = Qoʻshildingiz. Hisobga olinadigan bitta oʻyinni tugatsangiz, ismingiz koʻrinadi.
# en 365c6b01
global-left = Ismingiz umumiy jadvaldan yashirildi.
# en 34807555
card-empty = Avval bu yerda bitta oʻyinni tugating.
# en 1e76bfeb
card-games = Oʻyinlar
# en 41bcd466
card-rate = Gʻalaba ulushi
# en e4f7cc06
card-points = Ochkolar
# en 9d7612ea
card-rating = Reyting
# en 76e2d989
card-provisional = Reyting (dastlabki)
# en 2bb4201c
card-streak = Seriya
# en 5f2d59b0
card-best = Rekord seriya
# en 3f5221a6
card-misses = Xatolar soni boʻyicha oʻyinlar
# en a89f3c06
card-lost = Yutqazilgan
# en c5e19f2b
setting-podium = Hafta gʻoliblari
# en 801eddd2
setting-reset = Jadvalni tozalash
# en a24139ba
scores-erased = Natijalar oʻchirildi.
# en dc199582
scores-being-erased = Natijalar oʻchirilyapti. Bunga bir necha soniya ketadi.
# en c207b889
button-global = 🌍 Umumiy
# en 1146aeac
button-chat = Shu chat
# en f7995a75
button-global-join = Meni koʻrsatish
# en 772a3751
button-global-leave = Meni yashirish
# en 2450375b
button-card = 📊 Statistikam
# en 1930c6b8
period-names =
    { $name ->
        [day] Bugun
        [week] Hafta
        [month] Oy
        [all] Butun davr
        [last-week] Oʻtgan hafta
        [champions] Chempionlar
       *[other] { $name }
    }
# en 1a200a74
column-player = Oʻyinchi
# en ca907297
button-periods = Boshqa davrlar…
