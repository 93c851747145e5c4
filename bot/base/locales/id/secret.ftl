# en 7f0cb946
mode-secret = Kata rahasia
# en d8f191db
mode-challenge = Tantangan
# en cbba135f
ending-benched = Permainan ini batal: pemasang katanya diskors oleh admin.
# en 70c89ad3
ending-thrown-out = Permainan ini batal: pemasang katanya sudah tidak ada di grup.
# en b118e978
ending-unplayed = ⌛ Tidak ada yang memainkan kata ini, jadi katanya tetap rahasia.
# en e4d997e8
secret-invitation = { $name }, kirim katamu lewat obrolan pribadi. Tombol ini khusus untukmu, selama { $minutes } menit.
# en 207745a3
secret-exposed = Kata yang diketik di sini tidak kupakai, karena semua bisa melihatnya. Pilih kata lain, ya.
# en 59c58e99
secret-needs-person = Aku tidak bisa mengirim pesan pribadi ke admin anonim atau saluran. Kirim /secret{ $at } dengan akunmu sendiri.
# en 387d3004
secret-ask =
    Kirim kata atau frasa untuk { $title }. Untuk petunjuk, tambahkan baris kedua:

    <i>es krim
    Paling enak saat hari panas</i>
# en 6da68906
secret-would-replace = Katamu, { $word }, masih menunggu di sana. Kata baru akan menggantikannya.
# en 0d94427a
secret-waiting = Aku menunggu katamu untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
# en b6827b6d
secret-started = Sip! Permainan sudah dimulai di { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Sip! Sedang ada permainan di { $title }, jadi katamu dimainkan sesudahnya.
       *[other] Sip! Sedang ada permainan di { $title }, dan ada { $ahead } kata yang antre sebelum katamu.
    }
# en ff942063
secret-replaced = Kata ini menggantikan { $word }, di urutan yang sama.
# en c3f560c3
secret-language = Kata ini dimainkan dalam bahasa { $language }, dan itu tertulis di papan.
# en c5a90dd9
secret-unknown = Kata ini tidak ada di kamusku, jadi periksa ejaannya. Tetap dimainkan seperti biasa, tetapi kamu tidak mendapat poin.
# en 720e90b8
secret-queue-full = Sudah ada { $limit } kata yang antre di sana, dan itu batasnya. Tiap permainan mengurangi satu.
# en 1064efbb
secret-taken-back = Kamu sudah menarik { $word }. Kata itu tidak akan dimainkan.
# en 827ea9a4
secret-superseded = Kamu sudah mengganti { $word } dengan kata yang baru.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } berhasil menebak katamu, { $word }.
        [lost] 💀 Katamu, { $word }, mengalahkan { $title }.
       *[other] Permainan dengan katamu, { $word }, di { $title } berakhir lebih awal.
    }
# en b6817156
secret-dropped = Katamu, { $word }, tidak akan dimainkan. { $why }
# en 282f8283
secret-unplayed = Tidak ada yang memainkan katamu, { $word }, sampai waktunya habis. Aku belum memperlihatkannya, jadi bisa kamu pasang lagi.
# en aa702776
secret-withdrawn = { $name }, permintaanmu untuk memasang kata sudah kubatalkan.
# en 3d72f62a
secret-withdrawn-here = { $name } sudah menarik kata yang dipasangnya.
# en fa2bc470
secret-timed-out = Aku berhenti menunggu katamu. Kirim /secret lagi kalau sudah siap.
# en 9cfa2130
word-taken-already = Katamu sudah kuterima, jadi yang barusan kuabaikan.
# en 862cdc05
how-to-add-clue = Kalau itu petunjuk, ketuk “{ button-add-clue }” lalu kirim lagi.
# en f1f88746
how-to-withdraw = Untuk menarik katanya, ketuk “{ button-withdraw }”.
# en 58361097
secret-clue-ask = Kirim petunjuk untuk katamu.
# en 9f7b9137
secret-clue-waiting = Aku menunggu petunjukmu. Kirim sebagai teks, atau kirim /cancel.
# en f3d405e5
secret-clue-timed-out = Aku berhenti menunggu petunjukmu.
# en 4ba660eb
clue-added = Katamu sekarang punya petunjuk.
# en 93b6502c
challenge-ask = Kirim satu kata atau frasa, nanti kubuatkan tautan untuk teman-temanmu. Untuk petunjuk, tambahkan baris kedua.
# en a896e475
challenge-waiting = Aku menunggu kata untuk tantanganmu. Kirim sebagai teks, atau kirim /cancel.
# en 50e9a204
challenge-link =
    Bisa tebak kata pilihanku? { $link }

    <i>Teruskan pesan ini. Tiap teman boleh mencoba sekali dalam waktu seminggu, dan hasilnya akan kukabarkan.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } berhasil menebak katamu, { $word }.
        [lost] Katamu, { $word }, mengalahkan { $name }.
       *[other] { $name } menyerah menebak katamu, { $word }.
    }
