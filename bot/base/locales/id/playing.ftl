# en ba560b7f
game-goes-on = Permainan berlanjut.
# en 1beb7e33
nothing-to-cancel = Aku tidak sedang menunggu teks darimu, dan tombol tidak berbuat apa-apa sebelum diketuk. Untuk mengakhiri permainan, kirim /exit{ $at }.
# en e7ff5214
exit-which = { $name }, katamu masih menunggu di sini. Apa yang mau kamu lakukan?
# en 4ea7d170
options-unknown = Tidak ada pilihan { $option }. Tambahkan yang mana saja dari ini setelah /{ $command }{ $at }:
# en 25c3f72b
options-no-level = Tema itu tidak punya kata level { $level }. Coba level lain, atau tanpa level.
# en f59a6f2c
options-categories = <b>Kategori:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Kesulitan:</b> { $choices }
# en 669c5802
options-languages = <b>Bahasa:</b> { $choices }
# en d044d370
options-variants = <b>Mode:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, kamu sedang diskors di sini, jadi itu tidak dihitung.
# en c639078e
forget-wait = Datamu masih kuhapus. Coba lagi beberapa detik lagi.
# en dd94c546
ask-again = Jawabanku menyebut seseorang yang sudah menghapus datanya. Silakan minta lagi.
# en 6966a57e
no-hints-here = Tidak ada bantuan di mode ini.
# en e4235bb5
cooling-down = Beri kesempatan yang lain: tunggu { $seconds } detik.
# en 5acaa59c
share-spent = Jatah nyawamu sudah habis, jadi istirahat dulu di kata ini selama yang lain bermain.
# en 1d21cd1d
on-the-bench = Kamu diskors oleh admin, jadi untuk sementara tidak bisa bermain di grup.
# en 9ee1d1d9
thrown-out = Kamu sudah tidak ada di grup itu.
# en 208efbcc
admins-only = Di sini hanya admin yang bisa melakukannya.
# en cea63b72
admins-only-there = Hanya admin grup itu yang bisa melakukannya.
# en 95536a15
could-not-check = Aku tidak bisa memeriksa siapa adminnya. Coba lagi sebentar lagi; akan lebih mudah kalau aku dijadikan admin grup.
# en 045838a8
could-not-check-member = Aku tidak bisa memeriksa apakah kamu ada di grup itu. Coba sebentar lagi; akan lebih mudah kalau aku dijadikan admin grup.
# en 3677231c
members-only = Itu hanya untuk anggota grup. Kalau kamu admin anonim di sana, jadikan aku admin supaya bisa melihatmu.
# en 0ec7effa
admin-unseen = Aku tidak melihatmu di antara para admin. Kalau kamu admin anonim, jadikan aku admin supaya bisa memeriksanya.
# en 41d7e195
cannot-post-there = Saat ini aku tidak bisa mengirim pesan di grup itu.
# en 5856ab2a
not-in-this-topic = Aku tidak bermain di topik ini.
# en 9c02952f
guess-usage = Tulis tebakanmu setelah perintahnya: /guess{ $at } a
# en e9132314
use-the-buttons = Admin anonim dan saluran bisa menebak dengan tombol.
# en aa8367b3
no-game = Sedang tidak ada permainan. Mulai dengan /play{ $at }.
# en 1ae287a7
no-game-but-aside = Tidak ada permainan yang berjalan, tetapi ada yang dijeda: lanjutkan dengan tombolnya di atas. Atau kirim /play.
# en d4a04cec
no-game-but-race = Yang ada hanya lomba, dan itu dimainkan di obrolan pribadi. Ikut lewat tombol di pesannya, atau akhiri dengan /race{ $at } stop.
# en a32ba971
game-is-aside = Permainan itu sedang dijeda. Lanjutkan dulu.
# en aca7e89b
already-playing = Sudah ada permainan yang berjalan.
# en 3a7e6ea9
exit-not-yours = Hanya yang memulai permainan ini, atau admin, yang bisa mengakhirinya. Setelah { $minutes } menit tanpa tebakan, siapa pun bisa.
# en cf4d34e3
exit-too-soon = Permainan itu sudah selesai, dan yang baru sudah dimulai. Untuk mengakhiri yang ini juga, tunggu beberapa detik.
# en 606e0b64
question-first = Jawab dulu pertanyaanku, atau kirim /cancel.
# en 4588e69f
question-gone = Pertanyaan itu sudah ditutup, jadi yang barusan kuabaikan.
# en 53b592f3
meant-for-last-game = Permainan itu sudah selesai. Kalau itu untuk yang baru, kirim lagi.
# en d615d63c
option-not-here = Pilihan “{ $option }” tidak berlaku di mode ini.
# en a57560fd
button-expired = Tombol itu sudah tidak berfungsi.
# en 55181f51
question-not-yours = Pertanyaan itu untuk orang lain.
# en 5f2b078c
word-reported = Terima kasih. Kata ini dan petunjuknya sudah kulaporkan ke pengelola bot.
# en 51e1c120
word-reported-already = Kamu sudah melaporkan kata ini.
# en 963dcda6
slow-down = Terlalu cepat buatku, jadi itu tidak dihitung. Tunggu beberapa detik.
# en 646af49d
button-resume = Lanjutkan
# en dc8a2bd1
button-switch = Menyerah dan mulai yang baru
# en 98fa3d66
button-withdraw-word = Tarik kataku
# en f135d104
button-end-game = Akhiri permainan ini
# en 15e15c6d
button-report-word = ⚑ Laporkan kata
# en 9baa996e
button-report-yes = Ya, laporkan
# en b1d1fe15
word-report-ask = Apakah { $word } atau petunjuknya salah atau tidak pantas? Aku bisa melaporkannya ke pengelola bot.
# en 59f615d6
word-report-again = Untuk melaporkan kata ini ke pengelola bot, ketuk sekali lagi.
