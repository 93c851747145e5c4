# en f7314a96
about-autoplay = Pubblico qui una partita, senza suono: a intervalli dalle 9:00 alle 21:00, o una volta al giorno. Per un altro orario, invia <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Un tabellone è una parola per tutto il gruppo, una festa sono dieci parole a tempo. Una gara sono cinque parole che ogni persona gioca in privato. La classifica mostra com'è andata con la parola del giorno.
# en 8428ef2b
autoplay-off = Il gioco automatico è disattivato.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Gioco automatico: una partita ogni ora, dalle 9:00 alle 21:00 ({ $zone }).
       *[other] Gioco automatico: una partita ogni { $hours } ore, dalle 9:00 alle 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Gioco automatico: una partita ogni giorno alle { $time } ({ $zone }).
# en 5ff15254
autoplay-next = La prossima è alle { $time }.
# en 9bd70a63
autoplay-options = Le sue parole: { $options }
# en 9844d8d0
autoplay-elsewhere = È impostato per un altro argomento. Scegli di nuovo per spostarlo qui.
# en 3a32d175
autoplay-is-paused = È fermo finché qualcuno non gioca.
# en 9827e849
autoplay-is-daily = Nessuno ha giocato le ultime partite, quindi per ora pubblico una volta al giorno, quando giocate di più. Prossima: { $time }. Basta una partita per tornare al solito ritmo.
# en 1101a84e
autoplay-is-weekly = Nessuno gioca da un po', quindi per ora pubblico una volta alla settimana. Prossima: { $time }. Basta una partita per tornare al solito ritmo.
# en f7431148
autoplay-now-posts-table = Ogni volta pubblico la classifica della parola del giorno, con un pulsante per giocarla.
# en 61465f75
evening-zone = Che ore sono da te? Se la tua ora non c'è, invia /timezone{ $at } con la tua città e tocca di nuovo «Gioca ogni sera».
# en df064fd9
evening-is-on = 🎉 Ogni sera alle { $time } ({ $zone }) pubblicherò una festa, senza suono, e il lunedì il podio della settimana. Con /autoplay{ $at } puoi cambiare o disattivare tutto.
# en d89f0c34
autoplay-no-topic = Il suo argomento non ammette più partite, quindi non pubblico nulla.
# en a62d26ae
time-zone-is-utc = Per usare l'ora locale, invia /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Le parole del gioco automatico non ci sono più, quindi è disattivato. Un amministratore può riattivarlo con /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Posso pubblicare una partita ogni 1, 3 o 6 ore, o una volta al giorno:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Quel comando è per gli admin di un gruppo. Invialo lì.
# en 9476ffa2
exit-not-mine = Solo un admin può chiudere una partita avviata da me, finché non viene giocata e poi lasciata ferma { $minutes } minuti.
# en 78f545e4
setting-autoplay = Gioco automatico
# en 195fcbb6
setting-autoplay-posts = Pubblica
# en e909afd6
autoplay-choice-every = Ogni { $hours } h
