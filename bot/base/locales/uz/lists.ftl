# en e788e938
mode-study = Roʻyxat
# en ece61d29
about-list = /play{ $at } list qaysi roʻyxatdan soʻz olishini tanlang yoki shaxsiy chatda menga yangisini yuboring.
# en 12fe586d
list-ask =
    { $title } uchun roʻyxat yuboring: har qatorda bitta soʻz yoki ibora, xohlasangiz, nuqtali verguldan keyin taʼrifi.

    <i>vulqon; Olov purkaydigan togʻ
    sahro; Juda quruq yer</i>

    Roʻyxat uzun boʻlsa, matn yoki CSV faylini yuklang: 1 MB va 20 000 ta yozuvgacha.
# en 42247d63
list-waiting = { $title } uchun soʻzlar roʻyxatini kutyapman. Uni matn yoki fayl qilib yuboring va saqlang yoki /cancel yuboring.
# en 36b63b1d
list-not-saved-yet = «{ button-save }» tugmasini bosmaguningizcha hech narsa saqlanmaydi.
# en 3a4b3edc
list-preview-adding = { $name } roʻyxatiga qoʻshiladi: { $count } ta soʻz
# en 5ff54e28
list-heading = 📚 { $name } · { $count } ta soʻz
# en 2b03b9d8
list-save-first = Roʻyxat ostidagi «{ button-save }» tugmasini bosing yoki /cancel yuboring.
# en c48adf0f
list-remove-ask = Bu chatning { $count } ta soʻzli roʻyxati olib tashlansinmi? Uni qaytarib boʻlmaydi.
# en 670b5db3
list-empty = Oʻynasa boʻladigan soʻz topmadim.
# en 4dc7f60d
list-not-fetched = Bu faylni yuklab ololmadim.
# en 0c72220a
list-unchanged = Hech narsa oʻzgarmadi. Boshqa roʻyxat yoki /cancel yuboring.
# en 5c22dcb5
list-more-notes = … va yana { $count } ta.
# en 041127cc
list-timed-out = Roʻyxatingizni endi kutmayman, hech narsa saqlanmadi. Tayyor boʻlganingizda qayta yuboring.
# en bbff1289
list-withdrawn = { $name }, roʻyxat yuborish soʻrovingizni bekor qildim.
# en fa584029
list-choose-columns = Roʻyxat qanday boshlanishi kerak? Har bir tugmada avval soʻz, keyin taʼrifi koʻrsatilgan.
# en b4fc7ba5
list-alphabets-fit = Harflari bir nechta alifboga mos keladi. Men tanlaganim: { $alphabet }. Qolganlari «{ button-list-alphabet }» tugmasida: { $others }
# en b710fc7d
list-choose-alphabet = Qaysi alifboda oʻynalsin?
# en 837274d6
list-saved = Saqlandi: { list-heading }
# en 11886cf6
list-link =
    Shu havola orqali istalgan odam roʻyxatni boshidan oxirigacha oʻynay oladi, /report esa sizga natijalarni koʻrsatadi:
    { $link }
