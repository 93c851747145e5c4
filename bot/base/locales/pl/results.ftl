# en 7debec24
about-podium = Po tygodniu z co najmniej trzema grami ogłaszam w poniedziałek rano, bez dźwięku, najlepszą trójkę.
# en 1dc32345
about-reset = Usunąć wszystkie wyniki w tym czacie? Nie da się tego cofnąć.
# en f752ae3c
results-title-own = <b>Twoje wyniki</b>
# en e24c199e
results-title-chat = <b>Tabela wyników</b>
# en f9c7b78f
results-title-global = <b>Tabela światowa</b>
# en 32271bba
global-rules = <i>Widać tu tylko graczy, którzy dołączyli. Gra się liczy, gdy ma słowo bota, 6 prób, temat nie był wybrany i nie było wskazówki od początku.</i>
# en dc03a0ce
card-caption = { $name }: statystyki w tym czacie
# en dc53fd34
results-empty-chat = Nikt jeszcze nie zdobył punktów. /play{ $at } zaczyna grę.
# en 75ba4406
results-empty-last-week = W zeszłym tygodniu nikt nie zdobył punktów.
# en 047d1267
champions-none = Nie ma jeszcze mistrza. Kto na koniec tygodnia ma najwięcej punktów, nosi 👑.
# en e18d13ef
champion-row = Tydzień od { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Podium zeszłego tygodnia</b>
# en 4d2d5a5a
podium-new-week = Zaczął się nowy tydzień i korona znów jest do wzięcia.
# en 34307b4b
results-empty-global = Nikt, kto do niej dołączył, nie ma w tym okresie gry, która się liczy.
# en db640f57
results-own =
    Wygrane: { $wins }
    Przegrane: { $losses }
    Skuteczność: { $rate }%
    Seria: { $streak } (rekord: { $best })
# en b1cabf86
results-points = Punkty: { $points }
# en f6e389fe
column-points = Pkt
# en 89945469
column-wins = W
# en c5f2e31f
column-losses = P
# en a1add7f3
global-joined = Twoje imię widać teraz w tabeli światowej.
# en 2532ca01
global-joined-unscored = Dołączasz do tabeli. Twoje imię pojawi się, gdy skończysz grę, która się liczy.
# en 365c6b01
global-left = Twoje imię jest ukryte w tabeli światowej.
# en 34807555
card-empty = Najpierw skończ tu jakąś grę.
# en 1e76bfeb
card-games = Gry
# en 41bcd466
card-rate = Skuteczność
# en e4f7cc06
card-points = Punkty
# en 9d7612ea
card-rating = Ranking
# en 76e2d989
card-provisional = Ranking (wstępny)
# en 2bb4201c
card-streak = Seria
# en 5f2d59b0
card-best = Rekord serii
# en 3f5221a6
card-misses = Gry według liczby pudeł
# en a89f3c06
card-lost = Porażki
# en c5e19f2b
setting-podium = Podium tygodnia
# en 801eddd2
setting-reset = Wyzeruj wyniki
# en a24139ba
scores-erased = Wyniki zostały usunięte.
# en dc199582
scores-being-erased = Usuwam wyniki. To potrwa kilka sekund.
# en c207b889
button-global = 🌍 Świat
# en 1146aeac
button-chat = Ten czat
# en f7995a75
button-global-join = Pokaż mnie
# en 772a3751
button-global-leave = Ukryj mnie
# en 2450375b
button-card = 📊 Moje statystyki
# en 1930c6b8
period-names =
    { $name ->
        [day] Dziś
        [week] Tydzień
        [month] Miesiąc
        [all] Ogółem
        [last-week] Zeszły tydzień
        [champions] Mistrzowie
       *[other] { $name }
    }
# en 1a200a74
column-player = Gracz
# en ca907297
button-periods = Inne okresy…
