# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>L'impiccato</b>
    Io penso a una parola e tu la scopri lettera per lettera, prima che il disegno sia finito.

    Aggiungimi a un gruppo per giocare in compagnia. Il resto è in /help.
welcome-group =
    Ciao! Gioco all'<b>impiccato</b>.
    /play{ $at } avvia una partita per tutto il gruppo, e con /secret{ $at } la parola la sceglie chi vuole.
help-private =
    <b>Come si gioca</b>
    Tocca o scrivi una lettera, o scrivi la parola intera. Ogni errore costa un tentativo.
help-private-play = gioca; prova <code>/play animali difficile</code> o <code>/play diabolico</code>
help-private-daily = parola di oggi
help-private-duel = cinque parole contro un amico
help-private-secret = lancia una sfida
help-private-hint = costa un tentativo
help-private-review = come hai giocato
help-private-practice = ripassa le parole sbagliate
help-private-lists = le tue parole
help-private-results = punti
help-private-settings = lingua e altro
help-private-exit = arrenditi
help-private-forgetme = elimina i dati
help-add-me = Aggiungimi a un gruppo per giocare insieme.
help-group-only = Questi comandi sono per i gruppi. Quelli per questa chat sono in /help.
help-group =
    <b>Come si gioca</b>
    Il gruppo cerca la stessa parola. Tocca una lettera o rispondi al tabellone. Ogni errore costa un tentativo.
help-group-play = gioca
help-group-secret = proponi
help-group-match = a turni
help-group-race = le stesse parole, ognuno in privato
help-group-daily = del giorno
help-group-guess = indovina
help-group-hint = un aiuto
help-group-review = analisi
help-group-results = punti
help-group-settings = per admin
help-group-autoplay = partite che iniziano da sole (admin)
help-group-timezone = il fuso orario della chat (admin)
help-group-bench = mettere qualcuno in panchina (admin)
help-group-unbench = farlo tornare a giocare (admin)
help-group-exit = termina
unknown-command = Non conosco questo comando. Li trovi tutti in /help.
language-kept = Qui parlerò in { $language }, come chi ha giocato la prima volta. Un admin può cambiare lingua.

## The board

mode-classic = Indovina la parola
mode-auto = { mode-classic }
mode-secret = Parola segreta
mode-evil = 😈 Diabolico
mode-daily = Parola del giorno
mode-challenge = Sfida
mode-match = Torneo
mode-race = Gara
mode-duel = Duello
mode-study = { category-list }
mode-practice = Ripasso
evil-warning = Non ho scelto una parola. Dopo ogni mossa tengo la famiglia di parole più grande compatibile con il tabellone.
board-letters =
    { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
board-setter = Scelta da { $name }
board-list = Dalla lista { $name }
board-clue = Indizio: { $clue }
look-it-up = Il significato, sul Wikizionario
how-to-private = <i>Tocca o scrivi una lettera, o scrivi la parola intera.</i>
how-to-group = <i>Tocca o scrivi una lettera. Sai la parola? Rispondi a questo tabellone.</i>
how-to-privacy = <i>Tocca una lettera, rispondi a questo tabellone o usa</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } ha sbagliato con { $guess }
        [1] { $name } ha trovato { $guess }
       *[other] { $name } ha trovato { $guess } ×{ $count }
    }
how-to-buttons = <i>Tocca una lettera o usa</i> /guess{ $at }
news-clue-hint = { $name } ha chiesto l'indizio
news-letter-hint = { $name } ha chiesto un aiuto: { $guess }
credit-found = ha trovato { $guesses }
credit-missed = ha sbagliato con { $guesses }
credit-hints =
    { $count ->
        [one] ha chiesto { $count } aiuto
       *[other] ha chiesto { $count } aiuti
    }
credit-setter = ha battuto il gruppo
credit-others = e ancora { $count }
quitter-loses =
    { $audience ->
        [group] { $name } ha rinunciato dopo aver speso un tentativo e subisce una sconfitta.
       *[solo] Hai rinunciato dopo aver speso un tentativo, quindi conta come sconfitta.
    }
ending-withdrawn = Questa partita è annullata: chi ha proposto la parola l'ha ritirata.
ending-benched = Partita annullata: chi ha scelto la parola è in panchina per decisione di un admin.
ending-thrown-out = Partita annullata: chi ha scelto la parola non è più nel gruppo.
ending-unplayed = ⌛ Nessuno ha giocato questa parola, quindi resta segreta.
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
aside-solo = ⏸ Ho messo da parte questa partita. /play la riprende.
aside-other = ⏸ { $title }: ho messo da parte questa partita.
aside-timed = Il suo tempo continua a scorrere.
progress-complete = 🏆 { $category }: hai trovato tutte le { $total } parole!
progress-category = { $category }: sei a { $found } su { $total }
progress-best = 🔥 { $streak } vittorie di fila, la tua serie migliore!
progress-streak = 🔥 { $streak } vittorie di fila. Il tuo record è { $best }.
progress-to-beat = La serie da battere è di { $best }.
progress-wins = { $games ->
        [1] La tua prima vittoria!
       *[other] Hai vinto { $wins } delle tue { $games } partite.
    }

## Secret words

secret-invitation = { $name }, mandami la tua parola in privato. Questo pulsante è solo per te e vale { $minutes } minuti.
secret-exposed = Non userò una parola scritta qui, perché chiunque può averla vista. Scegline un'altra.
secret-needs-person = Non posso scrivere in privato a un admin anonimo o a un canale. Invia /secret{ $at } dal tuo account.
secret-ask =
    Mandami la parola o la frase per { $title }. Per dare un indizio, aggiungi una seconda riga:

    <i>zucchero filato
    Una nuvola dolce al luna park</i>
