# Messages are HTML, except those under "Plain text", which also go on buttons, in toasts
# and to the terminal. After a command, $at is "@botname" in a group and empty in private.
# The past tense shows gender, so what a player did is told in the present or with a noun.

## Welcome and help

welcome-private =
    <b>Wisielec</b>
    Ja wymyślam słowo, a ty odgadujesz je litera po literze, zanim powstanie cały rysunek.

    Dodaj mnie do grupy, żeby grać ze znajomymi. Resztę znajdziesz w /help.
welcome-group =
    Cześć! Gram w <b>wisielca</b>.
    /play{ $at } zaczyna grę dla wszystkich, a /secret{ $at } pozwala komuś z was wybrać słowo.
help-private =
    <b>Jak grać</b>
    Naciśnij lub wpisz literę albo wpisz całe słowo. Każde pudło kosztuje jedną próbę.
help-private-play = zacznij lub wznów; spróbuj <code>/play zwierzęta trudny</code> lub <code>/play złośliwy</code>
help-private-daily = słowo dnia
help-private-duel = pojedynek na pięć słów
help-private-secret = rzuć komuś wyzwanie
help-private-hint = kosztuje jedną próbę
help-private-review = jak ci poszło
help-private-practice = powtórka nieodgadniętych słów
help-private-lists = twoje własne słowa
help-private-results = wyniki
help-private-settings = język i nie tylko
help-private-exit = poddaj się
help-private-forgetme = usuń swoje dane
help-add-me = Dodaj mnie do grupy, żeby grać razem.
help-group-only = Te komendy są dla grup. Komendy do tego czatu znajdziesz w /help.
help-group =
    <b>Jak grać</b>
    Wszyscy zgadują to samo słowo. Naciśnij literę lub odpowiedz na planszę. Każde pudło kosztuje jedną próbę.
help-group-play = zacznij lub wznów
help-group-secret = zadaj słowo
help-group-match = gra po kolei
help-group-race = te same słowa, każdy u siebie
help-group-daily = słowo dnia
help-group-guess = zgaduj
help-group-hint = weź podpowiedź
help-group-review = analiza gry
help-group-results = wyniki
help-group-settings = dla adminów
help-group-autoplay = gry, które zaczynają się same (admini)
help-group-timezone = strefa czasowa czatu (admini)
help-group-bench = odsuń kogoś od gry (admini)
help-group-unbench = przywróć kogoś do gry (admini)
help-group-exit = zakończ grę
unknown-command = Nie znam tej komendy. Wszystkie znajdziesz w /help.
language-kept = Będę tu mówić w języku osoby, która zagrała pierwsza ({ $language }). Admin może to zmienić.

## The board

mode-classic = Odgadnij słowo
mode-auto = { mode-classic }
mode-secret = Tajne słowo
mode-evil = 😈 Tryb złośliwy
mode-daily = Słowo dnia
mode-challenge = Wyzwanie
mode-match = Mecz
mode-race = Wyścig
mode-duel = Pojedynek
mode-study = { category-list }
mode-practice = Powtórka
evil-warning = Nie wybrałem jeszcze słowa. Po każdym ruchu zostawiam sobie największą grupę słów pasujących do planszy.
board-letters =
    { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
board-setter = Zadaje { $name }
board-list = Lista: { $name }
board-clue = Wskazówka: { $clue }
look-it-up = Znaczenie w Wikisłowniku
how-to-private = <i>Naciśnij lub wpisz literę albo wpisz całe słowo.</i>
how-to-group = <i>Naciśnij lub wpisz literę. Znasz słowo? Odpowiedz na tę planszę.</i>
how-to-privacy = <i>Naciśnij literę, odpowiedz na tę planszę lub użyj</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } pudłuje: { $guess }
        [1] { $name } trafia: { $guess }
       *[other] { $name } trafia: { $guess } ×{ $count }
    }
how-to-buttons = <i>Naciśnij literę lub użyj</i> /guess{ $at }
news-clue-hint = { $name } odkrywa wskazówkę
news-letter-hint = { $name } bierze podpowiedź: { $guess }
credit-found = trafia { $guesses }
credit-missed = pudłuje { $guesses }
credit-hints =
    { $count ->
        [one] bierze { $count } podpowiedź
       *[other] bierze { $count } podpowiedzi
    }
credit-setter = pokonuje grupę
credit-others = i jeszcze { $count }
quitter-loses =
    { $audience ->
        [group] { $name } poddaje się po stracie próby, więc zalicza porażkę.
       *[solo] Poddajesz się po stracie próby, więc liczy się to jako porażka.
    }
ending-withdrawn = Gra odwołana: osoba, która zadała słowo, wycofała je.
ending-benched = Gra odwołana: osoba, która zadała słowo, trafiła na ławkę kar.
ending-thrown-out = Gra odwołana: osoby, która zadała słowo, nie ma już w grupie.
ending-unplayed = ⌛ Nikt nie zgadywał tego słowa, więc pozostaje tajne.
points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
aside-solo = ⏸ Odłożyłem tę grę. /play ją przywróci.
aside-other = ⏸ { $title }: odłożyłem tę grę.
aside-timed = Jej czas nadal biegnie.
progress-complete = 🏆 { $category }: masz już wszystkie słowa ({ $total })!
progress-category = { $category }: odgadnięto { $found } z { $total }
progress-best = 🔥 { $streak ->
        [one] { $streak } wygrana
        [few] { $streak } wygrane
       *[many] { $streak } wygranych
    } z rzędu, to twój rekord!
progress-streak = 🔥 { $streak ->
        [one] { $streak } wygrana
        [few] { $streak } wygrane
       *[many] { $streak } wygranych
    } z rzędu. Twój rekord to { $best }.
progress-to-beat = Seria do pobicia: { $best }.
progress-wins = { $games ->
        [1] Twoja pierwsza wygrana!
       *[other] Twoje wygrane: { $wins } z { $games } gier.
    }

## Secret words

secret-invitation = { $name }, wyślij mi swoje słowo prywatnie. Ten przycisk jest tylko dla ciebie i działa przez { $minutes } min.
secret-exposed = Nie użyję słowa wpisanego tutaj, bo wszyscy mogli je zobaczyć. Wybierz inne.
secret-needs-person = Nie mogę pisać prywatnie do anonimowego admina ani do kanału. Wyślij /secret{ $at } we własnym imieniu.
secret-ask =
    Wyślij mi słowo lub wyrażenie dla czatu { $title }. Wskazówkę możesz dodać w drugim wierszu:

    <i>wata cukrowa
    Słodka chmurka na patyku</i>
