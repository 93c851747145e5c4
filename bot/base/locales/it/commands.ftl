# en 046a98d3
command-play =
    { $where ->
        [private] gioca; prova <code>/play animali difficile</code> o <code>/play diabolico</code>
        [group] gioca
       *[menu] Avvia una partita o rivedi il tabellone
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] lancia una sfida
        [group] proponi
       *[menu] Proponi una parola da indovinare
    }
# en a841db83
command-guess =
    { $where ->
        [group] indovina
       *[menu] Prova una lettera o la parola intera
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] costa un tentativo
        [group] un aiuto
       *[menu] Spendi un tentativo per un indizio o una lettera
    }
# en 89689574
command-settings =
    { $where ->
        [private] lingua e altro
        [group] per admin
       *[menu] Lingua, difficoltà e altro
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] partite che iniziano da sole (admin)
       *[menu] Partite che iniziano da sole
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] il fuso orario della chat (admin)
       *[menu] Imposta il fuso orario della chat
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] mettere qualcuno in panchina (admin)
       *[menu] Metti qualcuno in panchina
    }
# en 72649247
command-unbench =
    { $where ->
        [group] farlo tornare a giocare (admin)
       *[menu] Fai tornare qualcuno a giocare
    }
# en f14c269a
command-daily =
    { $where ->
        [private] parola di oggi
        [group] del giorno
       *[menu] La parola del giorno, uguale per chiunque
    }
# en f03497c4
command-match =
    { $where ->
        [group] a turni
       *[menu] Tre round, a turni
    }
# en 24db923c
command-party =
    { $where ->
        [group] dieci parole lampo per il gruppo
       *[menu] Dieci parole lampo per tutto il gruppo
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] le stesse parole, ognuno in privato
       *[menu] Le stesse cinque parole per tutti, in privato
    }
# en 11053d64
command-duel =
    { $where ->
        [private] cinque parole contro un amico
       *[menu] Cinque parole contro un amico
    }
# en 2313e867
command-review =
    { $where ->
        [private] come hai giocato
        [group] analisi
       *[menu] Guarda com'è stata giocata l'ultima partita
    }
# en 433397d3
command-learn =
    { $where ->
        [private] impara una lingua
       *[menu] Impara una lingua, poche parole alla volta
    }
# en 782617d7
command-practice =
    { $where ->
        [private] ripassa le parole sbagliate
       *[menu] Rigioca le parole sbagliate
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] le tue parole
       *[menu] Le tue liste di parole
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] classi e compiti
       *[menu] Le tue classi e i compiti
    }
# en 9150bc86
command-report =
    { $where ->
        [private] com'è andata agli altri con le tue liste
       *[menu] Com'è andata agli altri con le tue liste
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] punti
        [group] punti
       *[menu] Mostra i punteggi
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] arrenditi
        [group] termina
       *[menu] Termina la partita
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] elimina i dati
       *[menu] Cancella i miei dati
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Come si gioca
    }
# en b957fb5d
bot-description = L'impiccato, da soli o con tutto un gruppo. Io penso a una parola e tu la scopri lettera per lettera. Ho anche la parola del giorno, feste, corsi di lingua e compiti per le classi.
# en aebac017
bot-short-description = L'impiccato, da soli o con tutto un gruppo, con la parola del giorno e corsi di lingua.