secret-would-replace = La tua parola { $word } è ancora in attesa lì. Se ne mandi un'altra, la sostituisce.
secret-waiting = Sto aspettando la tua parola per { $title }. Mandala come testo, o invia /cancel.
secret-started = Ricevuto! La partita è iniziata in { $title }.
secret-queued =
    { $ahead ->
        [0] Ricevuto! C'è una partita in corso in { $title }: la tua parola sarà la prossima.
        [one] Ricevuto! C'è una partita in corso in { $title }, e c'è { $ahead } parola prima della tua.
       *[other] Ricevuto! C'è una partita in corso in { $title }, e ci sono { $ahead } parole prima della tua.
    }
secret-replaced = Sostituisce { $word } e ne mantiene il posto.
secret-language = Si gioca in { $language }, e il tabellone lo indica.
secret-unknown = Non è nel mio dizionario, quindi controlla com'è scritta. Si gioca come sempre, ma non ti dà punti.
secret-queue-full = Ci sono già { $limit } parole in attesa, il massimo. A ogni partita si libera un posto.
secret-taken-back = Hai ritirato la parola { $word }. Non verrà giocata.
secret-superseded = Hai sostituito { $word } con una nuova parola.
secret-over =
    { $outcome ->
        [won] 🎉 Il gruppo { $title } ha indovinato la tua parola { $word }.
        [lost] 💀 La tua parola { $word } ha battuto il gruppo { $title }.
       *[other] La partita con la tua parola { $word } in { $title } è finita in anticipo.
    }
secret-dropped = La tua parola { $word } non verrà giocata. { $why }
secret-unplayed = Nessuno ha giocato in tempo la tua parola { $word }. Non l'ho mostrata, quindi puoi riproporla.
secret-withdrawn = { $name }, ho annullato la tua richiesta di proporre una parola.
secret-withdrawn-here = { $name } ha ritirato la sua parola.
game-goes-on = La partita continua.
secret-timed-out = Non aspetto più la tua parola. Invia di nuovo /secret quando vuoi.
word-taken-already = Ho già la tua parola, quindi ho ignorato questo messaggio.
how-to-add-clue = Se è un indizio, tocca «Aggiungi indizio» e mandalo di nuovo.
how-to-withdraw = Per ritirare la parola, tocca «{ button-withdraw }».
secret-clue-ask = Mandami l'indizio per la tua parola.
secret-clue-waiting = Sto aspettando il tuo indizio. Mandalo come testo, o invia /cancel.
secret-clue-timed-out = Non aspetto più il tuo indizio.
clue-added = Ora la tua parola ha il suo indizio.
try-again = Riprova, o invia /cancel.
invitation-expired = Questo link è scaduto o è già stato usato. Chiedine un altro nel gruppo.
invitation-not-yours = Questo link è per un'altra persona. Chiedi il tuo nel gruppo.
question-cancelled = Annullato.
nothing-to-cancel = Non aspetto nessun testo da te, e un pulsante non fa nulla finché non lo tocchi. Per terminare una partita, invia /exit{ $at }.
guess-again = Se era un tentativo per la tua partita, invialo di nuovo.
exit-again = Per abbandonare la partita, invia di nuovo /exit.
exit-which = { $name }, hai una parola in attesa qui. Cosa vuoi fare?

## Challenges

challenge-ask = Mandami una parola o una frase e creerò un link per chi vuoi sfidare. Per dare un indizio, aggiungi una seconda riga.
challenge-waiting = Sto aspettando la parola per la tua sfida. Mandala come testo, o invia /cancel.
challenge-link =
    Riesci a indovinare la mia parola? { $link }

    <i>Inoltra questo messaggio. Ogni persona può giocare una volta entro una settimana, e ti dirò com'è andata.</i>
challenge-report =
    { $outcome ->
        [won] { $name } ha indovinato la tua parola { $word }.
        [lost] La tua parola { $word } ha battuto { $name }.
       *[other] { $name } ha rinunciato a indovinare la tua parola { $word }.
    }
challenge-from = { $name } ha giocato la tua parola e te ne manda una.
challenge-sent = L'ho mandata anche a { $name }.
challenge-not-sent = Questa non ho potuto mandarla a { $name }, quindi inoltrala tu.
challenge-limit = Hai { $limit } sfide aperte, il massimo. Ognuna dura una settimana.
challenge-timed-out = Non aspetto più la tua parola. Invia di nuovo /secret quando vuoi.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
daily-done = Per oggi hai già giocato. La parola del giorno arriva sempre a mezzanotte ({ $zone }).
daily-one-try = Si gioca una sola volta al giorno fra tutte le lingue, e la tua partita di oggi è in { $language }.
daily-nobody = Qui nessuno l'ha ancora finita.
reminder = 🔔 La parola del giorno ti aspetta.
reminder-last = Dopo una settimana senza risposta, questo è il mio ultimo promemoria. /settings li riattiva.
reminder-zone = Gli orari sono quelli di { $zone }. /timezone lo cambia.

## Matches

match-lobby =
    <b>Torneo</b> · da { $fewest } a { $most } partecipanti
    { $rounds } round, a turni. Se indovini continui; dopo un errore o { $seconds } secondi, il turno passa.
match-round = Round { $round } di { $rounds }
match-turn = 👉 Tocca a te, { $name } ({ $seconds } s)
match-too-slow = Tempo scaduto per { $name }
match-dropped = { $name } ha saltato due turni ed è fuori
match-has-left = { $name } ha lasciato il torneo
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } ha indovinato. La parola era { $word }.
        [lost] Nessuno ha indovinato. La parola era { $word }.
       *[other] Il round è stato interrotto. La parola era { $word }.
    }
match-podium = <b>Il torneo è finito</b>
match-row-left = { $name } { $points } (ha lasciato)
match-row-dropped = { $name } { $points } (fuori per turni saltati)
match-cancelled = Il torneo è stato annullato.
match-needs-group = Per un torneo serve un gruppo. Aggiungimi a un gruppo e invia lì /match.

