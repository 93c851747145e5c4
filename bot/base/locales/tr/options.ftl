# en 34244685
variant-evil = Kurnaz
# en 8e77e381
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
