# en 7f0cb946
mode-secret = Tajne słowo
# en d8f191db
mode-challenge = Wyzwanie
# en cbba135f
ending-benched = Gra odwołana: osoba, która zadała słowo, trafiła na ławkę kar.
# en 70c89ad3
ending-thrown-out = Gra odwołana: osoby, która zadała słowo, nie ma już w grupie.
# en b118e978
ending-unplayed = ⌛ Nikt nie zgadywał tego słowa, więc pozostaje tajne.
# en e4d997e8
secret-invitation = { $name }, wyślij mi swoje słowo prywatnie. Ten przycisk jest tylko dla ciebie i działa przez { $minutes } min.
# en 207745a3
secret-exposed = Nie użyję słowa wpisanego tutaj, bo wszyscy mogli je zobaczyć. Wybierz inne.
# en 59c58e99
secret-needs-person = Nie mogę pisać prywatnie do anonimowego admina ani do kanału. Wyślij /secret{ $at } we własnym imieniu.
# en 387d3004
secret-ask =
    Wyślij mi słowo lub wyrażenie dla czatu { $title }. Wskazówkę możesz dodać w drugim wierszu:

    <i>wata cukrowa
    Słodka chmurka na patyku</i>
# en 6da68906
secret-would-replace = Twoje słowo { $word } wciąż tam czeka. Nowe je zastąpi.
# en 0d94427a
secret-waiting = Czekam na twoje słowo dla czatu { $title }. Wyślij je jako tekst albo wyślij /cancel.
# en b6827b6d
secret-started = Mam! W czacie { $title } zaczęła się gra.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Mam! W czacie { $title } trwa gra, więc twoje słowo będzie następne.
        [one] Mam! W czacie { $title } trwa gra, a przed twoim słowem czeka jeszcze { $ahead } inne.
        [few] Mam! W czacie { $title } trwa gra, a przed twoim słowem czekają jeszcze { $ahead } inne.
       *[many] Mam! W czacie { $title } trwa gra, a przed twoim słowem czeka jeszcze { $ahead } innych.
    }
# en ff942063
secret-replaced = Zastępuje słowo { $word } i zajmuje jego miejsce w kolejce.
# en c3f560c3
secret-language = Język tej gry to { $language }, co widać na planszy.
# en c5a90dd9
secret-unknown = Nie mam go w słowniku, więc sprawdź pisownię. Gra odbędzie się normalnie, ale nie da ci punktów.
# en 720e90b8
secret-queue-full = { $limit ->
        [one] Czeka tam już { $limit } słowo
        [few] Czekają tam już { $limit } słowa
       *[many] Czeka tam już { $limit } słów
    }, a to limit. Z każdą grą zwalnia się jedno miejsce.
# en 1064efbb
secret-taken-back = Słowo { $word } zostało wycofane. Nie trafi do gry.
# en 827ea9a4
secret-superseded = Słowo { $word } zostało zastąpione twoim nowszym słowem.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 W czacie { $title } odgadnięto twoje słowo { $word }.
        [lost] 💀 Twoje słowo { $word } pokonało czat { $title }.
       *[other] Gra z twoim słowem { $word } w czacie { $title } skończyła się przed czasem.
    }
# en b6817156
secret-dropped = Twoje słowo { $word } nie trafi do gry. { $why }
# en 282f8283
secret-unplayed = Nikt nie zaczął na czas zgadywać twojego słowa { $word }. Nie pokazałem go, więc możesz je zadać ponownie.
# en aa702776
secret-withdrawn = { $name }, anulowałem twoją prośbę o zadanie słowa.
# en 3d72f62a
secret-withdrawn-here = { $name } wycofuje swoje słowo.
# en fa2bc470
secret-timed-out = Nie czekam już na twoje słowo. Kiedy zechcesz, wyślij ponownie /secret.
# en 9cfa2130
word-taken-already = Mam już twoje słowo, więc tę wiadomość pominąłem.
# en 862cdc05
how-to-add-clue = Jeśli to wskazówka, naciśnij „{ button-add-clue }” i wyślij ją jeszcze raz.
# en f1f88746
how-to-withdraw = Aby wycofać słowo, naciśnij „{ button-withdraw }”.
# en 58361097
secret-clue-ask = Wyślij mi wskazówkę do swojego słowa.
# en 9f7b9137
secret-clue-waiting = Czekam na twoją wskazówkę. Wyślij ją jako tekst albo wyślij /cancel.
# en f3d405e5
secret-clue-timed-out = Nie czekam już na twoją wskazówkę.
# en 4ba660eb
clue-added = Twoje słowo ma już wskazówkę.
# en 93b6502c
challenge-ask = Wyślij mi słowo lub wyrażenie, a zrobię link dla twoich znajomych. Wskazówkę możesz dodać w drugim wierszu.
# en a896e475
challenge-waiting = Czekam na słowo do twojego wyzwania. Wyślij je jako tekst albo wyślij /cancel.
# en 50e9a204
challenge-link =
    Odgadniesz moje słowo? { $link }

    <i>Przekaż to dalej. Każdy ma tydzień i jedno podejście, a ja dam ci znać, jak poszło.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } odgaduje twoje słowo { $word }.
        [lost] { $name } przegrywa z twoim słowem { $word }.
       *[other] { $name } poddaje się przy twoim słowie { $word }.
    }
