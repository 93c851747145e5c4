# en 7f0cb946
mode-secret = Parola segreta
# en d8f191db
mode-challenge = Sfida
# en cbba135f
ending-benched = Partita annullata: chi ha scelto la parola è in panchina per decisione di un admin.
# en 70c89ad3
ending-thrown-out = Partita annullata: chi ha scelto la parola non è più nel gruppo.
# en b118e978
ending-unplayed = ⌛ Nessuno ha giocato questa parola, quindi resta segreta.
# en e4d997e8
secret-invitation = { $name }, mandami la tua parola in privato. Questo pulsante è solo per te e vale { $minutes } minuti.
# en 207745a3
secret-exposed = Non userò una parola scritta qui, perché chiunque può averla vista. Scegline un'altra.
# en 59c58e99
secret-needs-person = Non posso scrivere in privato a un admin anonimo o a un canale. Invia /secret{ $at } dal tuo account.
# en 387d3004
secret-ask =
    Mandami la parola o la frase per { $title }. Per dare un indizio, aggiungi una seconda riga:

    <i>zucchero filato
    Una nuvola dolce al luna park</i>
# en 6da68906
secret-would-replace = La tua parola { $word } è ancora in attesa lì. Se ne mandi un'altra, la sostituisce.
# en 0d94427a
secret-waiting = Sto aspettando la tua parola per { $title }. Mandala come testo, o invia /cancel.
# en b6827b6d
secret-started = Ricevuto! La partita è iniziata in { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Ricevuto! C'è una partita in corso in { $title }: la tua parola sarà la prossima.
        [one] Ricevuto! C'è una partita in corso in { $title }, e c'è { $ahead } parola prima della tua.
       *[other] Ricevuto! C'è una partita in corso in { $title }, e ci sono { $ahead } parole prima della tua.
    }
# en ff942063
secret-replaced = Sostituisce { $word } e ne mantiene il posto.
# en c3f560c3
secret-language = Si gioca in { $language }, e il tabellone lo indica.
# en c5a90dd9
secret-unknown = Non è nel mio dizionario, quindi controlla com'è scritta. Si gioca come sempre, ma non ti dà punti.
# en 720e90b8
secret-queue-full = Ci sono già { $limit } parole in attesa, il massimo. A ogni partita si libera un posto.
# en 1064efbb
secret-taken-back = Hai ritirato la parola { $word }. Non verrà giocata.
# en 827ea9a4
secret-superseded = Hai sostituito { $word } con una nuova parola.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 Il gruppo { $title } ha indovinato la tua parola { $word }.
        [lost] 💀 La tua parola { $word } ha battuto il gruppo { $title }.
       *[other] La partita con la tua parola { $word } in { $title } è finita in anticipo.
    }
# en b6817156
secret-dropped = La tua parola { $word } non verrà giocata. { $why }
# en 282f8283
secret-unplayed = Nessuno ha giocato in tempo la tua parola { $word }. Non l'ho mostrata, quindi puoi riproporla.
# en aa702776
secret-withdrawn = { $name }, ho annullato la tua richiesta di proporre una parola.
# en 3d72f62a
secret-withdrawn-here = { $name } ha ritirato la sua parola.
# en fa2bc470
secret-timed-out = Non aspetto più la tua parola. Invia di nuovo /secret quando vuoi.
# en 9cfa2130
word-taken-already = Ho già la tua parola, quindi ho ignorato questo messaggio.
# en 862cdc05
how-to-add-clue = Se è un indizio, tocca «Aggiungi indizio» e mandalo di nuovo.
# en f1f88746
how-to-withdraw = Per ritirare la parola, tocca «{ button-withdraw }».
# en 58361097
secret-clue-ask = Mandami l'indizio per la tua parola.
# en 9f7b9137
secret-clue-waiting = Sto aspettando il tuo indizio. Mandalo come testo, o invia /cancel.
# en f3d405e5
secret-clue-timed-out = Non aspetto più il tuo indizio.
# en 4ba660eb
clue-added = Ora la tua parola ha il suo indizio.
# en 93b6502c
challenge-ask = Mandami una parola o una frase e creerò un link per chi vuoi sfidare. Per dare un indizio, aggiungi una seconda riga.
# en a896e475
challenge-waiting = Sto aspettando la parola per la tua sfida. Mandala come testo, o invia /cancel.
# en 50e9a204
challenge-link =
    Riesci a indovinare la mia parola? { $link }

    <i>Inoltra questo messaggio. Ogni persona può giocare una volta entro una settimana, e ti dirò com'è andata.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } ha indovinato la tua parola { $word }.
        [lost] La tua parola { $word } ha battuto { $name }.
       *[other] { $name } ha rinunciato a indovinare la tua parola { $word }.
    }
