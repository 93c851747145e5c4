# en 34244685
variant-evil = Licik
# en 8e77e381
category-names =
    { $name ->
        [animals] Hewan
        [body] Tubuh
        [clothing] Pakaian
        [countries] Negara
        [food] Makanan
        [home] Rumah
        [jobs] Profesi
        [music] Musik
        [nature] Alam
        [phrases] Ungkapan
        [programming] Pemrograman
        [school] Sekolah
        [sports] Olahraga
        [transport] Transportasi
        [list] Daftar
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Mudah
        [medium] Sedang
        [hard] Sulit
        [adaptive] Adaptif
       *[other] { $name }
    }
