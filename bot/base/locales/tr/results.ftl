# en 7debec24
about-podium = En az üç oyun oynanan bir haftanın en iyi üç oyuncusunu pazartesi sabahı sessizce duyururum.
# en 1dc32345
about-reset = Bu sohbetteki tüm skorlar silinsin mi? Bu işlem geri alınamaz.
# en f752ae3c
results-title-own = <b>Sonuçların</b>
# en e24c199e
results-title-chat = <b>Puan tablosu</b>
# en f9c7b78f
results-title-global = <b>Genel sıralama</b>
# en 32271bba
global-rules = <i>Yalnızca katılan oyuncuları gösterir. Bir oyun; botun kelimesiyle, 6 hakla, konu seçilmeden ve baştan ipucu olmadan oynanırsa sayılır.</i>
# en dc03a0ce
card-caption = { $name } · bu sohbetteki istatistikler
# en dc53fd34
results-empty-chat = Henüz puan alan yok. /play{ $at } bir oyun başlatır.
# en 75ba4406
results-empty-last-week = Geçen hafta puan alan olmadı.
# en 047d1267
champions-none = Henüz şampiyon yok. Hafta bittiğinde en çok puanı olan 👑 takar.
# en e18d13ef
champion-row = { $monday } haftası: { $name } · { $points }
# en d3702806
podium-title = <b>Geçen haftanın kürsüsü</b>
# en 4d2d5a5a
podium-new-week = Yeni hafta başladı, taç yeni sahibini bekliyor.
# en 34307b4b
results-empty-global = Katılan oyuncuların bu dönemde sayılan bir oyunu yok.
# en db640f57
results-own =
    Galibiyet: { $wins }
    Yenilgi: { $losses }
    Kazanma oranı: %{ $rate }
    Seri: { $streak } (rekor: { $best })
# en b1cabf86
results-points = Puan: { $points }
# en f6e389fe
column-points = Puan
# en 89945469
column-wins = G
# en c5f2e31f
column-losses = M
# en a1add7f3
global-joined = Adın artık genel sıralamada görünüyor.
# en 2532ca01
global-joined-unscored = Katıldın. Sayılan bir oyunu bitirdiğinde adın görünecek.
# en 365c6b01
global-left = Adın genel sıralamada gizlendi.
# en 34807555
card-empty = Önce burada bir oyun bitir.
# en 1e76bfeb
card-games = Oyun
# en 41bcd466
card-rate = Kazanma oranı
# en e4f7cc06
card-points = Puan
# en 9d7612ea
card-rating = Reyting
# en 76e2d989
card-provisional = Reyting (geçici)
# en 2bb4201c
card-streak = Seri
# en 5f2d59b0
card-best = En iyi seri
# en 3f5221a6
card-misses = Yanlış sayısına göre oyunlar
# en a89f3c06
card-lost = Yenilgi
# en c5e19f2b
setting-podium = Haftalık kürsü
# en 801eddd2
setting-reset = Puan tablosunu sıfırla
# en a24139ba
scores-erased = Skorlar silindi.
# en dc199582
scores-being-erased = Skorlar siliniyor. Birkaç saniye sürer.
# en c207b889
button-global = 🌍 Genel
# en 1146aeac
button-chat = Bu sohbet
# en f7995a75
button-global-join = Beni göster
# en 772a3751
button-global-leave = Beni gizle
# en 2450375b
button-card = 📊 İstatistiklerim
# en 1930c6b8
period-names =
    { $name ->
        [day] Bugün
        [week] Hafta
        [month] Ay
        [all] Tümü
        [last-week] Geçen hafta
        [champions] Şampiyonlar
       *[other] { $name }
    }
# en 1a200a74
column-player = Oyuncu
# en ca907297
button-periods = Diğer dönemler…
