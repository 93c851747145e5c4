# en 423aef38
mode-race = Poyga
# en 07b2be4e
mode-duel = Duel
# en 52138b49
aside-timed = Uning vaqti toʻxtamaydi.
# en 1bc4fa89
run-progress = Soʻz { $number }/{ $total }
# en 80af3492
run-paused = Yana { $count } ta soʻz qoldi, tayyor boʻlganingizda davom etasiz.
# en 8f72879d
run-figures = { $solved } ta topildi · { $misses } ta xato
# en 41a78850
run-words = Soʻzlar: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Hamma shaxsiy chatda bir xil { $count } ta soʻzni oʻynaydi, har soʻzga { $attempts } ta urinish. Eng koʻp topgan yutadi; natija teng boʻlsa, avval xatolar soniga, keyin vaqtga qaraladi.
# en a00d3f5e
race-until = ⏱ { $length }, tugashi: { $time }
# en e16128c3
race-nobody-yet = Hali hech kim qoʻshilmadi.
# en 160ed49a
race-running = Poyga allaqachon ketyapti.
# en fefad14a
race-wait = Marraga yetdingiz. Poyga tugagach, oʻrningizni aytaman.
# en b0725072
race-over = 🏁 <b>Poyga tugadi</b>
# en 42c305fc
race-forfeited = { $name } poygani gʻolib aniqlanmasidan tugatdi, shuning uchun oʻrin olmaydi.
# en f8ba5d04
race-unplayed = 🏁 Hech kim birorta soʻzni tugatmasidan poyga yakunlandi.
# en 5e7ebe3e
race-place = Poyga tugadi. { $of } kishi ichida oʻrningiz: <b>{ $place }</b>
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Sizni duelga chorlayman! { $link }
# en 19bfd9d8
duel-forward = <i>Buni doʻstlaringizga uzating. Birinchi ochgani raqibingiz boʻladi.</i>
# en 74625f28
duel-rules = <i>Ikkalangiz bir xil { $count } ta soʻzni oʻynaysiz. Muddati: { $time }. Koʻproq topgan yutadi; natija teng boʻlsa, xatolar soniga qaraladi.</i>
# en e8375f34
duel-entered = ⚔️ Raqibingiz — { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } revansh soʻrayapti.
# en 3a1e3bde
duel-wait = { $name } tugatgach, ikkalangizning natijangizni koʻrsataman.
# en c95607fc
duel-won = 🏆 { $name } bilan duelda gʻolib boʻldingiz!
# en 4bf1c795
duel-lost = ⚔️ Duelda { $name } gʻolib boʻldi.
# en b5b12510
duel-drawn = 🤝 { $name } bilan duelingiz durang tugadi.
# en 1583e258
duel-tally = Barcha duellaringiz: siz { $wins }, { $name } { $losses }, durang { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Bu duelning natijasi yoʻq: tomonlardan biri oʻynamadi yoki voz kechdi.
# en 16e82e7a
autoplay-now-posts-race = Har safar poyga chiqadi va keyingisigacha ochiq turadi.
# en c2a6191d
rating = Reyting: { $rating }
# en f0e1a96f
rating-provisional = Reyting: { $rating }, dastlabki
# en 515874bb
column-you = Siz
# en fbd57563
run-over = Bu yakunlangan, havolasi va tugmalari endi ishlamaydi.
# en f266d351
run-done = Bu soʻzlarni oʻynab boʻlgansiz.
# en c1616c50
race-full = Poygada joy qolmadi: koʻpi bilan { $limit } oʻyinchi.
# en ea6ae46c
race-length = Poyga bir daqiqadan bir kungacha davom etadi: /race{ $at } 30m, /race{ $at } 1h yoki /race{ $at } 1d.
# en 9e570a85
race-none = Bu yerda hozir poyga yoʻq.
# en 9091a1a1
race-not-yours = Bu poygani faqat uni boshlagan odam yoki admin tugata oladi.
# en f8ae1d53
race-end-by-button = Anonim admin poygada qatnashayotgan-qatnashmayotganini bila olmayman. Shu tugmadan foydalaning.
# en 485668ca
race-needs-group = Poyga uchun guruh kerak. Bitta doʻstingizga qarshi oʻynash uchun /duel yuboring.
# en 9f8f105c
duel-needs-private = Duel men bilan shaxsiy chatda boshlanadi. Bu yerda hamma uchun /race{ $at } bor.
# en 4fd4ae52
duel-share = «Dor» soʻz oʻyinida beshta soʻz, yakkama-yakka. Bormisiz?
# en 9a79cfda
duel-taken = Bu duelni boshqa odam qabul qilgan. Oʻz duelingizni boshlash uchun /duel yuboring.
# en f2ce3d75
duel-limit = Sizda { $limit } ta ochiq duel bor, bundan ortigʻi mumkin emas. Har biri uch kun davom etadi.
# en c9da6e12
duel-rival-gone = Bu raqib endi oʻynamaydi. /duel boshqa raqib uchun havola yaratadi.
# en 80cda009
button-race = 🏁 Poygaga kirish
# en 727a2c0d
button-race-end = Hozir tugatish
# en 3db3fb9a
button-rematch = ⚔️ Revansh