secret-would-replace = Twoje słowo { $word } wciąż tam czeka. Nowe je zastąpi.
secret-waiting = Czekam na twoje słowo dla czatu { $title }. Wyślij je jako tekst albo wyślij /cancel.
secret-started = Mam! W czacie { $title } zaczęła się gra.
secret-queued =
    { $ahead ->
        [0] Mam! W czacie { $title } trwa gra, więc twoje słowo będzie następne.
        [one] Mam! W czacie { $title } trwa gra, a przed twoim słowem czeka jeszcze { $ahead } inne.
        [few] Mam! W czacie { $title } trwa gra, a przed twoim słowem czekają jeszcze { $ahead } inne.
       *[many] Mam! W czacie { $title } trwa gra, a przed twoim słowem czeka jeszcze { $ahead } innych.
    }
secret-replaced = Zastępuje słowo { $word } i zajmuje jego miejsce w kolejce.
secret-language = Język tej gry to { $language }, co widać na planszy.
secret-unknown = Nie mam go w słowniku, więc sprawdź pisownię. Gra odbędzie się normalnie, ale nie da ci punktów.
secret-queue-full = { $limit ->
        [one] Czeka tam już { $limit } słowo
        [few] Czekają tam już { $limit } słowa
       *[many] Czeka tam już { $limit } słów
    }, a to limit. Z każdą grą zwalnia się jedno miejsce.
secret-taken-back = Słowo { $word } zostało wycofane. Nie trafi do gry.
secret-superseded = Słowo { $word } zostało zastąpione twoim nowszym słowem.
secret-over =
    { $outcome ->
        [won] 🎉 W czacie { $title } odgadnięto twoje słowo { $word }.
        [lost] 💀 Twoje słowo { $word } pokonało czat { $title }.
       *[other] Gra z twoim słowem { $word } w czacie { $title } skończyła się przed czasem.
    }
secret-dropped = Twoje słowo { $word } nie trafi do gry. { $why }
secret-unplayed = Nikt nie zaczął na czas zgadywać twojego słowa { $word }. Nie pokazałem go, więc możesz je zadać ponownie.
secret-withdrawn = { $name }, anulowałem twoją prośbę o zadanie słowa.
secret-withdrawn-here = { $name } wycofuje swoje słowo.
game-goes-on = Gra toczy się dalej.
secret-timed-out = Nie czekam już na twoje słowo. Kiedy zechcesz, wyślij ponownie /secret.
word-taken-already = Mam już twoje słowo, więc tę wiadomość pominąłem.
how-to-add-clue = Jeśli to wskazówka, naciśnij „{ button-add-clue }” i wyślij ją jeszcze raz.
how-to-withdraw = Aby wycofać słowo, naciśnij „{ button-withdraw }”.
secret-clue-ask = Wyślij mi wskazówkę do swojego słowa.
secret-clue-waiting = Czekam na twoją wskazówkę. Wyślij ją jako tekst albo wyślij /cancel.
secret-clue-timed-out = Nie czekam już na twoją wskazówkę.
clue-added = Twoje słowo ma już wskazówkę.
try-again = Spróbuj ponownie albo wyślij /cancel.
invitation-expired = Ten link wygasł lub został już użyty. Poproś w grupie o nowy.
invitation-not-yours = Ten link jest dla kogoś innego. Poproś w grupie o własny.
question-cancelled = Anulowano.
nothing-to-cancel = Nie czekam na żaden tekst od ciebie, a przycisk nic nie robi, dopóki go nie dotkniesz. Aby zakończyć grę, wyślij /exit{ $at }.
guess-again = Jeśli to był ruch w twojej grze, wyślij go jeszcze raz.
exit-again = Aby się poddać, wyślij /exit jeszcze raz.
exit-which = { $name }, twoje słowo czeka tu w kolejce. Co chcesz zrobić?

## Challenges

challenge-ask = Wyślij mi słowo lub wyrażenie, a zrobię link dla twoich znajomych. Wskazówkę możesz dodać w drugim wierszu.
challenge-waiting = Czekam na słowo do twojego wyzwania. Wyślij je jako tekst albo wyślij /cancel.
challenge-link =
    Odgadniesz moje słowo? { $link }

    <i>Przekaż to dalej. Każdy ma tydzień i jedno podejście, a ja dam ci znać, jak poszło.</i>
challenge-report =
    { $outcome ->
        [won] { $name } odgaduje twoje słowo { $word }.
        [lost] { $name } przegrywa z twoim słowem { $word }.
       *[other] { $name } poddaje się przy twoim słowie { $word }.
    }
challenge-from = { $name } ma już za sobą twoje słowo i w zamian przysyła własne.
challenge-sent = { $name } też dostaje je ode mnie.
challenge-not-sent = { $name } nie dostanie go ode mnie, bo wysyłka się nie udała. Przekaż je samodzielnie.
challenge-limit = Masz { $limit ->
        [one] { $limit } otwarte wyzwanie
        [few] { $limit } otwarte wyzwania
       *[many] { $limit } otwartych wyzwań
    }, a to limit. Każde trwa tydzień.
challenge-timed-out = Nie czekam już na twoje słowo. Kiedy zechcesz, wyślij ponownie /secret.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Seria: { $days } dzień
       *[other] Seria: { $days } dni
    }
daily-done = To było twoje dzisiejsze podejście. Nowe słowo pojawia się codziennie o północy ({ $zone }).
daily-one-try = Na wszystkie języki przypada jedno podejście dziennie, a język dzisiejszego to { $language }.
daily-nobody = Nikt tutaj nie skończył go jeszcze zgadywać.
reminder = 🔔 Słowo dnia czeka na ciebie.
reminder-last = Od tygodnia nie odpowiadasz, więc to ostatnie przypomnienie. Włączysz je ponownie w /settings.
reminder-zone = To godziny w strefie { $zone }. Zmienisz ją komendą /timezone.

## Matches

match-lobby =
    <b>Mecz</b> · od { $fewest } do { $most } graczy
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }, gracie po kolei. Po trafieniu grasz dalej; po pudle lub po { $seconds } s ruch ma następna osoba.
match-round = Runda { $round } z { $rounds }
match-turn = 👉 { $name }, twoja kolej ({ $seconds } s)
match-too-slow = { $name } nie mieści się w czasie
match-dropped = { $name } opuszcza dwie kolejki i odpada
match-has-left = { $name } odchodzi z meczu
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } odgaduje! Szukane słowo to { $word }.
        [lost] Nikt nie odgadł. Szukane słowo to { $word }.
       *[other] Runda została przerwana. Szukane słowo to { $word }.
    }
