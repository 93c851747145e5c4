# en 7d0a70be
terminal-menu = Wpisz "graj", aby zacząć grę, "wyniki", aby zobaczyć wyniki, lub "wyjdź", aby zakończyć:
# en d1ace14e
terminal-unknown = Nie ma takiej opcji.
# en 6bc6d1c3
terminal-guess = Twój ruch (lub "podpowiedź"):
# en 13ff05fa
terminal-secret = Tajne słowo (nie będzie widoczne):
# en 91da9dce
terminal-command =
    { $name ->
        [play] graj
        [results] wyniki
        [exit] wyjdź
        [hint] podpowiedź
       *[other] { $name }
    }
