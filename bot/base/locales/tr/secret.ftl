# en 7f0cb946
mode-secret = Gizli kelime
# en d8f191db
mode-challenge = Meydan okuma
# en cbba135f
ending-benched = Bu oyun iptal edildi: bir yönetici, kelimeyi soran oyuncuyu kenara aldı.
# en 70c89ad3
ending-thrown-out = Bu oyun iptal edildi: kelimeyi soran oyuncu artık grupta değil.
# en b118e978
ending-unplayed = ⌛ Bu kelimeyi kimse oynamadı, o yüzden gizli kalıyor.
# en e4d997e8
secret-invitation = { $name }, kelimeni bana özelden gönder. Bu düğme yalnızca senin için ve { $minutes } dakika geçerli.
# en 207745a3
secret-exposed = Buraya yazılan kelimeyi herkes görebildiği için onu kullanmam. Lütfen başka bir kelime seç.
# en 59c58e99
secret-needs-person = Anonim bir yöneticiye ya da kanala özelden yazamam. /secret{ $at } komutunu kendi hesabınla gönder.
# en 387d3004
secret-ask =
    { $title } için kelimeni ya da ifadeni gönder. İpucu vermek istersen ikinci satıra yaz:

    <i>dondurma
    Sıcak günlerde iyi gider</i>
# en 6da68906
secret-would-replace = { $word } kelimen orada hâlâ sırada. Yenisi onun yerine geçer.
# en 0d94427a
secret-waiting = { $title } için kelimeni bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en b6827b6d
secret-started = Aldım! { $title } grubunda oyun başladı.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Aldım! { $title } grubunda bir oyun sürüyor; ondan sonra senin kelimen oynanacak.
       *[other] Aldım! { $title } grubunda bir oyun sürüyor ve seninkinden önce { $ahead } kelime var.
    }
# en ff942063
secret-replaced = { $word } kelimesinin yerine geçti; sırası değişmedi.
# en c3f560c3
secret-language = { $language } dilinde oynanır; bu, tahtada da yazar.
# en c5a90dd9
secret-unknown = Bu kelime sözlüğümde yok, yazımını kontrol et. Her zamanki gibi oynanır ama sana puan kazandırmaz.
# en 720e90b8
secret-queue-full = Orada zaten { $limit } kelime bekliyor; sınır bu kadar. Her oyunla bir yer açılır.
# en 1064efbb
secret-taken-back = { $word } kelimesini geri çektin. Oynanmayacak.
# en 827ea9a4
secret-superseded = { $word } kelimesini yeni bir kelimeyle değiştirdin.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } grubu { $word } kelimeni buldu.
        [lost] 💀 { $word } kelimen { $title } grubunu yendi.
       *[other] { $title } grubunda { $word } kelimenle oynanan oyun erken bitti.
    }
# en b6817156
secret-dropped = { $word } kelimen oynanmayacak. { $why }
# en 282f8283
secret-unplayed = { $word } kelimeni süresi içinde kimse oynamadı. Onu göstermedim, yeniden sorabilirsin.
# en aa702776
secret-withdrawn = { $name }, kelime belirleme isteğini iptal ettim.
# en 3d72f62a
secret-withdrawn-here = { $name } kelimesini geri çekti.
# en fa2bc470
secret-timed-out = Artık kelimeni beklemiyorum. Hazır olunca yeniden /secret gönder.
# en 9cfa2130
word-taken-already = Kelimeni zaten aldım, o yüzden bu mesajı kullanmadım.
# en 862cdc05
how-to-add-clue = Bu bir ipucuysa “İpucu ekle” düğmesine dokun ve yeniden gönder.
# en f1f88746
how-to-withdraw = Kelimeyi geri almak için “{ button-withdraw }” düğmesine dokun.
# en 58361097
secret-clue-ask = Kelimenin ipucunu gönder.
# en 9f7b9137
secret-clue-waiting = İpucunu bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en f3d405e5
secret-clue-timed-out = Artık ipucunu beklemiyorum.
# en 4ba660eb
clue-added = Kelimene ipucu eklendi.
# en 93b6502c
challenge-ask = Bana bir kelime ya da ifade gönder, arkadaşların için bağlantı hazırlayayım. İpucu vermek istersen ikinci satıra yaz.
# en a896e475
challenge-waiting = Meydan okuman için kelimeni bekliyorum. Metin olarak yaz ya da /cancel gönder.
# en 50e9a204
challenge-link =
    Kelimemi bulabilir misin? { $link }

    <i>Bunu ilet. Her arkadaşın bir hafta içinde bir kez deneyebilir; sonucu sana bildiririm.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name }, { $word } kelimeni buldu.
        [lost] { $name }, { $word } kelimeni bulamadı.
       *[other] { $name }, { $word } kelimende pes etti.
    }
