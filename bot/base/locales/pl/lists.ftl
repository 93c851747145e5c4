# en e788e938
mode-study = Lista
# en ece61d29
about-list = Wybierz listę, z której losuje /play{ $at } lista, albo wyślij mi prywatnie nową.
# en 12fe586d
list-ask =
    Wyślij mi listę dla czatu { $title }: w każdym wierszu słowo lub wyrażenie, a po średniku, jeśli chcesz, wskazówka.

    <i>wulkan; Góra, która wybucha
    pustynia; Bardzo sucha kraina</i>

    Długą listę wyślij jako plik tekstowy lub CSV: do 1 MB i 20 000 pozycji.
# en 42247d63
list-waiting = Czekam na listę słów dla czatu { $title }. Wyślij ją jako tekst lub plik i zapisz albo wyślij /cancel.
# en 36b63b1d
list-not-saved-yet = Niczego nie zapiszę, dopóki nie naciśniesz „{ button-save }”.
# en 3a4b3edc
list-preview-adding = Do dodania do listy { $name }: { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
# en 2b03b9d8
list-save-first = Naciśnij „{ button-save }” pod listą albo wyślij /cancel.
# en c48adf0f
list-remove-ask = Usunąć listę tego czatu ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    })? Nie da się jej przywrócić.
# en 670b5db3
list-empty = Nie znalazłem żadnego słowa, które nadaje się do gry.
# en 4dc7f60d
list-not-fetched = Nie udało się pobrać tego pliku.
# en 0c72220a
list-unchanged = Nic się nie zmieniło. Wyślij inną listę albo /cancel.
# en 5c22dcb5
list-more-notes = … i jeszcze { $count }.
# en 041127cc
list-timed-out = Nie czekam już na twoją listę i niczego nie zapisałem. Kiedy zechcesz, wyślij ją ponownie.
# en bbff1289
list-withdrawn = { $name }, anulowałem twoją prośbę o wysłanie listy słów.
# en fa584029
list-choose-columns = Jak ma się zaczynać lista? Każdy przycisk pokazuje słowo, a po nim wskazówkę.
# en b4fc7ba5
list-alphabets-fit = Do tych liter pasuje kilka alfabetów. Mój wybór: { $alphabet }. Pozostałe są pod „{ button-list-alphabet }”: { $others }
# en b710fc7d
list-choose-alphabet = Którego alfabetu użyć w grze?
# en 837274d6
list-saved = Zapisano: { list-heading }
# en 11886cf6
list-link =
    Każdy, kto ma ten link, może przejść całą listę, a /report pokaże ci, jak komu poszło:
    { $link }
# en a5250bb1
list-link-closed = Link do niej jest wyłączony.
# en 3679a8b5
list-how = Wszystkie swoje listy znajdziesz w /lists. Aby użyć tej w grupie, otwórz tam /settings i wybierz „{ setting-list }”.
# en 8eb6c35c
list-in-group = To teraz bieżąca lista w czacie { $title }. Wszystkie swoje listy znajdziesz w /lists.
# en ecf7056a
list-attached = 📚 { $name } to teraz lista tego czatu: /play{ $at } lista. Jej właściciel widzi, kto nie odgadł którego słowa.
# en 8a40e2e2
list-detach-ask = Odłączyć listę { $name } ({ $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }) od tego czatu? Właściciel ją zachowa.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Usunąć ją razem z linkiem i wynikami, tutaj i we wszystkich grupach? Nie da się tego cofnąć.
# en 7e4cdfeb
list-which = Która lista? Dodaj jej nazwę po słowie „lista”:
# en 4468b8cc
list-ended = 📚 To było ostatnie słowo z listy. Następna gra zacznie ją od nowa.
# en e5880dfa
list-owner-sees = Właściciel listy widzi twoje imię i wyniki. Usuniesz je komendą /forgetme.
# en 401294b9
list-full = { $name }, lista { $list } osiągnęła limit zapisanych osób ({ $limit }). Możesz grać, ale osoba, do której należy, nie zobaczy twoich wyników.
# en 80d86f23
list-name-ask = Wyślij mi nową nazwę listy { $title }.
# en 4453e866
list-name-waiting = Czekam na nową nazwę listy { $title }. Wyślij ją jako tekst albo wyślij /cancel.
# en 1bbf30c2
list-name-timed-out = Nie czekam już na nową nazwę listy.
# en 87dfb7f6
lists-title = <b>Twoje listy</b>
# en b94c3d27
lists-none = Nie masz jeszcze żadnej listy.
# en 989fe331
lists-how = Aby ją utworzyć, wyślij mi arkusz lub plik tekstowy albo wklej co najmniej trzy wiersze: w każdym słowo i, jeśli chcesz, wskazówka.
# en 60e2a609
report-which = Która lista?
# en 7d35d6be
report-title = 📊 Raport z listy { $name }
# en b991ec4d
report-empty = Nikt jeszcze z nią nie grał.
# en f101d266
report-word =
    { $failed ->
        [one] { $word } · nie odgadła { $failed } osoba z { $count }
        [few] { $word } · nie odgadły { $failed } osoby z { $count }
       *[many] { $word } · nie odgadło { $failed } osób z { $count }
    }