## Races and duels

run-progress = Parola { $number } di { $total }
run-paused = { $count ->
        [one] Resta { $count } parola
       *[other] Restano { $count } parole
    }, quando vuoi.
run-figures = { $solved ->
        [one] { $solved } risolta
       *[other] { $solved } risolte
    } · { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
run-words = Le parole: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Tutti giocano { $count ->
        [one] la stessa parola
       *[other] le stesse { $count } parole
    }, in privato, con { $attempts } tentativi ciascuna. Vince chi ne risolve di più; poi contano errori e tempo.
race-until = ⏱ { $length }, fino a { $time }
race-nobody-yet = Non è ancora entrato nessuno.
race-running = C'è già una gara in corso.
race-wait = Hai finito. Ti dirò la tua posizione alla fine della gara.
race-over = 🏁 <b>La gara è finita</b>
race-forfeited = { $name } ha chiuso la gara prima che fosse decisa, quindi resta fuori classifica.
race-unplayed = 🏁 La gara è finita prima che qualcuno completasse una parola.
race-place = La gara è finita. La tua posizione: <b>{ $place }</b> su { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ Ti sfido a duello! { $link }
duel-forward = <i>Inoltra questo messaggio. Il primo che lo apre sarà il tuo avversario.</i>
duel-rules = <i>Giocate entrambi { $count ->
        [one] la stessa parola
       *[other] le stesse { $count } parole
    }, entro { $time }. Vince chi ne risolve di più; poi contano gli errori.</i>
duel-entered = ⚔️ Il tuo avversario è { $name }.
duel-rematch = ⚔️ { $name } vuole la rivincita.
duel-wait = Ti mostrerò i due risultati quando { $name } avrà finito.
duel-won = 🏆 Hai vinto il duello contro { $name }!
duel-lost = ⚔️ { $name } ha vinto il duello.
duel-drawn = 🤝 Il tuo duello con { $name } finisce in pareggio.
duel-tally = Tutti i vostri duelli: tu { $wins }, { $name } { $losses }, pareggi { $draws }
duel-unfought = ⚔️ Questo duello non ha un risultato da mostrare: uno dei due non ha giocato o si è ritirato.

## Inline mode

inline-message = Giochiamo all'<b>impiccato</b>! Qui chiunque può indovinare.

## The coach

review-title = <b>Analisi</b> · { $word }
review-unknown = Questa parola non è nel mio dizionario, quindi non ho numeri affidabili.
review-legend = <i>Per ogni mossa: quante mie parole erano ancora possibili, la probabilità di indovinare e la lettera migliore in quel momento.</i>
review-skill =
    { $audience ->
        [group] Abilità: le mosse del gruppo valevano { $percent }% della migliore probabilità possibile.
       *[solo] Abilità: le tue mosse valevano { $percent }% della migliore probabilità possibile.
    }
review-luck-good =
    { $audience ->
        [group] Il gruppo ha avuto fortuna: ne ha azzeccate { $hits } più del previsto.
       *[solo] Hai avuto fortuna: ne hai azzeccate { $hits } più del previsto.
    }
review-luck-bad =
    { $audience ->
        [group] Il gruppo ha avuto sfortuna: ne ha azzeccate { $hits } meno del previsto.
       *[solo] Hai avuto sfortuna: ne hai azzeccate { $hits } meno del previsto.
    }
review-luck-even = La fortuna ha contato poco.
review-luck-unfair = La fortuna non c'entra: stavo schivando.

## Options of /play

options-unknown = Non conosco l'opzione { $option }. Ecco cosa puoi aggiungere dopo /{ $command }{ $at }:
options-categories = <b>Categoria:</b> { $choices }
options-difficulties = <b>Difficoltà:</b> { $choices }
options-languages = <b>Lingua:</b> { $choices }
options-variants = <b>Modalità:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Impostazioni</b>
    Le modifiche valgono dalla prossima partita.
about-language = La lingua dei miei messaggi e, se non ne scegli un'altra, delle parole.
about-word-language = Solo la lingua delle parole, per impararne una. I miei messaggi non cambiano.
about-clues = Quando compare l'indizio. Di solito costa un tentativo, ma nelle partite facili e nelle tue liste si vede dall'inizio.
about-attempts = Con quanti errori si perde.
about-difficulty = Quanto sono difficili le parole. «Adattiva» segue i tuoi risultati e punta a tre vittorie su quattro.
about-category = Il tema delle parole.
about-strict-accents = Se l'opzione è attiva, ogni lettera accentata ha il suo pulsante e quella senza accento non la scopre.
about-starters = Chi può avviare una partita.
about-setters = Chi può proporre una parola segreta.
about-typed-guesses = Se l'opzione è disattivata, contano solo i pulsanti e /guess{ $at }.
about-cool-down = Quando hanno giocato due persone, chi ha appena sbagliato o chiesto un aiuto aspetta 5 secondi.
about-fair-share = Ogni persona può usare metà dei tentativi. Poi aspetta finché ci sono altri che giocano.
about-clean-words = Se è attivo, rifiuto parole segrete e indizi con insulti gravi o oscenità, e non mostro tentativi del genere.
about-time-zone = Giorno, settimana e mese di questa chat lo seguono, così come la parola del giorno.
about-autoplay = Pubblico qui una partita, senza suono: a intervalli dalle 9:00 alle 21:00, o una volta al giorno. Per un altro orario, invia <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Un tabellone è una parola per tutto il gruppo. Una gara sono cinque parole che ognuno gioca in privato.
about-reminder = A quest'ora ti ricordo, senza suono, la parola del giorno se non l'hai giocata. Smetto dopo una settimana senza risposta.
about-podium = Dopo una settimana con almeno tre partite, il lunedì mattina pubblico i tre migliori, senza suono.
about-topics = Dove si possono avviare le partite. Per scegliere un topic, apri lì /settings{ $at }.
about-list = Scegli la lista da cui pesca /play{ $at } lista, o mandamene una nuova in privato.
about-reset = Cancellare tutti i punteggi di questa chat? Non si può annullare.
list-ask =
    Mandami la lista per { $title }: una parola o frase per riga e, se vuoi, un indizio dopo un punto e virgola.

    <i>vulcano; Una montagna che erutta
    deserto; Una terra molto arida</i>

    Se è lunga, carica un file di testo o CSV fino a 1 MB e 20.000 voci.
list-or-choose = Oppure scegline una delle tue:
list-waiting = Aspetto la lista di parole per { $title }. Mandala come testo o file e salvala, oppure invia /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Non salvo nulla finché non tocchi «{ button-save }».
list-preview-adding = Da aggiungere a { $name }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list-save-first = Tocca «{ button-save }» sotto la lista, oppure invia /cancel.
list-remove-ask =
    { $count ->
        [one] Eliminare la lista di questa chat, con { $count } parola? Non si potrà recuperare.
       *[other] Eliminare la lista di questa chat, con { $count } parole? Non si potrà recuperare.
    }
list-empty = Non ho trovato parole con cui giocare.
list-not-fetched = Non ho potuto scaricare il file.
list-unchanged = Non è cambiato nulla. Manda un'altra lista, o /cancel.
list-more-notes = … e ancora { $count }.
list-timed-out = Non aspetto più la tua lista e non ho salvato nulla. Rimandala quando vuoi.
list-withdrawn = { $name }, ho annullato la tua richiesta di inviare una lista di parole.
list-choose-columns = Qual è la parola e quale il suo indizio?
list-choose-alphabet = Con quale alfabeto va giocata?
list-saved = Salvata: { list-heading }
list-link =
    Chi ha questo link può giocarla tutta, e /report ti mostra com'è andata:
    { $link }
list-link-closed = Il suo link è chiuso.
list-how = /lists ha tutte le tue liste. Per usare questa in un gruppo, scegli «{ setting-list }» nelle sue /settings.
list-in-group = Ora è la lista attuale di { $title }. /lists ha tutte le tue liste.
list-attached = 📚 { $name } è ora la lista di questa chat: /play{ $at } lista. Chi la possiede vede chi ha sbagliato quale parola.
list-detach-ask = Tolgo { $name } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }) da questa chat? Chi la possiede la conserva.
list-delete-ask =
    { list-heading }
    La elimino, con il link e i risultati, qui e in tutti i gruppi? Non si può annullare.
