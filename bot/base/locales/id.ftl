# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>Hangman</b>
    Aku memikirkan satu kata, dan kamu menebaknya huruf demi huruf sebelum gambarnya selesai.

    Tambahkan aku ke grup untuk main bareng teman. Selengkapnya ada di /help.
welcome-group =
    Halo! Ayo main tebak kata <b>Hangman</b>.
    /play{ $at } memulai permainan untuk semua, dan dengan /secret{ $at } salah satu dari kalian memilih katanya.
help-private =
    <b>Cara bermain</b>
    Ketuk atau ketik satu huruf, atau ketik seluruh katanya. Tiap tebakan salah mengurangi satu nyawa.
help-private-play = mulai atau lanjutkan; coba <code>/play hewan sulit</code> atau <code>/play licik</code>
help-private-daily = kata hari ini
help-private-duel = lima kata melawan teman
help-private-secret = tantang teman
help-private-hint = bantuan seharga satu nyawa
help-private-review = seberapa bagus permainanmu
help-private-practice = ulangi kata yang gagal kamu tebak
help-private-lists = kata-katamu sendiri
help-private-results = skor
help-private-settings = bahasa dan lainnya
help-private-exit = menyerah
help-private-forgetme = hapus datamu
help-add-me = Tambahkan aku ke grup untuk main bersama.
help-group-only = Perintah ini untuk grup. Perintah untuk obrolan ini ada di /help.
help-group =
    <b>Cara bermain</b>
    Semua menebak kata yang sama. Ketuk satu huruf, atau balas pesan papannya. Tiap tebakan salah mengurangi satu nyawa.
help-group-play = mulai atau lanjutkan
help-group-secret = pasang kata
help-group-match = main bergiliran
help-group-race = kata yang sama, masing-masing di obrolan pribadi
help-group-daily = kata hari ini
help-group-guess = tebak
help-group-hint = minta bantuan
help-group-review = ulasan pelatih
help-group-results = skor
help-group-settings = untuk admin
help-group-autoplay = permainan yang mulai sendiri (admin)
help-group-timezone = zona waktu obrolan (admin)
help-group-bench = skors pemain (admin)
help-group-unbench = cabut skorsnya (admin)
help-group-exit = akhiri permainan
unknown-command = Aku tidak kenal perintah itu. Semua perintah ada di /help.
language-kept = Di sini aku akan memakai bahasa { $language }, seperti pemain pertama. Admin bisa mengubahnya.

## The board

mode-classic = Tebak kata
mode-auto = { mode-classic }
mode-secret = Kata rahasia
mode-evil = 😈 Licik
mode-daily = Kata harian
mode-challenge = Tantangan
mode-match = Pertandingan
mode-race = Lomba
mode-duel = Duel
mode-study = { category-list }
mode-practice = Latihan
evil-warning = Aku belum menetapkan katanya. Setelah tiap tebakan, aku menyimpan kelompok kata terbesar yang cocok dengan papan.
board-letters = { $count } huruf
board-setter = Dipasang oleh { $name }
board-list = Dari { $name }
board-clue = Petunjuk: { $clue }
look-it-up = Lihat artinya di Wiktionary
how-to-private = <i>Ketuk atau ketik satu huruf, atau ketik seluruh katanya.</i>
how-to-group = <i>Ketuk atau ketik satu huruf. Tahu katanya? Balas papan ini.</i>
how-to-privacy = <i>Ketuk satu huruf, balas papan ini, atau pakai</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } salah menebak { $guess }
        [1] { $name } menemukan { $guess }
       *[other] { $name } menemukan { $guess } ×{ $count }
    }
how-to-buttons = <i>Ketuk satu huruf, atau pakai</i> /guess{ $at }
news-clue-hint = { $name } membuka petunjuk
news-letter-hint = { $name } memakai bantuan: { $guess }
credit-found = menemukan { $guesses }
credit-missed = salah menebak { $guesses }
credit-hints = memakai { $count } bantuan
credit-setter = mengalahkan grup
credit-others = dan { $count } lainnya
quitter-loses =
    { $audience ->
        [group] { $name } menyerah setelah memakai nyawa, jadi dihitung kalah.
       *[solo] Kamu menyerah setelah memakai nyawa, jadi dihitung kalah.
    }
ending-withdrawn = Permainan ini batal: pemasang katanya menarik kata itu.
ending-benched = Permainan ini batal: pemasang katanya diskors oleh admin.
ending-thrown-out = Permainan ini batal: pemasang katanya sudah tidak ada di grup.
ending-unplayed = ⌛ Tidak ada yang memainkan kata ini, jadi katanya tetap rahasia.
points = { $points } poin
aside-solo = ⏸ Permainan ini kujeda. Kirim /play untuk melanjutkannya.
aside-other = ⏸ { $title }: permainan ini kujeda.
aside-timed = Waktunya tetap berjalan.
progress-complete = 🏆 { $category }: semua { $total } kata sudah kamu temukan!
progress-category = { $category }: { $found } dari { $total } ditemukan
progress-best = 🔥 { $streak } kali menang beruntun, rekor terbaikmu!
progress-streak = 🔥 { $streak } kali menang beruntun. Rekormu { $best }.
progress-to-beat = Rekor yang harus dipecahkan: { $best } kali menang beruntun.
progress-wins = { $games ->
        [1] Kemenangan pertamamu!
       *[other] Kamu sudah menang { $wins } kali dari { $games } permainan.
    }

## Secret words

secret-invitation = { $name }, kirim katamu lewat obrolan pribadi. Tombol ini khusus untukmu, selama { $minutes } menit.
secret-exposed = Kata yang diketik di sini tidak kupakai, karena semua bisa melihatnya. Pilih kata lain, ya.
secret-needs-person = Aku tidak bisa mengirim pesan pribadi ke admin anonim atau saluran. Kirim /secret{ $at } dengan akunmu sendiri.
secret-ask =
    Kirim kata atau frasa untuk { $title }. Untuk petunjuk, tambahkan baris kedua:

    <i>es krim
    Paling enak saat hari panas</i>
secret-would-replace = Katamu, { $word }, masih menunggu di sana. Kata baru akan menggantikannya.
secret-waiting = Aku menunggu katamu untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
secret-started = Sip! Permainan sudah dimulai di { $title }.
secret-queued =
    { $ahead ->
        [0] Sip! Sedang ada permainan di { $title }, jadi katamu dimainkan sesudahnya.
       *[other] Sip! Sedang ada permainan di { $title }, dan ada { $ahead } kata yang antre sebelum katamu.
    }
