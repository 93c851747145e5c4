# en 046a98d3
command-play =
    { $where ->
        [private] mulai atau lanjutkan; coba <code>/play hewan sulit</code> atau <code>/play licik</code>
        [group] mulai atau lanjutkan
       *[menu] Mulai permainan, atau tampilkan lagi papannya
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] tantang teman
        [group] pasang kata
       *[menu] Pasang kata untuk ditebak orang lain
    }
# en a841db83
command-guess =
    { $where ->
        [group] tebak
       *[menu] Tebak satu huruf atau seluruh kata
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] bantuan seharga satu nyawa
        [group] minta bantuan
       *[menu] Tukar satu nyawa dengan petunjuk atau huruf
    }
# en 89689574
command-settings =
    { $where ->
        [private] bahasa dan lainnya
        [group] untuk admin
       *[menu] Bahasa, kesulitan, dan lainnya
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] permainan yang mulai sendiri (admin)
       *[menu] Permainan yang mulai sendiri
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] zona waktu obrolan (admin)
       *[menu] Atur zona waktu obrolan ini
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] skors pemain (admin)
       *[menu] Skors pemain di sini
    }
# en 72649247
command-unbench =
    { $where ->
        [group] cabut skorsnya (admin)
       *[menu] Izinkan pemain bermain lagi
    }
# en f14c269a
command-daily =
    { $where ->
        [private] kata hari ini
        [group] kata hari ini
       *[menu] Kata hari ini, sama untuk semua
    }
# en f03497c4
command-match =
    { $where ->
        [group] main bergiliran
       *[menu] Tiga babak, main bergiliran
    }
# en 24db923c
command-party =
    { $where ->
        [group] sepuluh kata kilat untuk semua
       *[menu] Sepuluh kata kilat untuk semua
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] kata yang sama, masing-masing di obrolan pribadi
       *[menu] Lima kata yang sama untuk semua, di obrolan pribadi
    }
# en 11053d64
command-duel =
    { $where ->
        [private] lima kata melawan teman
       *[menu] Lima kata melawan teman
    }
# en 2313e867
command-review =
    { $where ->
        [private] seberapa bagus permainanmu
        [group] ulasan pelatih
       *[menu] Lihat seberapa bagus permainan terakhir
    }
# en 433397d3
command-learn =
    { $where ->
        [private] belajar bahasa
       *[menu] Belajar bahasa, sedikit demi sedikit
    }
# en 782617d7
command-practice =
    { $where ->
        [private] ulangi kata yang gagal kamu tebak
       *[menu] Ulangi kata yang gagal kamu tebak
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] kata-katamu sendiri
       *[menu] Daftar katamu sendiri
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] kelas dan PR
       *[menu] Kelas dan PR-mu
    }
# en 9150bc86
command-report =
    { $where ->
        [private] hasil orang lain di daftarmu
       *[menu] Hasil orang lain di daftarmu
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] skor
        [group] skor
       *[menu] Tampilkan skor
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] menyerah
        [group] akhiri permainan
       *[menu] Akhiri permainan
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] hapus datamu
       *[menu] Hapus dataku
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Cara bermain
    }
# en b957fb5d
bot-description = Hangman, sendiri atau ramai-ramai satu grup. Aku memikirkan sebuah kata, dan kamu menebaknya huruf demi huruf. Ada juga kata harian, pesta, kursus bahasa, dan PR untuk kelas.
# en aebac017
bot-short-description = Hangman, sendiri atau ramai-ramai satu grup, dengan kata harian dan kursus bahasa.
