# en d1b60e7f
mode-party = 🎉 Impreza
# en f73190c6
party-rules = <i>Grać mogą wszyscy. Pudła liczą się tylko tobie: po { $misses } czekasz na następne słowo. Litera daje 1, pudło zabiera 1, a całe słowo daje { $points } i po 1 za każde puste pole.</i>
# en ae560183
party-waits = ⏱ Zegar ruszy po pierwszym ruchu.
# en a5b3d4d1
party-time = ⏱ Zostało mniej niż { $seconds } s
# en 0cfae14e
party-last-word = Poprzednie słowo to { $word }.
# en 53de804e
party-last-solved = Poprzednie słowo, { $word }, zgarnia { $name }.
# en 8915136e
party-solved = 🎉 { $name } zgaduje! Szukane słowo to { $word }.
# en 113a77c3
party-time-up = ⌛ Czas minął. Szukane słowo to { $word }.
# en 0aa65dd3
party-over = 🏆 <b>To była impreza!</b>
# en 54ca4630
party-fizzled = <b>Nikt nie zgaduje, więc koniec imprezy.</b>
# en 6466beb9
party-stopped = <b>Imprezę zakończono przed czasem. Osoba, która to zrobiła, nie zajmuje żadnego miejsca.</b>
# en 1d6c581c
party-too-late = To słowo już za nami. Było to { $word }.
# en 7c982a35
party-needs-group = Do imprezy potrzebna jest grupa. Dodaj mnie do niej i wyślij tam /party.
# en f760eccc
party-not-yours = Imprezę może zakończyć tylko admin lub osoba, która ją zaczęła.
# en 2ed0cf69
party-sitting-out = Twoje próby się skończyły, więc przy tym słowie pauzujesz. Wracasz przy następnym.
# en dde0dd56
party-ruled-out = Dotychczasowe litery wykluczają to słowo, więc nic nie tracisz.
# en 76c7c384
call = 🎉 W grupie { $title } trwa impreza. Chodź grać!
# en 9bbbf881
call-last = Dawno cię nie było, więc wołam ostatni raz. Aby włączyć to znowu, naciśnij po imprezie „Wołaj mnie”.
# en ed2ab074
call-stopped = Nie będę cię wołać na imprezy tej grupy.
# en 5f3d6946
call-limit = Mogę wołać do { $members } osób z jednej grupy, a ciebie najwyżej do { $groups } grup.
# en 86a3111d
calls-on = 🔔 Zawołam cię tutaj, gdy zacznie się impreza, najwyżej raz na trzy godziny. Przestanę, jeśli { $limit } razy nie przyjdziesz. Naciśnij grupę, aby wyłączyć to od razu.
# en bdfb3cbd
calls-none = Nie wołam cię na żadne imprezy. Aby to włączyć, naciśnij „Wołaj mnie” po imprezie w swojej grupie.
# en 235ab23b
autoplay-now-posts-party = Za każdym razem to impreza z dziesięciu słów, która czeka na pierwszy ruch.
# en 7349cf94
button-party-again = 🎉 Kolejna impreza
# en ad127920
button-call-me = 🔔 Wołaj mnie na imprezy
# en d39e45c5
button-call-stop = Nie wołaj mnie
# en 025607a7
button-go-there = Idę na imprezę
