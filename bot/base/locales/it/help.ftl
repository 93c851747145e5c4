# en 62deda4b
welcome-private = Ecco <b>l'impiccato</b>: io penso a una parola e tu la scopri lettera per lettera, prima che il disegno sia finito. Tocca Gioca, o invia /help per tutto il resto.
# en cf25867d
welcome-group =
    Ciao! Gioco all'<b>impiccato</b> con tutto il gruppo: io penso a una parola e voi la scoprite insieme.
    /play{ $at } avvia una parola, /party{ $at } dieci parole a tempo.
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
# en b7620db8
button-daily-word = 📅 Parola del giorno
# en 908c7bb1
button-add-me = 👥 Aggiungimi a un gruppo
# en 5aa35cbb
button-evening = 🌙 Gioca ogni sera
