# en 34244685
variant-evil = Ayyor
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Hayvonlar
        [body] Tana
        [clothing] Kiyimlar
        [countries] Davlatlar
        [food] Ovqat
        [home] Uy
        [jobs] Kasblar
        [music] Musiqa
        [nature] Tabiat
        [phrases] Iboralar
        [programming] Dasturlash
        [school] Maktab
        [sports] Sport
        [transport] Transport
        [actions] Harakatlar
        [art] Sanʼat
        [city] Shahar
        [colors] Ranglar
        [drinks] Ichimliklar
        [family] Oila
        [feelings] Tuygʻular
        [games] Oʻyinlar
        [health] Salomatlik
        [kitchen] Oshxona
        [numbers] Sonlar
        [people] Odamlar
        [plants] Oʻsimliklar
        [qualities] Sifatlar
        [science] Fan
        [shopping] Xarid
        [technology] Texnika
        [time] Vaqt
        [tools] Asboblar
        [travel] Sayohat
        [weather] Ob-havo
        [work] Ish
        [list] Roʻyxat
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Oson
        [medium] Oʻrtacha
        [hard] Qiyin
        [adaptive] Moslashuvchan
       *[other] { $name }
    }
