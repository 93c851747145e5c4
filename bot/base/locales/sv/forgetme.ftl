# en e5d911ad
forget-ask = { $name }, ska jag radera ditt namn, dina resultat i alla chattar, dina spel, dina listor och orden du har valt? Det går inte att ångra.
# en c1fcf736
forget-done = Klart. Jag har raderat dina uppgifter.
# en cc6c412c
forget-under-way = Jag raderar dina uppgifter och säger till när det är klart.
# en da077fc5
forget-failed = Förlåt, något gick fel och jag har inte raderat alla dina uppgifter. Skicka /forgetme igen.
# en 096c22b5
forget-cancelled = Ingenting raderades.
# en 43fd05af
forget-needs-person = Skicka /forgetme{ $at } i ditt eget namn.
# en 4fc2a4bb
button-forget = Radera uppgifterna
# en a1d58d86
button-keep = Behåll
