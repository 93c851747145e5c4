# en 7d0a70be
terminal-menu = Напиши "грати", щоб почати гру, "результати", щоб побачити рахунок, або "вихід", щоб вийти:
# en d1ace14e
terminal-unknown = Такого варіанта немає.
# en 6bc6d1c3
terminal-guess = Твій хід (або "підказка"):
# en 13ff05fa
terminal-secret = Таємне слово (його не буде видно):
# en 91da9dce
terminal-command =
    { $name ->
        [play] грати
        [results] результати
        [exit] вихід
        [hint] підказка
       *[other] { $name }
    }
