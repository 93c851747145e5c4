# en 7f7eef92
mode-classic = Indovina la parola
# en 829f3a21
mode-evil = 😈 Diabolico
# en 520a01ab
evil-warning = Non ho scelto una parola. Dopo ogni mossa tengo la famiglia di parole più grande compatibile con il tabellone.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
# en a08a5395
board-setter = Scelta da { $name }
# en 81794944
board-list = Dalla lista { $name }
# en 4a286fcb
board-clue = Indizio: { $clue }
# en 33fe90d9
look-it-up = Il significato, sul Wikizionario
# en 96dd4f92
how-to-private = <i>Tocca o scrivi una lettera, o scrivi la parola intera.</i>
# en a1a51026
how-to-group = <i>Tocca o scrivi una lettera. Sai la parola? Rispondi a questo tabellone.</i>
# en 128b8b37
how-to-privacy = <i>Tocca una lettera, rispondi a questo tabellone o usa</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } ha sbagliato con { $guess }
        [1] { $name } ha trovato { $guess }
       *[other] { $name } ha trovato { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Tocca una lettera o usa</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } ha chiesto l'indizio
# en c00fc08b
news-letter-hint = { $name } ha chiesto un aiuto: { $guess }
# en 74031b17
credit-found = ha trovato { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] ha chiesto { $count } aiuto
       *[other] ha chiesto { $count } aiuti
    }
# en f9233312
credit-setter = ha battuto il gruppo
# en a7a8af5d
credit-others = e ancora { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } ha rinunciato dopo aver speso un tentativo e subisce una sconfitta.
       *[solo] Hai rinunciato dopo aver speso un tentativo, quindi conta come sconfitta.
    }
# en 10efa7fe
ending-withdrawn = Questa partita è annullata: chi ha proposto la parola l'ha ritirata.
# en d68919e3
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
# en e30d6e9f
aside-solo = ⏸ Ho messo da parte questa partita. /play la riprende.
# en 09cf1967
aside-other = ⏸ { $title }: ho messo da parte questa partita.
# en e6db558a
progress-complete = 🏆 { $category }: hai trovato tutte le { $total } parole!
# en 2ea32f31
progress-category = { $category }: sei a { $found } su { $total }
# en 02701184
progress-best = 🔥 { $streak } vittorie di fila, la tua serie migliore!
# en c1a599a1
progress-streak = 🔥 { $streak } vittorie di fila. Il tuo record è { $best }.
# en 780be37c
progress-to-beat = La serie da battere è di { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] La tua prima vittoria!
       *[other] Hai vinto { $wins } delle tue { $games } partite.
    }
# en 27694aa4
board-missed = Errori: { $guesses }
# en 370d8355
board-attempts = Tentativi rimasti: { $left }/{ $total }
# en b486206a
board-attempts-each = Tentativi: { $left }/{ $total } a testa
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Niente { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Ecco l'indizio
# en 67fc49ac
toast-letter-hint = 💡 La parola contiene { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Avete vinto! La parola era { $word }.
       *[solo] 🎉 Hai vinto! La parola era { $word }.
    }
# en cb7a7bfb
ending-lost =
    { $audience ->
        [group] 💀 Avete perso. La parola era { $word }.
       *[solo] 💀 Hai perso. La parola era { $word }.
    }
# en 4736a4e9
ending-given-up = Partita terminata. La parola era { $word }.
# en 3f669ff3
ending-expired = ⌛ La partita è scaduta. La parola era { $word }.
# en 7fa8b081
game-over = Questa partita è finita.
# en e83ee774
repeated-letter = La lettera { $letter } è già stata provata.
# en 4180c80c
repeated-word = Questa parola è già stata provata.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Un accento da solo non è una lettera. Scrivilo insieme alla sua lettera.
        [invisible] Il testo contiene un carattere invisibile. Riscrivilo, senza incollare.
       *[visible] «{ $character }» non è nell'alfabeto di questa partita ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Questa «{ $character }» è di un altro alfabeto. Cambia il layout della tastiera ({ $language }) o usa i pulsanti.
# en 7318f365
ligature = { $character } si gioca come due lettere: { $letters }.
# en c29f25b2
wrong-length = Prova una sola lettera, o la parola intera di { $letters } lettere.
# en 262936c4
hint-on-last-attempt = Niente aiuti all'ultimo tentativo.
# en cfd3493a
hint-for-last-letter = Niente aiuti per l'ultima lettera.
# en 48db1be3
board-not-out = La mossa è arrivata prima del nuovo tabellone, quindi non conta.
# en 801dbab1
button-play = ▶ Gioca
# en 79c35f8d
button-again = ▶ Gioca ancora
# en d96e6e1a
button-hint = 💡 Aiuto (costa un tentativo)
# en 7d6418b8
button-review = 🎓 Analizza le mosse
# en d8c672f5
button-change = Cambia tema
# en c66f8ffc
button-more = Altro…
# en 607f5050
change-ask = Scegli la difficoltà o il tema della prossima parola.
# en 06d8f22c
more-ask = Altro su questa partita:
# en f83983c3
tip-daily = 💡 Ogni giorno c'è una parola uguale per tutti: /daily
# en 60844a5d
tip-duel = 💡 Sfida un amico sulle stesse cinque parole: /duel
# en 6c329f96
tip-evil = 💡 Vuoi che imbrogli? /play evil
