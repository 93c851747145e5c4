# en 7debec24
about-podium = Jika dalam seminggu ada tiga permainan atau lebih, aku mengumumkan tiga pemain terbaiknya pada Senin pagi, tanpa suara.
# en 1dc32345
about-reset = Hapus semua skor di obrolan ini? Ini tidak bisa dibatalkan.
# en f752ae3c
results-title-own = <b>Hasilmu</b>
# en e24c199e
results-title-chat = <b>Papan skor</b>
# en f9c7b78f
results-title-global = <b>Papan global</b>
# en 32271bba
global-rules = <i>Hanya memuat pemain yang bergabung. Permainan dihitung jika memakai kata bawaan, 6 nyawa, tanpa memilih tema, dan tanpa petunjuk sejak awal.</i>
# en dc03a0ce
card-caption = Statistik { $name } di obrolan ini
# en dc53fd34
results-empty-chat = Belum ada yang mendapat skor. Mulai permainan dengan /play{ $at }.
# en 75ba4406
results-empty-last-week = Minggu lalu tidak ada yang mendapat skor.
# en 047d1267
champions-none = Belum ada juara. Pemilik poin terbanyak saat satu minggu berakhir akan memakai 👑.
# en e18d13ef
champion-row = Pekan { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Podium minggu lalu</b>
# en 4d2d5a5a
podium-new-week = Minggu baru sudah dimulai, dan mahkota siap diperebutkan.
# en 34307b4b
results-empty-global = Dari pemain yang bergabung, belum ada yang permainannya dihitung untuk periode ini.
# en db640f57
results-own =
    Menang: { $wins }
    Kalah: { $losses }
    Rasio menang: { $rate }%
    Menang beruntun: { $streak } (rekor { $best })
# en b1cabf86
results-points = Poin: { $points }
# en f6e389fe
column-points = Poin
# en 89945469
column-wins = M
# en c5f2e31f
column-losses = K
# en a1add7f3
global-joined = Namamu sekarang tampil di papan global.
# en 2532ca01
global-joined-unscored = Kamu sudah bergabung. Namamu akan tampil setelah kamu menyelesaikan permainan yang dihitung.
# en 365c6b01
global-left = Namamu disembunyikan dari papan global.
# en 34807555
card-empty = Selesaikan satu permainan di sini dulu.
# en 1e76bfeb
card-games = Permainan
# en 41bcd466
card-rate = Rasio menang
# en e4f7cc06
card-points = Poin
# en 9d7612ea
card-rating = Rating
# en 76e2d989
card-provisional = Rating (sementara)
# en 2bb4201c
card-streak = Beruntun
# en 5f2d59b0
card-best = Rekor beruntun
# en 3f5221a6
card-misses = Permainan menurut jumlah salah
# en a89f3c06
card-lost = Kalah
# en c5e19f2b
setting-podium = Podium mingguan
# en 801eddd2
setting-reset = Kosongkan papan skor
# en a24139ba
scores-erased = Skor sudah dihapus.
# en dc199582
scores-being-erased = Skor sedang dihapus. Perlu beberapa detik.
# en c207b889
button-global = 🌍 Global
# en 1146aeac
button-chat = Obrolan ini
# en f7995a75
button-global-join = Tampilkan aku
# en 772a3751
button-global-leave = Sembunyikan aku
# en 2450375b
button-card = 📊 Statistikku
# en 1930c6b8
period-names =
    { $name ->
        [day] Hari ini
        [week] Minggu ini
        [month] Bulan ini
        [all] Semua
        [last-week] Minggu lalu
        [champions] Para juara
       *[other] { $name }
    }
# en 1a200a74
column-player = Pemain
# en ca907297
button-periods = Periode lain…