# en 1d82c520
report-finished = Ukończone ({ $count }): { $names }
# en 701b725b
report-begun = W trakcie ({ $count }): { $names }
# en 8758f814
report-cut =
    { $limit ->
        [one] Plik mieści najwyżej { $limit } wynik, więc części graczy w nim nie ma.
        [few] Plik mieści najwyżej { $limit } wyniki, więc części graczy w nim nie ma.
       *[many] Plik mieści najwyżej { $limit } wyników, więc części graczy w nim nie ma.
    }
# en a1f49763
report-full = Ta lista osiągnęła limit zapisanych osób ({ $limit }). Nowe osoby pomijam i je o tym informuję. Zapisz ją dla nich jeszcze raz jako nową listę.
# en 2a45267b
report-columns = Imię, Słowo, Podejścia, Porażki, Podpowiedzi
# en 9decf3c3
list-not-text = To nie jest plik tekstowy ani skoroszyt, który umiem odczytać. Zapisz go jako .xlsx, CSV lub zwykły tekst.
# en 5890f0a7
list-unknown-format = To strona internetowa, XML lub dane, których nie umiem odczytać jako listy. Zapisz je jako .xlsx, CSV lub zwykły tekst.
# en d86c952f
list-unpacks-too-big = Ten skoroszyt po rozpakowaniu ma ponad { $megabytes } MB lub obejmuje ponad milion komórek. Skopiuj słowa do nowego.
# en dbbe044d
list-too-big = Ten plik przekracza limit { $megabytes } MB.
# en 1addeca5
list-too-long = Ta lista przekracza limit { $limit } pozycji.
# en 2fdc826a
line-is-heading = Wygląda na nagłówek.
# en cd361b96
line-in-other-alphabet = Nie pasuje do alfabetu listy, więc w grze użyję innego ({ $language }).
# en cfa624fb
line-is-duplicate = Powtarza wiersz { $line }.
# en 420ffba6
line-skipped = Pominięto wiersz { $line }: { $why }
# en 26b6770d
line-taken = Przyjęto wiersz { $line }: { $why }
# en 5d074707
line-without-clue = Przyjęto wiersz { $line } bez wskazówki: { $why }
# en 5e57d22e
assumed-encoding = Założyłem, że plik ma kodowanie { $name }. Jeśli znaki diakrytyczne wyglądają źle, zapisz go w UTF-8.
# en 55071727
assumed-every-cell = Założyłem, że każda komórka to słowo i nie ma wskazówek.
# en 92250f4f
assumed-columns = Założyłem, że w kolumnie { $word } są słowa, a w kolumnie { $clue } wskazówki.
# en 38b5fc6b
assumed-not-chinese = Chińskich znaków nie da się zgadywać litera po literze, więc słowa pochodzą z innej kolumny. Zmienisz ją przyciskiem „{ button-list-columns }”.
# en 7c636d8f
assumed-sheet = Odczytałem arkusz „{ $name }”.
# en 2588e1be
list-sheet-unread = Nie udało się odczytać arkusza „{ $name }”. { $why }
# en 56575978
lists-busy = Czytam jeszcze inną listę, więc tej nie przyjąłem. Wyślij ją ponownie za minutę.
# en 669e7bf4
lists-in-a-group = Listy tworzy się w prywatnym czacie ze mną. Listę tego czatu wybiera admin w /settings{ $at }, w opcji „{ setting-list }”.
# en fb7ac446
list-none-here = Nie ma tu takiej listy. Wyślij mi ją prywatnie albo wybierz „{ setting-list }” w /settings{ $at }.
# en 6984b1bd
list-limit = Masz { $limit ->
        [one] { $limit } listę
        [few] { $limit } listy
       *[many] { $limit } list
    }, a to limit. Usuń którąś w /lists, a potem zapisz tę.
# en b02f9cd3
list-paste-too-long = Wklejony tekst przekracza limit { $limit ->
        [one] { $limit } znaku
       *[other] { $limit } znaków
    }. Wyślij go jako plik.
# en edf2c0c8
list-superseded = Tę listę zastąpiła nowsza. Użyj przycisków pod nią.
# en 5dc6a340
list-gone = Tej listy już nie ma.
# en 6b24a0f2
list-closed = Właściciel tej listy wyłączył link do niej.
# en 24c37c7d
list-deleted = Lista została usunięta.
# en 65e3a382
setting-list = Własna lista
# en 612678f0
see-below = Zobacz moją wiadomość poniżej.
# en 9d6326b0
button-back = ‹ Wstecz
# en 1a743e3c
button-save = Zapisz
# en eacf4662
button-list-update = Zaktualizuj { $name }
# en 16489ce8
button-list-other = Inaczej…
# en 2e820605
button-list-edit = ✏️ Edytuj słowa
# en 84597250
button-undo = ↩ Cofnij
# en ad30d6d0
button-list-swap = ⇄ Zamień
# en c1731eb8
button-list-columns = Kolumny…
# en 01385709
button-list-alphabet = Alfabet…
# en 37515f34
button-list-notes = Pominięte wiersze
# en d080ce4e
button-list-every-cell = Każda komórka to słowo
# en 087e6aa2
button-list-no-clues = { $word } (bez wskazówek)
# en 0902666c
button-list-report = Raport
# en 3f716b40
button-list-action =
    { $name ->
        [add] Dodaj słowa
        [rename] Zmień nazwę
        [download] Pobierz
        [close] Wyłącz link
        [open] Włącz link
        [delete] Usuń
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Zmień słowo
        [remove] Usuń słowo
        [clue] Dodaj wskazówkę
        [reclue] Zmień wskazówkę
        [unclue] Usuń wskazówkę
       *[other] { $name }
    }