# en c257db2a
challenge-from = { $name } ha giocato la tua parola e te ne manda una.
# en 13a2b209
challenge-sent = L'ho mandata anche a { $name }.
# en 1bc34c93
challenge-not-sent = Questa non ho potuto mandarla a { $name }, quindi inoltrala tu.
# en 564d80f5
challenge-limit = Hai { $limit } sfide aperte, il massimo. Ognuna dura una settimana.
# en e54070fb
about-setters = Chi può proporre una parola segreta.
# en 553744e0
challenge-share = Riesci a indovinare la mia parola?
# en c2275e1f
challenge-expired = Questa sfida è scaduta.
# en 5fd1975d
challenge-own = Questa parola è tua. Manda il link a un'altra persona.
# en 78ccf54b
challenge-tried = Hai già giocato questa parola.
# en e5b9e378
secret-too-short = Una parola deve avere almeno { $limit } lettere.
# en 31dee788
secret-too-long = Sono { $length } caratteri, e il limite è { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Il testo contiene un accento che non va con la lettera che lo precede.
        [invisible] Il testo contiene un carattere invisibile. Riscrivilo, senza incollare.
       *[visible] Non si può giocare con «{ $character }». Usa solo lettere, spazi, trattini e apostrofi.
    }
# en 5a98d873
secret-unknown-letter = La lettera «{ $character }» non è ancora in nessuno dei miei alfabeti.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» viene da una scrittura con cui non so ancora giocare ({ $script }).
# en c938191f
secret-is-chinese = I caratteri cinesi, come «{ $character }», non si possono indovinare lettera per lettera. Scrivi la parola in pinyin o in kana.
# en 73690378
secret-mixed-alphabets = «{ $character }» e le altre lettere non sono dello stesso alfabeto.
# en a021c48e
clue-too-long = L'indizio ha { $length } caratteri, e il limite è { $limit }.
# en 4a12ab07
clue-gives-word-away = L'indizio contiene la parola.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Quel gruppo non ammette parolacce, e l'indizio ne contiene una.
       *[word] Quel gruppo non ammette parolacce, e questa ne contiene una.
    }
# en e8dbc54e
secrets-are-off = In quel gruppo le parole segrete sono disattivate.
# en 39023405
secret-gone = Questa parola non è più in attesa né in gioco.
# en db10bb60
no-word-of-yours = Non hai questa parola in attesa qui.
# en bfe256ef
secret-already-playing = Questa parola è già in gioco. /exit nel gruppo termina la sua partita.
# en 1a8dbdcd
setter-cannot-guess = Hai scelto tu questa parola, quindi non puoi indovinarla.
# en abc0f92b
setting-setters = Chi propone parole
# en 2fc6f604
button-send-back = Ricambia la sfida
# en 98a61071
button-share = Condividi
# en 3cdc1bed
button-add-clue = Aggiungi indizio
# en 36259df1
button-withdraw = Ritira
# en 64e4bf77
button-secret = 🔒 { $name }: scegli la parola