# en c257db2a
challenge-from = { $name } kelimeni oynadı ve sana da bir kelime gönderdi.
# en 13a2b209
challenge-sent = Ayrıca şu kişiye de gönderdim: { $name }.
# en 1bc34c93
challenge-not-sent = Bunu { $name } adlı oyuncuya ulaştıramadım, kendin ilet.
# en 564d80f5
challenge-limit = { $limit } açık meydan okuman var; sınır bu kadar. Her biri bir hafta sürer.
# en e54070fb
about-setters = Kimlerin gizli kelime sorabileceği.
# en 553744e0
challenge-share = Kelimemi bulabilir misin?
# en c2275e1f
challenge-expired = Bu meydan okumanın süresi doldu.
# en 5fd1975d
challenge-own = Bu senin kendi kelimen. Bağlantıyı bir arkadaşına gönder.
# en 78ccf54b
challenge-tried = Bu kelimeyi zaten denedin.
# en e5b9e378
secret-too-short = Kelime en az { $limit } harfli olmalı.
# en 31dee788
secret-too-long = Bu { $length } karakter uzunluğunda; sınır ise { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] İçinde, önceki harfe uymayan bir aksan işareti var.
        [invisible] İçinde görünmez bir karakter var. Yapıştırmadan yeniden yaz.
       *[visible] “{ $character }” oynanamaz. Yalnızca harf, boşluk, kısa çizgi ve kesme işareti kullan.
    }
# en 5a98d873
secret-unknown-letter = “{ $character }” harfi henüz alfabelerimin hiçbirinde yok.
# en 5f6b3e1d
secret-unknown-script = “{ $character }”, henüz oynatamadığım bir yazı sisteminden ({ $script }).
# en c938191f
secret-is-chinese = “{ $character }” gibi Çince karakterler harf harf tahmin edilemez. Kelimeyi pinyin ya da kana ile yaz.
# en 73690378
secret-mixed-alphabets = “{ $character }” ile diğer harfler aynı alfabeden değil.
# en a021c48e
clue-too-long = İpucu { $length } karakter uzunluğunda; sınır ise { $limit }.
# en 4a12ab07
clue-gives-word-away = İpucunda kelimenin kendisi geçiyor.
# en 0c608b52
not-clean =
    { $part ->
        [clue] O grup temiz dil istiyor; ipucunda ise kaba bir söz var.
       *[word] O grup temiz dil istiyor; bunda ise kaba bir söz var.
    }
# en e8dbc54e
secrets-are-off = O grupta gizli kelimeler kapalı.
# en 39023405
secret-gone = Bu kelime artık sırada da değil, oyunda da.
# en db10bb60
no-word-of-yours = Burada sırada bekleyen böyle bir kelimen yok.
# en bfe256ef
secret-already-playing = Bu kelime zaten oynanıyor. Oyununu bitirmek için grupta /exit gönder.
# en 1a8dbdcd
setter-cannot-guess = Bu kelimeyi sen sorduğun için tahmin yapamazsın.
# en abc0f92b
setting-setters = Kim kelime sorar
# en 2fc6f604
button-send-back = Sen de sor
# en 98a61071
button-share = Paylaş
# en 3cdc1bed
button-add-clue = İpucu ekle
# en 36259df1
button-withdraw = Geri çek
# en 64e4bf77
button-secret = 🔒 { $name }: kelimeyi belirle
