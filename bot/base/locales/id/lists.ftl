# en e788e938
mode-study = Daftar
# en ece61d29
about-list = Pilih daftar yang dipakai oleh /play{ $at } daftar, atau kirim yang baru lewat obrolan pribadi.
# en 12fe586d
list-ask =
    Kirim daftar untuk { $title }: satu kata atau frasa per baris, boleh dengan petunjuk setelah titik koma.

    <i>pelangi; Lengkung warna-warni sesudah hujan
    gurun; Tanah yang sangat kering</i>

    Untuk daftar panjang, unggah file teks atau CSV, maksimal 1 MB dan 20.000 entri.
# en 42247d63
list-waiting = Aku menunggu daftar kata untuk { $title }. Kirim sebagai teks atau file lalu simpan, atau kirim /cancel.
# en 36b63b1d
list-not-saved-yet = Belum ada yang tersimpan sebelum kamu mengetuk “{ button-save }”.
# en 3a4b3edc
list-preview-adding = Akan ditambahkan ke { $name }: { $count } kata
# en 5ff54e28
list-heading = 📚 { $name } · { $count } kata
# en 2b03b9d8
list-save-first = Ketuk “{ button-save }” di bawah daftarnya, atau kirim /cancel.
# en c48adf0f
list-remove-ask = Hapus daftar obrolan ini yang berisi { $count } kata? Daftar itu tidak bisa dikembalikan.
# en 670b5db3
list-empty = Aku tidak menemukan kata yang bisa dimainkan.
# en 4dc7f60d
list-not-fetched = Aku tidak bisa mengunduh file itu.
# en 0c72220a
list-unchanged = Tidak ada yang berubah. Kirim daftar lain, atau /cancel.
# en 5c22dcb5
list-more-notes = … dan { $count } lagi.
# en 041127cc
list-timed-out = Aku berhenti menunggu daftarmu, dan tidak menyimpan apa pun. Kirim lagi kalau sudah siap.
# en bbff1289
list-withdrawn = { $name }, permintaanmu untuk mengirim daftar kata sudah kubatalkan.
# en fa584029
list-choose-columns = Bagaimana seharusnya awal daftar ini? Tiap tombol menampilkan kata, lalu petunjuknya.
# en b4fc7ba5
list-alphabets-fit = Hurufnya cocok dengan beberapa alfabet. Pilihanku { $alphabet }; yang lain ada di “{ button-list-alphabet }”: { $others }
# en b710fc7d
list-choose-alphabet = Daftar ini dimainkan dengan alfabet apa?
# en 837274d6
list-saved = Tersimpan: { list-heading }
# en 11886cf6
list-link =
    Siapa pun yang punya tautan ini bisa memainkannya sampai habis, dan hasil mereka bisa kamu lihat di /report:
    { $link }
