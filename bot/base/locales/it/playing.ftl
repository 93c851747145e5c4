# en ba560b7f
game-goes-on = La partita continua.
# en 1beb7e33
nothing-to-cancel = Non aspetto nessun testo da te, e un pulsante non fa nulla finché non lo tocchi. Per terminare una partita, invia /exit{ $at }.
# en e7ff5214
exit-which = { $name }, hai una parola in attesa qui. Cosa vuoi fare?
# en 4ea7d170
options-unknown = Non conosco l'opzione { $option }. Ecco cosa puoi aggiungere dopo /{ $command }{ $at }:
# en 25c3f72b
options-no-level = Quel tema non ha parole di livello { $level }. Prova un altro livello, o non indicarlo.
# en f59a6f2c
options-categories = <b>Categoria:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Difficoltà:</b> { $choices }
# en 669c5802
options-languages = <b>Lingua:</b> { $choices }
# en d044d370
options-variants = <b>Modalità:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, qui sei in panchina, quindi non vale.
# en c639078e
forget-wait = Sto ancora eliminando i tuoi dati. Riprova tra qualche secondo.
# en dd94c546
ask-again = La mia risposta nominava qualcuno che nel frattempo ha cancellato i suoi dati. Chiedimelo di nuovo.
# en 6966a57e
no-hints-here = In questa modalità non ci sono aiuti.
# en e4235bb5
cooling-down = Lascia giocare il resto del gruppo: aspetta { $seconds } s.
# en 5acaa59c
share-spent = Hai usato la tua parte di tentativi: lascia questa parola agli altri finché giocano.
# en 1d21cd1d
on-the-bench = Un admin ti ha messo in panchina, quindi per ora non puoi giocare nel gruppo.
# en 9ee1d1d9
thrown-out = Non fai più parte di quel gruppo.
# en 208efbcc
admins-only = Qui può farlo solo chi è admin.
# en cea63b72
admins-only-there = Può farlo solo chi è admin di quel gruppo.
# en 95536a15
could-not-check = Non ho potuto verificare chi è admin. Riprova tra poco; aiuterebbe nominarmi admin del gruppo.
# en 045838a8
could-not-check-member = Non ho potuto verificare se sei in quel gruppo. Riprova tra poco; aiuterebbe nominarmi admin del gruppo.
# en 3677231c
members-only = È solo per i membri del gruppo. Se lì sei admin in forma anonima, nominami admin così posso vederti.
# en 0ec7effa
admin-unseen = Non ti vedo tra gli admin. Se sei un admin anonimo, nominami admin così posso verificare.
# en 41d7e195
cannot-post-there = Al momento non posso scrivere in quel gruppo.
# en 5856ab2a
not-in-this-topic = Non gioco in questo topic.
# en 9c02952f
guess-usage = Scrivi la tua mossa dopo il comando: /guess{ $at } e
# en e9132314
use-the-buttons = Gli admin anonimi e i canali possono giocare con i pulsanti.
# en aa8367b3
no-game = Nessuna partita in corso. /play{ $at } ne avvia una.
# en 1ae287a7
no-game-but-aside = Nessuna partita in corso, ma una è da parte: il suo pulsante più su la riprende. Oppure invia /play.
# en d4a04cec
no-game-but-race = C'è solo una gara, e si gioca in privato. Si entra dalla sua scheda, e /race{ $at } stop la chiude.
# en a32ba971
game-is-aside = Quella partita è da parte. Prima riprendila.
# en aca7e89b
already-playing = C'è già una partita in corso.
# en 3a7e6ea9
exit-not-yours = Può terminare la partita solo chi l'ha avviata o chi è admin. Dopo { $minutes } minuti senza mosse, può farlo chiunque.
# en cf4d34e3
exit-too-soon = Quella partita è finita e ne è iniziata un'altra. Per terminare anche questa, aspetta qualche secondo.
# en 606e0b64
question-first = Prima rispondi alla mia domanda, o invia /cancel.
# en 4588e69f
question-gone = Questa domanda è chiusa, quindi non ho fatto nulla.
# en 53b592f3
meant-for-last-game = Questa partita è finita. Se era per quella nuova, invialo di nuovo.
# en d615d63c
option-not-here = Questa modalità non accetta l'opzione «{ $option }».
# en a57560fd
button-expired = Questo pulsante non funziona più.
# en 55181f51
question-not-yours = Questa domanda è per un'altra persona.
# en 5f2b078c
word-reported = Grazie. Ho segnalato questa parola e il suo indizio a chi gestisce il bot.
# en 51e1c120
word-reported-already = Hai già segnalato questa parola.
# en 963dcda6
slow-down = Troppo veloce: non è stato contato. Aspetta qualche secondo.
# en 646af49d
button-resume = Riprendila
# en dc8a2bd1
button-switch = Arrenditi e inizia la nuova
# en 98fa3d66
button-withdraw-word = Ritira la mia parola
# en f135d104
button-end-game = Termina la partita in corso
# en 15e15c6d
button-report-word = ⚑ Segnala la parola
# en 9baa996e
button-report-yes = Sì, segnala
# en b1d1fe15
word-report-ask = C'è qualcosa di sbagliato o inadatto in { $word } o nel suo indizio? Lo segnalerei a chi gestisce il bot.
# en 59f615d6
word-report-again = Per segnalare questa parola a chi gestisce il bot, tocca di nuovo.
