# en 2177ea9b
class-how = Aby założyć klasę, wyślij jej nazwę: <code>/class 7B</code>. Dostaniesz link dla klasy i możesz dawać jej zadania ze swoich list (/lists) lub z moich kursów. Do klasy dołącza się przez link od osoby, która ją uczy.
# en 51e4e02b
class-yours = <b>Twoje klasy</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
# en 577baa70
class-link =
    Do klasy dołącza się raz, przez ten link:
    { $link }
# en d17ededc
class-link-is-closed = Link jest wyłączony, więc nikt nowy nie dołączy.
# en 32cc2e42
class-is-archived = Ta klasa jest w archiwum. Oceny zostają, ale nikt nie może dołączyć ani odrabiać zadań.
# en 8034ccc9
class-kept = Każde zadanie i oceny z niego przechowuję przez rok od terminu. Klasę, która przez rok nie miała zadań, usuwam.
# en f81cf64c
class-gone = Nie masz już takiej klasy. Swoje znajdziesz w /class.
# en 9fe1ff7d
class-limit = Masz już tyle klas, ile można prowadzić ({ $limit }). Najpierw usuń jedną.
# en 0b8f7b9c
class-renew-ask = Utworzyć nowy link? Stary przestanie działać. Wszyscy zostają w klasie, a usunięte osoby będą mogły dołączyć przez nowy.
# en e8735841
class-delete-ask = Usunąć tę klasę, z wszystkimi zadaniami i ocenami, dla wszystkich, którzy w niej uczą i się uczą? Nie da się tego cofnąć.
# en c806c65e
class-deleted = Klasa usunięta.
# en 80323eb6
class-teachers-link =
    Wyślij ten link osobie, która ma uczyć z tobą, i nikomu więcej. Kto pierwszy go otworzy, zobaczy wszystkie imiona i oceny i dostanie te same uprawnienia co ty. Link działa przez tydzień.
    { $link }
# en a294e6a1
class-new-teacher = { $name } uczy teraz tę klasę razem z tobą.
# en 9bd5b38a
class-not-for-pupils = Ten link jest dla osoby uczącej, a ty jesteś na liście obecnych lub dawnych uczniów tej klasy.
# en 63137a66
class-link-closed = Ten link do klasy już nie działa. Poproś o nowy osobę, która ją uczy.
# en 880f5bd2
class-full = W tej klasie wszystkie miejsca ({ $limit }) są zajęte. Dałem znać osobie, która ją uczy.
# en a6c9ec8c
class-full-teacher = Komuś nie udało się dołączyć, bo wszystkie miejsca w klasie ({ $limit }) są zajęte. Usuń kogoś albo załóż kolejną klasę.
# en 2ee04c42
class-too-many = Masz już limit klas ({ $limit }). Najpierw zrezygnuj z jednej w /class.
# en aad0cb49
class-too-many-teacher = Komuś nie udało się dołączyć, bo ma już limit klas ({ $limit }). Ta osoba musi najpierw zrezygnować z jednej.
# en 336f6e95
class-joined =
    🏫 Jesteś w klasie { $name }. Uczy: { $teachers }.
    Osoba ucząca widzi twoje imię i zadania, ale żadnych innych twoich gier. Reszta klasy nie widzi nic. Nowe zadania będę wysyłać tutaj; w /class możesz je zobaczyć, wyciszyć klasę albo z niej zrezygnować.
# en 2ee44bbb
class-muted = Nie wyślę ci nic z tej klasy. Jej zadania nadal są w /class.
# en 66b2134b
class-unmuted = Znów będę dawać znać o nowych zadaniach.
# en 9dc591ca
class-leave-ask = Opuścić klasę { $name }? Osoba ucząca zachowa twoje oceny przez 90 dni, a jeśli wrócisz, nadal będą twoje.
# en 91efffc1
class-left = Nie jesteś już w klasie { $name }.
# en 56d94e3e
class-removed = Osoba ucząca usunęła cię z klasy { $name }.
# en 1f918de5
pupils-how = Naciśnij osobę, aby wpisać jej prawdziwe imię i nazwisko albo ją usunąć.
# en f9cb69d6
pupil-name-ask = Jak naprawdę nazywa się { $title }? Wyślij do 40 liter.
# en 54005bca
pupil-name-timed-out = Nie czekam już na imię i nazwisko.
# en f6e3bdd6
pupil-remove-ask = Usunąć tę osobę i jej oceny? Nie dołączy ponownie, dopóki nie odnowisz linku.
# en b6df9dc5
teacher-remove-ask = Usunąć tę osobę uczącą? Nie będzie już widzieć klasy.
# en e6c59d72
pupil-gone = Tej osoby nie ma już w klasie.
# en 99e592d4
assign-which-class = Dla której klasy?
# en 12836420
assign-what = Co zadać? Wybierz listę albo język, aby wziąć słowa z jego kursu.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } słowo
        [few] { $name } · { $count } słowa
       *[many] { $name } · { $count } słów
    }
