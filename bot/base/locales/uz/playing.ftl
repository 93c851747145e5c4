# en ba560b7f
game-goes-on = Oʻyin davom etadi.
# en 1beb7e33
nothing-to-cancel = Sizdan hech qanday matn kutmayapman, tugma esa bosilmaguncha hech narsa qilmaydi. Oʻyinni tugatish uchun /exit{ $at } yuboring.
# en e7ff5214
exit-which = { $name }, bu yerda soʻzingiz navbat kutyapti. Nima qilmoqchisiz?
# en 4ea7d170
options-unknown = Menda { $option } degan variant yoʻq. /{ $command }{ $at } buyrugʻidan keyin shulardan istalganini yozing:
# en 25c3f72b
options-no-level = Bu mavzuda { $level } darajasidagi soʻzlar yoʻq. Boshqa darajani tanlang yoki uni yozmang.
# en f59a6f2c
options-categories = <b>Mavzu:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Qiyinlik:</b> { $choices }
# en 669c5802
options-languages = <b>Til:</b> { $choices }
# en d044d370
options-variants = <b>Rejim:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, siz bu yerda chetlatilgansiz, shuning uchun bu hisobga oʻtmadi.
# en c639078e
forget-wait = Maʼlumotlaringizni hali oʻchiryapman. Bir necha soniyadan keyin qayta urinib koʻring.
# en dd94c546
ask-again = Javobimda nomi bor odam bu orada maʼlumotlarini oʻchirdi. Qaytadan soʻrang.
# en 6966a57e
no-hints-here = Bu rejimda yordam berilmaydi.
# en e4235bb5
cooling-down = Boshqalarga ham imkon bering: { $seconds } soniya kuting.
# en 5acaa59c
share-spent = Oʻz ulushingizdagi urinishlarni sarfladingiz, bu soʻzni boshqalar oʻynayotganda kutib turing.
# en 1d21cd1d
on-the-bench = Admin sizni chetlatgan, hozircha guruhda oʻynay olmaysiz.
# en 9ee1d1d9
thrown-out = Siz endi u guruhda emassiz.
# en 208efbcc
admins-only = Bu yerda buni faqat adminlar qila oladi.
# en cea63b72
admins-only-there = Buni faqat oʻsha guruh adminlari qila oladi.
# en 95536a15
could-not-check = Kim admin ekanini tekshira olmadim. Birozdan keyin qayta urinib koʻring; meni guruhga admin qilsangiz, osonroq boʻladi.
# en 045838a8
could-not-check-member = Oʻsha guruhda borligingizni tekshira olmadim. Birozdan keyin qayta urinib koʻring; meni guruhga admin qilsangiz, osonroq boʻladi.
# en 3677231c
members-only = Bu faqat guruh aʼzolari uchun. U yerda anonim admin boʻlsangiz, sizni koʻrishim uchun meni admin qiling.
# en 0ec7effa
admin-unseen = Sizni adminlar orasida koʻrmayapman. Anonim admin boʻlsangiz, tekshira olishim uchun meni admin qiling.
# en 41d7e195
cannot-post-there = Hozir u guruhga yoza olmayman.
# en 5856ab2a
not-in-this-topic = Bu boʻlimda oʻynamayman.
# en 9c02952f
guess-usage = Taxminingizni buyruqdan keyin yozing: /guess{ $at } a
# en e9132314
use-the-buttons = Anonim adminlar va kanallar tugmalar orqali oʻynay oladi.
# en aa8367b3
no-game = Hozir oʻyin yoʻq. Boshlash uchun /play{ $at } yuboring.
# en 1ae287a7
no-game-but-aside = Hozir oʻyin ketmayapti, lekin bittasi toʻxtatib turilgan: yuqoridagi tugmasi uni davom ettiradi. Yoki /play yuboring.
# en d4a04cec
no-game-but-race = Hozir faqat poyga ketyapti, u shaxsiy chatda oʻynaladi. Unga eʼlonidagi tugma orqali kiriladi, /race{ $at } stop esa uni tugatadi.
# en a32ba971
game-is-aside = Bu oʻyin toʻxtatib turilgan. Avval uni davom ettiring.
# en aca7e89b
already-playing = Oʻyin allaqachon ketyapti.
# en 3a7e6ea9
exit-not-yours = Bu oʻyinni faqat uni boshlagan odam yoki admin tugata oladi. { $minutes } daqiqa oʻynalmasa, istalgan odam tugata oladi.
# en cf4d34e3
exit-too-soon = U oʻyin tugab, yangisi boshlandi. Buni ham tugatish uchun bir necha soniya kuting.
# en 606e0b64
question-first = Avval savolimga javob bering yoki /cancel yuboring.
# en 4588e69f
question-gone = Bu savol yopilgan, shuning uchun hech narsa qilmadim.
# en 53b592f3
meant-for-last-game = U oʻyin tugagan. Yangisini nazarda tutgan boʻlsangiz, qayta yuboring.
# en d615d63c
option-not-here = Bu rejimda «{ $option }» varianti ishlamaydi.
# en a57560fd
button-expired = Bu tugma endi ishlamaydi.
# en 55181f51
question-not-yours = Bu savol boshqa odamga berilgan.
# en 5f2b078c
word-reported = Rahmat. Bu soʻz va uning taʼrifi haqida bot egasiga xabar berdim.
# en 51e1c120
word-reported-already = Bu soʻz haqida allaqachon xabar bergansiz.
# en 963dcda6
slow-down = Juda tez boʻldi, ulgurmadim, shuning uchun hisobga oʻtmadi. Bir necha soniya kuting.
# en 646af49d
button-resume = Davom ettirish
# en dc8a2bd1
button-switch = Taslim boʻlib, yangisiga oʻtish
# en 98fa3d66
button-withdraw-word = Soʻzimni qaytarib olish
# en f135d104
button-end-game = Joriy oʻyinni tugatish
# en 15e15c6d
button-report-word = ⚑ Soʻzda xato bor
# en 9baa996e
button-report-yes = Ha, xabar berilsin
# en b1d1fe15
word-report-ask = { $word } soʻzida yoki uning taʼrifida xato bormi? Bot egasiga xabar berishim mumkin.
# en 59f615d6
word-report-again = Bu soʻz haqida bot egasiga xabar berish uchun yana bir marta bosing.