# en a5250bb1
list-link-closed = Havolasi yopiq.
# en 3679a8b5
list-how = Barcha roʻyxatlaringiz: /lists. Buni guruhda ishlatish uchun guruhda /settings yuborib, «{ setting-list }» bandini tanlang.
# en 8eb6c35c
list-in-group = Endi bu { $title } guruhining joriy roʻyxati. Barcha roʻyxatlaringiz: /lists
# en ecf7056a
list-attached = 📚 { $name } endi shu chatning roʻyxati: /play{ $at } list. Kim qaysi soʻzni topolmaganini roʻyxat egasi koʻradi.
# en 8a40e2e2
list-detach-ask = { $name } ({ $count } ta soʻz) bu chatdan olib tashlansinmi? Roʻyxat egasida qoladi.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Havolasi va natijalari bilan birga bu yerdan va barcha guruhlardan oʻchirilsinmi? Buni ortga qaytarib boʻlmaydi.
# en 7e4cdfeb
list-which = Qaysi roʻyxat? Nomini «list» soʻzidan keyin yozing:
# en 4468b8cc
list-ended = 📚 Bu roʻyxatning oxirgi soʻzi edi. Keyingi oʻyinda u boshidan boshlanadi.
# en e5880dfa
list-owner-sees = Roʻyxat egasi ismingiz va natijalaringizni koʻradi. /forgetme ularni oʻchiradi.
# en 401294b9
list-full = { $name }, { $list } roʻyxatida { $limit } nafar oʻyinchi qayd etilgan, bundan ortigʻi sigʻmaydi. Oʻynashingiz mumkin, lekin egasi natijalaringizni koʻrmaydi.
# en 80d86f23
list-name-ask = { $title } uchun yangi nom yuboring.
# en 4453e866
list-name-waiting = { $title } endi qanday atalishini kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en 1bbf30c2
list-name-timed-out = Roʻyxatning yangi nomini endi kutmayman.
# en 87dfb7f6
lists-title = <b>Roʻyxatlaringiz</b>
# en b94c3d27
lists-none = Sizda hali roʻyxat yoʻq.
# en 989fe331
lists-how = Roʻyxat tuzish uchun jadval yoki matn faylini yuboring yoki kamida uch qator yozing: har qatorda bitta soʻz, xohlasangiz, taʼrifi bilan.
# en 60e2a609
report-which = Qaysi roʻyxat?
# en 7d35d6be
report-title = 📊 { $name } boʻyicha hisobot
# en b991ec4d
report-empty = Uni hali hech kim oʻynamagan.
# en f101d266
report-word = { $word } · { $count } kishidan { $failed } nafari topolmadi
# en 1d82c520
report-finished = Tugatganlar ({ $count }): { $names }
# en 701b725b
report-begun = Hali tugatmaganlar ({ $count }): { $names }
# en 8758f814
report-cut = Faylga koʻpi bilan { $limit } ta natija sigʻadi, shuning uchun ayrim oʻyinchilar kirmay qoldi.
# en a1f49763
report-full = Bu roʻyxatda { $limit } nafar oʻyinchi qayd etilgan, bundan ortigʻi sigʻmaydi. Yangilar qayd etilmaydi va bu ularga aytiladi. Ular uchun uni yangi roʻyxat qilib qayta saqlang.
# en 2a45267b
report-columns = Ism, Soʻz, Oʻyinlar, Topolmagan, Yordamlar
# en 9decf3c3
list-not-text = Bu men oʻqiy oladigan matn yoki jadval fayli emas. Uni .xlsx, CSV yoki oddiy matn qilib saqlang.
# en 5890f0a7
list-unknown-format = Bu veb-sahifa, XML yoki roʻyxat sifatida oʻqib boʻlmaydigan maʼlumot. Uni .xlsx, CSV yoki oddiy matn qilib saqlang.
# en d86c952f
list-unpacks-too-big = Bu jadval ochilganda { $megabytes } MB dan oshadi yoki milliondan ortiq katakni egallaydi. Soʻzlarni yangi jadvalga koʻchiring.
# en dbbe044d
list-too-big = Fayl juda katta: koʻpi bilan { $megabytes } MB boʻlishi mumkin.
# en 1addeca5
list-too-long = Roʻyxat juda uzun: koʻpi bilan { $limit } ta yozuv boʻlishi mumkin.
# en 2fdc826a
line-is-heading = Sarlavhaga oʻxshaydi.
# en cd361b96
line-in-other-alphabet = Roʻyxat alifbosiga mos emas, boshqa alifboda oʻynaladi ({ $language }).
# en cfa624fb
line-is-duplicate = { $line }-qatorning takrori.
# en 420ffba6
line-skipped = { $line }-qator olinmadi: { $why }
# en 26b6770d
line-taken = { $line }-qator olindi: { $why }
# en 5d074707
line-without-clue = { $line }-qator taʼrifisiz olindi: { $why }
# en 5e57d22e
assumed-encoding = Fayl kodlanishini { $name } deb oldim. Harflari buzilib koʻrinsa, uni UTF-8 qilib saqlang.
# en 55071727
assumed-every-cell = Har bir katakda soʻz bor, taʼrif esa yoʻq deb oldim.
# en 92250f4f
assumed-columns = Soʻzlar { $word } ustunida, taʼriflari esa { $clue } ustunida deb oldim.
# en 38b5fc6b
assumed-not-chinese = Xitoy iyerogliflarini harfma-harf topib boʻlmaydi, shuning uchun soʻzlarni boshqa ustundan oldim. Ustunni «{ button-list-columns }» tugmasi bilan almashtirish mumkin.
# en 7c636d8f
assumed-sheet = «{ $name }» varagʻini oʻqidim.
# en 2588e1be
list-sheet-unread = «{ $name }» varagʻini oʻqiy olmadim. { $why }
# en 56575978
lists-busy = Hali boshqa roʻyxatni oʻqiyapman, shuning uchun buni olmadim. Bir daqiqadan keyin qayta yuboring.
# en 669e7bf4
lists-in-a-group = Roʻyxatlar men bilan shaxsiy chatda tuziladi. Bu chat roʻyxatini admin /settings{ $at } ichidagi «{ setting-list }» bandida tanlaydi.
# en fb7ac446
list-none-here = Bu yerda bunday roʻyxat yoʻq. Uni shaxsiy chatda yuboring yoki /settings{ $at } ichida «{ setting-list }» bandini tanlang.
# en 6984b1bd
list-limit = Sizda { $limit } ta roʻyxat bor, bundan ortigʻi mumkin emas. /lists orqali bittasini oʻchiring, keyin buni saqlang.
# en b02f9cd3
list-paste-too-long = Matn juda uzun: koʻpi bilan { $limit } ta belgi boʻlishi mumkin. Uni fayl qilib yuboring.
# en edf2c0c8
list-superseded = Bu roʻyxat oʻrnini yangisi egalladi. Yangisining ostidagi tugmalarni bosing.
# en 5dc6a340
list-gone = Bu roʻyxat endi yoʻq.
# en 6b24a0f2
list-closed = Roʻyxat egasi havolani yopgan.
# en 24c37c7d
list-deleted = Roʻyxat oʻchirildi.
# en 65e3a382
setting-list = Shaxsiy roʻyxat
# en 612678f0
see-below = Quyidagi xabarimga qarang.
# en 9d6326b0
button-back = ‹ Orqaga
# en 1a743e3c
button-save = Saqlash
# en eacf4662
button-list-update = Yangilash: { $name }
# en 16489ce8
button-list-other = Boshqacha…
# en 2e820605
button-list-edit = ✏️ Tahrirlash
# en 84597250
button-undo = ↩ Qaytarish
# en ad30d6d0
button-list-swap = ⇄ Almashtirish
# en c1731eb8
button-list-columns = Ustunlar…
# en 01385709
button-list-alphabet = Alifbo…
# en 37515f34
button-list-notes = Olinmagan qatorlar
# en d080ce4e
button-list-every-cell = Har katak — bitta soʻz
# en 087e6aa2
button-list-no-clues = { $word } (taʼrifsiz)
# en 0902666c
button-list-report = Hisobot
# en 3f716b40
button-list-action =
    { $name ->
        [add] Soʻz qoʻshish
        [rename] Qayta nomlash
        [download] Yuklab olish
        [close] Havolani yopish
        [open] Havolani ochish
        [delete] Oʻchirish
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Soʻzni tuzatish
        [remove] Soʻzni oʻchirish
        [clue] Taʼrif qoʻshish
        [reclue] Taʼrifni tuzatish
        [unclue] Taʼrifni oʻchirish
       *[other] { $name }
    }
