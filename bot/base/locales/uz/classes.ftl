# en 2177ea9b
class-how = Sinf ochish uchun uning nomini yuboring: <code>/class 7B</code>. Oʻquvchilar uchun havola olasiz va oʻz roʻyxatlaringizdan (/lists) yoki kurslarimdan uy vazifasi bera olasiz. Oʻquvchilar oʻqituvchining havolasi orqali qoʻshiladi.
# en 51e4e02b
class-yours = <b>Sinflaringiz</b>
# en 71fcb8c2
class-size = { $count } nafar oʻquvchi
# en 577baa70
class-link =
    Oʻquvchilar shu havola orqali bir marta qoʻshiladi:
    { $link }
# en d17ededc
class-link-is-closed = Havolasi yopiq, yangi oʻquvchi qoʻshila olmaydi.
# en 32cc2e42
class-is-archived = Bu sinf arxivda. Baholar saqlanadi, lekin hech kim qoʻshila olmaydi va vazifa bajara olmaydi.
# en 8034ccc9
class-kept = Har bir vazifa va uning baholarini muddati tugagach bir yil saqlayman. Bir yil vazifa berilmagan sinf oʻchiriladi.
# en f81cf64c
class-gone = Sizda endi bunday sinf yoʻq. Sinflaringiz: /class
# en 9fe1ff7d
class-limit = Sizda { $limit } ta sinf bor, bundan ortigʻi mumkin emas. Avval bittasini oʻchiring.
# en 0b8f7b9c
class-renew-ask = Yangi havola yaratilsinmi? Eskisi ishlamay qoladi. Oʻquvchilar sinfda qoladi, siz chiqarganlar esa yangi havola orqali qoʻshila oladi.
# en e8735841
class-delete-ask = Bu sinf barcha vazifa va baholari bilan hamma oʻqituvchi va oʻquvchilar uchun oʻchirilsinmi? Buni ortga qaytarib boʻlmaydi.
# en c806c65e
class-deleted = Sinf oʻchirildi.
# en 80323eb6
class-teachers-link =
    Bu havolani faqat ikkinchi oʻqituvchiga yuboring. Uni birinchi ochgan odam barcha ism va baholarni koʻradi hamda siz qila oladigan hamma ishni qila oladi. Havola bir hafta amal qiladi.
    { $link }
# en a294e6a1
class-new-teacher = Endi { $name } ham siz bilan bu sinfga dars beradi.
# en 9bd5b38a
class-not-for-pupils = Bu havola oʻqituvchi uchun, siz esa bu sinfda oʻquvchi boʻlgansiz.
# en 63137a66
class-link-closed = Bu sinf havolasi endi ishlamaydi. Oʻqituvchidan yangisini soʻrang.
# en 880f5bd2
class-full = Sinf toʻlgan: unda { $limit } nafar oʻquvchi bor. Oʻqituvchiga xabar berdim.
# en a6c9ec8c
class-full-teacher = Kimdir qoʻshila olmadi: sinfda { $limit } nafar oʻquvchi bor, bundan ortigʻi mumkin emas. Bittasini chiqaring yoki yangi sinf oching.
# en 2ee04c42
class-too-many = Siz { $limit } ta sinfdasiz, bundan ortigʻi mumkin emas. Avval /class orqali bittasidan chiqing.
# en aad0cb49
class-too-many-teacher = Kimdir qoʻshila olmadi, chunki u allaqachon { $limit } ta sinfda bor. Avval bittasidan chiqishi kerak.
# en 336f6e95
class-joined =
    🏫 { $name } sinfiga qoʻshildingiz. Oʻqituvchi: { $teachers }.
    Oʻqituvchi ismingiz va vazifalaringizni koʻradi, boshqa oʻyinlaringizni koʻrmaydi. Boshqa oʻquvchilar bularning hech birini koʻrmaydi. Yangi vazifalarni shu yerga yuboraman; /class orqali ularni koʻrish, xabarlarni oʻchirish yoki sinfdan chiqish mumkin.
# en 2ee44bbb
class-muted = Bu sinf boʻyicha sizga xabar yubormayman. Vazifalar /class orqali baribir koʻrinadi.
# en 66b2134b
class-unmuted = Yangi vazifalar haqida yana xabar beraman.
# en 9dc591ca
class-leave-ask = { $name } sinfidan chiqasizmi? Baholaringiz oʻqituvchida 90 kun saqlanadi, qaytsangiz, yana oʻzingizniki boʻladi.
# en 91efffc1
class-left = { $name } sinfidan chiqdingiz.
# en 56d94e3e
class-removed = Oʻqituvchi sizni { $name } sinfidan chiqardi.
# en 1f918de5
pupils-how = Haqiqiy ismini yozish yoki sinfdan chiqarish uchun kerakli odamni tanlang.
# en f9cb69d6
pupil-name-ask = { $title } uchun haqiqiy ismni yuboring, koʻpi bilan 40 ta harf.
# en 54005bca
pupil-name-timed-out = Ismni endi kutmayman.
# en f6e3bdd6
pupil-remove-ask = Bu oʻquvchi chiqarilib, baholari oʻchirilsinmi? Havolani yangilamaguningizcha u qayta qoʻshila olmaydi.
# en b6df9dc5
teacher-remove-ask = Bu oʻqituvchi chiqarilsinmi? U endi sinfni koʻra olmaydi.
# en e6c59d72
pupil-gone = U endi bu sinfda emas.
# en 99e592d4
assign-which-class = Qaysi sinfga?
# en 12836420
assign-what = Nima vazifa beramiz? Roʻyxatni yoki kurs soʻzlari uchun tilni tanlang.
# en 4c4e3bed
assign-words = { $name } · { $count } ta soʻz
# en 3113be20
assign-part = Unda { $total } ta soʻz bor, bitta vazifaga esa koʻpi bilan { $limit } ta sigʻadi. Keyingilari uchun uni yana vazifa qilib bering.
# en 3f471af7
assign-rules = Urinishlar: { $attempts }. Taʼriflar: { $clues }. Yangi vazifalar uchun bular /settings orqali belgilanadi.
# en c43e1a06
assign-day = <b>Qaysi kun oxirigacha topshirilsin?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Yoki kunlar ostidan shu mavzuning bitta darsini tanlang.
# en b7acb515
assign-day-gone = Bu kun oʻtib ketgan. /class orqali qaytadan tanlang.
# en 44d68170
assign-limit = Bitta sinfga { $limit } ta vazifa sigʻadi. Jurnalni yuklab oling va eski vazifalardan bir nechtasini bekor qiling.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Vazifa berildi. Oʻquvchilar uni qoʻshilganda oladi.
       *[other] ✅ Vazifa berildi, oʻquvchilarga xabar qilyapman.
    }