secret-replaced = Kata ini menggantikan { $word }, di urutan yang sama.
secret-language = Kata ini dimainkan dalam bahasa { $language }, dan itu tertulis di papan.
secret-unknown = Kata ini tidak ada di kamusku, jadi periksa ejaannya. Tetap dimainkan seperti biasa, tetapi kamu tidak mendapat poin.
secret-queue-full = Sudah ada { $limit } kata yang antre di sana, dan itu batasnya. Tiap permainan mengurangi satu.
secret-taken-back = Kamu sudah menarik { $word }. Kata itu tidak akan dimainkan.
secret-superseded = Kamu sudah mengganti { $word } dengan kata yang baru.
secret-over =
    { $outcome ->
        [won] 🎉 { $title } berhasil menebak katamu, { $word }.
        [lost] 💀 Katamu, { $word }, mengalahkan { $title }.
       *[other] Permainan dengan katamu, { $word }, di { $title } berakhir lebih awal.
    }
secret-dropped = Katamu, { $word }, tidak akan dimainkan. { $why }
secret-unplayed = Tidak ada yang memainkan katamu, { $word }, sampai waktunya habis. Aku belum memperlihatkannya, jadi bisa kamu pasang lagi.
secret-withdrawn = { $name }, permintaanmu untuk memasang kata sudah kubatalkan.
secret-withdrawn-here = { $name } sudah menarik kata yang dipasangnya.
game-goes-on = Permainan berlanjut.
secret-timed-out = Aku berhenti menunggu katamu. Kirim /secret lagi kalau sudah siap.
word-taken-already = Katamu sudah kuterima, jadi yang barusan kuabaikan.
how-to-add-clue = Kalau itu petunjuk, ketuk “{ button-add-clue }” lalu kirim lagi.
how-to-withdraw = Untuk menarik katanya, ketuk “{ button-withdraw }”.
secret-clue-ask = Kirim petunjuk untuk katamu.
secret-clue-waiting = Aku menunggu petunjukmu. Kirim sebagai teks, atau kirim /cancel.
secret-clue-timed-out = Aku berhenti menunggu petunjukmu.
clue-added = Katamu sekarang punya petunjuk.
try-again = Coba lagi, atau kirim /cancel.
invitation-expired = Tautan itu sudah kedaluwarsa atau sudah dipakai. Minta yang baru di grup.
invitation-not-yours = Tautan itu untuk orang lain. Minta tautanmu sendiri di grup.
question-cancelled = Dibatalkan.
nothing-to-cancel = Aku tidak sedang menunggu teks darimu, dan tombol tidak berbuat apa-apa sebelum diketuk. Untuk mengakhiri permainan, kirim /exit{ $at }.
guess-again = Kalau itu tebakan untuk permainanmu, kirim lagi.
exit-again = Untuk menyerah, kirim /exit sekali lagi.
exit-which = { $name }, katamu masih menunggu di sini. Apa yang mau kamu lakukan?

## Challenges

challenge-ask = Kirim satu kata atau frasa, nanti kubuatkan tautan untuk teman-temanmu. Untuk petunjuk, tambahkan baris kedua.
challenge-waiting = Aku menunggu kata untuk tantanganmu. Kirim sebagai teks, atau kirim /cancel.
challenge-link =
    Bisa tebak kata pilihanku? { $link }

    <i>Teruskan pesan ini. Tiap teman boleh mencoba sekali dalam waktu seminggu, dan hasilnya akan kukabarkan.</i>
challenge-report =
    { $outcome ->
        [won] { $name } berhasil menebak katamu, { $word }.
        [lost] Katamu, { $word }, mengalahkan { $name }.
       *[other] { $name } menyerah menebak katamu, { $word }.
    }
challenge-from = { $name } sudah memainkan katamu, dan balas menantang.
challenge-sent = Sudah kukirim juga ke { $name }.
challenge-not-sent = Yang ini tidak bisa kusampaikan ke { $name }, jadi teruskan sendiri, ya.
challenge-limit = Kamu punya { $limit } tantangan aktif, dan itu batasnya. Masing-masing berlaku seminggu.
challenge-timed-out = Aku berhenti menunggu katamu. Kirim /secret lagi kalau sudah siap.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak = Beruntun: { $days } hari
daily-done = Jatahmu hari ini sudah terpakai. Kata harian hadir setiap tengah malam ({ $zone }).
daily-one-try = Jatahnya sekali sehari untuk semua bahasa, dan jatah hari ini dalam bahasa { $language }.
daily-nobody = Di sini belum ada yang menyelesaikannya.
reminder = 🔔 Kata hari ini sudah menunggumu.
reminder-last = Sudah seminggu tanpa jawaban, jadi ini pengingat terakhirku. Aktifkan lagi lewat /settings.
reminder-zone = Jam-jam ini menurut zona { $zone }. Ubah dengan /timezone.

## Matches

match-lobby =
    <b>Pertandingan</b> · { $fewest } sampai { $most } pemain
    { $rounds } babak, main bergiliran. Kalau benar, giliranmu berlanjut; kalau salah atau lewat { $seconds } detik, giliran berpindah.
match-round = Babak { $round } dari { $rounds }
match-turn = 👉 Giliranmu, { $name } ({ $seconds } dtk)
match-too-slow = { $name } kehabisan waktu
match-dropped = { $name } melewatkan dua giliran dan gugur
match-has-left = { $name } keluar
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } berhasil menebaknya. Jawabannya { $word }.
        [lost] Tidak ada yang berhasil menebak. Jawabannya { $word }.
       *[other] Babak ini dihentikan. Jawabannya { $word }.
    }
match-podium = <b>Pertandingan selesai</b>
match-row-left = { $name } { $points } (keluar)
match-row-dropped = { $name } { $points } (gugur karena melewatkan giliran)
match-cancelled = Pertandingan dibatalkan.
match-needs-group = Pertandingan hanya bisa di grup. Tambahkan aku ke grup, lalu kirim /match di sana.

## Races and duels

