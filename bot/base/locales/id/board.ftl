# en 7f7eef92
mode-classic = Tebak kata
# en 829f3a21
mode-evil = 😈 Licik
# en 520a01ab
evil-warning = Aku belum menetapkan katanya. Setelah tiap tebakan, aku menyimpan kelompok kata terbesar yang cocok dengan papan.
# en 7fa547e7
board-letters = { $count } huruf
# en a08a5395
board-setter = Dipasang oleh { $name }
# en 81794944
board-list = Dari { $name }
# en 4a286fcb
board-clue = Petunjuk: { $clue }
# en 33fe90d9
look-it-up = Lihat artinya di Wiktionary
# en 96dd4f92
how-to-private = <i>Ketuk atau ketik satu huruf, atau ketik seluruh katanya.</i>
# en a1a51026
how-to-group = <i>Ketuk atau ketik satu huruf. Tahu katanya? Balas papan ini.</i>
# en 128b8b37
how-to-privacy = <i>Ketuk satu huruf, balas papan ini, atau pakai</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } salah menebak { $guess }
        [1] { $name } menemukan { $guess }
       *[other] { $name } menemukan { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Ketuk satu huruf, atau pakai</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } membuka petunjuk
# en c00fc08b
news-letter-hint = { $name } memakai bantuan: { $guess }
# en 74031b17
credit-found = menemukan { $guesses }
# en 36bbaefa
credit-hints = memakai { $count } bantuan
# en f9233312
credit-setter = mengalahkan grup
# en a7a8af5d
credit-others = dan { $count } lainnya
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } menyerah setelah memakai nyawa, jadi dihitung kalah.
       *[solo] Kamu menyerah setelah memakai nyawa, jadi dihitung kalah.
    }
# en 10efa7fe
ending-withdrawn = Permainan ini batal: pemasang katanya menarik kata itu.
# en d68919e3
points = { $points } poin
# en e30d6e9f
aside-solo = ⏸ Permainan ini kujeda. Kirim /play untuk melanjutkannya.
# en 09cf1967
aside-other = ⏸ { $title }: permainan ini kujeda.
# en e6db558a
progress-complete = 🏆 { $category }: semua { $total } kata sudah kamu temukan!
# en 2ea32f31
progress-category = { $category }: { $found } dari { $total } ditemukan
# en 02701184
progress-best = 🔥 { $streak } kali menang beruntun, rekor terbaikmu!
# en c1a599a1
progress-streak = 🔥 { $streak } kali menang beruntun. Rekormu { $best }.
# en 780be37c
progress-to-beat = Rekor yang harus dipecahkan: { $best } kali menang beruntun.
# en dfce81ba
progress-wins = { $games ->
        [1] Kemenangan pertamamu!
       *[other] Kamu sudah menang { $wins } kali dari { $games } permainan.
    }
# en 27694aa4
board-missed = Salah: { $guesses }
# en 370d8355
board-attempts = Sisa nyawa: { $left }/{ $total }
# en b486206a
board-attempts-each = Nyawa: { $left }/{ $total } per orang
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Tidak ada { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Ini petunjuknya
# en 67fc49ac
toast-letter-hint = 💡 Ada huruf { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Kalian menang! Jawabannya { $word }.
       *[solo] 🎉 Kamu menang! Jawabannya { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Yah, kalah. Jawabannya { $word }.
# en 4736a4e9
ending-given-up = Permainan diakhiri. Jawabannya { $word }.
# en 3f669ff3
ending-expired = ⌛ Waktu permainan habis. Jawabannya { $word }.
# en 7fa8b081
game-over = Permainan itu sudah selesai.
# en e83ee774
repeated-letter = { $letter } sudah ditebak.
# en 4180c80c
repeated-word = Kata itu sudah ditebak.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Tanda aksen saja bukan huruf. Ketik bersama hurufnya.
        [invisible] Ada karakter tak terlihat di situ. Ketik ulang, jangan ditempel.
       *[visible] “{ $character }” tidak ada di alfabet permainan ini ({ $language }).
    }
# en 1b73a160
wrong-keyboard = “{ $character }” itu dari alfabet lain. Ganti bahasa keyboard ke { $language }, atau pakai tombol.
# en 7318f365
ligature = { $character } dimainkan sebagai dua huruf: { $letters }.
# en c29f25b2
wrong-length = Tebak satu huruf, atau seluruh kata yang panjangnya { $letters } huruf.
# en 262936c4
hint-on-last-attempt = Tidak ada bantuan saat nyawa tinggal satu.
# en cfd3493a
hint-for-last-letter = Tidak ada bantuan untuk huruf terakhir.
# en 48db1be3
board-not-out = Itu masuk sebelum papan baru muncul, jadi tidak dihitung.
# en 801dbab1
button-play = ▶ Main
# en 79c35f8d
button-again = ▶ Main lagi
# en d96e6e1a
button-hint = 💡 Bantuan (bayar satu nyawa)
# en 7d6418b8
button-review = 🎓 Ulas tebakan
# en d8c672f5
button-change = Ganti tema
# en c66f8ffc
button-more = Lainnya…
# en 607f5050
change-ask = Pilih kesulitan atau tema untuk kata berikutnya.
# en 06d8f22c
more-ask = Lainnya tentang permainan itu:
# en f83983c3
tip-daily = 💡 Tiap hari ada satu kata yang sama untuk semua orang: /daily
# en 60844a5d
tip-duel = 💡 Tantang temanmu dengan lima kata yang sama: /duel
# en 6c329f96
tip-evil = 💡 Mau aku main curang? /play evil
