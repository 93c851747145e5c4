# en f7314a96
about-autoplay = Burada sessizce oyun başlatırım: 9:00 ile 21:00 arasında birkaç saatte bir ya da günde bir kez. Başka bir saat için <code>/autoplay{ $at } 18:30</code> gönder.
# en 2e02b585
about-autoplay-posts = Tahta, bütün grup için tek kelimedir; parti ise zamana karşı on kelime. Yarış, her birinizin özelde oynadığı beş kelimedir. Tablo, günün kelimesindeki sonuçlarınızı gösterir.
# en 8428ef2b
autoplay-off = Otomatik oyun kapalı.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Otomatik oyun: 9:00 ile 21:00 arasında saatte bir ({ $zone }).
       *[other] Otomatik oyun: 9:00 ile 21:00 arasında { $hours } saatte bir ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Otomatik oyun: her gün, saat { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Sıradaki oyun: { $time }.
# en 9bd70a63
autoplay-options = Kelime seçimi: { $options }
# en 9844d8d0
autoplay-elsewhere = Başka bir konu için ayarlanmış. Buraya taşımak için yeniden seç.
# en 3a32d175
autoplay-is-paused = Biri oynayana kadar durduruldu.
# en 9827e849
autoplay-is-daily = Son birkaç oyunu kimse oynamadı, o yüzden şimdilik günde bir kez, en çok oynadığınız saatte gönderiyorum. Sıradaki: { $time }. Herhangi bir oyun eski düzeni geri getirir.
# en 1101a84e
autoplay-is-weekly = Bir süredir kimse oynamadı, o yüzden şimdilik haftada bir gönderiyorum. Sıradaki: { $time }. Herhangi bir oyun eski düzeni geri getirir.
# en f7431148
autoplay-now-posts-table = Her seferinde günün kelimesinin tablosunu, oynama düğmesiyle birlikte gönderirim.
# en 61465f75
evening-zone = Sizde saat kaç? Saatiniz burada yoksa /timezone{ $at } ile şehrini gönder ve yeniden “Her akşam oyna” düğmesine dokun.
# en df064fd9
evening-is-on = 🎉 Her akşam saat { $time } ({ $zone }) olunca sessizce bir parti başlatacağım, pazartesileri de haftanın kürsüsünü duyuracağım. Değiştirmek ya da kapatmak için: /autoplay{ $at }
# en d89f0c34
autoplay-no-topic = Ayarlandığı konu artık oyunlara açık değil, o yüzden hiçbir şey gönderilmiyor.
# en a62d26ae
time-zone-is-utc = Yerel saatini kullanmak için /timezone{ $at } gönder.
# en 298c4b63
autoplay-has-no-words = Otomatik oyun için seçilen kelimeler artık yok, bu yüzden kapatıldı. Bir yönetici /autoplay{ $at } ile yeniden ayarlayabilir.
# en f39173d0
autoplay-usage =
    1, 3 ya da 6 saatte bir veya günde bir kez oyun başlatabilirim:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Bu komut grup yöneticileri için. Onu grupta gönder.
# en 9476ffa2
exit-not-mine = Benim başlattığım oyunu, oynandıktan sonra { $minutes } dakika boş kalana kadar yalnızca bir yönetici bitirebilir.
# en 78f545e4
setting-autoplay = Otomatik oyun
# en 195fcbb6
setting-autoplay-posts = Oyun türü
# en e909afd6
autoplay-choice-every = { $hours } saatte bir
