# en 2177ea9b
class-how = Untuk membuat kelas, kirim namanya: <code>/class 7B</code>. Kamu mendapat tautan untuk murid-muridmu, dan bisa memberi mereka PR dari /lists milikmu atau dari kursusku. Murid bergabung lewat tautan gurunya.
# en 51e4e02b
class-yours = <b>Kelasmu</b>
# en 71fcb8c2
class-size = { $count } murid
# en 577baa70
class-link =
    Murid cukup bergabung sekali, lewat tautan ini:
    { $link }
# en d17ededc
class-link-is-closed = Tautannya ditutup, jadi tidak ada lagi yang bisa bergabung.
# en 32cc2e42
class-is-archived = Kelas ini diarsipkan. Nilainya tetap ada, tetapi tidak ada yang bisa bergabung atau mengerjakan PR.
# en 8034ccc9
class-kept = Tiap PR dan nilainya kusimpan setahun setelah tenggatnya. Kelas yang setahun tanpa PR akan dihapus.
# en f81cf64c
class-gone = Kamu sudah tidak punya kelas itu. Kelasmu ada di /class.
# en 9fe1ff7d
class-limit = Kamu mengajar { $limit } kelas, dan itu batasnya. Hapus satu dulu.
# en 0b8f7b9c
class-renew-ask = Buat tautan baru? Yang lama tidak akan berfungsi lagi. Murid tetap di kelas, dan yang pernah kamu keluarkan bisa bergabung lewat tautan baru.
# en e8735841
class-delete-ask = Hapus kelas ini beserta semua PR dan nilainya, untuk semua guru dan murid? Ini tidak bisa dibatalkan.
# en c806c65e
class-deleted = Kelas sudah dihapus.
# en 80323eb6
class-teachers-link =
    Kirim tautan ini hanya ke guru yang satunya. Siapa pun yang pertama membukanya bisa melihat semua nama dan nilai, dan punya hak yang sama denganmu. Berlaku seminggu.
    { $link }
# en a294e6a1
class-new-teacher = { $name } sekarang mengajar kelas ini bersamamu.
# en 9bd5b38a
class-not-for-pupils = Tautan itu untuk guru, sedangkan kamu pernah menjadi murid di kelas itu.
# en 63137a66
class-link-closed = Tautan kelas itu sudah tidak berfungsi. Minta yang baru ke gurunya.
# en 880f5bd2
class-full = Kelas itu penuh: sudah ada { $limit } murid. Gurunya sudah kuberi tahu.
# en a6c9ec8c
class-full-teacher = Ada yang tidak bisa bergabung karena kelas ini sudah berisi { $limit } murid, dan itu batasnya. Keluarkan satu, atau buat kelas lain.
# en 2ee04c42
class-too-many = Kamu ikut { $limit } kelas, dan itu batasnya. Keluar dari salah satunya dulu di /class.
# en aad0cb49
class-too-many-teacher = Ada yang tidak bisa bergabung karena sudah ikut { $limit } kelas. Ia harus keluar dari salah satunya dulu.
# en 336f6e95
class-joined =
    🏫 Kamu sudah bergabung di { $name }. Guru: { $teachers }.
    Gurumu bisa melihat nama dan PR-mu, tetapi tidak permainanmu yang lain. Murid lain tidak bisa melihat keduanya. PR baru akan kukirim ke sini; di /class kamu bisa melihatnya, membisukan kelas, atau keluar.
# en 2ee44bbb
class-muted = Aku tidak akan mengirim apa pun untuk kelas ini. PR-nya tetap ada di /class.
# en 66b2134b
class-unmuted = Aku akan mengabarimu lagi kalau ada PR baru.
# en 9dc591ca
class-leave-ask = Keluar dari { $name }? Gurunya menyimpan nilaimu selama 90 hari, dan nilai itu tetap milikmu kalau kamu kembali.
# en 91efffc1
class-left = Kamu sudah keluar dari { $name }.
# en 56d94e3e
class-removed = Guru mengeluarkanmu dari { $name }.
# en 1f918de5
pupils-how = Ketuk seseorang untuk mengisi nama aslinya, atau mengeluarkannya.
# en f9cb69d6
pupil-name-ask = Kirim nama asli { $title }, paling banyak 40 huruf.
# en 54005bca
pupil-name-timed-out = Aku berhenti menunggu namanya.
# en f6e3bdd6
pupil-remove-ask = Keluarkan murid ini dan hapus nilainya? Ia tidak bisa bergabung lagi sampai kamu memperbarui tautan.
# en b6df9dc5
teacher-remove-ask = Keluarkan guru ini? Ia tidak akan bisa melihat kelas ini lagi.
# en e6c59d72
pupil-gone = Ia sudah tidak ada di kelas ini.
# en 99e592d4
assign-which-class = Untuk kelas yang mana?
# en 12836420
assign-what = Apa PR-nya? Pilih daftar, atau pilih bahasa untuk memakai kata-kata dari kursusnya.
# en 4c4e3bed
assign-words = { $name } · { $count } kata
# en 3113be20
assign-part = Isinya { $total } kata, sedangkan satu PR paling banyak { $limit }. Tugaskan lagi untuk kata-kata berikutnya.
# en 3f471af7
assign-rules = Nyawa: { $attempts }. Petunjuk: { $clues }. PR baru mengikuti /settings milikmu.
# en c43e1a06
assign-day = <b>Paling lambat akhir hari apa?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Atau pilih satu pelajaran saja dari tema ini, di bawah daftar hari.
# en b7acb515
assign-day-gone = Hari itu sudah lewat. Pilih lagi dari /class.
# en 44d68170
assign-limit = Satu kelas memuat paling banyak { $limit } PR. Unduh buku nilainya, lalu tarik beberapa PR lama.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ PR sudah dibuat. Murid menerimanya saat bergabung.
       *[other] ✅ PR sudah dibuat, dan murid-murid sedang kukabari.
    }
