# en eb8149c5
toast-fault = Qualcosa è andato storto. Riprova.
# en 4d3950a7
message-fault = Scusa, ho avuto un problema e la tua richiesta non ha avuto effetto. Riprova. Se continua a succedere, /exit{ $at } elimina ciò che è rimasto bloccato qui.
# en ba35e3b6
damaged-game = Una partita di questa chat si è danneggiata per un mio problema e ho dovuto annullarla. Scusa! Con /play{ $at } ne inizia un'altra.
# en 6d005507
damaged-run = Una gara o un'altra serie di parole si è danneggiata per un mio problema, quindi è annullata. Scusa!
# en 9e0f284a
damaged-runner = I tuoi progressi in una gara o in un'altra serie di parole si sono danneggiati per un mio problema, quindi non puoi proseguire. Scusa! Le parole già risolte contano ancora.
# en eac27415
damaged-settings = Alcune impostazioni di questa chat si sono danneggiate per un mio problema e sono tornate ai valori predefiniti. Scusa! Controllale in /settings{ $at }.
# en ad998335
damaged-question = Ho perso il filo di quello che ti stavo chiedendo. Scusa! Ricomincia, per favore.
# en 756cfedc
banned =
    { $who ->
        [chat] Chi gestisce questo bot ha bandito questa chat. Risponderò solo a /forgetme{ $at }.
       *[player] Chi gestisce questo bot ha bloccato il tuo accesso. Risponderò solo a /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Alcune parole della tua lista { $name } si sono danneggiate per un mio problema e sono andate perse. Scusa! Rimandami la lista per recuperarle.
