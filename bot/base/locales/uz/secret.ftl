# en 7f0cb946
mode-secret = Sirli soʻz
# en d8f191db
mode-challenge = Jumboq
# en cbba135f
ending-benched = Oʻyin bekor qilindi: soʻzni yashirgan oʻyinchini admin chetlatdi.
# en 70c89ad3
ending-thrown-out = Oʻyin bekor qilindi: soʻzni yashirgan oʻyinchi endi guruhda emas.
# en b118e978
ending-unplayed = ⌛ Bu soʻzni hech kim oʻynamadi, u sirligicha qoladi.
# en e4d997e8
secret-invitation = { $name }, soʻzingizni menga shaxsiy chatda yuboring. Bu tugma faqat siz uchun, { $minutes } daqiqa ishlaydi.
# en 207745a3
secret-exposed = Bu yerga yozilgan soʻzni olmayman, chunki uni hamma koʻrgan boʻlishi mumkin. Boshqasini tanlang.
# en 59c58e99
secret-needs-person = Anonim adminga yoki kanalga shaxsiy xabar yoza olmayman. /secret{ $at } buyrugʻini oʻz nomingizdan yuboring.
# en 387d3004
secret-ask =
    { $title } uchun soʻz yoki ibora yuboring. Taʼrif bermoqchi boʻlsangiz, ikkinchi qatorga yozing:

    <i>muzqaymoq
    Issiq kunda jon kiritadi</i>
# en 6da68906
secret-would-replace = { $word } soʻzingiz u yerda hali navbat kutyapti. Yangisi uning oʻrnini oladi.
# en 0d94427a
secret-waiting = { $title } uchun soʻzingizni kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en b6827b6d
secret-started = Qabul qildim! { $title } guruhida oʻyin boshlandi.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Qabul qildim! { $title } guruhida oʻyin ketyapti, soʻzingiz undan keyin oʻynaladi.
       *[other] Qabul qildim! { $title } guruhida oʻyin ketyapti, navbatda sizdan oldin { $ahead } ta soʻz bor.
    }
# en ff942063
secret-replaced = U navbatda { $word } soʻzining oʻrnini oladi.
# en c3f560c3
secret-language = Oʻyin tili: { $language }. Bu taxtada ham yoziladi.
# en c5a90dd9
secret-unknown = Bu soʻz lugʻatimda yoʻq, imlosini tekshiring. U odatdagidek oʻynaladi, lekin sizga ochko keltirmaydi.
# en 720e90b8
secret-queue-full = U yerda { $limit } ta soʻz navbat kutyapti, bundan ortigʻi sigʻmaydi. Har oʻyinda bitta joy boʻshaydi.
# en 1064efbb
secret-taken-back = { $word } soʻzini qaytarib oldingiz. U oʻynalmaydi.
# en 827ea9a4
secret-superseded = { $word } soʻzini yangisiga almashtirdingiz.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } guruhi { $word } soʻzingizni topdi.
        [lost] 💀 { $title } guruhi { $word } soʻzingizni topolmadi.
       *[other] { $title } guruhida { $word } soʻzingiz bilan oʻyin muddatidan oldin tugadi.
    }
# en b6817156
secret-dropped = { $word } soʻzingiz oʻynalmaydi. { $why }
# en 282f8283
secret-unplayed = { $word } soʻzingizni vaqtida hech kim oʻynamadi. Uni koʻrsatmadim, yana yashirishingiz mumkin.
# en aa702776
secret-withdrawn = { $name }, soʻz yashirish soʻrovingizni bekor qildim.
# en 3d72f62a
secret-withdrawn-here = { $name } soʻzini qaytarib oldi.
# en fa2bc470
secret-timed-out = Soʻzingizni endi kutmayman. Tayyor boʻlganingizda yana /secret yuboring.
# en 9cfa2130
word-taken-already = Soʻzingizni olib boʻlganman, shuning uchun buni qabul qilmadim.
# en 862cdc05
how-to-add-clue = Bu taʼrif boʻlsa, «Taʼrif qoʻshish» tugmasini bosib, qayta yuboring.
# en f1f88746
how-to-withdraw = Soʻzdan voz kechish uchun «{ button-withdraw }» tugmasini bosing.
# en 58361097
secret-clue-ask = Soʻzingiz uchun taʼrif yuboring.
# en 9f7b9137
secret-clue-waiting = Taʼrifingizni kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en f3d405e5
secret-clue-timed-out = Taʼrifingizni endi kutmayman.
# en 4ba660eb
clue-added = Soʻzingizga taʼrif qoʻshildi.
# en 93b6502c
challenge-ask = Menga soʻz yoki ibora yuboring, doʻstlaringiz uchun havola tayyorlayman. Taʼrif bermoqchi boʻlsangiz, ikkinchi qatorga yozing.
# en a896e475
challenge-waiting = Jumbogʻingiz uchun soʻz kutyapman. Uni matn qilib yozing yoki /cancel yuboring.
# en 50e9a204
challenge-link =
    Soʻzimni topa olasizmi? { $link }

    <i>Buni doʻstlaringizga uzating. Har biri bir hafta ichida bir marta oʻynay oladi, natijasini sizga aytaman.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } { $word } soʻzingizni topdi.
        [lost] { $name } { $word } soʻzingizni topolmadi.
       *[other] { $name } { $word } soʻzingizni topolmay, taslim boʻldi.
    }