# en 70ef4e86
mode-homework = PR
# en b284b04b
homework-line = 📝 { $name } · { $count } kata · tenggat { $day }
# en bdf1aab8
homework-again = { $name } (kata tersulit)
# en 48d1485b
homework-new = Ada PR baru. Percobaan pertamamu yang dinilai.
# en 15902463
homework-moved = Tenggatnya berubah.
# en c6ce8ad2
homework-withdrawn = PR ini ditarik.
# en 7c8d3c66
homework-reminder = Tenggatnya besok.
# en 02145171
homework-study = <a href="{ $link }">Lihat kata-katanya dulu</a>
# en 9f07a6bb
homework-nothing = Belum ada yang perlu dikerjakan.
# en c76fc0ff
homework-none = Kelas ini belum pernah diberi PR.
# en 6aeda89b
homework-gone = PR itu sudah ditutup.
# en bc26af2d
homework-not-yours = PR itu bukan untukmu, atau bukan untukmu lagi. PR-mu ada di /class.
# en 8a59c579
homework-handed-in = Itu nilaimu, dan sudah sampai ke gurumu. Percobaan berikutnya hanya latihan.
# en f970a6c6
homework-handed-in-late = Itu nilaimu, dan sudah sampai ke gurumu dengan tanda terlambat. Percobaan berikutnya hanya latihan.
# en e848ace6
homework-finished = Selesai: { $count } dari { $total }
# en eb58f9b8
homework-withdraw-ask = Tarik PR ini? Nilainya akan dihapus, dan murid yang belum selesai akan diberi tahu.
# en 776456a4
mark-begun = sudah mulai
# en b005bbb7
mark-not-begun = belum mulai
# en ea894756
mark-late = terlambat
# en 71e456c2
mark-second-try = percobaan kedua
# en ff57a36a
mark-practised = 🔁 sudah latihan
# en 48cdf274
mark-not-reachable = 🚫 tidak bisa dihubungi
# en b5880b4b
mark-left = keluar dari kelas
# en d134f93c
book-marks = Nilai
# en 0a41558c
book-words = Kata
# en e964cdbc
book-mark-labels = Murid, Tenggat, Kata, Total, Dari, %, Terlambat, Catatan
# en 55132cbd
book-word-columns = Kata, Petunjuk, PR, Gagal, Dimainkan
# en a2c22d5c
forget-classes = Ini juga menghapus { $count } kelas yang tidak punya guru lain, beserta PR dan nilai semua muridnya.
# en 20a524dd
forget-homework = Di kelas yang punya guru lain, PR dari daftarmu ditutup, dan nilainya tetap ada.
# en ffdbff4c
button-assign = 📝 Beri PR
# en 829a0d8d
button-assign-again = 📝 Jadikan PR lagi
# en d93551f1
button-results = 📊 Hasil
# en 2ea50b8d
button-pupils = Murid
# en da30a2d4
button-mark-book = Buku nilai
# en 3aa5e3f5
button-today = Hari ini
# en 1c389d52
button-tomorrow = Besok
# en 24fd74f3
button-earlier = ‹ Sebelumnya
# en d68e3d6a
button-later = Berikutnya ›
# en 20e8271c
button-move-day = Ubah tenggat
# en 6efee060
button-withdraw-homework = Tarik PR
# en 3c1ae01f
button-homework = ▶ Kerjakan sekarang
# en 1f1fc062
button-close-link = Tutup tautan
# en a2f45230
button-open-link = Aktifkan tautan
# en 997fd75b
button-renew-link = Perbarui tautan
# en 6728e836
button-add-teacher = Tambah guru
# en 7d1e3022
button-archive = Arsipkan
# en f98452b7
button-unarchive = Pulihkan
# en f05fd9b3
button-delete-class = Hapus
# en ba0988ae
button-real-name = Nama asli
# en abeda2c7
button-remove-member = Keluarkan
# en 826cdbe7
button-mute = 🔕 Bisukan
# en f99b00d4
button-unmute = 🔔 Bunyikan
