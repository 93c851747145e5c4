# en eb8149c5
toast-fault = Terjadi kesalahan. Coba lagi, ya.
# en 4d3950a7
message-fault = Maaf, terjadi kesalahan di pihakku, jadi yang tadi tidak diproses. Coba lagi, ya. Kalau terus terjadi, /exit{ $at } membereskan apa pun yang macet di sini.
# en ba35e3b6
damaged-game = Data satu permainan di sini rusak di pihakku, jadi permainannya terpaksa kubatalkan. Maaf! Mulai yang baru dengan /play{ $at }.
# en 6d005507
damaged-run = Data sebuah lomba atau rangkaian kata lain rusak di pihakku, jadi permainannya batal. Maaf!
# en 9e0f284a
damaged-runner = Data kemajuanmu dalam lomba atau rangkaian kata lain rusak di pihakku, jadi kamu tidak bisa melanjutkannya. Maaf! Yang sudah tertebak tetap dihitung.
# en eac27415
damaged-settings = Sebagian pengaturan obrolan ini rusak di pihakku dan kembali ke bawaan. Maaf! Tolong periksa /settings{ $at }.
# en ad998335
damaged-question = Aku lupa tadi sedang menanyakan apa. Maaf! Mulai lagi dari awal, ya.
# en 756cfedc
banned =
    { $who ->
        [chat] Pengelola bot telah memblokir obrolan ini. Aku hanya akan menjawab /forgetme{ $at }.
       *[player] Pengelola bot telah memblokirmu. Aku hanya akan menjawab /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Sebagian kata di daftarmu { $name } rusak di pihakku dan hilang. Maaf! Kirim lagi daftarnya untuk mengembalikannya.