# en c257db2a
challenge-from = { $name } ma już za sobą twoje słowo i w zamian przysyła własne.
# en 13a2b209
challenge-sent = { $name } też dostaje je ode mnie.
# en 1bc34c93
challenge-not-sent = { $name } nie dostanie go ode mnie, bo wysyłka się nie udała. Przekaż je samodzielnie.
# en 564d80f5
challenge-limit = Masz { $limit ->
        [one] { $limit } otwarte wyzwanie
        [few] { $limit } otwarte wyzwania
       *[many] { $limit } otwartych wyzwań
    }, a to limit. Każde trwa tydzień.
# en e54070fb
about-setters = Kto może zadać tajne słowo.
# en 553744e0
challenge-share = Odgadniesz moje słowo?
# en c2275e1f
challenge-expired = To wyzwanie wygasło.
# en 5fd1975d
challenge-own = To twoje własne słowo. Wyślij link komuś znajomemu.
# en 78ccf54b
challenge-tried = Podejście do tego słowa masz już za sobą.
# en e5b9e378
secret-too-short = Słowo musi mieć co najmniej { $limit ->
        [one] { $limit } literę
        [few] { $limit } litery
       *[many] { $limit } liter
    }.
# en 31dee788
secret-too-long = To ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a limit to { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Jest tu znak diakrytyczny, który nie pasuje do litery przed nim.
        [invisible] Jest tu niewidoczny znak. Wpisz to jeszcze raz, bez wklejania.
       *[visible] Znaku „{ $character }” nie można użyć w grze. Używaj tylko liter, spacji, łączników i apostrofów.
    }
# en 5a98d873
secret-unknown-letter = Litery „{ $character }” nie ma jeszcze w żadnym z moich alfabetów.
# en 5f6b3e1d
secret-unknown-script = Znak „{ $character }” należy do pisma, którego jeszcze nie obsługuję ({ $script }).
# en c938191f
secret-is-chinese = Chińskich znaków, takich jak „{ $character }”, nie da się zgadywać litera po literze. Zapisz słowo w pinyinie lub kanie.
# en 73690378
secret-mixed-alphabets = Znak „{ $character }” i pozostałe litery nie pochodzą z jednego alfabetu.
# en a021c48e
clue-too-long = Wskazówka ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a limit to { $limit }.
# en 4a12ab07
clue-gives-word-away = Wskazówka zawiera szukane słowo.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Ta grupa nie chce wulgaryzmów, a we wskazówce jest brzydkie słowo.
       *[word] Ta grupa nie chce wulgaryzmów, a tu jest brzydkie słowo.
    }
# en e8dbc54e
secrets-are-off = Tajne słowa są w tej grupie wyłączone.
# en 39023405
secret-gone = Tego słowa nie ma już ani w kolejce, ani w grze.
# en db10bb60
no-word-of-yours = Nie masz tu takiego słowa w kolejce.
# en bfe256ef
secret-already-playing = To słowo jest już w grze. Zakończy ją /exit wysłane w grupie.
# en 1a8dbdcd
setter-cannot-guess = To twoje słowo, więc nie możesz zgadywać.
# en abc0f92b
setting-setters = Kto zadaje słowa
# en 2fc6f604
button-send-back = Zadaj własne
# en 98a61071
button-share = Udostępnij
# en 3cdc1bed
button-add-clue = Dodaj wskazówkę
# en 36259df1
button-withdraw = Wycofaj
# en 64e4bf77
button-secret = 🔒 { $name }: zadaj słowo
