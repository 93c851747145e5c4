# en 810dc9fa
mode-lesson = Pelajaran
# en 4a1214f6
learn-which = Kamu mau belajar bahasa apa?
# en eb827b91
learn-level = Kita mulai dari mana?
# en 41651272
level-names =
    { $name ->
        [a1] Aku baru mulai
        [a2] Aku tahu dasarnya
       *[b1] Aku sudah lumayan bisa
    }
# en ef95e2e7
learn-topic = Pilih tema.
# en 7009d7c5
learn-lesson = Pilih pelajaran.
# en 4f184af9
learn-unknown = Aku tidak punya kursus, level, atau tema bernama { $option }.
# en e1062d90
learn-own-language = Itu bahasa yang kupakai denganmu, jadi aku tidak bisa menerjemahkannya untukmu. Bahasaku bisa diganti di /settings.
# en 8ab63f63
learn-due = Ada { $count } kata yang perlu dilatih lagi.
# en 82330025
learn-finished = 🏆 Kamu sudah mempelajari semua kata di kursus ini. Terus latihan supaya tidak lupa.
# en 5c2a7f71
learn-reminder = 🔔 Pelajaran berikutnya sudah menunggumu.
# en edaadf28
lesson-how = <i>Perhatikan baik-baik. Begitu kamu mulai, kata-kata ini kusembunyikan, lalu kutanyakan satu per satu lewat artinya.</i>
# en 065897eb
lesson-unfinished = Ada pelajaran yang belum kamu selesaikan.
# en 69f01264
lesson-skipped = Kuanggap sudah dikuasai. Sebulan lagi kucek, ya.
# en d86331c1
lesson-gone = Pelajaran itu sudah tidak ada. Yang lain ada di /learn.
# en 85e11f8d
lesson-limit = Ada { $limit } pelajaran yang belum kamu selesaikan. Selesaikan satu dulu.
# en 87a05f20
lesson-synonym = Itu arti lain dari petunjuknya, jadi nyawamu tidak berkurang. Tapi yang kucari kata lain.
# en 31681bef
lesson-not-that = Bukan itu. Kataku punya { $count } huruf.
# en 4b1b5614
lesson-accents = ✍️ Perhatikan aksennya.
# en 68616d6f
lesson-article = ✍️ Perhatikan kata sandangnya.
# en 0e345c9f
lesson-summary = Kamu tahu <b>{ $solved }</b> dari { $total }.
# en b9d25287
lesson-not-yet = Kata-kata ini akan segera muncul lagi:
# en 06c569d2
how-to-recall = <i>Ketik seluruh katanya, atau eja dengan tombol huruf.</i>
# en daf4d3e8
recall-sure = ✅ Kamu tahu: { $word }.
# en b38a23c6
recall-shaky = 👍 Akhirnya ketemu: { $word }.
# en 04755f14
recall-forgotten = 🔁 Belum hafal: { $word }. Nanti muncul lagi.
# en e5eb860e
recall-passed = Kata ini nanti muncul lagi.
# en bbe6ec1d
progress-known = { $count } kata dikuasai
# en cb3b58f7
progress-days =
    { $days ->
        [1] 🔥 { $days } hari
       *[other] 🔥 { $days } hari beruntun
    }
# en 651ae95d
progress-row = { $name }: { $known } dari { $total }
# en a8ffe304
card-known = Kata dikuasai
# en cd2f5199
card-days = Hari beruntun
# en 3a7c2dd8
card-due = Perlu dilatih
# en 68cbd7c0
card-by-level = Menurut level dan tema
# en 0e540994
setting-learning-reminder = Pengingat belajar
# en 2ba5377f
about-learning-reminder = Pada jam ini aku mengingatkanmu tentang kursusmu, tanpa suara, kecuali kamu sudah belajar hari itu. Aku berhenti setelah seminggu tanpa jawaban.
# en 187972f4
tip-learn = 💡 Aku bisa mengajarimu bahasa lain, delapan kata tiap pelajaran: /learn
# en 3487b536
button-start-lesson = ▶ Mulai
# en 7e43faa8
button-know-these = Sudah tahu semua
# en 2929b26f
button-pass = 🤷 Tidak tahu
# en 58b9fda8
button-practise = 🔁 Latih { $count } kata
# en c7912b47
button-new-words = ▶ Pelajaran berikutnya
# en b5fdad25
button-topics = Tema
# en 194cd8b1
button-progress = 📈 Kemajuan
# en 6a6b83a0
button-picture = Sebagai gambar
# en 5b525536
button-level = Ganti level
# en 9fff22d4
button-languages = Bahasa lain
