# en 7d0a70be
terminal-menu = Напиши "играть", чтобы начать игру, "результаты", чтобы увидеть счёт, или "выход", чтобы выйти:
# en d1ace14e
terminal-unknown = Такого варианта нет.
# en 6bc6d1c3
terminal-guess = Твой ход (или "подсказка"):
# en 13ff05fa
terminal-secret = Тайное слово (его не будет видно):
# en 91da9dce
terminal-command =
    { $name ->
        [play] играть
        [results] результаты
        [exit] выход
        [hint] подсказка
       *[other] { $name }
    }
