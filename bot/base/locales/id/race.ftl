# en 423aef38
mode-race = Lomba
# en 07b2be4e
mode-duel = Duel
# en 52138b49
aside-timed = Waktunya tetap berjalan.
# en 1bc4fa89
run-progress = Kata ke-{ $number } dari { $total }
# en 80af3492
run-paused = Masih ada { $count } kata. Lanjutkan kalau sudah siap.
# en 8f72879d
run-figures = { $solved } tertebak · { $misses } salah
# en 41a78850
run-words = Kata-katanya: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Semua mendapat { $count } kata yang sama di obrolan pribadi, dengan { $attempts } nyawa per kata. Pemenangnya yang paling banyak menebak kata, lalu yang paling sedikit salah, lalu yang tercepat.
# en a00d3f5e
race-until = ⏱ { $length }, sampai { $time }
# en e16128c3
race-nobody-yet = Belum ada yang ikut.
# en 160ed49a
race-running = Sudah ada lomba yang berlangsung.
# en fefad14a
race-wait = Kamu sudah selesai. Peringkatmu akan kukabarkan saat lomba berakhir.
# en b0725072
race-over = 🏁 <b>Lomba selesai</b>
# en 42c305fc
race-forfeited = { $name } mengakhiri lomba sebelum hasilnya pasti, jadi tidak mendapat peringkat.
# en f8ba5d04
race-unplayed = 🏁 Lomba berakhir sebelum ada yang menyelesaikan satu kata pun.
# en 5e7ebe3e
race-place = Lomba selesai. Peringkatmu: <b>{ $place }</b> dari { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Aku menantangmu berduel! { $link }
# en 19bfd9d8
duel-forward = <i>Teruskan pesan ini. Teman pertama yang membukanya menjadi lawanmu.</i>
# en 74625f28
duel-rules = <i>Kalian berdua memainkan { $count } kata yang sama, paling lambat { $time }. Pemenangnya yang paling banyak menebak kata, lalu yang paling sedikit salah.</i>
# en e8375f34
duel-entered = ⚔️ Lawanmu { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } mengajak duel ulang.
# en 3a1e3bde
duel-wait = Hasil kalian berdua akan kutunjukkan setelah { $name } selesai.
# en c95607fc
duel-won = 🏆 Kamu menang duel melawan { $name }!
# en 4bf1c795
duel-lost = ⚔️ { $name } memenangkan duel.
# en b5b12510
duel-drawn = 🤝 Duelmu dengan { $name } berakhir seri.
# en 1583e258
duel-tally = Semua duel kalian: kamu { $wins }, { $name } { $losses }, seri { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Duel ini tidak ada hasilnya: salah satu pihak tidak bermain atau mundur.
# en 16e82e7a
autoplay-now-posts-race = Tiap permainan berupa lomba, terbuka sampai lomba berikutnya.
# en c2a6191d
rating = Rating: { $rating }
# en f0e1a96f
rating-provisional = Rating: { $rating }, sementara
# en 515874bb
column-you = Kamu
# en fbd57563
run-over = Itu sudah berakhir, jadi tautan dan tombolnya tidak berfungsi lagi.
# en f266d351
run-done = Kamu sudah mencoba kata-kata itu.
# en c1616c50
race-full = Lomba itu sudah penuh: paling banyak { $limit } pemain.
# en ea6ae46c
race-length = Lama lomba antara satu menit dan satu hari: /race{ $at } 30m, /race{ $at } 1h, atau /race{ $at } 1d (m = menit, h = jam, d = hari).
# en 9e570a85
race-none = Sedang tidak ada lomba di sini.
# en 9091a1a1
race-not-yours = Hanya yang memulai lomba ini, atau admin, yang bisa mengakhirinya.
# en f8ae1d53
race-end-by-button = Aku tidak tahu apakah admin anonim ikut lomba. Silakan pakai tombol ini.
# en 485668ca
race-needs-group = Lomba hanya bisa di grup. Untuk melawan satu teman, kirim /duel.
# en 9f8f105c
duel-needs-private = Duel dimulai di obrolan pribadi denganku. Di sini ada /race{ $at } untuk semua.
# en 4fd4ae52
duel-share = Lima kata hangman, kamu lawan aku?
# en 9a79cfda
duel-taken = Duel itu sudah diambil orang lain. Mulai duelmu sendiri dengan /duel.
# en f2ce3d75
duel-limit = Kamu punya { $limit } duel aktif, dan itu batasnya. Masing-masing berlaku tiga hari.
# en c9da6e12
duel-rival-gone = Lawan itu sudah tidak bermain. Buat tautan untuk lawan lain dengan /duel.
# en 80cda009
button-race = 🏁 Ikut lomba
# en 727a2c0d
button-race-end = Akhiri sekarang
# en 3db3fb9a
button-rematch = ⚔️ Duel ulang