# en a5250bb1
list-link-closed = Tautannya ditutup.
# en 3679a8b5
list-how = Semua daftarmu ada di /lists. Untuk memakai yang ini di grup, pilih “{ setting-list }” di /settings grup itu.
# en 8eb6c35c
list-in-group = Daftar ini sekarang dipakai di { $title }. Semua daftarmu ada di /lists.
# en ecf7056a
list-attached = 📚 { $name } sekarang menjadi daftar obrolan ini: /play{ $at } daftar. Pemiliknya bisa melihat siapa yang gagal di kata apa.
# en 8a40e2e2
list-detach-ask = Lepaskan { $name } ({ $count } kata) dari obrolan ini? Daftarnya tetap ada pada pemiliknya.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Hapus daftar ini beserta tautan dan hasilnya, di sini dan di semua grup? Ini tidak bisa dibatalkan.
# en 7e4cdfeb
list-which = Daftar yang mana? Tulis namanya setelah kata “daftar”:
# en 4468b8cc
list-ended = 📚 Itu kata terakhir di daftar ini. Permainan berikutnya mulai lagi dari awal.
# en e5880dfa
list-owner-sees = Pemilik daftar bisa melihat nama dan hasilmu. Hapus dengan /forgetme.
# en 401294b9
list-full = { $name }, { $list } sudah mencatat { $limit } pemain, dan itu batasnya. Kamu tetap bisa memainkannya, tetapi pemiliknya tidak akan melihat hasilmu.
# en 80d86f23
list-name-ask = Kirim nama baru untuk { $title }.
# en 4453e866
list-name-waiting = Aku menunggu nama baru untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
# en 1bbf30c2
list-name-timed-out = Aku berhenti menunggu nama baru daftar itu.
# en 87dfb7f6
lists-title = <b>Daftarmu</b>
# en b94c3d27
lists-none = Kamu belum punya daftar.
# en 989fe331
lists-how = Untuk membuatnya, kirim spreadsheet atau file teks, atau tempel tiga baris atau lebih: satu kata per baris, boleh dengan petunjuk.
# en 60e2a609
report-which = Daftar yang mana?
# en 7d35d6be
report-title = 📊 Laporan { $name }
# en b991ec4d
report-empty = Belum ada yang memainkannya.
# en f101d266
report-word = { $word } · { $failed } dari { $count } pemain gagal
# en 1d82c520
report-finished = Selesai ({ $count }): { $names }
# en 701b725b
report-begun = Belum selesai ({ $count }): { $names }
# en 8758f814
report-cut = File ini memuat paling banyak { $limit } hasil, jadi sebagian pemain tidak tercantum.
# en a1f49763
report-full = Daftar ini sudah mencatat { $limit } pemain, dan itu batasnya. Pemain baru tidak dicatat, dan akan diberi tahu. Untuk mereka, simpan lagi sebagai daftar baru.
# en 2a45267b
report-columns = Nama, Kata, Percobaan, Gagal, Bantuan
# en 9decf3c3
list-not-text = Itu bukan file teks atau spreadsheet yang bisa kubaca. Simpan sebagai .xlsx, CSV, atau teks biasa.
# en 5890f0a7
list-unknown-format = Itu halaman web, XML, atau data yang tidak bisa kubaca sebagai daftar. Simpan sebagai .xlsx, CSV, atau teks biasa.
# en d86c952f
list-unpacks-too-big = Setelah dibuka, spreadsheet itu melebihi { $megabytes } MB atau sejuta sel. Salin kata-katanya ke file baru.
# en dbbe044d
list-too-big = File itu melebihi batas { $megabytes } MB.
# en 1addeca5
list-too-long = Daftar itu melebihi batas { $limit } entri.
# en 2fdc826a
line-is-heading = Sepertinya itu judul.
# en cd361b96
line-in-other-alphabet = Tidak cocok dengan alfabet daftar ini, jadi dimainkan dengan alfabet lain ({ $language }).
# en cfa624fb
line-is-duplicate = Sama dengan baris { $line }.
# en 420ffba6
line-skipped = Baris { $line } dilewati: { $why }
# en 26b6770d
line-taken = Baris { $line } diambil: { $why }
# en 5d074707
line-without-clue = Baris { $line } diambil tanpa petunjuknya: { $why }
# en 5e57d22e
assumed-encoding = Kuanggap file itu memakai pengodean { $name }. Kalau huruf beraksennya tampak salah, simpan sebagai UTF-8.
# en 55071727
assumed-every-cell = Kuanggap tiap sel berisi kata, dan tidak ada yang berisi petunjuk.
# en 92250f4f
assumed-columns = Kuanggap kolom { $word } berisi kata, dan kolom { $clue } berisi petunjuknya.
# en 38b5fc6b
assumed-not-chinese = Aksara Tionghoa tidak bisa ditebak huruf demi huruf, jadi kata-katanya kuambil dari kolom lain. Ubah lewat “{ button-list-columns }”.
# en 7c636d8f
assumed-sheet = Aku membaca lembar “{ $name }”.
# en 2588e1be
list-sheet-unread = Aku tidak bisa membaca lembar “{ $name }”. { $why }
# en 56575978
lists-busy = Aku masih membaca daftar lain, jadi yang ini belum kuterima. Kirim lagi semenit lagi.
# en 669e7bf4
lists-in-a-group = Daftar dibuat di obrolan pribadi denganku. Admin memilih daftar untuk obrolan ini lewat “{ setting-list }” di /settings{ $at }.
# en fb7ac446
list-none-here = Daftar itu tidak ada di sini. Kirim daftar lewat obrolan pribadi, atau pilih “{ setting-list }” di /settings{ $at }.
# en 6984b1bd
list-limit = Kamu punya { $limit } daftar, dan itu batasnya. Hapus satu di /lists, lalu simpan yang ini.
# en b02f9cd3
list-paste-too-long = Teks itu melebihi batas { $limit } karakter. Kirim sebagai file.
# en edf2c0c8
list-superseded = Daftar itu sudah digantikan yang lebih baru. Pakai tombol di bawah daftar yang baru.
# en 5dc6a340
list-gone = Daftar itu sudah tidak ada.
# en 6b24a0f2
list-closed = Pemilik daftar itu sudah menutup tautannya.
# en 24c37c7d
list-deleted = Daftar sudah dihapus.
# en 65e3a382
setting-list = Daftar sendiri
# en 612678f0
see-below = Lihat pesanku di bawah.
# en 9d6326b0
button-back = ‹ Kembali
# en 1a743e3c
button-save = Simpan
# en eacf4662
button-list-update = Perbarui { $name }
# en 16489ce8
button-list-other = Cara lain…
# en 2e820605
button-list-edit = ✏️ Edit kata
# en 84597250
button-undo = ↩ Urungkan
# en ad30d6d0
button-list-swap = ⇄ Tukar
# en c1731eb8
button-list-columns = Kolom…
# en 01385709
button-list-alphabet = Alfabet…
# en 37515f34
button-list-notes = Baris terlewat
# en d080ce4e
button-list-every-cell = Tiap sel adalah kata
# en 087e6aa2
button-list-no-clues = { $word } (tanpa petunjuk)
# en 0902666c
button-list-report = Laporan
# en 3f716b40
button-list-action =
    { $name ->
        [add] Tambah kata
        [rename] Ganti nama
        [download] Unduh
        [close] Tutup tautan
        [open] Aktifkan tautan
        [delete] Hapus
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Ubah kata
        [remove] Hapus kata
        [clue] Tambah petunjuk
        [reclue] Ubah petunjuk
        [unclue] Hapus petunjuk
       *[other] { $name }
    }
