# en 34244685
variant-evil = Licik
# en 2de8c7f8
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
        [actions] Tindakan
        [art] Seni
        [city] Kota
        [colors] Warna
        [drinks] Minuman
        [family] Keluarga
        [feelings] Perasaan
        [games] Permainan
        [health] Kesehatan
        [kitchen] Dapur
        [numbers] Angka
        [people] Orang
        [plants] Tumbuhan
        [qualities] Sifat
        [science] Sains
        [shopping] Belanja
        [technology] Teknologi
        [time] Waktu
        [tools] Perkakas
        [travel] Wisata
        [weather] Cuaca
        [work] Kerja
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
