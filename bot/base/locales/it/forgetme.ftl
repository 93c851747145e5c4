# en e5d911ad
forget-ask = { $name }, cancello il tuo nome, i tuoi punteggi in tutte le chat, le tue partite, le tue liste e le parole che hai proposto? Non si può annullare.
# en c1fcf736
forget-done = Fatto. Ho cancellato i tuoi dati.
# en cc6c412c
forget-under-way = Sto eliminando i tuoi dati. Ti avviso quando ho finito.
# en da077fc5
forget-failed = Scusa, qualcosa è andato storto e non ho cancellato tutti i tuoi dati. Invia di nuovo /forgetme, per favore.
# en 096c22b5
forget-cancelled = Non ho cancellato nulla.
# en 43fd05af
forget-needs-person = Invia /forgetme{ $at } dal tuo account.
# en 4fc2a4bb
button-forget = Cancella i miei dati
# en a1d58d86
button-keep = Conservali