list-which = Quale lista? Metti il suo nome dopo la parola «lista»:
list-ended = 📚 Era l'ultima parola della lista. La prossima partita la ricomincia.
list-owner-sees = Chi possiede la lista vede il tuo nome e i tuoi risultati. /forgetme li cancella.
list-full = { $name }, { $list } ha già registrato { $limit } persone, che è il suo limite. Puoi giocarci, ma chi la possiede non vedrà i tuoi risultati.
list-name-ask = Mandami il nuovo nome di { $title }.
list-name-waiting = Aspetto il nuovo nome di { $title }. Mandalo come testo, oppure invia /cancel.
list-name-timed-out = Non aspetto più il nuovo nome della lista.
lists-title = <b>Le tue liste</b>
lists-none = Non hai ancora nessuna lista.
lists-how = Per crearne una, mandami un foglio di calcolo o un file di testo, o incolla almeno tre righe: una parola per riga, con un indizio se vuoi.

## Learning

alone-summary = Ne hai risolte <b>{ $solved }</b> su { $total }.
alone-missed = Hai sbagliato:
practice-changed = Alcune di queste parole sono sparite con la loro lista. Invia /practice per le altre.
practice-empty = Non c'è niente da ripassare. Qui tornano le parole che perdi o per cui chiedi un aiuto.
practice-next = Per ora non c'è niente. La prossima parola torna { $when }.
report-which = Quale lista?
report-title = 📊 Resoconto di { $name }
report-empty = Non l'ha ancora giocata nessuno.
report-word = { $word } · errori: { $failed } su { $tries }
report-finished = Hanno finito ({ $count }): { $names }
report-begun = Non ancora ({ $count }): { $names }
report-cut = Un resoconto contiene al massimo { $limit } risultati, quindi mancano alcuni giocatori.
report-full = Questa lista ha già registrato { $limit } persone, che è il suo limite. Chi arriva adesso resta fuori e riceve un avviso. Per queste persone, salvala ancora come nuova lista.

## Time zones and auto-play

time-zone-is = Fuso orario: <b>{ $zone }</b>, dove ora sono le { $time }.
time-zone-how = Indica una grande città o uno scarto orario: <code>/timezone{ $at } Roma</code>, <code>/timezone{ $at } UTC+2</code>. Con una città vale anche l'ora legale.
time-zone-unknown = Non conosco nessun fuso chiamato { $name }, quindi non è cambiato nulla.
time-zone-several = Quel nome corrisponde a più fusi orari. Qual è il tuo?
time-zone-near = Intendevi questo?
autoplay-off = Il gioco automatico è disattivato.
autoplay-every =
    { $hours ->
        [one] Gioco automatico: una partita ogni ora, dalle 9:00 alle 21:00 ({ $zone }).
       *[other] Gioco automatico: una partita ogni { $hours } ore, dalle 9:00 alle 21:00 ({ $zone }).
    }