match-podium = <b>Koniec meczu</b>
match-row-left = { $name } { $points } (rezygnacja)
match-row-dropped = { $name } { $points } (odpada za opuszczone kolejki)
match-cancelled = Mecz został odwołany.
match-needs-group = Do meczu potrzebna jest grupa. Dodaj mnie do niej i wyślij tam /match.

## Races and duels

run-progress = Słowo { $number } z { $total }
run-paused = { $count ->
        [one] Zostało { $count } słowo
        [few] Zostały { $count } słowa
       *[many] Zostało { $count } słów
    }. Wróć, kiedy zechcesz.
run-figures = odgadnięto { $solved } · { $misses ->
        [one] { $misses } pudło
        [few] { $misses } pudła
       *[many] { $misses } pudeł
    }
run-words = Słowa: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Każdy dostaje prywatnie { $count ->
        [one] to samo słowo
        [few] te same { $count } słowa
       *[many] te same { $count } słów
    } i { $attempts ->
        [one] { $attempts } próbę
        [few] { $attempts } próby
       *[many] { $attempts } prób
    } na słowo. Wygrywa, kto odgadnie najwięcej; przy remisie liczy się mniej pudeł, a potem krótszy czas.
race-until = ⏱ { $length }, do { $time }
race-nobody-yet = Nikt jeszcze nie wystartował.
race-running = Wyścig już trwa.
race-wait = Jesteś na mecie. Po zakończeniu wyścigu podam ci twoje miejsce.
race-over = 🏁 <b>Koniec wyścigu</b>
race-forfeited = { $name } kończy wyścig przed rozstrzygnięciem, więc zostaje poza klasyfikacją.
race-unplayed = 🏁 Wyścig się skończył, zanim ktokolwiek dograł choć jedno słowo.
race-place = Koniec wyścigu. Twoje miejsce: <b>{ $place }</b> z { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Wyzywam cię na pojedynek! { $link }
duel-forward = <i>Przekaż to dalej. Zmierzysz się z pierwszą osobą, która otworzy link.</i>
duel-rules = <i>Zgadujecie { $count ->
        [one] to samo słowo
        [few] te same { $count } słowa
       *[many] te same { $count } słów
    }. Termin: { $time }. Wygrywa, kto odgadnie więcej; przy remisie liczy się mniej pudeł.</i>
duel-entered = ⚔️ Przeciwko tobie gra { $name }.
duel-rematch = ⚔️ { $name } chce rewanżu.
duel-wait = Pokażę oba wyniki, gdy { $name } skończy.
duel-won = 🏆 Wygrywasz pojedynek! { $name } musi uznać twoją wyższość.
duel-lost = ⚔️ { $name } wygrywa pojedynek.
duel-drawn = 🤝 Ty i { $name } kończycie pojedynek remisem.
duel-tally = Wszystkie wasze pojedynki: ty { $wins }, { $name } { $losses }, remisy { $draws }
duel-unfought = ⚔️ Ten pojedynek nie ma wyniku: jedna ze stron nie zagrała lub się wycofała.

## Inline mode

inline-message = Zagrajmy w <b>wisielca</b>! Każdy tutaj może zgadywać.

## The coach

review-title = <b>Analiza</b> · { $word }
review-unknown = Nie mam tego słowa w słowniku, więc nie podam dla niego rzetelnych liczb.
review-legend = <i>Przy każdym ruchu: ile moich słów jeszcze pasowało, jaka była szansa trafienia i która litera była wtedy najlepsza.</i>
review-skill =
    { $audience ->
        [group] Umiejętności: ruchy grupy miały { $percent }% najlepszej możliwej szansy.
       *[solo] Umiejętności: twoje ruchy miały { $percent }% najlepszej możliwej szansy.
    }
review-luck-good =
    { $audience ->
        [group] Szczęście sprzyjało grupie: trafień było o { $hits } więcej, niż wynikało z szans.
       *[solo] Szczęście ci sprzyjało: trafień było o { $hits } więcej, niż wynikało z szans.
    }
review-luck-bad =
    { $audience ->
        [group] Szczęście nie sprzyjało grupie: trafień było o { $hits } mniej, niż wynikało z szans.
       *[solo] Szczęście ci nie sprzyjało: trafień było o { $hits } mniej, niż wynikało z szans.
    }
review-luck-even = Szczęście nie miało większego znaczenia.
review-luck-unfair = Szczęście nie miało znaczenia: robiłem uniki.

## Options of /play

options-unknown = Nie znam opcji { $option }. Po /{ $command }{ $at } możesz dodać dowolne z tych:
options-categories = <b>Kategoria:</b> { $choices }
options-difficulties = <b>Poziom:</b> { $choices }
options-languages = <b>Język:</b> { $choices }
options-variants = <b>Tryb:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Ustawienia</b>
    Zmiany działają od następnej gry.
about-language = Język moich wiadomości, a także słów, chyba że wybierzesz dla nich inny.
about-word-language = Język samych słów, przydatny do nauki. Moje wiadomości się nie zmienią.
about-clues = Kiedy pojawia się wskazówka do słowa. Zwykle kosztuje jedną próbę, ale w łatwych grach i na własnych listach widać ją od początku.
about-attempts = Ile pudeł oznacza przegraną.
about-difficulty = Jak trudno odgadnąć słowa. Poziom adaptacyjny dopasowuje się do wyników i celuje w trzy wygrane na cztery gry.
about-category = Czego dotyczą słowa.
about-strict-accents = Po włączeniu litera z akcentem ma własny przycisk, a zwykła litera jej nie odkrywa. Polskie litery zawsze są osobno.
about-starters = Kto może zacząć grę.
about-setters = Kto może zadać tajne słowo.
about-typed-guesses = Po wyłączeniu liczą się tylko przyciski i /guess{ $at }.
about-cool-down = Gdy zgadują już co najmniej dwie osoby, po pudle lub podpowiedzi trzeba odczekać 5 sekund.
about-fair-share = Jedna osoba może zużyć połowę prób w grze. Potem czeka, dopóki grają inni.
about-clean-words = Po włączeniu odrzucam tajne słowa i wskazówki z obelgami lub wulgaryzmami i nie pokazuję takich odpowiedzi.
about-time-zone = Według niej liczę w tym czacie dzień, tydzień i miesiąc oraz zmieniam słowo dnia.
about-autoplay = Zaczynam tu grę bez dźwięku: co kilka godzin od 9:00 do 21:00 albo raz dziennie. Aby wybrać inną porę, wyślij <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Plansza to jedno słowo dla całej grupy. Wyścig to pięć słów, które każdy zgaduje prywatnie.
about-reminder = O tej godzinie przypominam bez dźwięku o słowie dnia, chyba że masz je już za sobą. Po tygodniu bez odpowiedzi przestaję.
about-podium = Po tygodniu z co najmniej trzema grami ogłaszam w poniedziałek rano, bez dźwięku, najlepszą trójkę.
about-topics = Gdzie można zaczynać gry. Aby wybrać wątek, otwórz w nim /settings{ $at }.
about-list = Wybierz listę, z której losuje /play{ $at } lista, albo wyślij mi prywatnie nową.
about-reset = Usunąć wszystkie wyniki w tym czacie? Nie da się tego cofnąć.
list-ask =
    Wyślij mi listę dla czatu { $title }: w każdym wierszu słowo lub wyrażenie, a po średniku, jeśli chcesz, wskazówka.

    <i>wulkan; Góra, która wybucha
    pustynia; Bardzo sucha kraina</i>

    Długą listę wyślij jako plik tekstowy lub CSV: do 1 MB i 20 000 pozycji.
list-or-choose = Albo wybierz jedną ze swoich:
list-waiting = Czekam na listę słów dla czatu { $title }. Wyślij ją jako tekst lub plik i zapisz albo wyślij /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Niczego nie zapiszę, dopóki nie naciśniesz „{ button-save }”.
list-preview-adding = Do dodania do listy { $name }: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
list-save-first = Naciśnij „{ button-save }” pod listą albo wyślij /cancel.
list-remove-ask = Usunąć listę tego czatu ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    })? Nie da się jej przywrócić.
list-empty = Nie znalazłem żadnego słowa, które nadaje się do gry.
list-not-fetched = Nie udało się pobrać tego pliku.
list-unchanged = Nic się nie zmieniło. Wyślij inną listę albo /cancel.
list-more-notes = … i jeszcze { $count }.
list-timed-out = Nie czekam już na twoją listę i niczego nie zapisałem. Kiedy zechcesz, wyślij ją ponownie.
list-withdrawn = { $name }, anulowałem twoją prośbę o wysłanie listy słów.
list-choose-columns = Gdzie jest słowo, a gdzie wskazówka do niego?
list-choose-alphabet = Którego alfabetu użyć w grze?
list-saved = Zapisano: { list-heading }
list-link =
    Każdy, kto ma ten link, może przejść całą listę, a /report pokaże ci, jak komu poszło:
    { $link }
