# en e5d911ad
forget-ask = { $name }, czy usunąć twoje imię, wyniki we wszystkich czatach, gry, listy i zadane przez ciebie słowa? Nie da się tego cofnąć.
# en c1fcf736
forget-done = Gotowe. Usunąłem twoje dane.
# en cc6c412c
forget-under-way = Usuwam twoje dane. Dam znać, gdy skończę.
# en da077fc5
forget-failed = Przepraszam, coś poszło nie tak i nie usunąłem wszystkich twoich danych. Wyślij /forgetme jeszcze raz.
# en 096c22b5
forget-cancelled = Niczego nie usunięto.
# en 43fd05af
forget-needs-person = Wyślij /forgetme{ $at } we własnym imieniu.
# en 4fc2a4bb
button-forget = Usuń moje dane
# en a1d58d86
button-keep = Zachowaj