# en c257db2a
challenge-from = { $name } soʻzingizni oʻynadi va javoban oʻzinikini yubordi.
# en 13a2b209
challenge-sent = Uni { $name } ham oldi.
# en 1bc34c93
challenge-not-sent = { $name } buni mendan ololmadi, unga oʻzingiz uzating.
# en 564d80f5
challenge-limit = Sizda { $limit } ta ochiq jumboq bor, bundan ortigʻi mumkin emas. Har biri bir hafta amal qiladi.
# en e54070fb
about-setters = Kim sirli soʻz yashira olsin?
# en 553744e0
challenge-share = Soʻzimni topa olasizmi?
# en c2275e1f
challenge-expired = Bu jumboqning muddati oʻtgan.
# en 5fd1975d
challenge-own = Bu oʻzingizning soʻzingiz. Havolani doʻstingizga yuboring.
# en 78ccf54b
challenge-tried = Bu soʻzni oʻynab boʻlgansiz.
# en e5b9e378
secret-too-short = Soʻzda kamida { $limit } ta harf boʻlishi kerak.
# en 31dee788
secret-too-long = Bunda { $length } ta belgi bor, koʻpi bilan { $limit } ta boʻlishi mumkin.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Bunda oldidagi harfga mos kelmaydigan diakritik belgi bor.
        [invisible] Bunda koʻrinmas belgi bor. Nusxa koʻchirmay, qaytadan yozing.
       *[visible] «{ $character }» bilan oʻynab boʻlmaydi. Faqat harf, boʻsh joy, chiziqcha va tutuq belgisidan foydalaning.
    }
# en 5a98d873
secret-unknown-letter = «{ $character }» harfi hozircha alifbolarimning hech birida yoʻq.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» men hali oʻynay olmaydigan yozuvdan ({ $script }).
# en c938191f
secret-is-chinese = «{ $character }» kabi xitoy iyerogliflarini harfma-harf topib boʻlmaydi. Soʻzni pinyin yoki kana bilan yozing.
# en 73690378
secret-mixed-alphabets = «{ $character }» va qolgan harflar bitta alifbodan emas.
# en a021c48e
clue-too-long = Taʼrifda { $length } ta belgi bor, koʻpi bilan { $limit } ta boʻlishi mumkin.
# en 4a12ab07
clue-gives-word-away = Taʼrifda soʻzning oʻzi bor.
# en 0c608b52
not-clean =
    { $part ->
        [clue] U guruhda faqat odobli soʻzlarga ruxsat bor, taʼrifda esa qoʻpol soʻz uchradi.
       *[word] U guruhda faqat odobli soʻzlarga ruxsat bor, bunda esa qoʻpol soʻz uchradi.
    }
# en e8dbc54e
secrets-are-off = U guruhda sirli soʻzlar oʻchirilgan.
# en 39023405
secret-gone = Bu soʻz endi navbatda ham, oʻyinda ham yoʻq.
# en db10bb60
no-word-of-yours = Bu yerda navbat kutayotgan bunday soʻzingiz yoʻq.
# en bfe256ef
secret-already-playing = Bu soʻz allaqachon oʻynalyapti. Oʻyinni tugatish uchun guruhda /exit yuboring.
# en 1a8dbdcd
setter-cannot-guess = Bu soʻzni oʻzingiz yashirgansiz, shuning uchun taxmin qila olmaysiz.
# en abc0f92b
setting-setters = Kim soʻz yashiradi
# en 2fc6f604
button-send-back = Javob jumbogʻi
# en 98a61071
button-share = Ulashish
# en 3cdc1bed
button-add-clue = Taʼrif qoʻshish
# en 36259df1
button-withdraw = Qaytarib olish
# en 64e4bf77
button-secret = 🔒 { $name }: soʻz yashirish
