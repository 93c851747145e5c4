# en f7314a96
about-autoplay = Bu yerga bildirishnoma ovozisiz oʻyin joylab turaman: 9:00 dan 21:00 gacha har bir necha soatda yoki kuniga bir marta. Boshqa vaqt uchun <code>/autoplay{ $at } 18:30</code> deb yuboring.
# en 2e02b585
about-autoplay-posts = Taxta — butun guruhga bitta soʻz, bazm — vaqtga qarshi oʻnta soʻz. Poygada har kim beshta soʻzni shaxsiy chatda oʻynaydi. Jadval kun soʻzini kim qanday topganini koʻrsatadi.
# en 8428ef2b
autoplay-off = Avtooʻyin oʻchirilgan.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Avtooʻyin: 9:00 dan 21:00 gacha har soatda bitta oʻyin ({ $zone }).
       *[other] Avtooʻyin: 9:00 dan 21:00 gacha har { $hours } soatda bitta oʻyin ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Avtooʻyin: har kuni soat { $time } da bitta oʻyin ({ $zone }).
# en 5ff15254
autoplay-next = Keyingisi: { $time }.
# en 9bd70a63
autoplay-options = Soʻzlari: { $options }
# en 9844d8d0
autoplay-elsewhere = U boshqa boʻlimga sozlangan. Bu yerga koʻchirish uchun qaytadan tanlang.
# en 3a32d175
autoplay-is-paused = Kimdir oʻynamaguncha toʻxtab turadi.
# en 9827e849
autoplay-is-daily = Oxirgi bir nechta oʻyinni hech kim oʻynamadi, shuning uchun hozircha kuniga bir marta, eng koʻp oʻynaydigan paytingizda joylayman. Keyingisi: { $time }. Istalgan oʻyin avvalgi tartibni qaytaradi.
# en 1101a84e
autoplay-is-weekly = Anchadan beri hech kim oʻynamadi, shuning uchun hozircha haftada bir marta joylayman. Keyingisi: { $time }. Istalgan oʻyin avvalgi tartibni qaytaradi.
# en f7431148
autoplay-now-posts-table = Har safar kun soʻzi jadvali va uni oʻynash tugmasi chiqadi.
# en 61465f75
evening-zone = Sizda hozir soat necha? Mosi bu yerda boʻlmasa, /timezone{ $at } bilan shahringiz nomini yuboring va «Har oqshom oʻynash» tugmasini yana bosing.
# en df064fd9
evening-is-on = 🎉 Har oqshom soat { $time } da ({ $zone }) bildirishnoma ovozisiz bazm boshlayman, dushanba kunlari esa hafta gʻoliblarini eʼlon qilaman. Oʻzgartirish yoki oʻchirish: /autoplay{ $at }
# en d89f0c34
autoplay-no-topic = Uning boʻlimi endi oʻyinlar uchun emas, shuning uchun hech narsa joylanmaydi.
# en a62d26ae
time-zone-is-utc = Mahalliy vaqtga oʻtish uchun /timezone{ $at } yuboring.
# en 298c4b63
autoplay-has-no-words = Avtooʻyinga tanlangan soʻzlar endi yoʻq, shuning uchun u oʻchdi. Admin uni /autoplay{ $at } orqali qayta sozlashi mumkin.
# en f39173d0
autoplay-usage =
    Har 1, 3 yoki 6 soatda yoki kuniga bir marta oʻyin joylay olaman:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Bu buyruq guruh adminlari uchun. Uni guruhda yuboring.
# en 9476ffa2
exit-not-mine = Men boshlagan oʻyinni faqat admin tugata oladi. Oʻyin oʻynalib, keyin { $minutes } daqiqa toʻxtab qolsa, boshqalar ham tugata oladi.
# en 78f545e4
setting-autoplay = Avtooʻyin
# en 195fcbb6
setting-autoplay-posts = Nima joylansin
# en e909afd6
autoplay-choice-every = Har { $hours } soatda
