# en eb8149c5
toast-fault = Coś poszło nie tak. Spróbuj ponownie.
# en 4d3950a7
message-fault = Przepraszam, coś poszło nie tak po mojej stronie i to nie zadziałało. Spróbuj ponownie. Jeśli błąd będzie wracać, /exit{ $at } usunie to, co się tu zacięło.
# en ba35e3b6
damaged-game = Gra w tym czacie uległa uszkodzeniu po mojej stronie, więc musiałem ją przerwać. Przepraszam! Nową zaczniesz komendą /play{ $at }.
# en 6d005507
damaged-run = Dane wyścigu lub innej serii słów uległy uszkodzeniu po mojej stronie, więc rozgrywka jest odwołana. Przepraszam!
# en 9e0f284a
damaged-runner = Twój postęp w wyścigu lub innej serii słów uległ uszkodzeniu po mojej stronie, więc nie możesz tam grać dalej. Przepraszam! Odgadnięte słowa nadal się liczą.
# en eac27415
damaged-settings = Niektóre ustawienia tego czatu uległy uszkodzeniu po mojej stronie i wróciły do wartości domyślnych. Przepraszam! Przejrzyj je w /settings{ $at }.
# en ad998335
damaged-question = Zgubiłem wątek i nie wiem już, o co cię pytałem. Przepraszam! Zacznij od nowa.
# en 756cfedc
banned =
    { $who ->
        [chat] Operator bota zablokował ten czat. Odpowiem tylko na /forgetme{ $at }.
       *[player] Operator bota cię zablokował. Odpowiem tylko na /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Niektóre słowa z twojej listy { $name } uległy uszkodzeniu po mojej stronie i przepadły. Przepraszam! Wyślij mi listę ponownie, aby je przywrócić.
