# en 423aef38
mode-race = Gara
# en 07b2be4e
mode-duel = Duello
# en 52138b49
aside-timed = Il suo tempo continua a scorrere.
# en 1bc4fa89
run-progress = Parola { $number } di { $total }
# en 80af3492
run-paused = { $count ->
        [one] Resta { $count } parola
       *[other] Restano { $count } parole
    }, quando vuoi.
# en 8f72879d
run-figures = { $solved ->
        [one] { $solved } risolta
       *[other] { $solved } risolte
    } · { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }
# en 41a78850
run-words = Le parole: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Tutti giocano { $count ->
        [one] la stessa parola
       *[other] le stesse { $count } parole
    }, in privato, con { $attempts } tentativi ciascuna. Vince chi ne risolve di più; poi contano errori e tempo.
# en a00d3f5e
race-until = ⏱ { $length }, fino a { $time }
# en e16128c3
race-nobody-yet = Non è ancora entrato nessuno.
# en 160ed49a
race-running = C'è già una gara in corso.
# en fefad14a
race-wait = Hai finito. Ti dirò la tua posizione alla fine della gara.
# en b0725072
race-over = 🏁 <b>La gara è finita</b>
# en 42c305fc
race-forfeited = { $name } ha chiuso la gara prima che fosse decisa, quindi resta fuori classifica.
# en f8ba5d04
race-unplayed = 🏁 La gara è finita prima che qualcuno completasse una parola.
# en 5e7ebe3e
race-place = La gara è finita. La tua posizione: <b>{ $place }</b> su { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Ti sfido a duello! { $link }
# en 19bfd9d8
duel-forward = <i>Inoltra questo messaggio. Il primo che lo apre sarà il tuo avversario.</i>
# en 74625f28
duel-rules = <i>Giocate entrambi { $count ->
        [one] la stessa parola
       *[other] le stesse { $count } parole
    }, entro { $time }. Vince chi ne risolve di più; poi contano gli errori.</i>
# en e8375f34
duel-entered = ⚔️ Il tuo avversario è { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } vuole la rivincita.
# en 3a1e3bde
duel-wait = Ti mostrerò i due risultati quando { $name } avrà finito.
# en c95607fc
duel-won = 🏆 Hai vinto il duello contro { $name }!
# en 4bf1c795
duel-lost = ⚔️ { $name } ha vinto il duello.
# en b5b12510
duel-drawn = 🤝 Il tuo duello con { $name } finisce in pareggio.
# en 1583e258
duel-tally = Tutti i vostri duelli: tu { $wins }, { $name } { $losses }, pareggi { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Questo duello non ha un risultato da mostrare: uno dei due non ha giocato o si è ritirato.
# en 16e82e7a
autoplay-now-posts-race = Ognuna è una gara, aperta fino alla successiva.
# en c2a6191d
rating = Livello: { $rating }
# en f0e1a96f
rating-provisional = Livello: { $rating }, provvisorio
# en 515874bb
column-you = Tu
# en fbd57563
run-over = È già finita, quindi il link e i suoi pulsanti non funzionano più.
# en f266d351
run-done = Hai già avuto il tuo tentativo con quelle parole.
# en c1616c50
race-full = Quella gara è al completo: al massimo { $limit } giocatori.
# en ea6ae46c
race-length = Una gara dura da un minuto a un giorno: /race{ $at } 30m, /race{ $at } 1h o /race{ $at } 1d.
# en 9e570a85
race-none = Qui non c'è nessuna gara in corso.
# en 9091a1a1
race-not-yours = Solo chi ha avviato questa gara, o un admin, può chiuderla.
# en f8ae1d53
race-end-by-button = Non posso sapere se un admin anonimo è in gara. Usa questo pulsante.
# en 485668ca
race-needs-group = Per una gara serve un gruppo. Per giocare contro un amico, invia /duel.
# en 9f8f105c
duel-needs-private = Un duello si avvia in privato con me. Qui, /race{ $at } è per tutti.
# en 4fd4ae52
duel-share = Cinque parole all'impiccato, tu contro di me?
# en 9a79cfda
duel-taken = Qualcun altro ha accettato quel duello. /duel ne avvia uno tuo.
# en f2ce3d75
duel-limit = Hai { $limit } duelli aperti, che è il limite. Ognuno dura tre giorni.
# en c9da6e12
duel-rival-gone = Quell'avversario non gioca più. /duel crea un link per un altro.
# en 80cda009
button-race = 🏁 Entra in gara
# en 727a2c0d
button-race-end = Chiudila ora
# en 3db3fb9a
button-rematch = ⚔️ Rivincita
