# en 1843d602
settings-title =
    <b>Ustawienia</b>
    Zmiany działają od następnej gry.
# en 69631c66
about-language = Język moich wiadomości, a także słów, chyba że wybierzesz dla nich inny.
# en 98b77b49
about-word-language = Język samych słów, przydatny do nauki. Moje wiadomości się nie zmienią.
# en 7db1b70c
about-clues = Kiedy pojawia się wskazówka do słowa. Zwykle dostajesz ją za darmo, gdy zostają dwie próby, ale w łatwych grach i na własnych listach widać ją od początku.
# en a3d7e2f0
about-attempts = Ile pudeł oznacza przegraną.
# en b4689e84
about-difficulty = Jak trudno odgadnąć słowa. Poziom adaptacyjny dopasowuje się do wyników i celuje w trzy wygrane na cztery gry.
# en 78a5c030
about-category = Czego dotyczą słowa.
# en 70c213b6
about-strict-accents = Po włączeniu litera z akcentem ma własny przycisk, a zwykła litera jej nie odkrywa. Polskie litery zawsze są osobno.
# en a6da0dec
about-starters = Kto może zacząć grę.
# en 1e666d15
about-typed-guesses = Po wyłączeniu liczą się tylko przyciski i /guess{ $at }.
# en a7788bbd
about-cool-down = Gdy zgadują już co najmniej dwie osoby, po pudle lub podpowiedzi trzeba odczekać 5 sekund.
# en 4bd89d3a
about-fair-share = Jedna osoba może zużyć połowę prób w grze. Potem czeka, dopóki grają inni.
# en 6017e435
about-clean-words = Po włączeniu odrzucam tajne słowa i wskazówki z obelgami lub wulgaryzmami i nie pokazuję takich odpowiedzi.
# en 97de0fec
about-topics = Gdzie można zaczynać gry. Aby wybrać wątek, otwórz w nim /settings{ $at }.
# en 7335e6a8
setting-word-language = Język słów
# en d88b9d33
setting-clues = Wskazówki
# en 57422549
setting-attempts = Próby
# en 0e59fb33
setting-difficulty = Poziom
# en 4ddf22d2
setting-category = Kategoria
# en 7f200403
setting-strict-accents = Akcenty osobno
# en 3621cc76
setting-starters = Kto zaczyna gry
# en 5ac60107
setting-typed-guesses = Wpisywanie liter
# en 752e7383
setting-cool-down = Pauza po pudle
# en 05b28e75
setting-fair-share = Podział prób
# en 5fc0f3d2
setting-clean-words = Bez wulgaryzmów
# en 4f42b68f
setting-topics = Wątki
# en 5d8bb912
settings-saved = Zapisano
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Dowolnie
        [same] Ten sam
        [on] Wł.
        [off] Wył.
        [everyone] Wszyscy
        [admins] Admini
        [nobody] Nikt
        [none] Brak
        [all-topics] Wszystkie
        [add-topic] Dodaj ten wątek
        [only-topic] Tylko ten wątek
        [remove-topic] Wyklucz ten wątek
        [send-list] Wyślij listę
        [own-list] Jedna z moich list…
        [remove-list] Usuń listę
        [reset] Tak, usuń wyniki
        [with-autoplay] Z autogrą
        [board] Plansze
        [race] Wyścigi
        [party] Imprezy
        [table] Tabela dnia
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Słowa
        [rules] Zasady
        [conduct] Uprawnienia
        [time] Harmonogram
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Jak zwykle
        [shown] Widoczne
        [late] Pod koniec
        [hint] Za próbę
        [off] Wył.
       *[other] { $name }
    }
