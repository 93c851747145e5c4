# en 34244685
variant-evil = Kurnaz
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Hayvanlar
        [body] Vücut
        [clothing] Giyim
        [countries] Ülkeler
        [food] Yiyecekler
        [home] Ev
        [jobs] Meslekler
        [music] Müzik
        [nature] Doğa
        [phrases] Deyimler
        [programming] Programlama
        [school] Okul
        [sports] Spor
        [transport] Ulaşım
        [actions] Eylemler
        [art] Sanat
        [city] Şehir
        [colors] Renkler
        [drinks] İçecekler
        [family] Aile
        [feelings] Duygular
        [games] Oyunlar
        [health] Sağlık
        [kitchen] Mutfak
        [numbers] Sayılar
        [people] İnsanlar
        [plants] Bitkiler
        [qualities] Nitelikler
        [science] Bilim
        [shopping] Alışveriş
        [technology] Teknoloji
        [time] Zaman
        [tools] Aletler
        [travel] Seyahat
        [weather] Hava
        [work] İş
        [list] Liste
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Kolay
        [medium] Orta
        [hard] Zor
        [adaptive] Uyarlamalı
       *[other] { $name }
    }