list-link-closed = Link do niej jest wyłączony.
list-how = Wszystkie swoje listy znajdziesz w /lists. Aby użyć tej w grupie, otwórz tam /settings i wybierz „{ setting-list }”.
list-in-group = To teraz bieżąca lista w czacie { $title }. Wszystkie swoje listy znajdziesz w /lists.
list-attached = 📚 { $name } to teraz lista tego czatu: /play{ $at } lista. Jej właściciel widzi, kto nie odgadł którego słowa.
list-detach-ask = Odłączyć listę { $name } ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }) od tego czatu? Właściciel ją zachowa.
list-delete-ask =
    { list-heading }
    Usunąć ją razem z linkiem i wynikami, tutaj i we wszystkich grupach? Nie da się tego cofnąć.
list-which = Która lista? Dodaj jej nazwę po słowie „lista”:
list-ended = 📚 To było ostatnie słowo z listy. Następna gra zacznie ją od nowa.
list-owner-sees = Właściciel listy widzi twoje imię i wyniki. Usuniesz je komendą /forgetme.
list-full = { $name }, lista { $list } osiągnęła limit zapisanych osób ({ $limit }). Możesz grać, ale osoba, do której należy, nie zobaczy twoich wyników.
list-name-ask = Wyślij mi nową nazwę listy { $title }.
list-name-waiting = Czekam na nową nazwę listy { $title }. Wyślij ją jako tekst albo wyślij /cancel.
list-name-timed-out = Nie czekam już na nową nazwę listy.
lists-title = <b>Twoje listy</b>
lists-none = Nie masz jeszcze żadnej listy.
lists-how = Aby ją utworzyć, wyślij mi arkusz lub plik tekstowy albo wklej co najmniej trzy wiersze: w każdym słowo i, jeśli chcesz, wskazówka.

## Learning

alone-summary = Odgadnięte słowa: <b>{ $solved }</b> z { $total }.
alone-missed = Nieodgadnięte:
practice-changed = Część tych słów zniknęła razem z listą. Wyślij /practice, aby powtórzyć pozostałe.
practice-empty = Nie ma czego powtarzać. Trafiają tu słowa, których nie odgadniesz lub przy których weźmiesz podpowiedź.
practice-next = Na razie nie ma nic do powtórki. Następne słowo { $when }.
report-which = Która lista?
report-title = 📊 Raport z listy { $name }
report-empty = Nikt jeszcze z nią nie grał.
report-word = { $word } · porażki: { $failed } z { $tries }
report-finished = Ukończone ({ $count }): { $names }
report-begun = W trakcie ({ $count }): { $names }
report-cut = Raport mieści najwyżej { $limit ->
        [one] { $limit } wynik
        [few] { $limit } wyniki
       *[many] { $limit } wyników
    }, więc część graczy pominięto.
report-full = Ta lista osiągnęła limit zapisanych osób ({ $limit }). Nowe osoby pomijam i je o tym informuję. Zapisz ją dla nich jeszcze raz jako nową listę.

## Time zones and auto-play

time-zone-is = Strefa czasowa: <b>{ $zone }</b>, jest tam teraz { $time }.
time-zone-how = Podaj duże miasto lub przesunięcie: <code>/timezone{ $at } Warszawa</code>, <code>/timezone{ $at } UTC+2</code>. Miasto uwzględnia też czas letni.
time-zone-unknown = Nie znam strefy czasowej { $name }, więc nic się nie zmieniło.
time-zone-several = Ta nazwa pasuje do kilku stref czasowych. Którą wybrać?
time-zone-near = Czy chodzi o tę strefę?
autoplay-off = Autogra jest wyłączona.
autoplay-every =
    { $hours ->
        [one] Autogra: co godzinę od 9:00 do 21:00 ({ $zone }).
        [few] Autogra: co { $hours } godziny od 9:00 do 21:00 ({ $zone }).
       *[many] Autogra: co { $hours } godzin od 9:00 do 21:00 ({ $zone }).
    }