# en 3113be20
assign-part = Słów jest { $total }, a zadanie mieści najwyżej { $limit }. Zadaj to ponownie, aby wziąć kolejne.
# en 3f471af7
assign-rules = Próby: { $attempts }. Wskazówki: { $clues }. Nowe zadania biorą je z twoich /settings.
# en c43e1a06
assign-day = <b>Do końca którego dnia?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Albo wybierz tylko jedną lekcję z tego tematu, pod datami.
# en b7acb515
assign-day-gone = Ten dzień już minął. Wybierz ponownie w /class.
# en 44d68170
assign-limit = Klasa osiągnęła limit zadań ({ $limit }). Pobierz dziennik i wycofaj kilka starych.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Zadane. Każda osoba dostanie zadanie, gdy dołączy.
       *[other] ✅ Zadane. Daję znać klasie.
    }
# en 70ef4e86
mode-homework = Zadanie
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } słowo · termin: { $day }
        [few] 📝 { $name } · { $count } słowa · termin: { $day }
       *[many] 📝 { $name } · { $count } słów · termin: { $day }
    }
# en bdf1aab8
homework-again = { $name } (najtrudniejsze słowa)
# en 48d1485b
homework-new = Nowe zadanie. Na ocenę liczy się pierwsze podejście.
# en 15902463
homework-moved = Termin się zmienił.
# en c6ce8ad2
homework-withdrawn = To zadanie zostało wycofane.
# en 7c8d3c66
homework-reminder = Termin mija jutro.
# en 02145171
homework-study = <a href="{ $link }">Najpierw przejrzyj słowa</a>
# en 9f07a6bb
homework-nothing = Na razie nic do zrobienia.
# en c76fc0ff
homework-none = Ta klasa nie miała jeszcze zadań.
# en 6aeda89b
homework-gone = To zadanie jest już zamknięte.
# en bc26af2d
homework-not-yours = To zadanie nie jest dla ciebie albo przestało być. Swoje znajdziesz w /class.
# en 8a59c579
homework-handed-in = To twoja ocena, jest już w dzienniku. Kolejne podejścia to powtórka.
# en f970a6c6
homework-handed-in-late = To twoja ocena, jest już w dzienniku z dopiskiem „po terminie”. Kolejne podejścia to powtórka.
# en e848ace6
homework-finished = Ukończone: { $count } z { $total }
# en eb58f9b8
homework-withdraw-ask = Wycofać to zadanie? Usunę oceny z niego i dam znać osobom, które go nie skończyły.
# en 776456a4
mark-begun = w trakcie
# en b005bbb7
mark-not-begun = nierozpoczęte
# en ea894756
mark-late = po terminie
# en 71e456c2
mark-second-try = drugie podejście
# en ff57a36a
mark-practised = 🔁 po powtórce
# en 48cdf274
mark-not-reachable = 🚫 brak kontaktu
# en b5880b4b
mark-left = już nie w klasie
# en d134f93c
book-marks = Oceny
# en 0a41558c
book-words = Słowa
# en e964cdbc
book-mark-labels = Osoba, Termin, Słowa, Razem, Maksimum, %, Po terminie, Uwagi
# en 55132cbd
book-word-columns = Słowo, Podpowiedź, Zadanie, Porażki, Podejścia
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Usunę też { $count } klasę, której nie uczy nikt inny, razem z zadaniami i wszystkimi ocenami.
        [few] Usunę też { $count } klasy, których nie uczy nikt inny, razem z zadaniami i wszystkimi ocenami.
       *[many] Usunę też { $count } klas, których nie uczy nikt inny, razem z zadaniami i wszystkimi ocenami.
    }
# en 20a524dd
forget-homework = W klasach, które uczy ktoś jeszcze, zadania z twoich list zostaną zamknięte, a oceny zostaną.
# en ffdbff4c
button-assign = 📝 Zadaj
# en 829a0d8d
button-assign-again = 📝 Zadaj je ponownie
# en d93551f1
button-results = 📊 Wyniki
# en 2ea50b8d
button-pupils = Lista klasy
# en da30a2d4
button-mark-book = Dziennik
# en 3aa5e3f5
button-today = Dziś
# en 1c389d52
button-tomorrow = Jutro
# en 24fd74f3
button-earlier = ‹ Wcześniejsze
# en d68e3d6a
button-later = Późniejsze ›
# en 20e8271c
button-move-day = Zmień termin
# en 6efee060
button-withdraw-homework = Wycofaj
# en 3c1ae01f
button-homework = ▶ Zrób teraz
# en 1f1fc062
button-close-link = Wyłącz link
# en a2f45230
button-open-link = Włącz link
# en 997fd75b
button-renew-link = Odnów link
# en 6728e836
button-add-teacher = Dodaj osobę uczącą
# en 7d1e3022
button-archive = Archiwizuj
# en f98452b7
button-unarchive = Przywróć
# en f05fd9b3
button-delete-class = Usuń
# en ba0988ae
button-real-name = Imię i nazwisko
# en abeda2c7
button-remove-member = Usuń
# en 826cdbe7
button-mute = 🔕 Wycisz
# en f99b00d4
button-unmute = 🔔 Powiadamiaj
