# en 046a98d3
command-play =
    { $where ->
        [private] zacznij lub wznów; spróbuj <code>/play zwierzęta trudny</code> lub <code>/play złośliwy</code>
        [group] zacznij lub wznów
       *[menu] Zacznij grę lub przywróć planszę
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] rzuć komuś wyzwanie
        [group] zadaj słowo
       *[menu] Zadaj innym słowo do odgadnięcia
    }
# en a841db83
command-guess =
    { $where ->
        [group] zgaduj
       *[menu] Podaj literę lub całe słowo
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] kosztuje jedną próbę
        [group] weź podpowiedź
       *[menu] Poświęć próbę na wskazówkę lub literę
    }
# en 89689574
command-settings =
    { $where ->
        [private] język i nie tylko
        [group] dla adminów
       *[menu] Język, poziom trudności i nie tylko
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] gry, które zaczynają się same (admini)
       *[menu] Gry, które zaczynają się same
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] strefa czasowa czatu (admini)
       *[menu] Ustaw strefę czasową tego czatu
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] odsuń kogoś od gry (admini)
       *[menu] Odsuń kogoś od gry w tym czacie
    }
# en 72649247
command-unbench =
    { $where ->
        [group] przywróć kogoś do gry (admini)
       *[menu] Przywróć kogoś do gry
    }
# en f14c269a
command-daily =
    { $where ->
        [private] słowo dnia
        [group] słowo dnia
       *[menu] Słowo dnia, to samo dla wszystkich
    }
# en f03497c4
command-match =
    { $where ->
        [group] gra po kolei
       *[menu] Trzy rundy, w których gracie po kolei
    }
# en 24db923c
command-party =
    { $where ->
        [group] dziesięć szybkich słów dla wszystkich
       *[menu] Dziesięć szybkich słów dla wszystkich
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] te same słowa, każdy u siebie
       *[menu] Te same pięć słów dla każdego, prywatnie
    }
# en 11053d64
command-duel =
    { $where ->
        [private] pojedynek na pięć słów
       *[menu] Pojedynek na pięć słów
    }
# en 2313e867
command-review =
    { $where ->
        [private] jak ci poszło
        [group] analiza gry
       *[menu] Zobacz, jak poszła ostatnia gra
    }
# en 433397d3
command-learn =
    { $where ->
        [private] nauka języka
       *[menu] Ucz się języka, po kilka słów naraz
    }
# en 782617d7
command-practice =
    { $where ->
        [private] powtórka nieodgadniętych słów
       *[menu] Powtórz nieodgadnięte słowa
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] twoje własne słowa
       *[menu] Twoje własne listy słów
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] klasy i zadania
       *[menu] Twoje klasy i zadania domowe
    }
# en 9150bc86
command-report =
    { $where ->
        [private] jak innym poszło z twoimi listami
       *[menu] Jak innym poszło z twoimi listami
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] wyniki
        [group] wyniki
       *[menu] Pokaż wyniki
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] poddaj się
        [group] zakończ grę
       *[menu] Zakończ grę
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] usuń swoje dane
       *[menu] Usuń moje dane
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Jak grać
    }
# en b957fb5d
bot-description = Wisielec, w pojedynkę albo całą grupą. Ja wymyślam słowo, a ty odgadujesz je litera po literze. Mam też słowo dnia, imprezy, kursy językowe i zadania domowe dla klas.
# en aebac017
bot-short-description = Wisielec, w pojedynkę albo całą grupą, ze słowem dnia i kursami językowymi.
