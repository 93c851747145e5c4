# en 19c7b1ab
review-title = <b>Ulasan</b> · { $word }
# en 97943716
review-unknown = Kata itu tidak ada di kamusku, jadi aku tidak punya angka yang bisa dipercaya.
# en f4af4e80
review-legend = <i>Untuk tiap tebakan: jumlah kata di kamusku yang masih cocok, peluang benarnya, dan huruf terbaik saat itu.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Keahlian: tebakan grup mencapai { $percent }% dari peluang terbaik yang ada.
       *[solo] Keahlian: tebakanmu mencapai { $percent }% dari peluang terbaik yang ada.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Grup ini beruntung: tebakan benarnya { $hits } di atas perkiraan.
       *[solo] Kamu beruntung: tebakan benarmu { $hits } di atas perkiraan.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Grup ini kurang beruntung: tebakan benarnya { $hits } di bawah perkiraan.
       *[solo] Kamu kurang beruntung: tebakan benarmu { $hits } di bawah perkiraan.
    }
# en d813236d
review-luck-even = Keberuntungan tidak banyak berperan.
# en c01d3faa
review-luck-unfair = Keberuntungan tidak berperan: aku terus mengelak.
# en 1c4ba0b0
column-guess = Coba
# en 42467f2c
column-words = Kata
# en e5c1467c
column-chance = Kans
# en 7984f377
column-best = Ideal
# en d12cae85
review-nothing = Belum ada permainan selesai yang tebakannya bisa diulas.
# en 89cb35bc
review-not-now = Ulasan baru tersedia setelah permainan selesai.
