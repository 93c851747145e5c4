# en 7f7eef92
mode-classic = Odgadnij słowo
# en 829f3a21
mode-evil = 😈 Tryb złośliwy
# en 520a01ab
evil-warning = Nie wybrałem jeszcze słowa. Po każdym ruchu zostawiam sobie największą grupę słów pasujących do planszy.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
# en a08a5395
board-setter = Zadaje { $name }
# en 81794944
board-list = Lista: { $name }
# en 4a286fcb
board-clue = Wskazówka: { $clue }
# en 33fe90d9
look-it-up = Znaczenie w Wikisłowniku
# en 96dd4f92
how-to-private = <i>Naciśnij lub wpisz literę albo wpisz całe słowo.</i>
# en a1a51026
how-to-group = <i>Naciśnij lub wpisz literę. Znasz słowo? Odpowiedz na tę planszę.</i>
# en 128b8b37
how-to-privacy = <i>Naciśnij literę, odpowiedz na tę planszę lub użyj</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } pudłuje: { $guess }
        [1] { $name } trafia: { $guess }
       *[other] { $name } trafia: { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Naciśnij literę lub użyj</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } odkrywa wskazówkę
# en c00fc08b
news-letter-hint = { $name } bierze podpowiedź: { $guess }
# en 74031b17
credit-found = trafia { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] bierze { $count } podpowiedź
       *[other] bierze { $count } podpowiedzi
    }
# en f9233312
credit-setter = pokonuje grupę
# en a7a8af5d
credit-others = i jeszcze { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } poddaje się po stracie próby, więc zalicza porażkę.
       *[solo] Poddajesz się po stracie próby, więc liczy się to jako porażka.
    }
# en 10efa7fe
ending-withdrawn = Gra odwołana: osoba, która zadała słowo, wycofała je.
# en d68919e3
points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
# en e30d6e9f
aside-solo = ⏸ Odłożyłem tę grę. /play ją przywróci.
# en 09cf1967
aside-other = ⏸ { $title }: odłożyłem tę grę.
# en e6db558a
progress-complete = 🏆 { $category }: masz już wszystkie słowa ({ $total })!
# en 2ea32f31
progress-category = { $category }: odgadnięto { $found } z { $total }
# en 02701184
progress-best = 🔥 { $streak ->
        [one] { $streak } wygrana
        [few] { $streak } wygrane
       *[many] { $streak } wygranych
    } z rzędu, to twój rekord!
# en c1a599a1
progress-streak = 🔥 { $streak ->
        [one] { $streak } wygrana
        [few] { $streak } wygrane
       *[many] { $streak } wygranych
    } z rzędu. Twój rekord to { $best }.
# en 780be37c
progress-to-beat = Seria do pobicia: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Twoja pierwsza wygrana!
       *[other] Twoje wygrane: { $wins } z { $games } gier.
    }
# en 27694aa4
board-missed = Pudła: { $guesses }
# en 370d8355
board-attempts = Pozostałe próby: { $left }/{ $total }
# en b486206a
board-attempts-each = Próby: { $left }/{ $total } na osobę
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Pudło: { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Oto wskazówka
# en 67fc49ac
toast-letter-hint = 💡 W słowie jest { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Wygrywacie! Szukane słowo to { $word }.
       *[solo] 🎉 Wygrywasz! Szukane słowo to { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Przegrana. Szukane słowo to { $word }.
# en 4736a4e9
ending-given-up = Gra zakończona. Szukane słowo to { $word }.
# en 3f669ff3
ending-expired = ⌛ Gra wygasła. Szukane słowo to { $word }.
# en 7fa8b081
game-over = Ta gra już się skończyła.
# en e83ee774
repeated-letter = Litera { $letter } już była.
# en 4180c80c
repeated-word = To słowo już było.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Sam znak diakrytyczny nie jest literą. Wpisz go razem z literą.
        [invisible] Jest tu niewidoczny znak. Wpisz to jeszcze raz, bez wklejania.
       *[visible] Znaku „{ $character }” nie ma w alfabecie tej gry ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Znak „{ $character }” pochodzi z innego alfabetu. Zmień układ klawiatury ({ $language }) lub użyj przycisków.
# en 7318f365
ligature = { $character } liczy się w grze jako dwie litery: { $letters }.
# en c29f25b2
wrong-length = Podaj jedną literę albo całe słowo ({ $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }).
# en 262936c4
hint-on-last-attempt = Przy ostatniej próbie nie ma podpowiedzi.
# en cfd3493a
hint-for-last-letter = Do ostatniej litery nie ma podpowiedzi.
# en 48db1be3
board-not-out = To przyszło przed nową planszą, więc się nie liczy.
# en 801dbab1
button-play = ▶ Graj
# en 79c35f8d
button-again = ▶ Jeszcze raz
# en d96e6e1a
button-hint = 💡 Podpowiedź (za próbę)
# en 7d6418b8
button-review = 🎓 Analiza ruchów
# en d8c672f5
button-change = Zmień temat
# en c66f8ffc
button-more = Więcej…
# en 607f5050
change-ask = Wybierz poziom lub temat następnego słowa.
# en 06d8f22c
more-ask = Więcej o tej grze:
# en f83983c3
tip-daily = 💡 Codziennie jedno słowo, to samo dla wszystkich: /daily
# en 60844a5d
tip-duel = 💡 Zmierz się ze znajomym na tych samych pięciu słowach: /duel
# en 6c329f96
tip-evil = 💡 Chcesz, żebym oszukiwał? /play evil
