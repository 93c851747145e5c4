# en 7d0a70be
terminal-menu = Oʻyin boshlash uchun "boshlash", hisobni koʻrish uchun "natijalar", chiqish uchun "chiqish" deb yozing:
# en d1ace14e
terminal-unknown = Bunday variant yoʻq.
# en 6bc6d1c3
terminal-guess = Taxminingiz (yoki "yordam"):
# en 13ff05fa
terminal-secret = Sirli soʻz (ekranda koʻrinmaydi):
# en 91da9dce
terminal-command =
    { $name ->
        [play] boshlash
        [results] natijalar
        [exit] chiqish
        [hint] yordam
       *[other] { $name }
    }