autoplay-daily = Gioco automatico: una partita ogni giorno alle { $time } ({ $zone }).
autoplay-next = La prossima è alle { $time }.
autoplay-options = Le sue parole: { $options }
autoplay-now-posts-race = Ognuna è una gara, aperta fino alla successiva.
autoplay-elsewhere = È impostato per un altro argomento. Scegli di nuovo per spostarlo qui.
autoplay-is-paused = È in pausa finché qualcuno non gioca.
autoplay-no-topic = Il suo argomento non ammette più partite, quindi non pubblico nulla.
time-zone-is-utc = Per usare l'ora locale, invia /timezone{ $at }.
autoplay-has-paused = Nessuno ha giocato le mie ultime tre partite, quindi il gioco automatico è in pausa. Riparte quando qualcuno gioca.
autoplay-has-no-words = Le parole del gioco automatico non ci sono più, quindi è disattivato. Un amministratore può riattivarlo con /autoplay{ $at }.
autoplay-usage =
    Posso pubblicare una partita ogni 1, 3 o 6 ore, o una volta al giorno:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = Chi va in panchina { $term ->
        [hour] per un'ora
        [day] per un giorno
       *[open] senza limite
    }? Qui non potrà indovinare, avviare né proporre nulla.
bench-done =
    { $term ->
        [hour] { $name } è in panchina per un'ora.
        [day] { $name } è in panchina per un giorno.
       *[open] { $name } è in panchina finché un admin non invia /unbench{ $at }.
    }
bench-reminder = { $name }, qui sei in panchina, quindi non vale.
unbench-choose = Chi può tornare a giocare?
unbench-done = { $name } può tornare a giocare.
unbench-needless = { $name } non è in panchina.
scores-choose = Di chi cancello i punteggi? Prima chiederò conferma.
scores-remove-ask = Cancello tutti i punti, le vittorie e i titoli di { $name } in questa chat? Non si può annullare.
scores-removed = Ho cancellato i punteggi di { $name } in questa chat.
scores-none = { $name } non ha punteggi in questa chat.

## Erasing a player's data

forget-ask = { $name }, cancello il tuo nome, i tuoi punteggi in tutte le chat, le tue partite, le tue liste e le parole che hai proposto? Non si può annullare.
forget-done = Fatto. Ho cancellato i tuoi dati.
forget-under-way = Sto eliminando i tuoi dati. Ti avviso quando ho finito.
forget-wait = Sto ancora eliminando i tuoi dati. Riprova tra qualche secondo.
ask-again = La mia risposta nominava qualcuno che nel frattempo ha cancellato i suoi dati. Chiedimelo di nuovo.
forget-failed = Scusa, qualcosa è andato storto e non ho cancellato tutti i tuoi dati. Invia di nuovo /forgetme, per favore.
forget-cancelled = Non ho cancellato nulla.

## Results

results-title-own = <b>I tuoi risultati</b>
results-title-chat = <b>Classifica</b>
results-title-global = <b>Classifica globale</b>
global-rules = <i>Compare solo chi si iscrive, e contano solo le parole predefinite, con 6 tentativi.</i>
card-caption = Statistiche di { $name } in questa chat
results-empty-chat = Nessuno ha ancora fatto punti. /play{ $at } avvia una partita.
results-empty-last-week = La settimana scorsa nessuno ha fatto punti.
champions-none = Ancora nessun campione. Chi ha più punti a fine settimana porta la 👑.
champion-row = Settimana del { $monday }: { $name } · { $points }
podium-title = <b>Il podio della settimana scorsa</b>
podium-new-week = È iniziata una nuova settimana, e la corona è in palio.
results-empty-global = Nessuna persona iscritta ha una partita valida per questo periodo.

### Plain text

## Guesses and endings

