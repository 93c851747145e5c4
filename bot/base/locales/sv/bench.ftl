# en 2d4e17d8
bench-choose = Vem ska sitta på bänken { $term ->
        [hour] i en timme
        [day] i ett dygn
       *[open] tills en admin säger till
    }? Den som sitter där kan inte gissa, starta spel eller välja ord här.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } sitter på bänken i en timme.
        [day] { $name } sitter på bänken i ett dygn.
       *[open] { $name } sitter på bänken tills en admin skickar /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Vem får spela igen?
# en 70cb423b
unbench-done = { $name } får spela igen.
# en ee7fc0ba
unbench-needless = { $name } sitter inte på bänken.
# en d976ae73
scores-choose = Vems resultat ska jag ta bort? Jag frågar först.
# en 3ae96f2e
scores-remove-ask = Vill du ta bort alla poäng, vinster och titlar som { $name } har i den här chatten? Det går inte att ångra.
# en 6b0ecdb8
scores-removed = Jag har tagit bort resultaten för { $name } i den här chatten.
# en 418df296
scores-none = { $name } har inga resultat i den här chatten.
# en 4d7a0050
bench-needs-person = Det kom från en bot, en kanal eller en anonym admin. Skicka bara /bench{ $at } så får du en lista med spelare.
# en 602634e7
bench-usage = Efter /bench{ $at } kan du skriva 1h, 1d eller forever. Annars gäller ett dygn.
# en e39563d2
bench-not-admins = En admin kan inte sättas på bänken.
# en 196bf0ea
bench-no-players = Ingen har spelat här än. Svara på någons meddelande med /bench{ $at } för att sätta personen på bänken.
# en 797b4477
bench-is-empty = Ingen sitter på bänken.
# en 10db1eba
button-unbench = Släpp in igen
# en 0535ee68
button-remove-scores = Ta bort resultat…
# en 8b9841af
button-remove-their-scores = Ja, ta bort dem
# en 1b132738
button-bench =
    { $term ->
        [hour] En timme
        [day] Ett dygn
       *[open] Tills vidare
    }