# en 464dc721
list-doubt = Bu roʻyxatni bir necha xil oʻqish mumkin. Qaysi biri toʻgʻri? Har bir tugmada avval soʻz, keyin taʼrifi koʻrsatilgan.
# en 202f9a53
list-bad-date = { $cell } katagidagi sana ruxsat etilgan oraliqdan tashqarida. Uni toʻgʻrilang yoki matn formatiga oʻtkazing.
# en 5c1d6be8
list-no-such-part = Roʻyxatda bunday varaq, qator yoki ustun yoʻq.
# en b2c8e8b8
line-is-no-entry = Bu roʻyxat yozuvlaridan emas.
# en e400c124
line-is-hidden = Varaqda yashirilgan.
# en c6cbd24b
line-has-alternatives = Bir nechta varianti bor ekan, birinchisini oldim.
# en b7603153
line-and-more = (Shunga oʻxshash yana { $count } ta bor.)
# en e9eec80c
list-is-like = Bu { $name } roʻyxatingizning yangi nusxasiga oʻxshaydi. Uni yangilasangiz, havolasi va natijalari qoladi; «{ button-save }» esa alohida roʻyxat yaratadi.
# en e4dbfe51
list-is-same = { $name } roʻyxatingiz aynan shu soʻzlardan iborat.
# en 66feaf53
list-look-again = Bu orada roʻyxat oʻzgardi. Qaytadan koʻrib chiqing.
# en a01bba74
list-removal-ask = Roʻyxatdan { $count } ta soʻz oʻchiriladi. Davom etamizmi?
# en 40c64f43
list-saved-already = Allaqachon saqlangan.
# en b1c52520
list-no-change = Hech narsa oʻzgarmadi.
# en e2aac577
list-undo-late = Bu endi oxirgi oʻzgarish emas, shuning uchun uni qaytarmadim.
# en 26886e55
list-last-word = Roʻyxatda kamida bitta soʻz qolishi kerak. Keragi boʻlmasa, roʻyxatning oʻzini oʻchiring.
# en a9fa92e6
list-worn-out = Bitta roʻyxatda oʻchirilganlari bilan birga jami { $limit } ta soʻz boʻlishi mumkin. Bularni yangi roʻyxat qilib saqlang.
# en 255a43c7
list-tap-a-word = Tuzatish yoki oʻchirish uchun soʻzni bosing.
# en c9fde244
words-changed = { $count } ta oʻzgardi
# en c9db6549
words-added = { $count } ta qoʻshildi
# en 27bf9ef6
words-removed = { $count } ta oʻchirildi
# en 83750941
word-ask = { $title } soʻzining toʻgʻri yozilishini yuboring. Natijalari saqlanib qoladi.
# en 989f2cc0
word-waiting = { $title } soʻzining toʻgʻri yozilishini kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en d977dc37
word-clue-ask = { $title } uchun taʼrif yuboring.
# en 87498245
word-clue-waiting = { $title } uchun taʼrif kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en e46b03a3
word-timed-out = Endi kutmayman, soʻz oʻz holicha qoldi.
# en 1916eed2
word-is-there = Bu soʻz roʻyxatda allaqachon bor.
# en 3fbbaf5d
word-gone = Bu soʻz endi roʻyxatda yoʻq.
# en 583d251c
word-remove-ask = { $word } oʻchirilsinmi? U hisobotdan va hammaning mashqlaridan ham chiqib ketadi.
# en 5368c08f
word-mended = ✏️ Roʻyxat egasi bu soʻzni tuzatdi, shuning uchun u boshidan boshlanadi.
# en f1fae65d
words-alphabet = alifbo: { $name }
# en e899c09d
word-loses-clue = { $word } taʼrifsiz qoladi
# en ebf4937e
list-has-them = Bularning hammasi roʻyxatda allaqachon bor.
# en c94be6f3
list-borrows-clues = { $count } ta soʻzning taʼrifi yoʻq ekan, oʻzimnikini qoʻshaman.
# en ba94fd69
list-translated = Taʼrif oʻrnida tarjimalar ({ $language }): { $count }/{ $total }.
# en 6d5a1f1f
list-translate-into = Taʼriflar qaysi tilda boʻlsin?
# en 11646f5f
button-list-translate = Taʼrif oʻrnida tarjima
# en e983a469
button-list-translate-other = Boshqa tilga tarjima
# en 25615507
button-list-no-borrow = Taʼrifsiz qolsin
# en 8eaf1244
button-list-borrow = Bot taʼriflarini qoʻshish
