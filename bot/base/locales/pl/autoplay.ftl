# en f7314a96
about-autoplay = Zaczynam tu grę bez dźwięku: co kilka godzin od 9:00 do 21:00 albo raz dziennie. Aby wybrać inną porę, wyślij <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Plansza to jedno słowo dla całej grupy, a impreza to dziesięć na czas. Wyścig to pięć słów, które każdy zgaduje prywatnie. Tabela pokazuje, jak wam poszło ze słowem dnia.
# en 8428ef2b
autoplay-off = Autogra jest wyłączona.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Autogra: co godzinę od 9:00 do 21:00 ({ $zone }).
        [few] Autogra: co { $hours } godziny od 9:00 do 21:00 ({ $zone }).
       *[many] Autogra: co { $hours } godzin od 9:00 do 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Autogra: codziennie o { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Następna o { $time }.
# en 9bd70a63
autoplay-options = Dobór słów: { $options }
# en 9844d8d0
autoplay-elsewhere = Jest ustawiona w innym wątku. Wybierz ponownie, aby przenieść ją tutaj.
# en 3a32d175
autoplay-is-paused = Jest zatrzymana, dopóki ktoś nie zagra.
# en 9827e849
autoplay-is-daily = Nikt nie zagrał w ostatnie gry, więc na razie wysyłam jedną dziennie, wtedy, gdy gracie najczęściej. Następna: { $time }. Dowolna gra przywróci zwykły rytm.
# en 1101a84e
autoplay-is-weekly = Ostatnio nikt nie grał, więc na razie wysyłam jedną grę w tygodniu. Następna: { $time }. Dowolna gra przywróci zwykły rytm.
# en f7431148
autoplay-now-posts-table = Za każdym razem wysyłam tabelę słowa dnia z przyciskiem do gry.
# en 61465f75
evening-zone = Która jest u was godzina? Jeśli nie ma jej na liście, wyślij /timezone{ $at } i swoje miasto, a potem znów naciśnij „Graj co wieczór”.
# en df064fd9
evening-is-on = 🎉 Co wieczór o { $time } ({ $zone }) zacznę bez dźwięku imprezę, a w poniedziałki ogłoszę podium tygodnia. Zmienisz to lub wyłączysz przez /autoplay{ $at }.
# en d89f0c34
autoplay-no-topic = W jej wątku nie można już grać, więc niczego nie wysyłam.
# en a62d26ae
time-zone-is-utc = Aby używać czasu lokalnego, wyślij /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Słów wybranych do autogry już nie ma, więc jest wyłączona. Administrator może ją ustawić od nowa przez /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Mogę zaczynać grę co 1, 3 lub 6 godzin albo raz dziennie:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Ta komenda jest dla adminów grupy. Wyślij ją w grupie.
# en 9476ffa2
exit-not-mine = Grę zaczętą przeze mnie może zakończyć tylko admin, chyba że ktoś już w niej zgadywał, a potem przez { $minutes } min nie było ruchu.
# en 78f545e4
setting-autoplay = Autogra
# en 195fcbb6
setting-autoplay-posts = Rodzaj gier
# en e909afd6
autoplay-choice-every = Co { $hours } godz.
