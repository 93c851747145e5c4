# en 2d4e17d8
bench-choose = Siapa yang diskors { $term ->
        [hour] selama satu jam
        [day] selama sehari
       *[open] sampai admin mencabutnya
    }? Ia tidak akan bisa menebak, memulai permainan, atau memasang kata di sini.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } diskors selama satu jam.
        [day] { $name } diskors selama sehari.
       *[open] { $name } diskors sampai admin mengirim /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Siapa yang boleh main lagi?
# en 70cb423b
unbench-done = { $name } boleh main lagi.
# en ee7fc0ba
unbench-needless = { $name } tidak sedang diskors.
# en d976ae73
scores-choose = Skor siapa yang mau dihapus? Aku akan bertanya dulu.
# en 3ae96f2e
scores-remove-ask = Hapus semua poin, kemenangan, dan gelar { $name } di obrolan ini? Ini tidak bisa dibatalkan.
# en 6b0ecdb8
scores-removed = Skor { $name } di obrolan ini sudah kuhapus.
# en 418df296
scores-none = { $name } tidak punya skor di obrolan ini.
# en 4d7a0050
bench-needs-person = Pesan itu dari bot, saluran, atau admin anonim. Kirim /bench{ $at } saja untuk melihat daftar pemain.
# en 602634e7
bench-usage = Setelah /bench{ $at } tulis 1h (sejam), 1d (sehari), atau forever (tanpa batas). Kalau kosong, berarti sehari.
# en e39563d2
bench-not-admins = Admin tidak bisa diskors.
# en 196bf0ea
bench-no-players = Belum ada yang bermain di sini. Untuk menskors seseorang, balas pesannya dengan /bench{ $at }.
# en 797b4477
bench-is-empty = Tidak ada yang sedang diskors.
# en 10db1eba
button-unbench = Cabut skors
# en 0535ee68
button-remove-scores = Hapus skor…
# en 8b9841af
button-remove-their-scores = Ya, hapus
# en 1b132738
button-bench =
    { $term ->
        [hour] Satu jam
        [day] Sehari
       *[open] Tanpa batas
    }
