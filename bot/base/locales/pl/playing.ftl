# en ba560b7f
game-goes-on = Gra toczy się dalej.
# en 1beb7e33
nothing-to-cancel = Nie czekam na żaden tekst od ciebie, a przycisk nic nie robi, dopóki go nie dotkniesz. Aby zakończyć grę, wyślij /exit{ $at }.
# en e7ff5214
exit-which = { $name }, twoje słowo czeka tu w kolejce. Co chcesz zrobić?
# en 4ea7d170
options-unknown = Nie znam opcji { $option }. Po /{ $command }{ $at } możesz dodać dowolne z tych:
# en 25c3f72b
options-no-level = W tym temacie nie ma słów na poziomie { $level }. Wybierz inny poziom albo go pomiń.
# en f59a6f2c
options-categories = <b>Kategoria:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Poziom:</b> { $choices }
# en 669c5802
options-languages = <b>Język:</b> { $choices }
# en d044d370
options-variants = <b>Tryb:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, siedzisz tu na ławce kar, więc to się nie liczy.
# en c639078e
forget-wait = Wciąż usuwam twoje dane. Spróbuj ponownie za kilka sekund.
# en dd94c546
ask-again = W mojej odpowiedzi była osoba, która w międzyczasie usunęła swoje dane. Zapytaj jeszcze raz.
# en 6966a57e
no-hints-here = W tym trybie nie ma podpowiedzi.
# en e4235bb5
cooling-down = Daj szansę innym: poczekaj { $seconds } s.
# en 5acaa59c
share-spent = Twoja część prób się wyczerpała, więc przy tym słowie poczekaj, dopóki grają inni.
# en 1d21cd1d
on-the-bench = Decyzją admina siedzisz na ławce kar, więc na razie nie możesz grać w grupie.
# en 9ee1d1d9
thrown-out = Nie ma cię już w tej grupie.
# en 208efbcc
admins-only = Tutaj mogą to zrobić tylko admini.
# en cea63b72
admins-only-there = Mogą to zrobić tylko admini tamtej grupy.
# en 95536a15
could-not-check = Nie udało się sprawdzić, kto jest adminem. Spróbuj za chwilę; pomoże też nadanie mi uprawnień admina grupy.
# en 045838a8
could-not-check-member = Nie udało się sprawdzić, czy jesteś w tej grupie. Spróbuj za chwilę; pomoże też nadanie mi uprawnień admina grupy.
# en 3677231c
members-only = To tylko dla osób z tej grupy. Jeśli administrujesz nią anonimowo, nadaj mi uprawnienia admina, żebym mógł cię zobaczyć.
# en 0ec7effa
admin-unseen = Nie widzę cię wśród adminów. Jeśli działasz anonimowo, nadaj mi uprawnienia admina, żebym mógł to sprawdzić.
# en 41d7e195
cannot-post-there = Nie mogę teraz pisać w tej grupie.
# en 5856ab2a
not-in-this-topic = W tym wątku nie gram.
# en 9c02952f
guess-usage = Podaj literę lub słowo po komendzie: /guess{ $at } a
# en e9132314
use-the-buttons = Anonimowi admini i kanały mogą zgadywać przyciskami.
# en aa8367b3
no-game = Nie trwa żadna gra. /play{ $at } zaczyna nową.
# en 1ae287a7
no-game-but-aside = Nie trwa żadna gra, ale jedna jest odłożona: przywróci ją jej przycisk powyżej. Możesz też wysłać /play.
# en d4a04cec
no-game-but-race = Trwa tylko wyścig, a w nim gra się prywatnie. Dołączysz z jego karty, a /race{ $at } stop go kończy.
# en a32ba971
game-is-aside = Ta gra jest odłożona. Najpierw ją wznów.
# en aca7e89b
already-playing = Gra już trwa.
# en 3a7e6ea9
exit-not-yours = Tę grę może zakończyć tylko admin lub osoba, która ją zaczęła. Po { $minutes } min bez ruchu może to zrobić każdy.
# en cf4d34e3
exit-too-soon = Tamta gra się skończyła i zaczęła się nowa. Aby zakończyć także tę, poczekaj kilka sekund.
# en 606e0b64
question-first = Najpierw odpowiedz na moje pytanie albo wyślij /cancel.
# en 4588e69f
question-gone = To pytanie jest już nieaktualne, więc odpowiedź pominąłem.
# en 53b592f3
meant-for-last-game = Ta gra już się skończyła. Jeśli to do nowej, wyślij jeszcze raz.
# en d615d63c
option-not-here = W tym trybie nie ma opcji „{ $option }”.
# en a57560fd
button-expired = Ten przycisk już nie działa.
# en 55181f51
question-not-yours = To pytanie jest do kogoś innego.
# en 5f2b078c
word-reported = Dziękuję. Zgłosiłem to słowo i jego wskazówkę osobie, która prowadzi tego bota.
# en 51e1c120
word-reported-already = Mam już twoje zgłoszenie tego słowa.
# en 963dcda6
slow-down = To dla mnie za szybko, więc się nie liczy. Poczekaj kilka sekund.
# en 646af49d
button-resume = Wznów
# en dc8a2bd1
button-switch = Poddaj tę i zacznij nową
# en 98fa3d66
button-withdraw-word = Wycofaj moje słowo
# en f135d104
button-end-game = Zakończ trwającą grę
# en 15e15c6d
button-report-word = ⚑ Zgłoś słowo
# en 9baa996e
button-report-yes = Tak, zgłoś
# en b1d1fe15
word-report-ask = Czy słowo { $word } lub jego wskazówka zawiera błąd albo coś niestosownego? Mogę to zgłosić osobie, która prowadzi tego bota.
# en 59f615d6
word-report-again = Aby zgłosić to słowo osobie, która prowadzi tego bota, naciśnij jeszcze raz.
