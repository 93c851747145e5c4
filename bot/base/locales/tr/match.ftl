# en 032507d1
mode-match = Maç
# en 84fa6b71
match-lobby =
    <b>Maç</b> · { $fewest }–{ $most } oyuncu
    Sırayla oynanan { $rounds } tur. Bilirsen sıra sende kalır; yanılırsan ya da { $seconds } saniye geçerse sıra başkasına geçer.
# en 62080674
match-round = Tur { $round }/{ $rounds }
# en 361e31c0
match-turn = 👉 Sıra sende, { $name } ({ $seconds } sn)
# en 36084302
match-too-slow = { $name } süreyi aştı
# en e9cff10a
match-dropped = { $name } sırasını iki kez kaçırdı ve elendi
# en 0cf9f2e2
match-has-left = { $name } ayrıldı
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } bildi. Kelime: { $word }.
        [lost] Kimse bilemedi. Kelime: { $word }.
       *[other] Tur yarıda kaldı. Kelime: { $word }.
    }
# en 2a741fa5
match-podium = <b>Maç bitti</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (ayrıldı)
# en 580e8465
match-row-dropped = { $name } { $points } (sırasını kaçırdığı için elendi)
# en 55965dd8
match-cancelled = Maç iptal edildi.
# en 071d40aa
match-needs-group = Maç için grup gerekir. Beni bir gruba ekle ve orada /match gönder.
# en df69b6c7
match-not-started = Maç henüz başlamadı.
# en 1933008c
match-join-first = Önce “Katıl” düğmesine dokun.
# en 548b6fdf
match-wait-your-turn = Sıra sende değil.
# en 5084e61c
match-joined = Katıldın.
# en 86be753f
match-left = Ayrıldın.
# en 5bd57c7a
match-full = Maç dolu: en fazla { $limit } oyuncu.
# en 0dd20fa0
match-too-few = Maç için en az { $limit } oyuncu gerekir.
# en 96501328
match-exit-after-leaving = Artık bu maçta olmadığın için onu bitiremezsin.
# en 8212873e
button-join = Katıl
# en e823df80
button-leave = Ayrıl
# en 93681abf
button-start = ▶ Başlat
