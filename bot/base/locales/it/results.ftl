# en 7debec24
about-podium = Dopo una settimana con almeno tre partite, il lunedì mattina pubblico i tre migliori, senza suono.
# en 1dc32345
about-reset = Cancellare tutti i punteggi di questa chat? Non si può annullare.
# en f752ae3c
results-title-own = <b>I tuoi risultati</b>
# en e24c199e
results-title-chat = <b>Classifica</b>
# en f9c7b78f
results-title-global = <b>Classifica globale</b>
# en 32271bba
global-rules = <i>Mostra solo chi si iscrive. Una partita conta se ha una parola del bot, 6 tentativi, nessun tema scelto e nessun indizio dall’inizio.</i>
# en dc03a0ce
card-caption = Statistiche di { $name } in questa chat
# en dc53fd34
results-empty-chat = Nessuno ha ancora fatto punti. /play{ $at } avvia una partita.
# en 75ba4406
results-empty-last-week = La settimana scorsa nessuno ha fatto punti.
# en 047d1267
champions-none = Ancora nessun campione. Chi ha più punti a fine settimana porta la 👑.
# en e18d13ef
champion-row = Settimana del { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Il podio della settimana scorsa</b>
# en 4d2d5a5a
podium-new-week = È iniziata una nuova settimana, e la corona è in palio.
# en 34307b4b
results-empty-global = Nessuna persona iscritta ha una partita valida per questo periodo.
# en db640f57
results-own =
    Vittorie: { $wins }
    Sconfitte: { $losses }
    Partite vinte: { $rate }%
    Serie: { $streak } (record: { $best })
# en b1cabf86
results-points = Punti: { $points }
# en f6e389fe
column-points = Pti
# en 89945469
column-wins = V
# en c5f2e31f
column-losses = S
# en a1add7f3
global-joined = Ora il tuo nome compare nella classifica globale.
# en 2532ca01
global-joined-unscored = Iscrizione fatta. Il tuo nome comparirà quando finirai una partita valida per la classifica.
# en 365c6b01
global-left = Il tuo nome è nascosto nella classifica globale.
# en 34807555
card-empty = Prima finisci una partita qui.
# en 1e76bfeb
card-games = Partite
# en 41bcd466
card-rate = Vinte
# en e4f7cc06
card-points = Punti
# en 9d7612ea
card-rating = Livello
# en 76e2d989
card-provisional = Livello (provvisorio)
# en 2bb4201c
card-streak = Serie
# en 5f2d59b0
card-best = Serie record
# en 3f5221a6
card-misses = Partite per numero di errori
# en a89f3c06
card-lost = Perse
# en c5e19f2b
setting-podium = Podio settimanale
# en 801eddd2
setting-reset = Azzera la classifica
# en a24139ba
scores-erased = I punteggi sono stati cancellati.
# en dc199582
scores-being-erased = Sto eliminando i punteggi. Ci vuole qualche secondo.
# en c207b889
button-global = 🌍 Globale
# en 1146aeac
button-chat = Questa chat
# en f7995a75
button-global-join = Iscrivimi
# en 772a3751
button-global-leave = Nascondimi
# en 2450375b
button-card = 📊 Statistiche
# en 1930c6b8
period-names =
    { $name ->
        [day] Oggi
        [week] Sett.
        [month] Mese
        [all] Sempre
        [last-week] Sett. scorsa
        [champions] Campioni
       *[other] { $name }
    }
# en 1a200a74
column-player = Nome
# en ca907297
button-periods = Altri periodi…
