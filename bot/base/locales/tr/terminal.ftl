# en 7d0a70be
terminal-menu = Oyun başlatmak için "oyna", skoru görmek için "sonuçlar", çıkmak için "kapat" yaz:
# en d1ace14e
terminal-unknown = Böyle bir seçenek yok.
# en 6bc6d1c3
terminal-guess = Tahminin (ya da "joker"):
# en 13ff05fa
terminal-secret = Gizli kelime (ekranda görünmeyecek):
# en 91da9dce
terminal-command =
    { $name ->
        [play] oyna
        [results] sonuçlar
        [exit] kapat
        [hint] joker
       *[other] { $name }
    }