autoplay-daily = Autogra: codziennie o { $time } ({ $zone }).
autoplay-next = Następna o { $time }.
autoplay-options = Dobór słów: { $options }
autoplay-now-posts-race = Za każdym razem to wyścig, który trwa do następnego.
autoplay-elsewhere = Jest ustawiona w innym wątku. Wybierz ponownie, aby przenieść ją tutaj.
autoplay-is-paused = Jest wstrzymana, dopóki ktoś nie zagra.
autoplay-no-topic = W jej wątku nie można już grać, więc niczego nie wysyłam.
time-zone-is-utc = Aby używać czasu lokalnego, wyślij /timezone{ $at }.
autoplay-has-paused = Nikt nie zagrał w moje trzy ostatnie gry, więc autogra jest wstrzymana. Ruszy znowu, gdy ktoś zagra.
autoplay-has-no-words = Słów wybranych do autogry już nie ma, więc jest wyłączona. Administrator może ją ustawić od nowa przez /autoplay{ $at }.
autoplay-usage =
    Mogę zaczynać grę co 1, 3 lub 6 godzin albo raz dziennie:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Kto ma trafić na ławkę kar { $term ->
        [hour] na godzinę
        [day] na dobę
       *[open] do odwołania przez admina
    }? Ta osoba nie będzie tu mogła zgadywać, zaczynać gier ani zadawać słów.
bench-done =
    { $term ->
        [hour] { $name } trafia na ławkę kar na godzinę.
        [day] { $name } trafia na ławkę kar na dobę.
       *[open] { $name } zostaje na ławce kar, dopóki admin nie wyśle /unbench{ $at }.
    }
bench-reminder = { $name }, siedzisz tu na ławce kar, więc to się nie liczy.
unbench-choose = Kto może wrócić do gry?
unbench-done = { $name } może znowu grać.
unbench-needless = { $name } nie siedzi na ławce kar.
scores-choose = Czyje wyniki usunąć? Najpierw poproszę o potwierdzenie.
scores-remove-ask = Usunąć wszystkie punkty, wygrane i tytuły, które { $name } ma w tym czacie? Nie da się tego cofnąć.
scores-removed = Usunięto. { $name } nie ma już wyników w tym czacie.
scores-none = { $name } nie ma wyników w tym czacie.

## Erasing a player's data

forget-ask = { $name }, czy usunąć twoje imię, wyniki we wszystkich czatach, gry, listy i zadane przez ciebie słowa? Nie da się tego cofnąć.
forget-done = Gotowe. Usunąłem twoje dane.
forget-under-way = Usuwam twoje dane. Dam znać, gdy skończę.
forget-wait = Wciąż usuwam twoje dane. Spróbuj ponownie za kilka sekund.
ask-again = W mojej odpowiedzi była osoba, która w międzyczasie usunęła swoje dane. Zapytaj jeszcze raz.
forget-failed = Przepraszam, coś poszło nie tak i nie usunąłem wszystkich twoich danych. Wyślij /forgetme jeszcze raz.
forget-cancelled = Niczego nie usunięto.

## Results

results-title-own = <b>Twoje wyniki</b>
results-title-chat = <b>Tabela wyników</b>
results-title-global = <b>Tabela światowa</b>
global-rules = <i>Są w niej tylko osoby, które do niej dołączyły, a liczą się tylko wbudowane słowa przy 6 próbach.</i>
card-caption = { $name }: statystyki w tym czacie
results-empty-chat = Nikt jeszcze nie zdobył punktów. /play{ $at } zaczyna grę.
results-empty-last-week = W zeszłym tygodniu nikt nie zdobył punktów.
champions-none = Nie ma jeszcze mistrza. Kto na koniec tygodnia ma najwięcej punktów, nosi 👑.
champion-row = Tydzień od { $monday }: { $name } · { $points }
podium-title = <b>Podium zeszłego tygodnia</b>
podium-new-week = Zaczął się nowy tydzień i korona znów jest do wzięcia.
results-empty-global = Nikt, kto do niej dołączył, nie ma w tym okresie gry, która się liczy.

### Plain text

## Guesses and endings

