# en 03ca8457
welcome-private =
    <b>L'impiccato</b>
    Io penso a una parola e tu la scopri lettera per lettera, prima che il disegno sia finito.

    Aggiungimi a un gruppo per giocare in compagnia. Il resto è in /help.
# en 755c753c
welcome-group =
    Ciao! Gioco all'<b>impiccato</b>.
    /play{ $at } avvia una partita per tutto il gruppo, e con /secret{ $at } la parola la sceglie chi vuole.
# en 160d7573
help-private =
    <b>Come si gioca</b>
    Tocca o scrivi una lettera, o scrivi la parola intera. Ogni errore costa un tentativo.
# en 1d48e85f
help-add-me = Aggiungimi a un gruppo per giocare insieme.
# en 81bfc29f
help-group-only = Questi comandi sono per i gruppi. Quelli per questa chat sono in /help.
# en 61a94a47
help-group =
    <b>Come si gioca</b>
    Il gruppo cerca la stessa parola. Tocca una lettera o rispondi al tabellone. Ogni errore costa un tentativo.
# en 41f5cbec
language-kept = Qui parlerò in { $language }, come chi ha giocato la prima volta. Un admin può cambiare lingua.
# en f94f71c5
setting-language = Lingua
# en 44ce9575
button-all-commands = Tutti i comandi