board-missed = Errori: { $guesses }
board-attempts = Tentativi rimasti: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ Niente { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Ecco l'indizio
toast-letter-hint = 💡 La parola contiene { $guess }
ending-won =
    { $audience ->
        [group] 🎉 Avete vinto! La parola era { $word }.
       *[solo] 🎉 Hai vinto! La parola era { $word }.
    }
ending-lost =
    { $audience ->
        [group] 💀 Avete perso. La parola era { $word }.
       *[solo] 💀 Hai perso. La parola era { $word }.
    }
ending-given-up = Partita terminata. La parola era { $word }.
ending-expired = ⌛ La partita è scaduta. La parola era { $word }.
results-own =
    Vittorie: { $wins }
    Sconfitte: { $losses }
    Partite vinte: { $rate }%
    Serie: { $streak } (record: { $best })
results-points = Punti: { $points }
rating = Livello: { $rating }
rating-provisional = Livello: { $rating }, provvisorio
column-points = Pti
column-wins = V
column-losses = S
column-player = Nome
column-you = Tu
column-guess = Mossa
column-words = Voci
column-chance = Prob.
column-best = Top
report-columns = Nome, Parola, Partite, Errori, Aiuti

## Modes and results

challenge-share = Riesci a indovinare la mia parola?
challenge-expired = Questa sfida è scaduta.
challenge-own = Questa parola è tua. Manda il link a un'altra persona.
challenge-tried = Hai già giocato questa parola.
daily-title = Impiccato del giorno { $day }
match-not-started = Il torneo non è ancora iniziato.
match-join-first = Prima tocca «Partecipa».
match-wait-your-turn = Non è il tuo turno.
match-joined = Sei in gara.
match-left = Non sei più in gara.
match-full = Il torneo è al completo: massimo { $limit } partecipanti.
match-too-few = Per un torneo servono almeno { $limit } partecipanti.
match-exit-after-leaving = Hai lasciato questo torneo, quindi non puoi terminarlo.
run-over = È già finita, quindi il link e i suoi pulsanti non funzionano più.
run-done = Hai già avuto il tuo tentativo con quelle parole.
race-full = Quella gara è al completo: al massimo { $limit } giocatori.
race-length = Una gara dura da un minuto a un giorno: /race{ $at } 30m, /race{ $at } 1h o /race{ $at } 1d.
race-none = Qui non c'è nessuna gara in corso.
race-not-yours = Solo chi ha avviato questa gara, o un admin, può chiuderla.
race-end-by-button = Non posso sapere se un admin anonimo è in gara. Usa questo pulsante.
race-needs-group = Per una gara serve un gruppo. Per giocare contro un amico, invia /duel.
duel-needs-private = Un duello si avvia in privato con me. Qui, /race{ $at } è per tutti.
duel-share = Cinque parole all'impiccato, tu contro di me?
duel-taken = Qualcun altro ha accettato quel duello. /duel ne avvia uno tuo.
duel-limit = Hai { $limit } duelli aperti, che è il limite. Ognuno dura tre giorni.
duel-rival-gone = Quell'avversario non gioca più. /duel crea un link per un altro.
reminder-on = Te lo ricorderò alle { $time } ({ $zone }).
reminder-off = Il promemoria è spento.
inline-title = L'impiccato
inline-description = Gioca in questa chat, con i pulsanti
review-nothing = Non c'è una partita finita con mosse da analizzare.
review-not-now = Per l'analisi aspetta la fine della partita.
no-hints-here = In questa modalità non ci sono aiuti.
period-day = Oggi
period-week = Sett.
period-month = Mese
period-all = Sempre
period-last-week = Sett. scorsa
period-champions = Campioni
global-joined = Ora il tuo nome compare nella classifica globale.
global-joined-unscored = Iscrizione fatta. Il tuo nome comparirà quando finirai una partita valida per la classifica.
global-left = Il tuo nome è nascosto nella classifica globale.
card-empty = Prima finisci una partita qui.
card-games = Partite
card-rate = Vinte
card-points = Punti
card-rating = Livello
card-provisional = Livello (provvisorio)
card-streak = Serie
card-best = Serie record
card-misses = Partite per numero di errori
card-lost = Perse

## Refusals

refused-game-over = Questa partita è finita.
refused-repeated-letter = La lettera { $letter } è già stata provata.
refused-repeated-word = Questa parola è già stata provata.
refused-not-in-alphabet =
    { $kind ->
        [accent] Un accento da solo non è una lettera. Scrivilo insieme alla sua lettera.
        [invisible] Il testo contiene un carattere invisibile. Riscrivilo, senza incollare.
       *[visible] «{ $character }» non è nell'alfabeto di questa partita ({ $language }).
    }
refused-wrong-keyboard = Questa «{ $character }» è di un altro alfabeto. Cambia il layout della tastiera ({ $language }) o usa i pulsanti.
refused-ligature = { $character } si gioca come due lettere: { $letters }.
refused-wrong-length = Prova una sola lettera, o la parola intera di { $letters } lettere.
refused-hint-on-last-attempt = Niente aiuti all'ultimo tentativo.
refused-hint-for-last-letter = Niente aiuti per l'ultima lettera.
refused-secret-too-short = Una parola deve avere almeno { $limit } lettere.
refused-secret-too-long = Sono { $length } caratteri, e il limite è { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Il testo contiene un accento che non va con la lettera che lo precede.
        [invisible] Il testo contiene un carattere invisibile. Riscrivilo, senza incollare.
       *[visible] Non si può giocare con «{ $character }». Usa solo lettere, spazi, trattini e apostrofi.
    }
refused-secret-unknown-letter = La lettera «{ $character }» non è ancora in nessuno dei miei alfabeti.
refused-secret-unknown-script = «{ $character }» viene da una scrittura con cui non so ancora giocare ({ $script }).
refused-secret-mixed-alphabets = «{ $character }» e le altre lettere non sono dello stesso alfabeto.
refused-clue-too-long = L'indizio ha { $length } caratteri, e il limite è { $limit }.
refused-clue-gives-word-away = L'indizio contiene la parola.
refused-list-not-text = Non è un file di testo né un foglio di calcolo che so leggere. Salvalo come .xlsx, CSV o testo semplice.
refused-list-unknown-format = È una pagina web, XML o dati che non so leggere come lista. Salvalo come .xlsx, CSV o testo semplice.
refused-list-unpacks-too-big = Quel foglio, decompresso, supera { $megabytes } MB o un milione di celle. Copia le parole in uno nuovo.
refused-list-unknown-encoding = Non riconosco la codifica del file. Salvalo in UTF-8.
refused-list-too-big = Il file supera il limite di { $megabytes } MB.
refused-list-too-long = La lista supera il limite di { $limit } voci.
refused-line-is-heading = Sembra un'intestazione.
refused-line-in-other-alphabet = Non rientra nell'alfabeto della lista e si gioca con un altro ({ $language }).
refused-line-is-duplicate = Ripete la riga { $line }.
line-skipped = Riga { $line } saltata: { $why }
line-taken = Riga { $line } presa: { $why }
line-without-clue = Riga { $line } salvata senza indizio: { $why }
assumed-encoding = Ho supposto che il file sia in { $name }. Se gli accenti sono sbagliati, salvalo in UTF-8.
assumed-every-cell = Ho supposto che ogni cella sia una parola e nessuna un indizio.
assumed-spaces = Ho supposto che gli spazi separino le parole.
assumed-hyphen = Ho supposto che il trattino di ogni riga separi la parola dal suo indizio.
assumed-columns = Ho supposto che la colonna { $word } abbia le parole e la colonna { $clue } gli indizi.
assumed-first-sheet = Ho letto solo il primo foglio ({ $name }).
cooling-down = Lascia giocare il resto del gruppo: aspetta { $seconds } s.
share-spent = Hai usato la tua parte di tentativi: lascia questa parola agli altri finché giocano.
on-the-bench = Un admin ti ha messo in panchina, quindi per ora non puoi giocare nel gruppo.
thrown-out = Non fai più parte di quel gruppo.
not-clean =
    { $part ->
        [clue] Quel gruppo non ammette parolacce, e l'indizio ne contiene una.
       *[word] Quel gruppo non ammette parolacce, e questa ne contiene una.
    }
groups-only = Quel comando è per gli admin di un gruppo. Invialo lì.
private-only = Quel comando è per la chat privata con me. Mandamelo lì.
bench-needs-person = Viene da un bot, un canale o un admin anonimo. Invia solo /bench{ $at } per l'elenco dei giocatori.
bench-usage = Dopo /bench{ $at } accetto 1h, 1d o forever. Senza nulla, è un giorno.
bench-not-admins = Un admin non può finire in panchina.
bench-no-players = Qui non ha ancora giocato nessuno. Per mettere qualcuno in panchina, rispondi a un suo messaggio con /bench{ $at }.
bench-is-empty = Non c'è nessuno in panchina.
admins-only = Qui può farlo solo chi è admin.
admins-only-there = Può farlo solo chi è admin di quel gruppo.
could-not-check = Non ho potuto verificare chi è admin. Riprova tra poco; aiuterebbe nominarmi admin del gruppo.
could-not-check-member = Non ho potuto verificare se sei in quel gruppo. Riprova tra poco; aiuterebbe nominarmi admin del gruppo.
members-only = È solo per i membri del gruppo. Se lì sei admin in forma anonima, nominami admin così posso vederti.
admin-unseen = Non ti vedo tra gli admin. Se sei un admin anonimo, nominami admin così posso verificare.
secrets-are-off = In quel gruppo le parole segrete sono disattivate.
cannot-post-there = Al momento non posso scrivere in quel gruppo.
secret-gone = Questa parola non è più in attesa né in gioco.
no-word-of-yours = Non hai questa parola in attesa qui.
secret-already-playing = Questa parola è già in gioco. /exit nel gruppo termina la sua partita.
not-in-this-topic = Non gioco in questo topic.
guess-usage = Scrivi la tua mossa dopo il comando: /guess{ $at } e
use-the-buttons = Gli admin anonimi e i canali possono giocare con i pulsanti.
setter-cannot-guess = Hai scelto tu questa parola, quindi non puoi indovinarla.
no-game = Nessuna partita in corso. /play{ $at } ne avvia una.
no-game-but-aside = Nessuna partita in corso, ma una è da parte: il suo pulsante più su la riprende. Oppure invia /play.
no-game-but-race = C'è solo una gara, e si gioca in privato. Si entra dalla sua scheda, e /race{ $at } stop la chiude.
game-is-aside = Quella partita è da parte. Prima riprendila.
already-playing = C'è già una partita in corso.
exit-not-yours = Può terminare la partita solo chi l'ha avviata o chi è admin. Dopo { $minutes } minuti senza mosse, può farlo chiunque.
exit-not-mine = Solo un admin può chiudere una partita avviata da me, finché non viene giocata e poi lasciata ferma { $minutes } minuti.
exit-too-soon = Quella partita è finita e ne è iniziata un'altra. Per terminare anche questa, aspetta qualche secondo.
question-first = Prima rispondi alla mia domanda, o invia /cancel.
question-gone = Questa domanda è chiusa, quindi non ho fatto nulla.
board-not-out = La mossa è arrivata prima del nuovo tabellone, quindi non conta.
meant-for-last-game = Questa partita è finita. Se era per quella nuova, invialo di nuovo.
cannot-take-that = Accetto lettere, parole, liste di parole e i comandi di /help.
option-not-here = Questa modalità non accetta l'opzione «{ $option }».
button-expired = Questo pulsante non funziona più.
forget-needs-person = Invia /forgetme{ $at } dal tuo account.
question-not-yours = Questa domanda è per un'altra persona.
toast-fault = Qualcosa è andato storto. Riprova.
message-fault = Scusa, ho avuto un problema e la tua richiesta non ha avuto effetto. Riprova. Se continua a succedere, /exit{ $at } elimina ciò che è rimasto bloccato qui.
damaged-game = Una partita di questa chat si è danneggiata per un mio problema e ho dovuto annullarla. Scusa! Con /play{ $at } ne inizia un'altra.
damaged-run = Una gara o un'altra serie di parole si è danneggiata per un mio problema, quindi è annullata. Scusa!
damaged-runner = I tuoi progressi in una gara o in un'altra serie di parole si sono danneggiati per un mio problema, quindi non puoi proseguire. Scusa! Le parole già risolte contano ancora.
damaged-settings = Alcune impostazioni di questa chat si sono danneggiate per un mio problema e sono tornate ai valori predefiniti. Scusa! Controllale in /settings{ $at }.
damaged-question = Ho perso il filo di quello che ti stavo chiedendo. Scusa! Ricomincia, per favore.
word-reported = Grazie. Ho segnalato questa parola e il suo indizio a chi gestisce il bot.
word-reported-already = Hai già segnalato questa parola.
banned =
    { $who ->
        [chat] Chi gestisce questo bot ha bandito questa chat. Risponderò solo a /forgetme{ $at }.
       *[player] Chi gestisce questo bot ha bloccato il tuo accesso. Risponderò solo a /forgetme{ $at }.
    }
lists-busy = Sto ancora leggendo un'altra lista, quindi non ho preso questa. Rimandala tra un minuto.
lists-in-a-group = Le liste si creano in privato con me. Un admin sceglie quella di questa chat sotto «{ setting-list }» in /settings{ $at }.
list-none-here = Qui non c'è quella lista. Mandamene una in privato, o scegli «{ setting-list }» in /settings{ $at }.
list-limit = Hai { $limit } liste, che è il limite. Eliminane una in /lists, poi salva questa.
list-paste-too-long = Quel testo supera il limite di { $limit } caratteri. Mandalo come file.
list-superseded = Una lista più recente ha preso il suo posto. Usa i pulsanti di quella.
list-gone = Quella lista non esiste più.
list-closed = Chi possiede quella lista ha chiuso il suo link.
list-deleted = La lista è stata eliminata.
slow-down = Troppo veloce: non è stato contato. Aspetta qualche secondo.

## Names

category-animals = Animali
category-body = Corpo
category-clothing = Vestiti
category-countries = Paesi
category-food = Cibo
category-home = Casa
category-jobs = Mestieri
category-music = Musica
category-nature = Natura
category-phrases = Frasi
category-programming = Programmazione
category-school = Scuola
category-sports = Sport
category-transport = Trasporti
category-list = Lista
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
difficulty-adaptive = Adattiva
variant-evil = Diabolico
setting-language = Lingua
setting-word-language = Parole in
setting-clues = Indizi
setting-attempts = Tentativi
setting-difficulty = Difficoltà
setting-category = Categoria
setting-strict-accents = Accenti distinti
setting-starters = Chi avvia le partite
setting-setters = Chi propone parole
setting-typed-guesses = Lettere scritte
setting-cool-down = Attesa
setting-fair-share = Quota equa
setting-clean-words = Niente parolacce
setting-time-zone = Fuso orario
setting-autoplay = Gioco automatico
setting-autoplay-posts = Pubblica
setting-reminder = Promemoria
setting-podium = Podio settimanale
setting-topics = Topic
setting-list = Lista personale
setting-reset = Azzera la classifica
section-words = Parole
section-rules = Regole
section-conduct = Permessi
section-time = Orari
choice-any = Qualsiasi
choice-same = La stessa
choice-on = Sì
choice-off = No
choice-everyone = Chiunque
choice-admins = Admin
choice-nobody = Nessuno
choice-none = Nessuna
choice-all-topics = Tutti
choice-add-topic = Aggiungi questo topic
choice-only-topic = Solo questo topic
choice-remove-topic = Rimuovi questo topic
choice-send-list = Invia una lista
choice-own-list = Una delle mie liste…
choice-remove-list = Elimina la lista
choice-reset = Sì, cancella i punteggi
choice-with-autoplay = Col gioco automatico
clues-usual = Come al solito
clues-shown = Visibili
clues-hint = Per un tentativo
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Ogni { $hours } h
autoplay-posts-board = Tabelloni
autoplay-posts-race = Gare
settings-saved = Salvato
done = Fatto
label-and-value = { $label }: { $value }
see-below = Guarda il mio messaggio qui sotto.
scores-erased = I punteggi sono stati cancellati.
scores-being-erased = Sto eliminando i punteggi. Ci vuole qualche secondo.

## Buttons and the command menu

button-play = ▶ Gioca
button-again = ▶ Gioca ancora
button-hint = 💡 Aiuto
button-review = 🎓 Analisi
button-resume = Riprendila
button-continue = ▶ Continua
button-retry = ▶ Riprova quelle
button-race = 🏁 Entra in gara
button-race-end = Chiudila ora
button-rematch = ⚔️ Rivincita
button-send-back = Ricambia la sfida
button-reminder = 🔔 Ricordamelo
button-reminder-stop = Non ricordarmelo più
button-switch = Arrenditi e inizia la nuova
button-share = Condividi
button-daily = Gioca la parola di oggi
button-join = Partecipa
button-leave = Esci
button-start = ▶ Inizia
button-global = 🌍 Globale
button-chat = Questa chat
button-global-join = Iscrivimi
button-global-leave = Nascondimi
button-card = 📊 Statistiche
button-forget = Cancella i miei dati
button-keep = Conservali
button-back = ‹ Indietro
button-all-commands = Tutti i comandi
button-add-clue = Aggiungi indizio
button-withdraw = Ritira
button-withdraw-word = Ritira la mia parola
button-end-game = Termina la partita in corso
button-save = Salva
button-list-replace = Sostituisci «{ $name }»
button-list-swap = ⇄ Scambia
button-list-columns = Colonne…
button-list-alphabet = Alfabeto…
button-list-notes = Righe saltate
button-list-every-cell = Ogni cella è una parola
button-list-no-clues = { $word } (senza indizi)
button-list-report = Resoconto
button-list-add = Aggiungi parole
button-list-rename = Rinomina
button-list-download = Scarica
button-list-close = Chiudi il link
button-list-open = Apri il link
button-list-delete = Elimina
button-cancel = Annulla
button-bench-hour = Un'ora
button-bench-day = Un giorno
button-bench-open = Senza limite
button-unbench = Riammetti
button-remove-scores = Cancella punteggi…
button-remove-their-scores = Sì, cancellali
button-secret = 🔒 { $name }: scegli la parola
command-play = Avvia una partita o rivedi il tabellone
command-secret = Proponi una parola da indovinare
command-guess = Prova una lettera o la parola intera
command-hint = Spendi un tentativo per un indizio o una lettera
command-settings = Lingua, difficoltà e altro
command-autoplay = Partite che iniziano da sole
command-timezone = Imposta il fuso orario della chat
command-bench = Metti qualcuno in panchina
command-unbench = Fai tornare qualcuno a giocare
command-daily = La parola del giorno, uguale per chiunque
command-match = Tre round, a turni
command-race = Le stesse cinque parole per tutti, in privato
command-duel = Cinque parole contro un amico
command-review = Guarda com'è stata giocata l'ultima partita
command-practice = Rigioca le parole sbagliate
command-lists = Le tue liste di parole
command-report = Com'è andata agli altri con le tue liste
command-results = Mostra i punteggi
command-exit = Termina la partita
command-forgetme = Cancella i miei dati
command-help = Come si gioca

## Terminal

terminal-play = gioca
terminal-results = risultati
terminal-exit = esci
terminal-hint = aiuto
terminal-menu = Scrivi "gioca" per iniziare, "risultati" per vedere il punteggio o "esci" per uscire:
terminal-unknown = Non è una delle opzioni.
terminal-guess = La tua mossa (o "aiuto"):
terminal-secret = Parola segreta (non verrà mostrata):
