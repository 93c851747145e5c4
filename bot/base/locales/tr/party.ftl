# en d1b60e7f
mode-party = 🎉 Parti
# en f73190c6
party-rules = <i>Herkes katılabilir. Yanlışların yalnızca sana yazılır: { $misses } yanlıştan sonra sıradaki kelimeyi beklersin. Harf 1 puan getirir, yanlış 1 puan götürür; kelimenin tamamı ise { $points } puan, her boşluk için de 1 puan getirir.</i>
# en ae560183
party-waits = ⏱ Süre ilk tahminle başlar.
# en a5b3d4d1
party-time = ⏱ { $seconds } saniyeden az kaldı
# en 0cfae14e
party-last-word = Önceki kelime: { $word }.
# en 53de804e
party-last-solved = Önceki kelimeyi { $name } bildi: { $word }.
# en 8915136e
party-solved = 🎉 { $name } bildi! Kelime: { $word }.
# en 113a77c3
party-time-up = ⌛ Süre doldu. Kelime: { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Ne partiydi ama!</b>
# en 54ca4630
party-fizzled = <b>Kimse tahmin etmiyor, o yüzden parti bitti.</b>
# en 6466beb9
party-stopped = <b>Parti erken bitirildi. Bitiren kişi sıralamaya girmez.</b>
# en 1d6c581c
party-too-late = O kelime geçti. Cevap: { $word }.
# en 7c982a35
party-needs-group = Parti için grup gerekir. Beni bir gruba ekle ve orada /party gönder.
# en f760eccc
party-not-yours = Partiyi yalnızca başlatan kişi ya da bir yönetici bitirebilir.
# en 2ed0cf69
party-sitting-out = Hakların bitti, bu kelimede bekliyorsun. Sıradakinde yine oyundasın.
# en dde0dd56
party-ruled-out = Çıkan harflere göre o kelime olamaz, o yüzden hakkın gitmedi.
# en 76c7c384
call = 🎉 { $title } grubunda parti var. Gel, oynayalım!
# en 9bbbf881
call-last = Bir süredir gelmiyorsun, o yüzden bu son çağrım. Yeniden açmak için bir partiden sonra “Beni partilere çağır” düğmesine dokun.
# en ed2ab074
call-stopped = Seni o grubun partilerine çağırmayacağım.
# en 5f3d6946
call-limit = Bir gruptan en fazla { $members } kişiyi, seni de en fazla { $groups } gruba çağırabilirim.
# en 86a3111d
calls-on = 🔔 Parti başlayınca seni buradan çağıracağım; en fazla üç saatte bir. { $limit } çağrıya gelmezsen bırakırım. Hemen durdurmak için bir gruba dokun.
# en bdfb3cbd
calls-none = Seni hiçbir partiye çağırmıyorum. Açmak için grubundaki bir partiden sonra “Beni partilere çağır” düğmesine dokun.
# en 235ab23b
autoplay-now-posts-party = Her biri, ilk tahmini bekleyen on kelimelik bir partidir.
# en 7349cf94
button-party-again = 🎉 Bir parti daha
# en ad127920
button-call-me = 🔔 Beni partilere çağır
# en d39e45c5
button-call-stop = Artık çağırma
# en 025607a7
button-go-there = Partiye git