# en 464dc721
list-doubt = Daftar ini bisa kubaca dengan beberapa cara. Mana yang benar? Tiap tombol menampilkan kata, lalu petunjuknya.
# en 202f9a53
list-bad-date = Sel { $cell } berisi tanggal di luar rentang. Perbaiki, atau format sebagai teks.
# en 5c1d6be8
list-no-such-part = Lembar, baris, atau kolom itu tidak ada di daftar ini.
# en b2c8e8b8
line-is-no-entry = Itu bukan entri daftar ini.
# en e400c124
line-is-hidden = Baris itu disembunyikan di lembarnya.
# en c6cbd24b
line-has-alternatives = Ada beberapa pilihan, dan kuambil yang pertama.
# en b7603153
line-and-more = (Dan { $count } lagi yang serupa.)
# en e9eec80c
list-is-like = Sepertinya ini versi baru dari daftarmu { $name }. Kalau diperbarui, tautan dan hasilnya tetap ada; “{ button-save }” membuat daftar lain.
# en e4dbfe51
list-is-same = Daftarmu { $name } sudah berisi persis kata-kata ini.
# en 66feaf53
list-look-again = Daftar itu sudah berubah. Coba lihat lagi, ya.
# en a01bba74
list-removal-ask = Ini akan menghapus { $count } kata dari daftar. Lanjutkan?
# en 40c64f43
list-saved-already = Sudah tersimpan.
# en b1c52520
list-no-change = Tidak ada yang berubah.
# en e2aac577
list-undo-late = Itu bukan lagi perubahan terakhir, jadi tidak kuurungkan.
# en 26886e55
list-last-word = Daftar harus berisi minimal satu kata. Kalau tidak diperlukan lagi, hapus daftarnya.
# en a9fa92e6
list-worn-out = Satu daftar dibatasi total { $limit } kata, termasuk yang sudah dihapus. Simpan kata-kata ini sebagai daftar baru.
# en 255a43c7
list-tap-a-word = Ketuk kata untuk mengubah atau menghapusnya.
# en c9fde244
words-changed = { $count } diubah
# en c9db6549
words-added = { $count } ditambahkan
# en 27bf9ef6
words-removed = { $count } dihapus
# en 83750941
word-ask = Kirim ejaan yang benar untuk { $title }. Hasilnya tetap tersimpan.
# en 989f2cc0
word-waiting = Aku menunggu ejaan yang benar untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
# en d977dc37
word-clue-ask = Kirim petunjuk untuk { $title }.
# en 87498245
word-clue-waiting = Aku menunggu petunjuk untuk { $title }. Kirim sebagai teks, atau kirim /cancel.
# en e46b03a3
word-timed-out = Aku berhenti menunggu, dan katanya tetap seperti semula.
# en 1916eed2
word-is-there = Kata itu sudah ada di daftar.
# en 3fbbaf5d
word-gone = Kata itu sudah tidak ada di daftar.
# en 583d251c
word-remove-ask = Hapus { $word }? Kata ini juga akan hilang dari laporan dan latihan semua pemain.
# en 5368c08f
word-mended = ✏️ Pemilik daftar sudah memperbaiki kata ini, jadi kita mulai lagi dari awal.
# en f1fae65d
words-alphabet = alfabet: { $name }
# en e899c09d
word-loses-clue = { $word } kehilangan petunjuknya
# en ebf4937e
list-has-them = Semua kata ini sudah ada di daftar.
# en c94be6f3
list-borrows-clues = { $count } kata belum punya petunjuk, jadi kupakai petunjukku.
# en ba94fd69
list-translated = Terjemahan ({ $language }) sebagai petunjuk: { $count } dari { $total }.
# en 6d5a1f1f
list-translate-into = Petunjuknya mau dalam bahasa apa?
# en 11646f5f
button-list-translate = Terjemahan jadi petunjuk
# en e983a469
button-list-translate-other = Terjemahkan ke bahasa lain
# en 25615507
button-list-no-borrow = Biarkan tanpa petunjuk
# en 8eaf1244
button-list-borrow = Tambah petunjuk dari bot