# en 70ef4e86
mode-homework = Uy vazifasi
# en b284b04b
homework-line = 📝 { $name } · { $count } ta soʻz · muddati: { $day }
# en bdf1aab8
homework-again = { $name } (eng qiyin soʻzlar)
# en 48d1485b
homework-new = Yangi uy vazifasi. Baho birinchi natijangizga qoʻyiladi.
# en 15902463
homework-moved = Topshirish kuni oʻzgardi.
# en c6ce8ad2
homework-withdrawn = Bu vazifa bekor qilindi.
# en 7c8d3c66
homework-reminder = Buni ertaga topshirish kerak.
# en 02145171
homework-study = <a href="{ $link }">Avval soʻzlarni koʻrib chiqing</a>
# en 9f07a6bb
homework-nothing = Hozircha vazifa yoʻq.
# en c76fc0ff
homework-none = Bu sinfga hali vazifa berilmagan.
# en 6aeda89b
homework-gone = Bu vazifa yopilgan.
# en bc26af2d
homework-not-yours = Bu vazifa sizga berilmagan yoki endi sizga tegishli emas. Vazifalaringiz: /class
# en 8a59c579
homework-handed-in = Bahongiz shu, u oʻqituvchiga yetkazildi. Keyingi oʻyinlar mashq hisoblanadi.
# en f970a6c6
homework-handed-in-late = Bahongiz shu, u oʻqituvchiga «kechikkan» belgisi bilan yetkazildi. Keyingi oʻyinlar mashq hisoblanadi.
# en e848ace6
homework-finished = Tugatganlar: { $count }/{ $total }
# en eb58f9b8
homework-withdraw-ask = Bu vazifa bekor qilinsinmi? Baholari oʻchiriladi, tugatmagan oʻquvchilarga xabar beriladi.
# en 776456a4
mark-begun = boshlagan
# en b005bbb7
mark-not-begun = boshlamagan
# en ea894756
mark-late = kechikkan
# en 71e456c2
mark-second-try = ikkinchi marta
# en ff57a36a
mark-practised = 🔁 mashq qilgan
# en 48cdf274
mark-not-reachable = 🚫 xabar bormaydi
# en b5880b4b
mark-left = sinfdan chiqqan
# en d134f93c
book-marks = Baholar
# en 0a41558c
book-words = Soʻzlar
# en e964cdbc
book-mark-labels = Oʻquvchi, Muddat, Soʻzlar, Jami, Maksimal, %, Kechikkan, Izoh
# en 55132cbd
book-word-columns = Soʻz, Taʼrif, Vazifa, Topolmagan, Oʻynagan
# en a2c22d5c
forget-classes = Boshqa oʻqituvchisi boʻlmagan { $count } ta sinf ham vazifalari va barcha oʻquvchilarning baholari bilan oʻchiriladi.
# en 20a524dd
forget-homework = Boshqa oʻqituvchisi bor sinfda roʻyxatlaringizdan berilgan vazifalar yopiladi, baholari esa qoladi.
# en ffdbff4c
button-assign = 📝 Vazifa berish
# en 829a0d8d
button-assign-again = 📝 Shularni qayta berish
# en d93551f1
button-results = 📊 Natijalar
# en 2ea50b8d
button-pupils = Oʻquvchilar
# en da30a2d4
button-mark-book = Jurnal
# en 3aa5e3f5
button-today = Bugun
# en 1c389d52
button-tomorrow = Ertaga
# en 24fd74f3
button-earlier = ‹ Oldinroq
# en d68e3d6a
button-later = Keyinroq ›
# en 20e8271c
button-move-day = Kunni koʻchirish
# en 6efee060
button-withdraw-homework = Bekor qilish
# en 3c1ae01f
button-homework = ▶ Bajarish
# en 1f1fc062
button-close-link = Havolani yopish
# en a2f45230
button-open-link = Havolani ochish
# en 997fd75b
button-renew-link = Yangi havola
# en 6728e836
button-add-teacher = Oʻqituvchi qoʻshish
# en 7d1e3022
button-archive = Arxivlash
# en f98452b7
button-unarchive = Arxivdan olish
# en f05fd9b3
button-delete-class = Oʻchirish
# en ba0988ae
button-real-name = Haqiqiy ismi
# en abeda2c7
button-remove-member = Chiqarish
# en 826cdbe7
button-mute = 🔕 Xabar kelmasin
# en f99b00d4
button-unmute = 🔔 Xabar kelsin
