# en d1b60e7f
mode-party = 🎉 Bazm
# en f73190c6
party-rules = <i>Hamma qoʻshilishi mumkin. Har kimning xatosi oʻziga: { $misses } ta xato qilsangiz, keyingi soʻzni kutasiz. Harf uchun 1 ochko beriladi, xato uchun 1 ochko olinadi, butun soʻz uchun esa { $points } ochko va har bir yopiq harfga yana 1 ochko beriladi.</i>
# en ae560183
party-waits = ⏱ Vaqt birinchi taxmindan boshlab sanaladi.
# en a5b3d4d1
party-time = ⏱ { $seconds } soniyadan kam qoldi
# en 0cfae14e
party-last-word = Oldingi soʻz { $word } edi.
# en 53de804e
party-last-solved = Oldingi soʻzni { $name } topdi: { $word }.
# en 8915136e
party-solved = 🎉 { $name } topdi! Soʻz { $word } edi.
# en 113a77c3
party-time-up = ⌛ Vaqt tugadi. Soʻz { $word } edi.
# en 0aa65dd3
party-over = 🏆 <b>Bazm nihoyasiga yetdi!</b>
# en 54ca4630
party-fizzled = <b>Hech kim oʻynamayapti, shuning uchun bazm tugadi.</b>
# en 6466beb9
party-stopped = <b>Bazm muddatidan oldin tugatildi. Uni tugatgan oʻyinchi oʻrin olmaydi.</b>
# en 1d6c581c
party-too-late = Bu soʻz oʻtib ketdi. U { $word } edi.
# en 7c982a35
party-needs-group = Bazm guruhda oʻynaladi. Meni guruhga qoʻshing va u yerda /party yuboring.
# en f760eccc
party-not-yours = Bazmni faqat uni boshlagan odam yoki admin tugata oladi.
# en 2ed0cf69
party-sitting-out = Urinishlaringiz tugadi, bu soʻzda dam oling. Keyingisida yana oʻynaysiz.
# en dde0dd56
party-ruled-out = Aytilgan harflarga bu soʻz toʻgʻri kelmaydi, shuning uchun xato hisoblanmadi.
# en 76c7c384
call = 🎉 { $title } guruhida bazm boshlandi. Keling, oʻynaymiz!
# en 9bbbf881
call-last = Anchadan beri kelmadingiz, shuning uchun oxirgi marta chaqiryapman. Qayta yoqish uchun bazmdan keyin «Meni ham chaqiring» tugmasini bosing.
# en ed2ab074
call-stopped = Sizni bu guruh bazmlariga endi chaqirmayman.
# en 5f3d6946
call-limit = Bitta guruhdan koʻpi bilan { $members } kishini, sizni esa koʻpi bilan { $groups } ta guruhga chaqira olaman.
# en 86a3111d
calls-on = 🔔 Bazm boshlanganda sizni shu yerda chaqiraman, koʻpi bilan uch soatda bir marta. { $limit } marta chaqirganimda kelmasangiz, toʻxtataman. Hozir toʻxtatish uchun guruhni bosing.
# en bdfb3cbd
calls-none = Sizni hech qaysi bazmga chaqirmayapman. Yoqish uchun guruhingizdagi bazmdan keyin «Meni ham chaqiring» tugmasini bosing.
# en 235ab23b
autoplay-now-posts-party = Har safar oʻnta soʻzli bazm chiqadi va birinchi taxminni kutib turadi.
# en 7349cf94
button-party-again = 🎉 Yana bir bazm
# en ad127920
button-call-me = 🔔 Meni ham chaqiring
# en d39e45c5
button-call-stop = Boshqa chaqirmang
# en 025607a7
button-go-there = Guruhga oʻtish
