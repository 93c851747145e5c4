# en 046a98d3
command-play =
    { $where ->
        [private] başla ya da devam et; örneğin <code>/play hayvanlar zor</code> ya da <code>/play kurnaz</code>
        [group] başla ya da devam et
       *[menu] Oyun başlat ya da tahtayı geri getir
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] arkadaşına meydan oku
        [group] kelime belirle
       *[menu] Başkalarının bulması için kelime belirle
    }
# en a841db83
command-guess =
    { $where ->
        [group] tahmin et
       *[menu] Bir harf ya da kelimenin tamamını tahmin et
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] joker; bir hak götürür
        [group] joker kullan
       *[menu] Bir hak karşılığında ipucu ya da harf al
    }
# en 89689574
command-settings =
    { $where ->
        [private] dil ve diğer ayarlar
        [group] yöneticiler için
       *[menu] Dil, zorluk ve diğer ayarlar
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] kendiliğinden başlayan oyunlar (yöneticiler)
       *[menu] Kendiliğinden başlayan oyunlar
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] sohbetin saat dilimi (yöneticiler)
       *[menu] Bu sohbetin saat dilimini ayarla
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] birini kenara al (yöneticiler)
       *[menu] Birinin burada oynamasını durdur
    }
# en 72649247
command-unbench =
    { $where ->
        [group] oyuna geri al (yöneticiler)
       *[menu] Birini oyuna geri al
    }
# en f14c269a
command-daily =
    { $where ->
        [private] günün kelimesi
        [group] günün kelimesi
       *[menu] Günün kelimesi, herkes için aynı
    }
# en f03497c4
command-match =
    { $where ->
        [group] sırayla oynayın
       *[menu] Sırayla oynanan üç tur
    }
# en 24db923c
command-party =
    { $where ->
        [group] herkes için on hızlı kelime
       *[menu] Herkes için on hızlı kelime
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] aynı kelimeler, herkes özelde
       *[menu] Herkese özelde aynı beş kelime
    }
# en 11053d64
command-duel =
    { $where ->
        [private] bir arkadaşına karşı beş kelime
       *[menu] Bir arkadaşına karşı beş kelime
    }
# en 2313e867
command-review =
    { $where ->
        [private] ne kadar iyi oynadın
        [group] oyun analizi
       *[menu] Son oyunun ne kadar iyi oynandığını gör
    }
# en 433397d3
command-learn =
    { $where ->
        [private] dil öğren
       *[menu] Her seferinde birkaç kelimeyle dil öğren
    }
# en 782617d7
command-practice =
    { $where ->
        [private] bilemediğin kelimeleri tekrar et
       *[menu] Bilemediğin kelimeleri yeniden oyna
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] kendi kelimelerin
       *[menu] Kendi kelime listelerin
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] sınıflar ve ödevler
       *[menu] Sınıfların ve ödevlerin
    }
# en 9150bc86
command-report =
    { $where ->
        [private] listelerini oynayanların sonuçları
       *[menu] Listelerini oynayanların sonuçları
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] skorlar
        [group] skorlar
       *[menu] Skorları göster
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] pes et
        [group] oyunu bitir
       *[menu] Oyunu bitir
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] verilerini sil
       *[menu] Verilerimi sil
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Nasıl oynanır?
    }
# en b957fb5d
bot-description = Tek başına ya da bütün grupla Adam Asmaca. Ben bir kelime tutarım, sen harf harf bulursun. Günün kelimesi, partiler, dil kursları ve sınıflar için ödevler de var.
# en aebac017
bot-short-description = Tek başına ya da bütün grupla Adam Asmaca; günün kelimesi ve dil kurslarıyla.
