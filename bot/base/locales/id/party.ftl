# en d1b60e7f
mode-party = 🎉 Pesta
# en f73190c6
party-rules = <i>Siapa pun boleh ikut. Salahmu ditanggung sendiri: setelah { $misses } kali, kamu menunggu kata berikutnya. Huruf benar dapat 1 dan salah dikurangi 1, tetapi seluruh kata dapat { $points }, ditambah 1 untuk tiap huruf yang masih kosong.</i>
# en ae560183
party-waits = ⏱ Waktu berjalan sejak tebakan pertama.
# en a5b3d4d1
party-time = ⏱ Sisa kurang dari { $seconds } detik
# en 0cfae14e
party-last-word = Kata sebelumnya { $word }.
# en 53de804e
party-last-solved = { $name } menebak kata sebelumnya, { $word }.
# en 8915136e
party-solved = 🎉 { $name } berhasil! Jawabannya { $word }.
# en 113a77c3
party-time-up = ⌛ Waktu habis. Jawabannya { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Pestanya selesai. Seru!</b>
# en 54ca4630
party-fizzled = <b>Tidak ada yang menebak, jadi pestanya bubar.</b>
# en 6466beb9
party-stopped = <b>Pesta diakhiri lebih awal. Yang mengakhirinya tidak mendapat peringkat.</b>
# en 1d6c581c
party-too-late = Kata itu sudah lewat. Jawabannya { $word }.
# en 7c982a35
party-needs-group = Pesta hanya bisa di grup. Tambahkan aku ke grup, lalu kirim /party di sana.
# en f760eccc
party-not-yours = Hanya yang memulai pesta ini, atau admin, yang bisa mengakhirinya.
# en 2ed0cf69
party-sitting-out = Nyawamu habis, jadi istirahat dulu di kata ini. Kamu ikut lagi di kata berikutnya.
# en dde0dd56
party-ruled-out = Kata itu tidak cocok dengan huruf yang sudah ditebak, jadi nyawamu tidak berkurang.
# en 76c7c384
call = 🎉 Ada pesta di { $title }. Ayo ikut main!
# en 9bbbf881
call-last = Sudah lama kamu tidak datang, jadi ini ajakan terakhirku. Untuk mengaktifkannya lagi, ketuk “Ajak aku” setelah pesta.
# en ed2ab074
call-stopped = Aku tidak akan mengajakmu ke pesta grup itu lagi.
# en 5f3d6946
call-limit = Aku bisa mengajak paling banyak { $members } anggota per grup, dan mengajakmu ke paling banyak { $groups } grup.
# en 86a3111d
calls-on = 🔔 Aku akan mengajakmu di sini saat pesta dimulai, paling sering tiga jam sekali. Aku berhenti setelah { $limit } ajakan yang tidak kamu datangi. Ketuk grup untuk berhenti sekarang.
# en bdfb3cbd
calls-none = Aku tidak sedang mengajakmu ke pesta mana pun. Untuk mengaktifkannya, ketuk “Ajak aku” setelah pesta di grupmu.
# en 235ab23b
autoplay-now-posts-party = Tiap kiriman adalah pesta sepuluh kata, yang menunggu tebakan pertama.
# en 7349cf94
button-party-again = 🎉 Pesta lagi
# en ad127920
button-call-me = 🔔 Ajak aku ke pesta
# en d39e45c5
button-call-stop = Jangan ajak lagi
# en 025607a7
button-go-there = Ke pestanya
