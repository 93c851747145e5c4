# en 423aef38
mode-race = Yarış
# en 07b2be4e
mode-duel = Düello
# en 52138b49
aside-timed = Süresi işlemeye devam ediyor.
# en 1bc4fa89
run-progress = Kelime { $number }/{ $total }
# en 80af3492
run-paused = { $count } kelime kaldı; hazır olunca devam et.
# en 8f72879d
run-figures = { $solved } çözüldü · { $misses } yanlış
# en 41a78850
run-words = Kelimeler: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Herkes özelde aynı { $count ->
        [one] kelimeyi
       *[other] { $count } kelimeyi
    } oynar; kelime başına { $attempts } hak var. En çok çözen kazanır; eşitlikte yanlış sayısına, sonra süreye bakılır.
# en a00d3f5e
race-until = ⏱ { $length }, bitiş: { $time }
# en e16128c3
race-nobody-yet = Henüz katılan yok.
# en 160ed49a
race-running = Zaten bir yarış sürüyor.
# en fefad14a
race-wait = Bitirdin. Yarış sona erince kaçıncı olduğunu söyleyeceğim.
# en b0725072
race-over = 🏁 <b>Yarış bitti</b>
# en 42c305fc
race-forfeited = { $name } yarışı sonuç belli olmadan bitirdi, bu yüzden sıralamaya girmedi.
# en f8ba5d04
race-unplayed = 🏁 Yarış, kimse bir kelime bitiremeden sona erdi.
# en 5e7ebe3e
race-place = Yarış bitti. { $of } kişi içindeki sıran: <b>{ $place }</b>
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Seni düelloya davet ediyorum! { $link }
# en 19bfd9d8
duel-forward = <i>Bunu ilet. İlk açan arkadaşın rakibin olur.</i>
# en 74625f28
duel-rules = <i>İkiniz de aynı { $count ->
        [one] kelimeyi
       *[other] { $count } kelimeyi
    } oynarsınız. Bitiş: { $time }. En çok çözen kazanır; eşitlikte yanlış sayısına bakılır.</i>
# en e8375f34
duel-entered = ⚔️ Rakibin: { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } rövanş istiyor.
# en 3a1e3bde
duel-wait = { $name } bitirince ikinizin de sonuçlarını göstereceğim.
# en c95607fc
duel-won = 🏆 { $name } ile düellonu kazandın!
# en 4bf1c795
duel-lost = ⚔️ Düelloyu { $name } kazandı.
# en b5b12510
duel-drawn = 🤝 { $name } ile düellon berabere bitti.
# en 1583e258
duel-tally = Tüm düellolarınız: sen { $wins }, { $name } { $losses }, beraberlik { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Bu düellonun sonucu yok: taraflardan biri oynamadı ya da çekildi.
# en 16e82e7a
autoplay-now-posts-race = Her biri, bir sonrakine kadar açık kalan bir yarıştır.
# en c2a6191d
rating = Reyting: { $rating }
# en f0e1a96f
rating-provisional = Reyting: { $rating }, geçici
# en 515874bb
column-you = Sen
# en fbd57563
run-over = Bu sona erdi; bağlantı ve düğmeleri artık çalışmıyor.
# en f266d351
run-done = Bu kelimeleri zaten denedin.
# en c1616c50
race-full = Bu yarış dolu: en fazla { $limit } oyuncu.
# en ea6ae46c
race-length = Yarış bir dakika ile bir gün arasında sürer: /race{ $at } 30m, /race{ $at } 1h ya da /race{ $at } 1d.
# en 9e570a85
race-none = Burada süren bir yarış yok.
# en 9091a1a1
race-not-yours = Bu yarışı yalnızca başlatan kişi ya da bir yönetici bitirebilir.
# en f8ae1d53
race-end-by-button = Anonim bir yöneticinin yarışıp yarışmadığını göremiyorum. Lütfen bu düğmeyi kullan.
# en 485668ca
race-needs-group = Yarış için grup gerekir. Tek bir arkadaşına karşı oynamak için /duel gönder.
# en 9f8f105c
duel-needs-private = Düello benimle özel sohbette başlar. Burada herkes için /race{ $at } var.
# en 4fd4ae52
duel-share = Adam Asmaca'da beş kelime, teke tek. Var mısın?
# en 9a79cfda
duel-taken = Bu düelloyu başkası kabul etti. /duel ile kendi düellonu başlat.
# en f2ce3d75
duel-limit = { $limit } açık düellon var; sınır bu kadar. Her biri üç gün sürer.
# en c9da6e12
duel-rival-gone = Bu rakip artık oynamıyor. /duel başka biri için bağlantı oluşturur.
# en 80cda009
button-race = 🏁 Yarışa katıl
# en 727a2c0d
button-race-end = Şimdi bitir
# en 3db3fb9a
button-rematch = ⚔️ Rövanş
