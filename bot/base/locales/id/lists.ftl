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
# en 3d54d756
list-preview =
    { list-heading } · { $alphabet }
    Belum ada yang tersimpan sebelum kamu mengetuk “{ button-save }”.
# en 3885087c
list-preview-adding = Akan ditambahkan ke { $name }: { $count } kata · { $alphabet }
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
# en c328f4e9
list-choose-columns = Mana kolom kata, dan mana kolom petunjuknya?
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
# en ee0adc69
report-word = { $word } · gagal { $failed } dari { $tries }
# en 1d82c520
report-finished = Selesai ({ $count }): { $names }
# en 701b725b
report-begun = Belum selesai ({ $count }): { $names }
# en b0c609e6
report-cut = Laporan memuat paling banyak { $limit } hasil, jadi sebagian pemain tidak tercantum.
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
# en 3f7f28aa
assumed-spaces = Kuanggap kata-katanya dipisahkan spasi.
# en 181f872e
assumed-hyphen = Kuanggap tanda hubung di tiap baris memisahkan kata dari petunjuknya.
# en 92250f4f
assumed-columns = Kuanggap kolom { $word } berisi kata, dan kolom { $clue } berisi petunjuknya.
# en dc6062f2
assumed-first-sheet = Aku hanya membaca lembar pertama ({ $name }).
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
# en 92810dd8
button-list-replace = Ganti “{ $name }”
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
