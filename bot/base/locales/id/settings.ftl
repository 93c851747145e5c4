# en 1843d602
settings-title =
    <b>Pengaturan</b>
    Perubahan berlaku mulai permainan berikutnya.
# en 69631c66
about-language = Bahasa pesan-pesanku, sekaligus bahasa kata yang ditebak, kecuali kamu memilih bahasa lain untuk itu.
# en 98b77b49
about-word-language = Bahasa untuk kata yang ditebak saja, cocok untuk belajar bahasa. Pesan-pesanku tidak berubah.
# en 7db1b70c
about-clues = Kapan petunjuk kata muncul. Biasanya muncul gratis saat nyawa tinggal dua, tetapi di permainan mudah dan daftarmu sendiri petunjuk tampil sejak awal.
# en a3d7e2f0
about-attempts = Berapa kali salah sampai kalah.
# en b4689e84
about-difficulty = Seberapa sulit katanya ditebak. Adaptif mengikuti hasilmu, dengan sasaran tiga kali menang dari empat permainan.
# en 78a5c030
about-category = Tema kata-katanya.
# en 70c213b6
about-strict-accents = Jika aktif, huruf beraksen punya tombol sendiri dan tidak ikut terbuka oleh huruf biasa.
# en a6da0dec
about-starters = Siapa yang boleh memulai permainan.
# en 1e666d15
about-typed-guesses = Jika nonaktif, hanya tombol dan /guess{ $at } yang dihitung.
# en a7788bbd
about-cool-down = Setelah dua orang menebak, yang baru saja salah atau memakai bantuan harus menunggu 5 detik.
# en 4bd89d3a
about-fair-share = Satu pemain boleh memakai separuh nyawa dalam satu permainan. Setelah itu ia menunggu selama yang lain masih bermain.
# en 6017e435
about-clean-words = Jika aktif, aku menolak kata rahasia atau petunjuk yang berisi hinaan atau kata kotor, dan tidak menampilkan tebakan seperti itu.
# en 97de0fec
about-topics = Tempat permainan boleh dimulai. Untuk memilih topik, buka /settings{ $at } di topik itu.
# en 7335e6a8
setting-word-language = Bahasa kata
# en d88b9d33
setting-clues = Petunjuk
# en 57422549
setting-attempts = Nyawa
# en 0e59fb33
setting-difficulty = Kesulitan
# en 4ddf22d2
setting-category = Kategori
# en 7f200403
setting-strict-accents = Bedakan aksen
# en 3621cc76
setting-starters = Yang boleh memulai
# en 5ac60107
setting-typed-guesses = Tebakan ketik
# en 752e7383
setting-cool-down = Waktu tunggu
# en 05b28e75
setting-fair-share = Jatah adil
# en 5fc0f3d2
setting-clean-words = Kata sopan
# en 4f42b68f
setting-topics = Topik
# en 5d8bb912
settings-saved = Tersimpan
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Bebas
        [same] Sama
        [on] Aktif
        [off] Nonaktif
        [everyone] Semua orang
        [admins] Admin
        [nobody] Tak seorang pun
        [none] Tidak ada
        [all-topics] Semua
        [add-topic] Tambah topik ini
        [only-topic] Hanya topik ini
        [remove-topic] Keluarkan topik ini
        [send-list] Kirim daftar
        [own-list] Dari daftarku…
        [remove-list] Hapus daftar
        [reset] Ya, hapus skor
        [with-autoplay] Ikut main otomatis
        [board] Papan
        [race] Lomba
        [party] Pesta
        [table] Klasemen harian
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Kata
        [rules] Aturan
        [conduct] Izin
        [time] Jadwal
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Seperti biasa
        [shown] Ditampilkan
        [late] Menjelang akhir
        [hint] Bayar satu nyawa
        [off] Nonaktif
       *[other] { $name }
    }