board-missed = Pudła: { $guesses }
board-attempts = Pozostałe próby: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Pudło: { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Oto wskazówka
toast-letter-hint = 💡 W słowie jest { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Wygrywacie! Szukane słowo to { $word }.
       *[solo] 🎉 Wygrywasz! Szukane słowo to { $word }.
    }
ending-lost = 💀 Przegrana. Szukane słowo to { $word }.
ending-given-up = Gra zakończona. Szukane słowo to { $word }.
ending-expired = ⌛ Gra wygasła. Szukane słowo to { $word }.
results-own =
    Wygrane: { $wins }
    Przegrane: { $losses }
    Skuteczność: { $rate }%
    Seria: { $streak } (rekord: { $best })
results-points = Punkty: { $points }
rating = Ranking: { $rating }
rating-provisional = Ranking: { $rating }, wstępny
column-points = Pkt
column-wins = W
column-losses = P
column-player = Gracz
column-you = Ty
column-guess = Ruch
column-words = Słowa
column-chance = Szansa
column-best = Najl.
report-columns = Imię, Słowo, Podejścia, Porażki, Podpowiedzi

## Modes and results

challenge-share = Odgadniesz moje słowo?
challenge-expired = To wyzwanie wygasło.
challenge-own = To twoje własne słowo. Wyślij link komuś znajomemu.
challenge-tried = Podejście do tego słowa masz już za sobą.
daily-title = Wisielec dnia { $day }
match-not-started = Mecz jeszcze się nie zaczął.
match-join-first = Najpierw naciśnij „{ button-join }”.
match-wait-your-turn = To nie twoja kolej.
match-joined = Grasz w meczu.
match-left = Nie grasz już w meczu.
match-full = Nie ma już miejsc. Limit graczy w meczu: { $limit }.
match-too-few =
    { $limit ->
        [one] Do meczu potrzeba co najmniej { $limit } gracza.
       *[other] Do meczu potrzeba co najmniej { $limit } graczy.
    }
match-exit-after-leaving = Nie grasz już w tym meczu, więc nie możesz go zakończyć.
run-over = To już się skończyło, więc link i przyciski nie działają.
run-done = Podejście do tych słów masz już za sobą.
race-full = Nie ma już miejsc. Limit graczy w wyścigu: { $limit }.
race-length = Wyścig trwa od minuty do doby: /race{ $at } 30m, /race{ $at } 1h lub /race{ $at } 1d.
race-none = Nie trwa tu żaden wyścig.
race-not-yours = Ten wyścig może zakończyć tylko admin lub osoba, która go zaczęła.
race-end-by-button = Nie wiem, czy anonimowy admin bierze udział w wyścigu. Użyj tego przycisku.
race-needs-group = Do wyścigu potrzebna jest grupa. Aby zmierzyć się z jedną osobą, wyślij /duel.
duel-needs-private = Pojedynek zaczyna się w prywatnym czacie ze mną. Tutaj dla wszystkich jest /race{ $at }.
duel-share = Wisielec na pięć słów, ty kontra ja?
duel-taken = Ktoś inny przyjął już ten pojedynek. Własny zaczniesz komendą /duel.
duel-limit = Masz { $limit ->
        [one] { $limit } otwarty pojedynek
        [few] { $limit } otwarte pojedynki
       *[many] { $limit } otwartych pojedynków
    }, a to limit. Każdy trwa trzy dni.
duel-rival-gone = Ta osoba już nie gra. /duel tworzy link dla kogoś innego.
reminder-on = Przypomnę ci o { $time } ({ $zone }).
reminder-off = Przypomnienie jest wyłączone.
inline-title = Wisielec
inline-description = Graj w tym czacie za pomocą przycisków
review-nothing = Nie ma zakończonej gry z ruchami do analizy.
review-not-now = Analiza będzie dostępna po zakończeniu gry.
no-hints-here = W tym trybie nie ma podpowiedzi.
period-day = Dziś
period-week = Tydzień
period-month = Miesiąc
period-all = Ogółem
period-last-week = Zeszły tydzień
period-champions = Mistrzowie
global-joined = Twoje imię widać teraz w tabeli światowej.
global-joined-unscored = Dołączasz do tabeli. Twoje imię pojawi się, gdy skończysz grę, która się liczy.
global-left = Twoje imię jest ukryte w tabeli światowej.
card-empty = Najpierw skończ tu jakąś grę.
card-games = Gry
card-rate = Skuteczność
card-points = Punkty
card-rating = Ranking
card-provisional = Ranking (wstępny)
card-streak = Seria
card-best = Rekord serii
card-misses = Gry według liczby pudeł
card-lost = Porażki

## Refusals

refused-game-over = Ta gra już się skończyła.
refused-repeated-letter = Litera { $letter } już była.
refused-repeated-word = To słowo już było.
refused-not-in-alphabet =
    { $kind ->
        [accent] Sam znak diakrytyczny nie jest literą. Wpisz go razem z literą.
        [invisible] Jest tu niewidoczny znak. Wpisz to jeszcze raz, bez wklejania.
       *[visible] Znaku „{ $character }” nie ma w alfabecie tej gry ({ $language }).
    }
refused-wrong-keyboard = Znak „{ $character }” pochodzi z innego alfabetu. Zmień układ klawiatury ({ $language }) lub użyj przycisków.
refused-ligature = { $character } liczy się w grze jako dwie litery: { $letters }.
refused-wrong-length = Podaj jedną literę albo całe słowo ({ $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
       *[many] { $letters } liter
    }).
refused-hint-on-last-attempt = Przy ostatniej próbie nie ma podpowiedzi.
refused-hint-for-last-letter = Do ostatniej litery nie ma podpowiedzi.
refused-secret-too-short = Słowo musi mieć co najmniej { $limit ->
        [one] { $limit } literę
        [few] { $limit } litery
       *[many] { $limit } liter
    }.
refused-secret-too-long = To ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a limit to { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Jest tu znak diakrytyczny, który nie pasuje do litery przed nim.
        [invisible] Jest tu niewidoczny znak. Wpisz to jeszcze raz, bez wklejania.
       *[visible] Znaku „{ $character }” nie można użyć w grze. Używaj tylko liter, spacji, łączników i apostrofów.
    }
refused-secret-unknown-letter = Litery „{ $character }” nie ma jeszcze w żadnym z moich alfabetów.
refused-secret-unknown-script = Znak „{ $character }” należy do pisma, którego jeszcze nie obsługuję ({ $script }).
refused-secret-mixed-alphabets = Znak „{ $character }” i pozostałe litery nie pochodzą z jednego alfabetu.
refused-clue-too-long = Wskazówka ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a limit to { $limit }.
refused-clue-gives-word-away = Wskazówka zawiera szukane słowo.
refused-list-not-text = To nie jest plik tekstowy ani skoroszyt, który umiem odczytać. Zapisz go jako .xlsx, CSV lub zwykły tekst.
refused-list-unknown-format = To strona internetowa, XML lub dane, których nie umiem odczytać jako listy. Zapisz je jako .xlsx, CSV lub zwykły tekst.
refused-list-unpacks-too-big = Ten skoroszyt po rozpakowaniu ma ponad { $megabytes } MB lub obejmuje ponad milion komórek. Skopiuj słowa do nowego.
refused-list-unknown-encoding = Nie rozpoznaję kodowania tego pliku. Zapisz go w UTF-8.
refused-list-too-big = Ten plik przekracza limit { $megabytes } MB.
refused-list-too-long = Ta lista przekracza limit { $limit } pozycji.
refused-line-is-heading = Wygląda na nagłówek.
refused-line-in-other-alphabet = Nie pasuje do alfabetu listy, więc w grze użyję innego ({ $language }).
refused-line-is-duplicate = Powtarza wiersz { $line }.
line-skipped = Pominięto wiersz { $line }: { $why }
line-taken = Przyjęto wiersz { $line }: { $why }
line-without-clue = Przyjęto wiersz { $line } bez wskazówki: { $why }
assumed-encoding = Założyłem, że plik ma kodowanie { $name }. Jeśli znaki diakrytyczne wyglądają źle, zapisz go w UTF-8.
assumed-every-cell = Założyłem, że każda komórka to słowo i nie ma wskazówek.
assumed-spaces = Założyłem, że słowa są oddzielone spacjami.
assumed-hyphen = Założyłem, że kreska w każdym wierszu oddziela słowo od wskazówki.
assumed-columns = Założyłem, że w kolumnie { $word } są słowa, a w kolumnie { $clue } wskazówki.
assumed-first-sheet = Odczytałem tylko pierwszy arkusz ({ $name }).
cooling-down = Daj szansę innym: poczekaj { $seconds } s.
share-spent = Twoja część prób się wyczerpała, więc przy tym słowie poczekaj, dopóki grają inni.
on-the-bench = Decyzją admina siedzisz na ławce kar, więc na razie nie możesz grać w grupie.
thrown-out = Nie ma cię już w tej grupie.
not-clean =
    { $part ->
        [clue] Ta grupa nie chce wulgaryzmów, a we wskazówce jest brzydkie słowo.
       *[word] Ta grupa nie chce wulgaryzmów, a tu jest brzydkie słowo.
    }
groups-only = Ta komenda jest dla adminów grupy. Wyślij ją w grupie.
private-only = Ta komenda działa w prywatnym czacie ze mną. Wyślij ją tam.
bench-needs-person = To wiadomość od bota, kanału lub anonimowego admina. Wyślij samo /bench{ $at }, aby zobaczyć listę graczy.
bench-usage = Po /bench{ $at } możesz podać 1h, 1d lub forever. Domyślnie jest to doba.
bench-not-admins = Admina nie można posadzić na ławce kar.
bench-no-players = Nikt tu jeszcze nie grał. Aby posadzić kogoś na ławce kar, odpowiedz na wiadomość tej osoby komendą /bench{ $at }.
bench-is-empty = Ławka kar jest pusta.
admins-only = Tutaj mogą to zrobić tylko admini.
admins-only-there = Mogą to zrobić tylko admini tamtej grupy.
could-not-check = Nie udało się sprawdzić, kto jest adminem. Spróbuj za chwilę; pomoże też nadanie mi uprawnień admina grupy.
could-not-check-member = Nie udało się sprawdzić, czy jesteś w tej grupie. Spróbuj za chwilę; pomoże też nadanie mi uprawnień admina grupy.
members-only = To tylko dla osób z tej grupy. Jeśli administrujesz nią anonimowo, nadaj mi uprawnienia admina, żebym mógł cię zobaczyć.
admin-unseen = Nie widzę cię wśród adminów. Jeśli działasz anonimowo, nadaj mi uprawnienia admina, żebym mógł to sprawdzić.
secrets-are-off = Tajne słowa są w tej grupie wyłączone.
cannot-post-there = Nie mogę teraz pisać w tej grupie.
secret-gone = Tego słowa nie ma już ani w kolejce, ani w grze.
no-word-of-yours = Nie masz tu takiego słowa w kolejce.
secret-already-playing = To słowo jest już w grze. Zakończy ją /exit wysłane w grupie.
not-in-this-topic = W tym wątku nie gram.
guess-usage = Podaj literę lub słowo po komendzie: /guess{ $at } a
use-the-buttons = Anonimowi admini i kanały mogą zgadywać przyciskami.
setter-cannot-guess = To twoje słowo, więc nie możesz zgadywać.
no-game = Nie trwa żadna gra. /play{ $at } zaczyna nową.
no-game-but-aside = Nie trwa żadna gra, ale jedna jest odłożona: przywróci ją jej przycisk powyżej. Możesz też wysłać /play.
no-game-but-race = Trwa tylko wyścig, a w nim gra się prywatnie. Dołączysz z jego karty, a /race{ $at } stop go kończy.
game-is-aside = Ta gra jest odłożona. Najpierw ją wznów.
already-playing = Gra już trwa.
exit-not-yours = Tę grę może zakończyć tylko admin lub osoba, która ją zaczęła. Po { $minutes } min bez ruchu może to zrobić każdy.
exit-not-mine = Grę zaczętą przeze mnie może zakończyć tylko admin, chyba że ktoś już w niej zgadywał, a potem przez { $minutes } min nie było ruchu.
exit-too-soon = Tamta gra się skończyła i zaczęła się nowa. Aby zakończyć także tę, poczekaj kilka sekund.
question-first = Najpierw odpowiedz na moje pytanie albo wyślij /cancel.
question-gone = To pytanie jest już nieaktualne, więc odpowiedź pominąłem.
board-not-out = To przyszło przed nową planszą, więc się nie liczy.
meant-for-last-game = Ta gra już się skończyła. Jeśli to do nowej, wyślij jeszcze raz.
cannot-take-that = Przyjmuję litery, słowa, listy słów i komendy z /help.
option-not-here = W tym trybie nie ma opcji „{ $option }”.
button-expired = Ten przycisk już nie działa.
forget-needs-person = Wyślij /forgetme{ $at } we własnym imieniu.
question-not-yours = To pytanie jest do kogoś innego.
toast-fault = Coś poszło nie tak. Spróbuj ponownie.
message-fault = Przepraszam, coś poszło nie tak po mojej stronie i to nie zadziałało. Spróbuj ponownie. Jeśli błąd będzie wracać, /exit{ $at } usunie to, co się tu zacięło.
damaged-game = Gra w tym czacie uległa uszkodzeniu po mojej stronie, więc musiałem ją przerwać. Przepraszam! Nową zaczniesz komendą /play{ $at }.
damaged-run = Dane wyścigu lub innej serii słów uległy uszkodzeniu po mojej stronie, więc rozgrywka jest odwołana. Przepraszam!
damaged-runner = Twój postęp w wyścigu lub innej serii słów uległ uszkodzeniu po mojej stronie, więc nie możesz tam grać dalej. Przepraszam! Odgadnięte słowa nadal się liczą.
damaged-settings = Niektóre ustawienia tego czatu uległy uszkodzeniu po mojej stronie i wróciły do wartości domyślnych. Przepraszam! Przejrzyj je w /settings{ $at }.
damaged-question = Zgubiłem wątek i nie wiem już, o co cię pytałem. Przepraszam! Zacznij od nowa.
word-reported = Dziękuję. Zgłosiłem to słowo i jego wskazówkę osobie, która prowadzi tego bota.
word-reported-already = Mam już twoje zgłoszenie tego słowa.
banned =
    { $who ->
        [chat] Operator bota zablokował ten czat. Odpowiem tylko na /forgetme{ $at }.
       *[player] Operator bota cię zablokował. Odpowiem tylko na /forgetme{ $at }.
    }
lists-busy = Czytam jeszcze inną listę, więc tej nie przyjąłem. Wyślij ją ponownie za minutę.
lists-in-a-group = Listy tworzy się w prywatnym czacie ze mną. Listę tego czatu wybiera admin w /settings{ $at }, w opcji „{ setting-list }”.
list-none-here = Nie ma tu takiej listy. Wyślij mi ją prywatnie albo wybierz „{ setting-list }” w /settings{ $at }.
list-limit = Masz { $limit ->
        [one] { $limit } listę
        [few] { $limit } listy
       *[many] { $limit } list
    }, a to limit. Usuń którąś w /lists, a potem zapisz tę.
list-paste-too-long = Wklejony tekst przekracza limit { $limit ->
        [one] { $limit } znaku
       *[other] { $limit } znaków
    }. Wyślij go jako plik.
list-superseded = Tę listę zastąpiła nowsza. Użyj przycisków pod nią.
list-gone = Tej listy już nie ma.
list-closed = Właściciel tej listy wyłączył link do niej.
list-deleted = Lista została usunięta.
slow-down = To dla mnie za szybko, więc się nie liczy. Poczekaj kilka sekund.

## Names. A category, a difficulty or a mode that /play takes is one word, which players type.

category-animals = Zwierzęta
category-body = Ciało
category-clothing = Ubrania
category-countries = Kraje
category-food = Jedzenie
category-home = Dom
category-jobs = Zawody
category-music = Muzyka
category-nature = Przyroda
category-phrases = Wyrażenia
category-programming = Programowanie
category-school = Szkoła
category-sports = Sport
category-transport = Transport
category-list = Lista
difficulty-easy = Łatwy
difficulty-medium = Średni
difficulty-hard = Trudny
difficulty-adaptive = Adaptacyjny
variant-evil = Złośliwy
setting-language = Język
setting-word-language = Język słów
setting-clues = Wskazówki
setting-attempts = Próby
setting-difficulty = Poziom
setting-category = Kategoria
setting-strict-accents = Akcenty osobno
setting-starters = Kto zaczyna gry
setting-setters = Kto zadaje słowa
setting-typed-guesses = Wpisywanie liter
setting-cool-down = Pauza po pudle
setting-fair-share = Podział prób
setting-clean-words = Bez wulgaryzmów
setting-time-zone = Strefa czasowa
setting-autoplay = Autogra
setting-autoplay-posts = Rodzaj gier
setting-reminder = Przypomnienie
setting-podium = Podium tygodnia
setting-topics = Wątki
setting-list = Własna lista
setting-reset = Wyzeruj wyniki
section-words = Słowa
section-rules = Zasady
section-conduct = Uprawnienia
section-time = Harmonogram
choice-any = Dowolnie
choice-same = Ten sam
choice-on = Wł.
choice-off = Wył.
choice-everyone = Wszyscy
choice-admins = Admini
choice-nobody = Nikt
choice-none = Brak
choice-all-topics = Wszystkie
choice-add-topic = Dodaj ten wątek
choice-only-topic = Tylko ten wątek
choice-remove-topic = Wyklucz ten wątek
choice-send-list = Wyślij listę
choice-own-list = Jedna z moich list…
choice-remove-list = Usuń listę
choice-reset = Tak, usuń wyniki
choice-with-autoplay = Z autogrą
clues-usual = Jak zwykle
clues-shown = Widoczne
clues-hint = Za próbę
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Co { $hours } godz.
autoplay-posts-board = Plansze
autoplay-posts-race = Wyścigi
settings-saved = Zapisano
done = Gotowe
label-and-value = { $label }: { $value }
see-below = Zobacz moją wiadomość poniżej.
scores-erased = Wyniki zostały usunięte.
scores-being-erased = Usuwam wyniki. To potrwa kilka sekund.

## Buttons and the command menu

button-play = ▶ Graj
button-again = ▶ Jeszcze raz
button-hint = 💡 Podpowiedź
button-review = 🎓 Analiza
button-resume = Wznów
button-continue = ▶ Dalej
button-retry = ▶ Powtórz je
button-race = 🏁 Dołącz do wyścigu
button-race-end = Zakończ teraz
button-rematch = ⚔️ Rewanż
button-send-back = Zadaj własne
button-reminder = 🔔 Przypominaj mi
button-reminder-stop = Nie przypominaj
button-switch = Poddaj tę i zacznij nową
button-share = Udostępnij
button-daily = Odgadnij słowo dnia
button-join = Dołącz
button-leave = Zrezygnuj
button-start = ▶ Start
button-global = 🌍 Świat
button-chat = Ten czat
button-global-join = Pokaż mnie
button-global-leave = Ukryj mnie
button-card = 📊 Moje statystyki
button-forget = Usuń moje dane
button-keep = Zachowaj
button-back = ‹ Wstecz
button-all-commands = Wszystkie komendy
button-add-clue = Dodaj wskazówkę
button-withdraw = Wycofaj
button-withdraw-word = Wycofaj moje słowo
button-end-game = Zakończ trwającą grę
button-save = Zapisz
button-list-replace = Zastąp „{ $name }”
button-list-swap = ⇄ Zamień
button-list-columns = Kolumny…
button-list-alphabet = Alfabet…
button-list-notes = Pominięte wiersze
button-list-every-cell = Każda komórka to słowo
button-list-no-clues = { $word } (bez wskazówek)
button-list-report = Raport
button-list-add = Dodaj słowa
button-list-rename = Zmień nazwę
button-list-download = Pobierz
button-list-close = Wyłącz link
button-list-open = Włącz link
button-list-delete = Usuń
button-cancel = Anuluj
button-bench-hour = Godzina
button-bench-day = Doba
button-bench-open = Do odwołania
button-unbench = Przywróć do gry
button-remove-scores = Usuń wyniki…
button-remove-their-scores = Tak, usuń je
button-secret = 🔒 { $name }: zadaj słowo
command-play = Zacznij grę lub przywróć planszę
command-secret = Zadaj innym słowo do odgadnięcia
command-guess = Podaj literę lub całe słowo
command-hint = Poświęć próbę na wskazówkę lub literę
command-settings = Język, poziom trudności i nie tylko
command-autoplay = Gry, które zaczynają się same
command-timezone = Ustaw strefę czasową tego czatu
command-bench = Odsuń kogoś od gry w tym czacie
command-unbench = Przywróć kogoś do gry
command-daily = Słowo dnia, to samo dla wszystkich
command-match = Trzy rundy, w których gracie po kolei
command-race = Te same pięć słów dla każdego, prywatnie
command-duel = Pojedynek na pięć słów
command-review = Zobacz, jak poszła ostatnia gra
command-practice = Powtórz nieodgadnięte słowa
command-lists = Twoje własne listy słów
command-report = Jak innym poszło z twoimi listami
command-results = Pokaż wyniki
command-exit = Zakończ grę
command-forgetme = Usuń moje dane
command-help = Jak grać

## Terminal

terminal-play = graj
terminal-results = wyniki
terminal-exit = wyjdź
terminal-hint = podpowiedź
terminal-menu = Wpisz "graj", aby zacząć grę, "wyniki", aby zobaczyć wyniki, lub "wyjdź", aby zakończyć:
terminal-unknown = Nie ma takiej opcji.
terminal-guess = Twój ruch (lub "podpowiedź"):
terminal-secret = Tajne słowo (nie będzie widoczne):