run-progress = Kata ke-{ $number } dari { $total }
run-paused = Masih ada { $count } kata. Lanjutkan kalau sudah siap.
run-figures = { $solved } tertebak · { $misses } salah
run-words = Kata-katanya: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Semua mendapat { $count } kata yang sama di obrolan pribadi, dengan { $attempts } nyawa per kata. Pemenangnya yang paling banyak menebak kata, lalu yang paling sedikit salah, lalu yang tercepat.
race-until = ⏱ { $length }, sampai { $time }
race-nobody-yet = Belum ada yang ikut.
race-running = Sudah ada lomba yang berlangsung.
race-wait = Kamu sudah selesai. Peringkatmu akan kukabarkan saat lomba berakhir.
race-over = 🏁 <b>Lomba selesai</b>
race-forfeited = { $name } mengakhiri lomba sebelum hasilnya pasti, jadi tidak mendapat peringkat.
race-unplayed = 🏁 Lomba berakhir sebelum ada yang menyelesaikan satu kata pun.
race-place = Lomba selesai. Peringkatmu: <b>{ $place }</b> dari { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Aku menantangmu berduel! { $link }
duel-forward = <i>Teruskan pesan ini. Teman pertama yang membukanya menjadi lawanmu.</i>
duel-rules = <i>Kalian berdua memainkan { $count } kata yang sama, paling lambat { $time }. Pemenangnya yang paling banyak menebak kata, lalu yang paling sedikit salah.</i>
duel-entered = ⚔️ Lawanmu { $name }.
duel-rematch = ⚔️ { $name } mengajak duel ulang.
duel-wait = Hasil kalian berdua akan kutunjukkan setelah { $name } selesai.
duel-won = 🏆 Kamu menang duel melawan { $name }!
duel-lost = ⚔️ { $name } memenangkan duel.
duel-drawn = 🤝 Duelmu dengan { $name } berakhir seri.
duel-tally = Semua duel kalian: kamu { $wins }, { $name } { $losses }, seri { $draws }
duel-unfought = ⚔️ Duel ini tidak ada hasilnya: salah satu pihak tidak bermain atau mundur.

## Inline mode

inline-message = Ayo main <b>Hangman</b>! Siapa pun di sini boleh menebak.

## The coach

review-title = <b>Ulasan</b> · { $word }
review-unknown = Kata itu tidak ada di kamusku, jadi aku tidak punya angka yang bisa dipercaya.
review-legend = <i>Untuk tiap tebakan: jumlah kata di kamusku yang masih cocok, peluang benarnya, dan huruf terbaik saat itu.</i>
review-skill =
    { $audience ->
        [group] Keahlian: tebakan grup mencapai { $percent }% dari peluang terbaik yang ada.
       *[solo] Keahlian: tebakanmu mencapai { $percent }% dari peluang terbaik yang ada.
    }
review-luck-good =
    { $audience ->
        [group] Grup ini beruntung: tebakan benarnya { $hits } di atas perkiraan.
       *[solo] Kamu beruntung: tebakan benarmu { $hits } di atas perkiraan.
    }
review-luck-bad =
    { $audience ->
        [group] Grup ini kurang beruntung: tebakan benarnya { $hits } di bawah perkiraan.
       *[solo] Kamu kurang beruntung: tebakan benarmu { $hits } di bawah perkiraan.
    }
review-luck-even = Keberuntungan tidak banyak berperan.
review-luck-unfair = Keberuntungan tidak berperan: aku terus mengelak.

## Options of /play

options-unknown = Tidak ada pilihan { $option }. Tambahkan yang mana saja dari ini setelah /{ $command }{ $at }:
options-categories = <b>Kategori:</b> { $choices }
options-difficulties = <b>Kesulitan:</b> { $choices }
options-languages = <b>Bahasa:</b> { $choices }
options-variants = <b>Mode:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Pengaturan</b>
    Perubahan berlaku mulai permainan berikutnya.
about-language = Bahasa pesan-pesanku, sekaligus bahasa kata yang ditebak, kecuali kamu memilih bahasa lain untuk itu.
about-word-language = Bahasa untuk kata yang ditebak saja, cocok untuk belajar bahasa. Pesan-pesanku tidak berubah.
about-clues = Kapan petunjuk kata muncul. Biasanya harganya satu nyawa, tetapi di permainan mudah dan daftarmu sendiri petunjuk tampil sejak awal.
about-attempts = Berapa kali salah sampai kalah.
about-difficulty = Seberapa sulit katanya ditebak. Adaptif mengikuti hasilmu, dengan sasaran tiga kali menang dari empat permainan.
about-category = Tema kata-katanya.
about-strict-accents = Jika aktif, huruf beraksen punya tombol sendiri dan tidak ikut terbuka oleh huruf biasa.
about-starters = Siapa yang boleh memulai permainan.
about-setters = Siapa yang boleh memasang kata rahasia.
about-typed-guesses = Jika nonaktif, hanya tombol dan /guess{ $at } yang dihitung.
about-cool-down = Setelah dua orang menebak, yang baru saja salah atau memakai bantuan harus menunggu 5 detik.
about-fair-share = Satu pemain boleh memakai separuh nyawa dalam satu permainan. Setelah itu ia menunggu selama yang lain masih bermain.
about-clean-words = Jika aktif, aku menolak kata rahasia atau petunjuk yang berisi hinaan atau kata kotor, dan tidak menampilkan tebakan seperti itu.
about-time-zone = Hari, minggu, dan bulan di obrolan ini mengikutinya, begitu juga kata harian.
about-autoplay = Aku mengirim permainan ke sini tanpa suara: tiap beberapa jam dari 9:00 sampai 21:00, atau sekali sehari. Untuk jam lain, kirim <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Papan berarti satu kata untuk seluruh grup. Lomba berarti lima kata yang dimainkan masing-masing di obrolan pribadi.
about-reminder = Pada jam ini aku mengingatkanmu tentang kata harian, tanpa suara, kecuali kamu sudah memainkannya. Aku berhenti setelah seminggu tanpa jawaban.
about-podium = Jika dalam seminggu ada tiga permainan atau lebih, aku mengumumkan tiga pemain terbaiknya pada Senin pagi, tanpa suara.
about-topics = Tempat permainan boleh dimulai. Untuk memilih topik, buka /settings{ $at } di topik itu.
about-list = Pilih daftar yang dipakai oleh /play{ $at } daftar, atau kirim yang baru lewat obrolan pribadi.
about-reset = Hapus semua skor di obrolan ini? Ini tidak bisa dibatalkan.
list-ask =
    Kirim daftar untuk { $title }: satu kata atau frasa per baris, boleh dengan petunjuk setelah titik koma.

    <i>pelangi; Lengkung warna-warni sesudah hujan
    gurun; Tanah yang sangat kering</i>

    Untuk daftar panjang, unggah file teks atau CSV, maksimal 1 MB dan 20.000 entri.
list-or-choose = Atau pilih salah satu daftarmu:
list-waiting = Aku menunggu daftar kata untuk { $title }. Kirim sebagai teks atau file lalu simpan, atau kirim /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Belum ada yang tersimpan sebelum kamu mengetuk “{ button-save }”.
list-preview-adding = Akan ditambahkan ke { $name }: { $count } kata · { $alphabet }
list-heading = 📚 { $name } · { $count } kata
list-save-first = Ketuk “{ button-save }” di bawah daftarnya, atau kirim /cancel.
list-remove-ask = Hapus daftar obrolan ini yang berisi { $count } kata? Daftar itu tidak bisa dikembalikan.
list-empty = Aku tidak menemukan kata yang bisa dimainkan.
list-not-fetched = Aku tidak bisa mengunduh file itu.
list-unchanged = Tidak ada yang berubah. Kirim daftar lain, atau /cancel.
list-more-notes = … dan { $count } lagi.
list-timed-out = Aku berhenti menunggu daftarmu, dan tidak menyimpan apa pun. Kirim lagi kalau sudah siap.
list-withdrawn = { $name }, permintaanmu untuk mengirim daftar kata sudah kubatalkan.
list-choose-columns = Mana kolom kata, dan mana kolom petunjuknya?
list-choose-alphabet = Daftar ini dimainkan dengan alfabet apa?
list-saved = Tersimpan: { list-heading }
list-link =
    Siapa pun yang punya tautan ini bisa memainkannya sampai habis, dan hasil mereka bisa kamu lihat di /report:
    { $link }
list-link-closed = Tautannya ditutup.
list-how = Semua daftarmu ada di /lists. Untuk memakai yang ini di grup, pilih “{ setting-list }” di /settings grup itu.
list-in-group = Daftar ini sekarang dipakai di { $title }. Semua daftarmu ada di /lists.
list-attached = 📚 { $name } sekarang menjadi daftar obrolan ini: /play{ $at } daftar. Pemiliknya bisa melihat siapa yang gagal di kata apa.
list-detach-ask = Lepaskan { $name } ({ $count } kata) dari obrolan ini? Daftarnya tetap ada pada pemiliknya.
list-delete-ask =
    { list-heading }
    Hapus daftar ini beserta tautan dan hasilnya, di sini dan di semua grup? Ini tidak bisa dibatalkan.
list-which = Daftar yang mana? Tulis namanya setelah kata “daftar”:
list-ended = 📚 Itu kata terakhir di daftar ini. Permainan berikutnya mulai lagi dari awal.
list-owner-sees = Pemilik daftar bisa melihat nama dan hasilmu. Hapus dengan /forgetme.
list-full = { $name }, { $list } sudah mencatat { $limit } pemain, dan itu batasnya. Kamu tetap bisa memainkannya, tetapi pemiliknya tidak akan melihat hasilmu.
list-name-ask = Kirim nama baru untuk { $title }.
list-name-waiting = Aku menunggu nama baru untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
list-name-timed-out = Aku berhenti menunggu nama baru daftar itu.
lists-title = <b>Daftarmu</b>
lists-none = Kamu belum punya daftar.
lists-how = Untuk membuatnya, kirim spreadsheet atau file teks, atau tempel tiga baris atau lebih: satu kata per baris, boleh dengan petunjuk.

## Learning

alone-summary = Kamu berhasil menebak <b>{ $solved }</b> dari { $total }.
alone-missed = Yang tidak tertebak:
practice-changed = Sebagian kata ini hilang bersama daftarnya. Kirim /practice untuk melatih sisanya.
practice-empty = Belum ada yang perlu dilatih. Kata yang gagal kamu tebak, atau kamu tebak dengan bantuan, akan muncul lagi di sini.
practice-next = Belum ada yang perlu diulang sekarang. Kata berikutnya: { $when }.
report-which = Daftar yang mana?
report-title = 📊 Laporan { $name }
report-empty = Belum ada yang memainkannya.
report-word = { $word } · gagal { $failed } dari { $tries }
report-finished = Selesai ({ $count }): { $names }
report-begun = Belum selesai ({ $count }): { $names }
report-cut = Laporan memuat paling banyak { $limit } hasil, jadi sebagian pemain tidak tercantum.
report-full = Daftar ini sudah mencatat { $limit } pemain, dan itu batasnya. Pemain baru tidak dicatat, dan akan diberi tahu. Untuk mereka, simpan lagi sebagai daftar baru.

## Time zones and auto-play

time-zone-is = Zona waktu: <b>{ $zone }</b>, di sana sekarang pukul { $time }.
time-zone-how = Sebutkan kota besar atau selisih waktu: <code>/timezone{ $at } Jakarta</code>, <code>/timezone{ $at } UTC+8</code>. Dengan nama kota, waktu musim panas juga diikuti, jika ada.
time-zone-unknown = Aku tidak kenal zona waktu bernama { $name }, jadi tidak ada yang berubah.
time-zone-several = Nama itu cocok dengan beberapa zona waktu. Yang mana zonamu?
time-zone-near = Maksudmu yang ini?
autoplay-off = Main otomatis nonaktif.
autoplay-every =
    { $hours ->
        [1] Main otomatis: satu permainan tiap jam dari 9:00 sampai 21:00 ({ $zone }).
       *[other] Main otomatis: satu permainan tiap { $hours } jam dari 9:00 sampai 21:00 ({ $zone }).
    }
autoplay-daily = Main otomatis: satu permainan tiap hari pukul { $time } ({ $zone }).
autoplay-next = Berikutnya pukul { $time }.
autoplay-options = Pilihan kata: { $options }
autoplay-now-posts-race = Tiap permainan berupa lomba, terbuka sampai lomba berikutnya.
autoplay-elsewhere = Ini diatur untuk topik lain. Pilih lagi untuk memindahkannya ke sini.
autoplay-is-paused = Sedang dijeda sampai ada yang bermain.
autoplay-no-topic = Topiknya bukan lagi tempat bermain, jadi tidak ada yang dikirim.
time-zone-is-utc = Untuk memakai waktu setempat, kirim /timezone{ $at }.
autoplay-has-paused = Tiga permainan terakhirku tidak ada yang memainkan, jadi main otomatis dijeda. Akan aktif lagi begitu ada yang bermain.
autoplay-has-no-words = Kata-kata untuk main otomatis sudah tidak ada, jadi main otomatis dinonaktifkan. Admin bisa mengaturnya lagi dengan /autoplay{ $at }.
autoplay-usage =
    Aku bisa mengirim permainan tiap 1, 3, atau 6 jam, atau sekali sehari:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Siapa yang diskors { $term ->
        [hour] selama satu jam
        [day] selama sehari
       *[open] sampai admin mencabutnya
    }? Ia tidak akan bisa menebak, memulai permainan, atau memasang kata di sini.
bench-done =
    { $term ->
        [hour] { $name } diskors selama satu jam.
        [day] { $name } diskors selama sehari.
       *[open] { $name } diskors sampai admin mengirim /unbench{ $at }.
    }
bench-reminder = { $name }, kamu sedang diskors di sini, jadi itu tidak dihitung.
unbench-choose = Siapa yang boleh main lagi?
unbench-done = { $name } boleh main lagi.
unbench-needless = { $name } tidak sedang diskors.
scores-choose = Skor siapa yang mau dihapus? Aku akan bertanya dulu.
scores-remove-ask = Hapus semua poin, kemenangan, dan gelar { $name } di obrolan ini? Ini tidak bisa dibatalkan.
scores-removed = Skor { $name } di obrolan ini sudah kuhapus.
scores-none = { $name } tidak punya skor di obrolan ini.

## Erasing a player's data

forget-ask = { $name }, hapus namamu, skormu di semua obrolan, permainanmu, dan kata-kata yang pernah kamu pasang? Ini tidak bisa dibatalkan.
forget-done = Selesai. Datamu sudah kuhapus.
forget-under-way = Datamu sedang kuhapus. Nanti kukabari kalau sudah selesai.
forget-wait = Datamu masih kuhapus. Coba lagi beberapa detik lagi.
ask-again = Jawabanku menyebut seseorang yang sudah menghapus datanya. Silakan minta lagi.
forget-failed = Maaf, terjadi kesalahan, dan belum semua datamu kuhapus. Kirim /forgetme lagi, ya.
forget-cancelled = Tidak ada yang dihapus.

## Results

results-title-own = <b>Hasilmu</b>
results-title-chat = <b>Papan skor</b>
results-title-global = <b>Papan global</b>
global-rules = <i>Hanya memuat pemain yang bergabung, dan hanya menghitung kata bawaan dengan 6 nyawa.</i>
card-caption = Statistik { $name } di obrolan ini
results-empty-chat = Belum ada yang mendapat skor. Mulai permainan dengan /play{ $at }.
results-empty-last-week = Minggu lalu tidak ada yang mendapat skor.
champions-none = Belum ada juara. Pemilik poin terbanyak saat satu minggu berakhir akan memakai 👑.
champion-row = Pekan { $monday }: { $name } · { $points }
podium-title = <b>Podium minggu lalu</b>
podium-new-week = Minggu baru sudah dimulai, dan mahkota siap diperebutkan.
results-empty-global = Dari pemain yang bergabung, belum ada yang permainannya dihitung untuk periode ini.

### Plain text

## Guesses and endings

board-missed = Salah: { $guesses }
board-attempts = Sisa nyawa: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Tidak ada { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Ini petunjuknya
toast-letter-hint = 💡 Ada huruf { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Kalian menang! Jawabannya { $word }.
       *[solo] 🎉 Kamu menang! Jawabannya { $word }.
    }
ending-lost = 💀 Yah, kalah. Jawabannya { $word }.
ending-given-up = Permainan diakhiri. Jawabannya { $word }.
ending-expired = ⌛ Waktu permainan habis. Jawabannya { $word }.
results-own =
    Menang: { $wins }
    Kalah: { $losses }
    Rasio menang: { $rate }%
    Menang beruntun: { $streak } (rekor { $best })
results-points = Poin: { $points }
rating = Rating: { $rating }
rating-provisional = Rating: { $rating }, sementara
column-points = Poin
column-wins = M
column-losses = K
column-player = Pemain
column-you = Kamu
column-guess = Coba
column-words = Kata
column-chance = Kans
column-best = Ideal
report-columns = Nama, Kata, Percobaan, Gagal, Bantuan

## Modes and results

challenge-share = Bisa tebak kata pilihanku?
challenge-expired = Tantangan itu sudah kedaluwarsa.
challenge-own = Itu katamu sendiri. Kirim tautannya ke teman.
challenge-tried = Kamu sudah mencoba kata itu.
daily-title = Hangman harian { $day }
match-not-started = Pertandingan belum dimulai.
match-join-first = Ketuk “{ button-join }” dulu.
match-wait-your-turn = Belum giliranmu.
match-joined = Kamu sudah bergabung.
match-left = Kamu sudah keluar.
match-full = Pertandingan sudah penuh: paling banyak { $limit } pemain.
match-too-few = Pertandingan butuh paling sedikit { $limit } pemain.
match-exit-after-leaving = Kamu sudah tidak ikut pertandingan ini, jadi tidak bisa mengakhirinya.
run-over = Itu sudah berakhir, jadi tautan dan tombolnya tidak berfungsi lagi.
run-done = Kamu sudah mencoba kata-kata itu.
race-full = Lomba itu sudah penuh: paling banyak { $limit } pemain.
race-length = Lama lomba antara satu menit dan satu hari: /race{ $at } 30m, /race{ $at } 1h, atau /race{ $at } 1d (m = menit, h = jam, d = hari).
race-none = Sedang tidak ada lomba di sini.
race-not-yours = Hanya yang memulai lomba ini, atau admin, yang bisa mengakhirinya.
race-end-by-button = Aku tidak tahu apakah admin anonim ikut lomba. Silakan pakai tombol ini.
race-needs-group = Lomba hanya bisa di grup. Untuk melawan satu teman, kirim /duel.
duel-needs-private = Duel dimulai di obrolan pribadi denganku. Di sini ada /race{ $at } untuk semua.
duel-share = Lima kata hangman, kamu lawan aku?
duel-taken = Duel itu sudah diambil orang lain. Mulai duelmu sendiri dengan /duel.
duel-limit = Kamu punya { $limit } duel aktif, dan itu batasnya. Masing-masing berlaku tiga hari.
duel-rival-gone = Lawan itu sudah tidak bermain. Buat tautan untuk lawan lain dengan /duel.
reminder-on = Aku akan mengingatkanmu pukul { $time } ({ $zone }).
reminder-off = Pengingat nonaktif.
inline-title = Hangman
inline-description = Main di obrolan ini, pakai tombol
review-nothing = Belum ada permainan selesai yang tebakannya bisa diulas.
review-not-now = Ulasan baru tersedia setelah permainan selesai.
no-hints-here = Tidak ada bantuan di mode ini.
period-day = Hari ini
period-week = Minggu ini
period-month = Bulan ini
period-all = Semua
period-last-week = Minggu lalu
period-champions = Para juara
global-joined = Namamu sekarang tampil di papan global.
global-joined-unscored = Kamu sudah bergabung. Namamu akan tampil setelah kamu menyelesaikan permainan yang dihitung.
global-left = Namamu disembunyikan dari papan global.
card-empty = Selesaikan satu permainan di sini dulu.
card-games = Permainan
card-rate = Rasio menang
card-points = Poin
card-rating = Rating
card-provisional = Rating (sementara)
card-streak = Beruntun
card-best = Rekor beruntun
card-misses = Permainan menurut jumlah salah
card-lost = Kalah

## Refusals

refused-game-over = Permainan itu sudah selesai.
refused-repeated-letter = { $letter } sudah ditebak.
refused-repeated-word = Kata itu sudah ditebak.
refused-not-in-alphabet =
    { $kind ->
        [accent] Tanda aksen saja bukan huruf. Ketik bersama hurufnya.
        [invisible] Ada karakter tak terlihat di situ. Ketik ulang, jangan ditempel.
       *[visible] “{ $character }” tidak ada di alfabet permainan ini ({ $language }).
    }
refused-wrong-keyboard = “{ $character }” itu dari alfabet lain. Ganti bahasa keyboard ke { $language }, atau pakai tombol.
refused-ligature = { $character } dimainkan sebagai dua huruf: { $letters }.
refused-wrong-length = Tebak satu huruf, atau seluruh kata yang panjangnya { $letters } huruf.
refused-hint-on-last-attempt = Tidak ada bantuan saat nyawa tinggal satu.
refused-hint-for-last-letter = Tidak ada bantuan untuk huruf terakhir.
refused-secret-too-short = Kata harus berisi paling sedikit { $limit } huruf.
refused-secret-too-long = Panjangnya { $length } karakter, sedangkan batasnya { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Ada tanda aksen yang tidak cocok dengan huruf sebelumnya.
        [invisible] Ada karakter tak terlihat di situ. Ketik ulang, jangan ditempel.
       *[visible] “{ $character }” tidak bisa dimainkan. Pakai hanya huruf, spasi, tanda hubung, dan apostrof.
    }
refused-secret-unknown-letter = Huruf “{ $character }” belum ada di alfabet mana pun yang kukenal.
refused-secret-unknown-script = “{ $character }” berasal dari aksara yang belum bisa kumainkan ({ $script }).
refused-secret-mixed-alphabets = “{ $character }” dan huruf-huruf lainnya bukan dari alfabet yang sama.
refused-clue-too-long = Petunjuknya { $length } karakter, sedangkan batasnya { $limit }.
refused-clue-gives-word-away = Petunjuknya memuat jawabannya.
refused-list-not-text = Itu bukan file teks atau spreadsheet yang bisa kubaca. Simpan sebagai .xlsx, CSV, atau teks biasa.
refused-list-unknown-format = Itu halaman web, XML, atau data yang tidak bisa kubaca sebagai daftar. Simpan sebagai .xlsx, CSV, atau teks biasa.
refused-list-unpacks-too-big = Setelah dibuka, spreadsheet itu melebihi { $megabytes } MB atau sejuta sel. Salin kata-katanya ke file baru.
refused-list-unknown-encoding = Aku tidak mengenali pengodean file itu. Simpan sebagai UTF-8.
refused-list-too-big = File itu melebihi batas { $megabytes } MB.
refused-list-too-long = Daftar itu melebihi batas { $limit } entri.
refused-line-is-heading = Sepertinya itu judul.
refused-line-in-other-alphabet = Tidak cocok dengan alfabet daftar ini, jadi dimainkan dengan alfabet lain ({ $language }).
refused-line-is-duplicate = Sama dengan baris { $line }.
line-skipped = Baris { $line } dilewati: { $why }
line-taken = Baris { $line } diambil: { $why }
line-without-clue = Baris { $line } diambil tanpa petunjuknya: { $why }
assumed-encoding = Kuanggap file itu memakai pengodean { $name }. Kalau huruf beraksennya tampak salah, simpan sebagai UTF-8.
assumed-every-cell = Kuanggap tiap sel berisi kata, dan tidak ada yang berisi petunjuk.
assumed-spaces = Kuanggap kata-katanya dipisahkan spasi.
assumed-hyphen = Kuanggap tanda hubung di tiap baris memisahkan kata dari petunjuknya.
assumed-columns = Kuanggap kolom { $word } berisi kata, dan kolom { $clue } berisi petunjuknya.
assumed-first-sheet = Aku hanya membaca lembar pertama ({ $name }).
cooling-down = Beri kesempatan yang lain: tunggu { $seconds } detik.
share-spent = Jatah nyawamu sudah habis, jadi istirahat dulu di kata ini selama yang lain bermain.
on-the-bench = Kamu diskors oleh admin, jadi untuk sementara tidak bisa bermain di grup.
thrown-out = Kamu sudah tidak ada di grup itu.
not-clean =
    { $part ->
        [clue] Grup itu meminta kata yang sopan, sedangkan petunjuknya memuat kata kasar.
       *[word] Grup itu meminta kata yang sopan, sedangkan kirimanmu memuat kata kasar.
    }
groups-only = Perintah itu untuk admin grup. Kirim di grupnya.
private-only = Perintah itu untuk obrolan pribadi denganku. Kirim di sana, ya.
bench-needs-person = Pesan itu dari bot, saluran, atau admin anonim. Kirim /bench{ $at } saja untuk melihat daftar pemain.
bench-usage = Setelah /bench{ $at } tulis 1h (sejam), 1d (sehari), atau forever (tanpa batas). Kalau kosong, berarti sehari.
bench-not-admins = Admin tidak bisa diskors.
bench-no-players = Belum ada yang bermain di sini. Untuk menskors seseorang, balas pesannya dengan /bench{ $at }.
bench-is-empty = Tidak ada yang sedang diskors.
admins-only = Di sini hanya admin yang bisa melakukannya.
admins-only-there = Hanya admin grup itu yang bisa melakukannya.
could-not-check = Aku tidak bisa memeriksa siapa adminnya. Coba lagi sebentar lagi; akan lebih mudah kalau aku dijadikan admin grup.
could-not-check-member = Aku tidak bisa memeriksa apakah kamu ada di grup itu. Coba sebentar lagi; akan lebih mudah kalau aku dijadikan admin grup.
members-only = Itu hanya untuk anggota grup. Kalau kamu admin anonim di sana, jadikan aku admin supaya bisa melihatmu.
admin-unseen = Aku tidak melihatmu di antara para admin. Kalau kamu admin anonim, jadikan aku admin supaya bisa memeriksanya.
secrets-are-off = Kata rahasia dinonaktifkan di grup itu.
cannot-post-there = Saat ini aku tidak bisa mengirim pesan di grup itu.
secret-gone = Kata itu sudah tidak ada di antrean dan tidak sedang dimainkan.
no-word-of-yours = Kamu tidak punya kata itu di antrean sini.
secret-already-playing = Kata itu sudah mulai dimainkan. Kirim /exit di grup untuk mengakhirinya.
not-in-this-topic = Aku tidak bermain di topik ini.
guess-usage = Tulis tebakanmu setelah perintahnya: /guess{ $at } a
use-the-buttons = Admin anonim dan saluran bisa menebak dengan tombol.
setter-cannot-guess = Kamu yang memasang kata ini, jadi tidak boleh menebak.
no-game = Sedang tidak ada permainan. Mulai dengan /play{ $at }.
no-game-but-aside = Tidak ada permainan yang berjalan, tetapi ada yang dijeda: lanjutkan dengan tombolnya di atas. Atau kirim /play.
no-game-but-race = Yang ada hanya lomba, dan itu dimainkan di obrolan pribadi. Ikut lewat tombol di pesannya, atau akhiri dengan /race{ $at } stop.
game-is-aside = Permainan itu sedang dijeda. Lanjutkan dulu.
already-playing = Sudah ada permainan yang berjalan.
exit-not-yours = Hanya yang memulai permainan ini, atau admin, yang bisa mengakhirinya. Setelah { $minutes } menit tanpa tebakan, siapa pun bisa.
exit-not-mine = Permainan yang kumulai hanya bisa diakhiri admin, kecuali sudah dimainkan lalu ditinggal { $minutes } menit.
exit-too-soon = Permainan itu sudah selesai, dan yang baru sudah dimulai. Untuk mengakhiri yang ini juga, tunggu beberapa detik.
question-first = Jawab dulu pertanyaanku, atau kirim /cancel.
question-gone = Pertanyaan itu sudah ditutup, jadi yang barusan kuabaikan.
board-not-out = Itu masuk sebelum papan baru muncul, jadi tidak dihitung.
meant-for-last-game = Permainan itu sudah selesai. Kalau itu untuk yang baru, kirim lagi.
cannot-take-that = Aku bisa menerima huruf, kata, daftar kata, dan perintah yang ada di /help.
option-not-here = Pilihan “{ $option }” tidak berlaku di mode ini.
button-expired = Tombol itu sudah tidak berfungsi.
forget-needs-person = Kirim /forgetme{ $at } dengan akunmu sendiri.
question-not-yours = Pertanyaan itu untuk orang lain.
toast-fault = Terjadi kesalahan. Coba lagi, ya.
message-fault = Maaf, terjadi kesalahan di pihakku, jadi yang tadi tidak diproses. Coba lagi, ya. Kalau terus terjadi, /exit{ $at } membereskan apa pun yang macet di sini.
damaged-game = Data satu permainan di sini rusak di pihakku, jadi permainannya terpaksa kubatalkan. Maaf! Mulai yang baru dengan /play{ $at }.
damaged-run = Data sebuah lomba atau rangkaian kata lain rusak di pihakku, jadi permainannya batal. Maaf!
damaged-runner = Data kemajuanmu dalam lomba atau rangkaian kata lain rusak di pihakku, jadi kamu tidak bisa melanjutkannya. Maaf! Yang sudah tertebak tetap dihitung.
damaged-settings = Sebagian pengaturan obrolan ini rusak di pihakku dan kembali ke bawaan. Maaf! Tolong periksa /settings{ $at }.
damaged-question = Aku lupa tadi sedang menanyakan apa. Maaf! Mulai lagi dari awal, ya.
word-reported = Terima kasih. Kata ini dan petunjuknya sudah kulaporkan ke pengelola bot.
word-reported-already = Kamu sudah melaporkan kata ini.
banned =
    { $who ->
        [chat] Pengelola bot telah memblokir obrolan ini. Aku hanya akan menjawab /forgetme{ $at }.
       *[player] Pengelola bot telah memblokirmu. Aku hanya akan menjawab /forgetme{ $at }.
    }
lists-busy = Aku masih membaca daftar lain, jadi yang ini belum kuterima. Kirim lagi semenit lagi.
lists-in-a-group = Daftar dibuat di obrolan pribadi denganku. Admin memilih daftar untuk obrolan ini lewat “{ setting-list }” di /settings{ $at }.
list-none-here = Daftar itu tidak ada di sini. Kirim daftar lewat obrolan pribadi, atau pilih “{ setting-list }” di /settings{ $at }.
list-limit = Kamu punya { $limit } daftar, dan itu batasnya. Hapus satu di /lists, lalu simpan yang ini.
list-paste-too-long = Teks itu melebihi batas { $limit } karakter. Kirim sebagai file.
list-superseded = Daftar itu sudah digantikan yang lebih baru. Pakai tombol di bawah daftar yang baru.
list-gone = Daftar itu sudah tidak ada.
list-closed = Pemilik daftar itu sudah menutup tautannya.
list-deleted = Daftar sudah dihapus.
slow-down = Terlalu cepat buatku, jadi itu tidak dihitung. Tunggu beberapa detik.

## Names. A category, a difficulty or a mode that /play takes is one word, which players type.

category-animals = Hewan
category-body = Tubuh
category-clothing = Pakaian
category-countries = Negara
category-food = Makanan
category-home = Rumah
category-jobs = Profesi
category-music = Musik
category-nature = Alam
category-phrases = Ungkapan
category-programming = Pemrograman
category-school = Sekolah
category-sports = Olahraga
category-transport = Transportasi
category-list = Daftar
difficulty-easy = Mudah
difficulty-medium = Sedang
difficulty-hard = Sulit
difficulty-adaptive = Adaptif
variant-evil = Licik
setting-language = Bahasa
setting-word-language = Bahasa kata
setting-clues = Petunjuk
setting-attempts = Nyawa
setting-difficulty = Kesulitan
setting-category = Kategori
setting-strict-accents = Bedakan aksen
setting-starters = Yang boleh memulai
setting-setters = Pemasang kata
setting-typed-guesses = Tebakan ketik
setting-cool-down = Waktu tunggu
setting-fair-share = Jatah adil
setting-clean-words = Kata sopan
setting-time-zone = Zona waktu
setting-autoplay = Main otomatis
setting-autoplay-posts = Kiriman
setting-reminder = Pengingat harian
setting-podium = Podium mingguan
setting-topics = Topik
setting-list = Daftar sendiri
setting-reset = Kosongkan papan skor
section-words = Kata
section-rules = Aturan
section-conduct = Izin
section-time = Jadwal
choice-any = Bebas
choice-same = Sama
choice-on = Aktif
choice-off = Nonaktif
choice-everyone = Semua orang
choice-admins = Admin
choice-nobody = Tak seorang pun
choice-none = Tidak ada
choice-all-topics = Semua
choice-add-topic = Tambah topik ini
choice-only-topic = Hanya topik ini
choice-remove-topic = Keluarkan topik ini
choice-send-list = Kirim daftar
choice-own-list = Dari daftarku…
choice-remove-list = Hapus daftar
choice-reset = Ya, hapus skor
choice-with-autoplay = Ikut main otomatis
clues-usual = Seperti biasa
clues-shown = Ditampilkan
clues-hint = Bayar satu nyawa
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Tiap { $hours } jam
autoplay-posts-board = Papan
autoplay-posts-race = Lomba
settings-saved = Tersimpan
done = Selesai
label-and-value = { $label }: { $value }
see-below = Lihat pesanku di bawah.
scores-erased = Skor sudah dihapus.
scores-being-erased = Skor sedang dihapus. Perlu beberapa detik.

## Buttons and the command menu

button-play = ▶ Main
button-again = ▶ Main lagi
button-hint = 💡 Bantuan
button-review = 🎓 Ulasan
button-resume = Lanjutkan
button-continue = ▶ Lanjut
button-retry = ▶ Ulangi yang gagal
button-race = 🏁 Ikut lomba
button-race-end = Akhiri sekarang
button-rematch = ⚔️ Duel ulang
button-send-back = Tantang balik
button-reminder = 🔔 Ingatkan aku
button-reminder-stop = Matikan pengingat
button-switch = Menyerah dan mulai yang baru
button-share = Bagikan
button-daily = Mainkan kata hari ini
button-join = Gabung
button-leave = Keluar
button-start = ▶ Mulai
button-global = 🌍 Global
button-chat = Obrolan ini
button-global-join = Tampilkan aku
button-global-leave = Sembunyikan aku
button-card = 📊 Statistikku
button-forget = Hapus dataku
button-keep = Jangan hapus
button-back = ‹ Kembali
button-all-commands = Semua perintah
button-add-clue = Tambah petunjuk
button-withdraw = Tarik kata
button-withdraw-word = Tarik kataku
button-end-game = Akhiri permainan ini
button-save = Simpan
button-list-replace = Ganti “{ $name }”
button-list-swap = ⇄ Tukar
button-list-columns = Kolom…
button-list-alphabet = Alfabet…
button-list-notes = Baris terlewat
button-list-every-cell = Tiap sel adalah kata
button-list-no-clues = { $word } (tanpa petunjuk)
button-list-report = Laporan
button-list-add = Tambah kata
button-list-rename = Ganti nama
button-list-download = Unduh
button-list-close = Tutup tautan
button-list-open = Aktifkan tautan
button-list-delete = Hapus
button-cancel = Batal
button-bench-hour = Satu jam
button-bench-day = Sehari
button-bench-open = Tanpa batas
button-unbench = Cabut skors
button-remove-scores = Hapus skor…
button-remove-their-scores = Ya, hapus
button-secret = 🔒 { $name }: pasang kata
command-play = Mulai permainan, atau tampilkan lagi papannya
command-secret = Pasang kata untuk ditebak orang lain
command-guess = Tebak satu huruf atau seluruh kata
command-hint = Tukar satu nyawa dengan petunjuk atau huruf
command-settings = Bahasa, kesulitan, dan lainnya
command-autoplay = Permainan yang mulai sendiri
command-timezone = Atur zona waktu obrolan ini
command-bench = Skors pemain di sini
command-unbench = Izinkan pemain bermain lagi
command-daily = Kata hari ini, sama untuk semua
command-match = Tiga babak, main bergiliran
command-race = Lima kata yang sama untuk semua, di obrolan pribadi
command-duel = Lima kata melawan teman
command-review = Lihat seberapa bagus permainan terakhir
command-practice = Ulangi kata yang gagal kamu tebak
command-lists = Daftar katamu sendiri
command-report = Hasil orang lain di daftarmu
command-results = Tampilkan skor
command-exit = Akhiri permainan
command-forgetme = Hapus dataku
command-help = Cara bermain

## Terminal

terminal-play = main
terminal-results = hasil
terminal-exit = keluar
terminal-hint = bantuan
terminal-menu = Ketik "main" untuk mulai bermain, "hasil" untuk melihat skor, atau "keluar" untuk berhenti:
terminal-unknown = Itu tidak ada di pilihan.
terminal-guess = Tebakanmu (atau "bantuan"):
terminal-secret = Kata rahasia (tidak akan ditampilkan):
