# en 1843d602
settings-title =
    <b>Ayarlar</b>
    Değişiklikler bir sonraki oyundan itibaren geçerli olur.
# en 69631c66
about-language = Mesajlarımın dili. Kelimeler için başka bir dil seçmezsen onlar da bu dilde olur.
# en 98b77b49
about-word-language = Yalnızca kelimelerin dili; dil öğrenenler için. Mesajlarım aynı kalır.
# en 7db1b70c
about-clues = Kelimenin ipucu ne zaman görünsün? Normalde iki hak kalınca bedava açılır ama kolay oyunlarda ve kendi listelerinde baştan gösterilir.
# en a3d7e2f0
about-attempts = Oyunun kaç yanlışta kaybedileceği.
# en b4689e84
about-difficulty = Kelimelerin ne kadar zor olduğu. Uyarlamalı, sonuçlarına bakar ve dört oyundan üçünü kazanmanı hedefler.
# en 78a5c030
about-category = Kelimelerin konusu.
# en 70c213b6
about-strict-accents = Açıkken â gibi işaretli harflerin ayrı düğmesi olur ve düz harf onları açmaz. Türkçede ç, ğ, ı, ö, ş ve ü her zaman ayrı harftir.
# en a6da0dec
about-starters = Kimlerin oyun başlatabileceği.
# en 1e666d15
about-typed-guesses = Kapalıyken yalnızca düğmeler ve /guess{ $at } geçerlidir.
# en a7788bbd
about-cool-down = İki kişi tahmin yaptıktan sonra, yanılan ya da joker kullanan 5 saniye bekler.
# en 4bd89d3a
about-fair-share = Bir oyuncu, oyundaki hakların yarısını harcayabilir. Sonrasında, başkaları oynadığı sürece bekler.
# en 6017e435
about-clean-words = Açıkken hakaret ya da küfür içeren gizli kelimeleri ve ipuçlarını kabul etmem, böyle tahminleri de göstermem.
# en 97de0fec
about-topics = Oyunların nerede başlayabileceği. Bir konuyu seçmek için o konuda /settings{ $at } gönder.
# en 7335e6a8
setting-word-language = Kelime dili
# en d88b9d33
setting-clues = İpuçları
# en 57422549
setting-attempts = Hak sayısı
# en 0e59fb33
setting-difficulty = Zorluk
# en 4ddf22d2
setting-category = Kategori
# en 7f200403
setting-strict-accents = Aksanlar ayrı
# en 3621cc76
setting-starters = Kim başlatır
# en 5ac60107
setting-typed-guesses = Yazarak tahmin
# en 752e7383
setting-cool-down = Bekleme
# en 05b28e75
setting-fair-share = Adil pay
# en 5fc0f3d2
setting-clean-words = Temiz dil
# en 4f42b68f
setting-topics = Konular
# en 5d8bb912
settings-saved = Kaydedildi
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Hepsi
        [same] Aynı
        [on] Açık
        [off] Kapalı
        [everyone] Herkes
        [admins] Yöneticiler
        [nobody] Hiç kimse
        [none] Yok
        [all-topics] Tümü
        [add-topic] Bu konuyu ekle
        [only-topic] Yalnızca bu konu
        [remove-topic] Bu konuyu çıkar
        [send-list] Liste gönder
        [own-list] Listelerimden biri…
        [remove-list] Listeyi kaldır
        [reset] Evet, skorları sil
        [with-autoplay] Otomatik oyunla
        [board] Tahta
        [race] Yarış
        [party] Parti
        [table] Günün tablosu
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Kelimeler
        [rules] Kurallar
        [conduct] İzinler
        [time] Zamanlama
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Normal
        [shown] Baştan açık
        [late] Sona doğru
        [hint] Bir hak karşılığı
        [off] Kapalı
       *[other] { $name }
    }
