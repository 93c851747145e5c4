# en 064659d1
about-time-zone = Według niej liczę w tym czacie dzień, tydzień i miesiąc oraz zmieniam słowo dnia.
# en 7dfd468c
time-zone-is = Strefa czasowa: <b>{ $zone }</b>, jest tam teraz { $time }.
# en 5d7d7b82
time-zone-how = Podaj duże miasto lub przesunięcie: <code>/timezone{ $at } Warszawa</code>, <code>/timezone{ $at } UTC+2</code>. Miasto uwzględnia też czas letni.
# en 76d28a56
time-zone-unknown = Nie znam strefy czasowej { $name }, więc nic się nie zmieniło.
# en 47353a2b
time-zone-several = Ta nazwa pasuje do kilku stref czasowych. Którą wybrać?
# en dd517b88
time-zone-near = Czy chodzi o tę strefę?
# en 4ceb2217
setting-time-zone = Strefa czasowa
