# en f7314a96
about-autoplay = Aku mengirim permainan ke sini tanpa suara: tiap beberapa jam dari 9:00 sampai 21:00, atau sekali sehari. Untuk jam lain, kirim <code>/autoplay{ $at } 18:30</code>.
# en 3f810114
about-autoplay-posts = Papan berarti satu kata untuk seluruh grup. Lomba berarti lima kata yang dimainkan masing-masing di obrolan pribadi.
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
# en 6359e79f
autoplay-is-paused = Sedang dijeda sampai ada yang bermain.
# en d89f0c34
autoplay-no-topic = Topiknya bukan lagi tempat bermain, jadi tidak ada yang dikirim.
# en a62d26ae
time-zone-is-utc = Untuk memakai waktu setempat, kirim /timezone{ $at }.
# en f11a2bed
autoplay-has-paused = Tiga permainan terakhirku tidak ada yang memainkan, jadi main otomatis dijeda. Akan aktif lagi begitu ada yang bermain.
# en 298c4b63
autoplay-has-no-words = Kata-kata untuk main otomatis sudah tidak ada, jadi main otomatis dinonaktifkan. Admin bisa mengaturnya lagi dengan /autoplay{ $at }.
# en 5d58265a
autoplay-usage =
    Aku bisa mengirim permainan tiap 1, 3, atau 6 jam, atau sekali sehari:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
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
