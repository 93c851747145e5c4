# en 032507d1
mode-match = Pertandingan
# en 84fa6b71
match-lobby =
    <b>Pertandingan</b> · { $fewest } sampai { $most } pemain
    { $rounds } babak, main bergiliran. Kalau benar, giliranmu berlanjut; kalau salah atau lewat { $seconds } detik, giliran berpindah.
# en 62080674
match-round = Babak { $round } dari { $rounds }
# en 361e31c0
match-turn = 👉 Giliranmu, { $name } ({ $seconds } dtk)
# en 36084302
match-too-slow = { $name } kehabisan waktu
# en e9cff10a
match-dropped = { $name } melewatkan dua giliran dan gugur
# en 0cf9f2e2
match-has-left = { $name } keluar
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } berhasil menebaknya. Jawabannya { $word }.
        [lost] Tidak ada yang berhasil menebak. Jawabannya { $word }.
       *[other] Babak ini dihentikan. Jawabannya { $word }.
    }
# en 2a741fa5
match-podium = <b>Pertandingan selesai</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (keluar)
# en 580e8465
match-row-dropped = { $name } { $points } (gugur karena melewatkan giliran)
# en 55965dd8
match-cancelled = Pertandingan dibatalkan.
# en 071d40aa
match-needs-group = Pertandingan hanya bisa di grup. Tambahkan aku ke grup, lalu kirim /match di sana.
# en df69b6c7
match-not-started = Pertandingan belum dimulai.
# en 1933008c
match-join-first = Ketuk “{ button-join }” dulu.
# en 548b6fdf
match-wait-your-turn = Belum giliranmu.
# en 5084e61c
match-joined = Kamu sudah bergabung.
# en 86be753f
match-left = Kamu sudah keluar.
# en 5bd57c7a
match-full = Pertandingan sudah penuh: paling banyak { $limit } pemain.
# en 0dd20fa0
match-too-few = Pertandingan butuh paling sedikit { $limit } pemain.
# en 96501328
match-exit-after-leaving = Kamu sudah tidak ikut pertandingan ini, jadi tidak bisa mengakhirinya.
# en 8212873e
button-join = Gabung
# en e823df80
button-leave = Keluar
# en 93681abf
button-start = ▶ Mulai
