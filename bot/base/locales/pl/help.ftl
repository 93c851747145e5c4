# en 62deda4b
welcome-private = Oto <b>Wisielec</b>: ja wymyślam słowo, a ty odgadujesz je litera po literze, zanim powstanie cały rysunek. Naciśnij „Graj” albo wyślij /help, żeby poznać resztę.
# en cf25867d
welcome-group =
    Cześć! Gram w <b>wisielca</b> z całą grupą: ja wymyślam słowo, a wy razem je odgadujecie.
    /play{ $at } zaczyna jedno słowo, a /party{ $at } dziesięć na czas.
# en 160d7573
help-private =
    <b>Jak grać</b>
    Naciśnij lub wpisz literę albo wpisz całe słowo. Każde pudło kosztuje jedną próbę.
# en 1d48e85f
help-add-me = Dodaj mnie do grupy, żeby grać razem.
# en 81bfc29f
help-group-only = Te komendy są dla grup. Komendy do tego czatu znajdziesz w /help.
# en 61a94a47
help-group =
    <b>Jak grać</b>
    Wszyscy zgadują to samo słowo. Naciśnij literę lub odpowiedz na planszę. Każde pudło kosztuje jedną próbę.
# en 41f5cbec
language-kept = Będę tu mówić w języku osoby, która zagrała pierwsza ({ $language }). Admin może to zmienić.
# en f94f71c5
setting-language = Język
# en 44ce9575
button-all-commands = Wszystkie komendy
# en b7620db8
button-daily-word = 📅 Słowo dnia
# en 908c7bb1
button-add-me = 👥 Dodaj mnie do grupy
# en 5aa35cbb
button-evening = 🌙 Graj co wieczór
