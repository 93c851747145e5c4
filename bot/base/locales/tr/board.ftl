# en 7f7eef92
mode-classic = Kelimeyi bul
# en 829f3a21
mode-evil = 😈 Kurnaz
# en 520a01ab
evil-warning = Henüz bir kelimede karar kılmadım. Her tahminden sonra tahtaya uyan en geniş kelime grubunu elimde tutuyorum.
# en 7fa547e7
board-letters = { $count } harf
# en a08a5395
board-setter = Soran: { $name }
# en 81794944
board-list = Liste: { $name }
# en 4a286fcb
board-clue = İpucu: { $clue }
# en 33fe90d9
look-it-up = Anlamı için Vikisözlük'e bak
# en 96dd4f92
how-to-private = <i>Bir harfe dokun, harfi yaz ya da kelimenin tamamını yaz.</i>
# en a1a51026
how-to-group = <i>Bir harfe dokun ya da harfi yaz. Kelimeyi buldun mu? Bu tahtayı yanıtla.</i>
# en 128b8b37
how-to-privacy = <i>Bir harfe dokun, bu tahtayı yanıtla ya da şunu kullan:</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } tutturamadı: { $guess }
        [1] { $name } buldu: { $guess }
       *[other] { $name } buldu: { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Bir harfe dokun ya da şunu kullan:</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } ipucunu açtı
# en c00fc08b
news-letter-hint = { $name } joker kullandı: { $guess }
# en 74031b17
credit-found = doğru: { $guesses }
# en 36bbaefa
credit-hints = { $count } joker kullandı
# en f9233312
credit-setter = grubu yendi
# en a7a8af5d
credit-others = ve { $count } kişi daha
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } hak harcadıktan sonra pes ettiği için yenilmiş sayılıyor.
       *[solo] Hak harcadıktan sonra pes ettiğin için bu oyun yenilgi sayılıyor.
    }
# en 10efa7fe
ending-withdrawn = Bu oyun iptal edildi: kelimeyi soran oyuncu onu geri çekti.
# en d68919e3
points = { $points } puan
# en e30d6e9f
aside-solo = ⏸ Bu oyunu beklemeye aldım. /play onu geri getirir.
# en 09cf1967
aside-other = ⏸ { $title }: bu oyunu beklemeye aldım.
# en e6db558a
progress-complete = 🏆 { $category }: { $total } kelimenin hepsini buldun!
# en 2ea32f31
progress-category = { $category }: { $total } kelimeden { $found } tanesini buldun
# en 02701184
progress-best = 🔥 Üst üste { $streak } galibiyet, en iyi serin bu!
# en c1a599a1
progress-streak = 🔥 Üst üste { $streak } galibiyet. Rekorun: { $best }.
# en 780be37c
progress-to-beat = Geçmen gereken seri: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] İlk galibiyetin!
       *[other] Oynadığın { $games } oyundan { $wins } tanesini kazandın.
    }
# en 27694aa4
board-missed = Yanlışlar: { $guesses }
# en 370d8355
board-attempts = Kalan hak: { $left }/{ $total }
# en b486206a
board-attempts-each = Hak: kişi başı { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } yok
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 İşte ipucu
# en 67fc49ac
toast-letter-hint = 💡 Kelimede { $guess } var
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Kazandınız! Kelime: { $word }.
       *[solo] 🎉 Kazandın! Kelime: { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Oyun kaybedildi. Kelime: { $word }.
# en 4736a4e9
ending-given-up = Oyun bitirildi. Kelime: { $word }.
# en 3f669ff3
ending-expired = ⌛ Oyunun süresi doldu. Kelime: { $word }.
# en 7fa8b081
game-over = Bu oyun bitti.
# en e83ee774
repeated-letter = { $letter } zaten denendi.
# en 4180c80c
repeated-word = Bu kelime zaten denendi.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Aksan işareti tek başına harf değildir. Harfiyle birlikte yaz.
        [invisible] İçinde görünmez bir karakter var. Yapıştırmadan yeniden yaz.
       *[visible] “{ $character }” bu oyunun alfabesinde yok ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Bu “{ $character }” başka bir alfabeden. Klavye düzenini { $language } olarak değiştir ya da düğmeleri kullan.
# en 7318f365
ligature = { $character } iki harf olarak oynanır: { $letters }.
# en c29f25b2
wrong-length = Tek bir harf ya da { $letters } harfli kelimenin tamamını yaz.
# en 262936c4
hint-on-last-attempt = Son hakta joker kullanılamaz.
# en cfd3493a
hint-for-last-letter = Son harf için joker kullanılamaz.
# en 48db1be3
board-not-out = Bu, yeni tahtadan önce geldiği için sayılmadı.
# en 801dbab1
button-play = ▶ Oyna
# en 79c35f8d
button-again = ▶ Yeniden oyna
# en d96e6e1a
button-hint = 💡 Joker (bir hak götürür)
# en 7d6418b8
button-review = 🎓 Tahminleri analiz et
# en d8c672f5
button-change = Konu değiştir
# en c66f8ffc
button-more = Daha fazla…
# en 607f5050
change-ask = Sıradaki kelime için bir zorluk ya da konu seç.
# en 06d8f22c
more-ask = Bu oyunla ilgili daha fazlası:
# en f83983c3
tip-daily = 💡 Her gün herkese aynı kelime sorulur: /daily
# en 60844a5d
tip-duel = 💡 Bir arkadaşınla aynı beş kelimede yarış: /duel
# en 6c329f96
tip-evil = 💡 Hile yapmamı ister misin? /play evil