# en c257db2a
challenge-from = { $name } sudah memainkan katamu, dan balas menantang.
# en 13a2b209
challenge-sent = Sudah kukirim juga ke { $name }.
# en 1bc34c93
challenge-not-sent = Yang ini tidak bisa kusampaikan ke { $name }, jadi teruskan sendiri, ya.
# en 564d80f5
challenge-limit = Kamu punya { $limit } tantangan aktif, dan itu batasnya. Masing-masing berlaku seminggu.
# en e54070fb
about-setters = Siapa yang boleh memasang kata rahasia.
# en 553744e0
challenge-share = Bisa tebak kata pilihanku?
# en c2275e1f
challenge-expired = Tantangan itu sudah kedaluwarsa.
# en 5fd1975d
challenge-own = Itu katamu sendiri. Kirim tautannya ke teman.
# en 78ccf54b
challenge-tried = Kamu sudah mencoba kata itu.
# en e5b9e378
secret-too-short = Kata harus berisi paling sedikit { $limit } huruf.
# en 31dee788
secret-too-long = Panjangnya { $length } karakter, sedangkan batasnya { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Ada tanda aksen yang tidak cocok dengan huruf sebelumnya.
        [invisible] Ada karakter tak terlihat di situ. Ketik ulang, jangan ditempel.
       *[visible] “{ $character }” tidak bisa dimainkan. Pakai hanya huruf, spasi, tanda hubung, dan apostrof.
    }
# en 5a98d873
secret-unknown-letter = Huruf “{ $character }” belum ada di alfabet mana pun yang kukenal.
# en 5f6b3e1d
secret-unknown-script = “{ $character }” berasal dari aksara yang belum bisa kumainkan ({ $script }).
# en c938191f
secret-is-chinese = Aksara Tionghoa, seperti “{ $character }”, tidak bisa ditebak huruf demi huruf. Tulis katanya dalam pinyin atau kana.
# en 73690378
secret-mixed-alphabets = “{ $character }” dan huruf-huruf lainnya bukan dari alfabet yang sama.
# en a021c48e
clue-too-long = Petunjuknya { $length } karakter, sedangkan batasnya { $limit }.
# en 4a12ab07
clue-gives-word-away = Petunjuknya memuat jawabannya.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Grup itu meminta kata yang sopan, sedangkan petunjuknya memuat kata kasar.
       *[word] Grup itu meminta kata yang sopan, sedangkan kirimanmu memuat kata kasar.
    }
# en e8dbc54e
secrets-are-off = Kata rahasia dinonaktifkan di grup itu.
# en 39023405
secret-gone = Kata itu sudah tidak ada di antrean dan tidak sedang dimainkan.
# en db10bb60
no-word-of-yours = Kamu tidak punya kata itu di antrean sini.
# en bfe256ef
secret-already-playing = Kata itu sudah mulai dimainkan. Kirim /exit di grup untuk mengakhirinya.
# en 1a8dbdcd
setter-cannot-guess = Kamu yang memasang kata ini, jadi tidak boleh menebak.
# en abc0f92b
setting-setters = Pemasang kata
# en 2fc6f604
button-send-back = Tantang balik
# en 98a61071
button-share = Bagikan
# en 3cdc1bed
button-add-clue = Tambah petunjuk
# en 36259df1
button-withdraw = Tarik kata
# en 64e4bf77
button-secret = 🔒 { $name }: pasang kata
