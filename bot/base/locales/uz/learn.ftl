# en 810dc9fa
mode-lesson = Dars
# en 4a1214f6
learn-which = Qaysi tilni oʻrganmoqchisiz?
# en eb827b91
learn-level = Qayerdan boshlaymiz?
# en 41651272
level-names =
    { $name ->
        [a1] Endi boshlayapman
        [a2] Asoslarini bilaman
       *[b1] Gaplasha olaman
    }
# en ef95e2e7
learn-topic = Mavzuni tanlang.
# en 7009d7c5
learn-lesson = Darsni tanlang.
# en 4f184af9
learn-unknown = Menda { $option } degan kurs, daraja yoki mavzu yoʻq.
# en e1062d90
learn-own-language = Siz bilan aynan shu tilda gaplashyapman, shuning uchun uni tarjima qilib bera olmayman. Muloqot tilini /settings orqali oʻzgartirish mumkin.
# en 8ab63f63
learn-due = { $count } ta soʻzni mashq qilish vaqti keldi.
# en 82330025
learn-finished = 🏆 Bu kursning barcha soʻzlari bilan tanishdingiz. Mashq qilib tursangiz, esdan chiqmaydi.
# en 5c2a7f71
learn-reminder = 🔔 Keyingi dars sizni kutyapti.
# en edaadf28
lesson-how = <i>Yaxshilab koʻrib oling. Boshlaganingizda soʻzlarni yashirib, har birini maʼnosiga qarab soʻrayman.</i>
# en 065897eb
lesson-unfinished = Darsingiz hali tugamagan.
# en 69f01264
lesson-skipped = Bilasiz deb belgiladim. Bir oydan keyin tekshiraman.
# en d86331c1
lesson-gone = Bu dars endi yoʻq. Boshqa darslar: /learn
# en 85e11f8d
lesson-limit = Sizda { $limit } ta tugallanmagan dars bor. Avval bittasini tugating.
# en 87a05f20
lesson-synonym = Bu ham taʼrifga mos, shuning uchun urinish ketmadi. Lekin men boshqa soʻzni soʻrayapman.
# en 31681bef
lesson-not-that = Bu emas. Mening soʻzimda { $count } ta harf bor.
# en 4b1b5614
lesson-accents = ✍️ Diakritik belgilarga eʼtibor bering.
# en 68616d6f
lesson-article = ✍️ Artiklga eʼtibor bering.
# en 0e345c9f
lesson-summary = { $total } ta soʻzdan <b>{ $solved }</b> tasini bildingiz.
# en b9d25287
lesson-not-yet = Bularni tez orada yana soʻrayman:
# en 06c569d2
how-to-recall = <i>Butun soʻzni yozing yoki tugmalar bilan harflab tering.</i>
# en daf4d3e8
recall-sure = ✅ Bildingiz: { $word }.
# en b38a23c6
recall-shaky = 👍 Nihoyat topdingiz: { $word }.
# en 04755f14
recall-forgotten = 🔁 Bu safar boʻlmadi: { $word }. Keyin yana soʻrayman.
# en e5eb860e
recall-passed = Keyin yana soʻrayman.
# en bbe6ec1d
progress-known = { $count } ta soʻz oʻrganildi
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } kun
       *[other] 🔥 Ketma-ket { $days } kun
    }
# en 651ae95d
progress-row = { $name }: { $known }/{ $total }
# en a8ffe304
card-known = Oʻrganilgan soʻzlar
# en cd2f5199
card-days = Ketma-ket kunlar
# en 3a7c2dd8
card-due = Mashq uchun
# en 68cbd7c0
card-by-level = Daraja va mavzu boʻyicha
# en 0e540994
setting-learning-reminder = Dars eslatmasi
# en 2ba5377f
about-learning-reminder = Oʻsha kuni hali shugʻullanmagan boʻlsangiz, shu soatda kursingizni ovozsiz eslataman. Bir hafta javob boʻlmasa, toʻxtataman.
# en 187972f4
tip-learn = 💡 Sakkiztadan soʻz bilan sizga boshqa tilni oʻrgata olaman: /learn
# en 3487b536
button-start-lesson = ▶ Boshlash
# en 7e43faa8
button-know-these = Bularni bilaman
# en 2929b26f
button-pass = 🤷 Bilmayman
# en 58b9fda8
button-practise = 🔁 Mashq: { $count } ta soʻz
# en c7912b47
button-new-words = ▶ Keyingi dars
# en b5fdad25
button-topics = Mavzular
# en 194cd8b1
button-progress = 📈 Yutuqlar
# en 6a6b83a0
button-picture = Rasm shaklida
# en 5b525536
button-level = Boshqa daraja
# en 9fff22d4
button-languages = Boshqa tillar
