# en f7314a96
about-autoplay = Aku mengirim permainan ke sini tanpa suara: tiap beberapa jam dari 9:00 sampai 21:00, atau sekali sehari. Untuk jam lain, kirim <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Papan berarti satu kata untuk seluruh grup, dan pesta berarti sepuluh kata adu cepat. Lomba berarti lima kata yang dimainkan masing-masing di obrolan pribadi. Klasemen menunjukkan hasil kalian di kata harian.
# en 8428ef2b
autoplay-off = Main otomatis nonaktif.
# en cf6470f6
autoplay-every =
    { $hours ->
        [1] Main otomatis: satu permainan tiap jam dari 9:00 sampai 21:00 ({ $zone }).
       *[other] Main otomatis: satu permainan tiap { $hours } jam dari 9:00 sampai 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Main otomatis: satu permainan tiap hari pukul { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Berikutnya pukul { $time }.
# en 9bd70a63
autoplay-options = Pilihan kata: { $options }
# en 9844d8d0
autoplay-elsewhere = Ini diatur untuk topik lain. Pilih lagi untuk memindahkannya ke sini.
# en 3a32d175
autoplay-is-paused = Berhenti sampai ada yang bermain.
# en 9827e849
autoplay-is-daily = Beberapa kiriman terakhir tidak dimainkan, jadi untuk sementara aku mengirim sekali sehari, saat kalian paling sering main. Berikutnya: { $time }. Begitu ada yang main, jadwalnya kembali.
# en 1101a84e
autoplay-is-weekly = Belakangan tidak ada yang main, jadi untuk sementara aku mengirim seminggu sekali. Berikutnya: { $time }. Begitu ada yang main, jadwalnya kembali.
# en f7431148
autoplay-now-posts-table = Tiap kiriman berisi klasemen kata harian, dengan tombol untuk memainkannya.
# en 61465f75
evening-zone = Pukul berapa di tempatmu? Kalau tidak ada di sini, kirim /timezone{ $at } dan nama kotamu, lalu ketuk “Main tiap malam” lagi.
# en df064fd9
evening-is-on = 🎉 Tiap malam pukul { $time } ({ $zone }) aku akan mengirim pesta tanpa suara, dan tiap Senin podium mingguan. Ubah atau matikan dengan /autoplay{ $at }.
# en d89f0c34
autoplay-no-topic = Topiknya bukan lagi tempat bermain, jadi tidak ada yang dikirim.
# en a62d26ae
time-zone-is-utc = Untuk memakai waktu setempat, kirim /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Kata-kata untuk main otomatis sudah tidak ada, jadi main otomatis dinonaktifkan. Admin bisa mengaturnya lagi dengan /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Aku bisa mengirim permainan tiap 1, 3, atau 6 jam, atau sekali sehari:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Perintah itu untuk admin grup. Kirim di grupnya.
# en 9476ffa2
exit-not-mine = Permainan yang kumulai hanya bisa diakhiri admin, kecuali sudah dimainkan lalu ditinggal { $minutes } menit.
# en 78f545e4
setting-autoplay = Main otomatis
# en 195fcbb6
setting-autoplay-posts = Kiriman
# en e909afd6
autoplay-choice-every = Tiap { $hours } jam