# en 464dc721
list-doubt = Tę listę mogę odczytać na kilka sposobów. Który jest właściwy? Każdy przycisk pokazuje słowo, a po nim wskazówkę.
# en 202f9a53
list-bad-date = Komórka { $cell } zawiera datę spoza zakresu. Popraw ją albo sformatuj jako tekst.
# en 5c1d6be8
list-no-such-part = Lista nie ma takiego arkusza, wiersza ani kolumny.
# en b2c8e8b8
line-is-no-entry = Nie jest pozycją listy.
# en e400c124
line-is-hidden = Jest ukryty w arkuszu.
# en c6cbd24b
line-has-alternatives = Zawiera kilka wariantów, więc wziąłem pierwszy.
# en b7603153
line-and-more =
    { $count ->
        [one] (I jeszcze { $count } podobny.)
        [few] (I jeszcze { $count } podobne.)
       *[many] (I jeszcze { $count } podobnych.)
    }
# en e9eec80c
list-is-like = To wygląda na nową wersję twojej listy { $name }. Aktualizacja zachowa jej link i wyniki, a „{ button-save }” utworzy osobną listę.
# en e4dbfe51
list-is-same = Twoja lista { $name } ma już dokładnie te słowa.
# en 66feaf53
list-look-again = Ta lista w międzyczasie się zmieniła. Spójrz na nią jeszcze raz.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Usunę z listy { $count } słowo. Kontynuować?
        [few] Usunę z listy { $count } słowa. Kontynuować?
       *[many] Usunę z listy { $count } słów. Kontynuować?
    }
# en 40c64f43
list-saved-already = Już zapisano.
# en b1c52520
list-no-change = Nic się nie zmieniło.
# en e2aac577
list-undo-late = To już nie jest ostatnia zmiana, więc jej nie cofnąłem.
# en 26886e55
list-last-word = Lista musi mieć co najmniej jedno słowo. Aby się go pozbyć, usuń całą listę.
# en a9fa92e6
list-worn-out = Lista ma łączny limit słów ({ $limit }), wliczając usunięte. Zapisz te słowa jako nową listę.
# en 255a43c7
list-tap-a-word = Naciśnij słowo, aby je zmienić lub usunąć.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } zmienione
        [few] { $count } zmienione
       *[many] { $count } zmienionych
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } dodane
        [few] { $count } dodane
       *[many] { $count } dodanych
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } usunięte
        [few] { $count } usunięte
       *[many] { $count } usuniętych
    }
# en 83750941
word-ask = Wyślij mi poprawną pisownię słowa { $title }. Jego wyniki zostaną zachowane.
# en 989f2cc0
word-waiting = Czekam na poprawną pisownię słowa { $title }. Wyślij ją jako tekst albo wyślij /cancel.
# en d977dc37
word-clue-ask = Wyślij mi wskazówkę do słowa { $title }.
# en 87498245
word-clue-waiting = Czekam na wskazówkę do słowa { $title }. Wyślij ją jako tekst albo wyślij /cancel.
# en e46b03a3
word-timed-out = Już nie czekam, a słowo zostaje bez zmian.
# en 1916eed2
word-is-there = To słowo już jest na liście.
# en 3fbbaf5d
word-gone = Tego słowa nie ma już na liście.
# en 583d251c
word-remove-ask = Usunąć słowo { $word }? Zniknie też z raportu i z powtórek wszystkich graczy.
# en 5368c08f
word-mended = ✏️ Właściciel listy poprawił to słowo, więc zgadujemy je od nowa.
# en f1fae65d
words-alphabet = alfabet: { $name }
# en e899c09d
word-loses-clue = { $word } traci wskazówkę
# en ebf4937e
list-has-them = Lista ma już wszystkie te słowa.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } słowo nie ma wskazówki, więc dostanie moją.
        [few] { $count } słowa nie mają wskazówek, więc dostaną moje.
       *[many] { $count } słów nie ma wskazówek, więc dostaną moje.
    }
# en ba94fd69
list-translated = Tłumaczenia ({ $language }) jako wskazówki: { $count } z { $total }.
# en 6d5a1f1f
list-translate-into = W jakim języku mają być wskazówki?
# en 11646f5f
button-list-translate = Tłumaczenia jako wskazówki
# en e983a469
button-list-translate-other = Przetłumacz na inny język
# en 25615507
button-list-no-borrow = Zostaw bez wskazówek
# en 8eaf1244
button-list-borrow = Dodaj wskazówki bota
