# en e788e938
mode-study = Lista
# en ece61d29
about-list = Scegli la lista da cui pesca /play{ $at } lista, o mandamene una nuova in privato.
# en 12fe586d
list-ask =
    Mandami la lista per { $title }: una parola o frase per riga e, se vuoi, un indizio dopo un punto e virgola.

    <i>vulcano; Una montagna che erutta
    deserto; Una terra molto arida</i>

    Se è lunga, carica un file di testo o CSV fino a 1 MB e 20.000 voci.
# en 42247d63
list-waiting = Aspetto la lista di parole per { $title }. Mandala come testo o file e salvala, oppure invia /cancel.
# en 36b63b1d
list-not-saved-yet = Non salvo nulla finché non tocchi «{ button-save }».
# en 3a4b3edc
list-preview-adding = Da aggiungere a { $name }: { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
# en 2b03b9d8
list-save-first = Tocca «{ button-save }» sotto la lista, oppure invia /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] Eliminare la lista di questa chat, con { $count } parola? Non si potrà recuperare.
       *[other] Eliminare la lista di questa chat, con { $count } parole? Non si potrà recuperare.
    }
# en 670b5db3
list-empty = Non ho trovato parole con cui giocare.
# en 4dc7f60d
list-not-fetched = Non ho potuto scaricare il file.
# en 0c72220a
list-unchanged = Non è cambiato nulla. Manda un'altra lista, o /cancel.
# en 5c22dcb5
list-more-notes = … e ancora { $count }.
# en 041127cc
list-timed-out = Non aspetto più la tua lista e non ho salvato nulla. Rimandala quando vuoi.
# en bbff1289
list-withdrawn = { $name }, ho annullato la tua richiesta di inviare una lista di parole.
# en fa584029
list-choose-columns = Come deve iniziare la lista? Ogni pulsante mostra una parola e poi il suo indizio.
# en b4fc7ba5
list-alphabets-fit = Le sue lettere vanno bene per più alfabeti. Userei { $alphabet }; in «{ button-list-alphabet }» trovi gli altri: { $others }
# en b710fc7d
list-choose-alphabet = Con quale alfabeto va giocata?
# en 837274d6
list-saved = Salvata: { list-heading }
# en 11886cf6
list-link =
    Chi ha questo link può giocarla tutta, e /report ti mostra com'è andata:
    { $link }
# en a5250bb1
list-link-closed = Il suo link è chiuso.
# en 3679a8b5
list-how = /lists ha tutte le tue liste. Per usare questa in un gruppo, scegli «{ setting-list }» nelle sue /settings.
# en 8eb6c35c
list-in-group = Ora è la lista attuale di { $title }. /lists ha tutte le tue liste.
# en ecf7056a
list-attached = 📚 { $name } è ora la lista di questa chat: /play{ $at } lista. Chi la possiede vede chi ha sbagliato quale parola.
# en 8a40e2e2
list-detach-ask = Tolgo { $name } ({ $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }) da questa chat? Chi la possiede la conserva.
# en b5fdd927
list-delete-ask =
    { list-heading }
    La elimino, con il link e i risultati, qui e in tutti i gruppi? Non si può annullare.
# en 7e4cdfeb
list-which = Quale lista? Metti il suo nome dopo la parola «lista»:
# en 4468b8cc
list-ended = 📚 Era l'ultima parola della lista. La prossima partita la ricomincia.
# en e5880dfa
list-owner-sees = Chi possiede la lista vede il tuo nome e i tuoi risultati. /forgetme li cancella.
# en 401294b9
list-full = { $name }, { $list } ha già registrato { $limit } persone, che è il suo limite. Puoi giocarci, ma chi la possiede non vedrà i tuoi risultati.
# en 80d86f23
list-name-ask = Mandami il nuovo nome di { $title }.
# en 4453e866
list-name-waiting = Aspetto il nuovo nome di { $title }. Mandalo come testo, oppure invia /cancel.
# en 1bbf30c2
list-name-timed-out = Non aspetto più il nuovo nome della lista.
# en 87dfb7f6
lists-title = <b>Le tue liste</b>
# en b94c3d27
lists-none = Non hai ancora nessuna lista.
# en 989fe331
lists-how = Per crearne una, mandami un foglio di calcolo o un file di testo, o incolla almeno tre righe: una parola per riga, con un indizio se vuoi.
# en 60e2a609
report-which = Quale lista?
# en 7d35d6be
report-title = 📊 Resoconto di { $name }
# en b991ec4d
report-empty = Non l'ha ancora giocata nessuno.
# en f101d266
report-word = { $word } · sbagliata da { $failed } su { $count }
# en 1d82c520
report-finished = Hanno finito ({ $count }): { $names }
# en 701b725b
report-begun = Non ancora ({ $count }): { $names }
# en 8758f814
report-cut = Il file contiene al massimo { $limit } risultati, quindi lascia fuori alcuni giocatori.
# en a1f49763
report-full = Questa lista ha già registrato { $limit } persone, che è il suo limite. Chi arriva adesso resta fuori e riceve un avviso. Per queste persone, salvala ancora come nuova lista.
# en 2a45267b
report-columns = Nome, Parola, Partite, Errori, Aiuti
# en 9decf3c3
list-not-text = Non è un file di testo né un foglio di calcolo che so leggere. Salvalo come .xlsx, CSV o testo semplice.
# en 5890f0a7
list-unknown-format = È una pagina web, XML o dati che non so leggere come lista. Salvalo come .xlsx, CSV o testo semplice.
# en d86c952f
list-unpacks-too-big = Quel foglio, decompresso, supera { $megabytes } MB o un milione di celle. Copia le parole in uno nuovo.
# en dbbe044d
list-too-big = Il file supera il limite di { $megabytes } MB.
# en 1addeca5
list-too-long = La lista supera il limite di { $limit } voci.
# en 2fdc826a
line-is-heading = Sembra un'intestazione.
# en cd361b96
line-in-other-alphabet = Non rientra nell'alfabeto della lista e si gioca con un altro ({ $language }).
# en cfa624fb
line-is-duplicate = Ripete la riga { $line }.
# en 420ffba6
line-skipped = Riga { $line } saltata: { $why }
# en 26b6770d
line-taken = Riga { $line } presa: { $why }
# en 5d074707
line-without-clue = Riga { $line } salvata senza indizio: { $why }
# en 5e57d22e
assumed-encoding = Ho supposto che il file sia in { $name }. Se gli accenti sono sbagliati, salvalo in UTF-8.
# en 55071727
assumed-every-cell = Ho supposto che ogni cella sia una parola e nessuna un indizio.
# en 92250f4f
assumed-columns = Ho supposto che la colonna { $word } abbia le parole e la colonna { $clue } gli indizi.
# en 38b5fc6b
assumed-not-chinese = I caratteri cinesi non si possono indovinare lettera per lettera, quindi ho preso le parole da un'altra colonna. Puoi cambiarla con «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = Ho letto il foglio «{ $name }».
# en 2588e1be
list-sheet-unread = Non ho potuto leggere il foglio «{ $name }». { $why }
# en 56575978
lists-busy = Sto ancora leggendo un'altra lista, quindi non ho preso questa. Rimandala tra un minuto.
# en 669e7bf4
lists-in-a-group = Le liste si creano in privato con me. Un admin sceglie quella di questa chat sotto «{ setting-list }» in /settings{ $at }.
# en fb7ac446
list-none-here = Qui non c'è quella lista. Mandamene una in privato, o scegli «{ setting-list }» in /settings{ $at }.
# en 6984b1bd
list-limit = Hai { $limit } liste, che è il limite. Eliminane una in /lists, poi salva questa.
# en b02f9cd3
list-paste-too-long = Quel testo supera il limite di { $limit } caratteri. Mandalo come file.
# en edf2c0c8
list-superseded = Una lista più recente ha preso il suo posto. Usa i pulsanti di quella.
# en 5dc6a340
list-gone = Quella lista non esiste più.
# en 6b24a0f2
list-closed = Chi possiede quella lista ha chiuso il suo link.
# en 24c37c7d
list-deleted = La lista è stata eliminata.
# en 65e3a382
setting-list = Lista personale
# en 612678f0
see-below = Guarda il mio messaggio qui sotto.
# en 9d6326b0
button-back = ‹ Indietro
# en 1a743e3c
button-save = Salva
# en eacf4662
button-list-update = Aggiorna { $name }
# en 16489ce8
button-list-other = In un altro modo…
# en 2e820605
button-list-edit = ✏️ Modifica parole
# en 84597250
button-undo = ↩ Annulla
# en ad30d6d0
button-list-swap = ⇄ Scambia
# en c1731eb8
button-list-columns = Colonne…
# en 01385709
button-list-alphabet = Alfabeto…
# en 37515f34
button-list-notes = Righe saltate
# en d080ce4e
button-list-every-cell = Ogni cella è una parola
# en 087e6aa2
button-list-no-clues = { $word } (senza indizi)
# en 0902666c
button-list-report = Resoconto
# en 3f716b40
button-list-action =
    { $name ->
        [add] Aggiungi parole
        [rename] Rinomina
        [download] Scarica
        [close] Chiudi il link
        [open] Apri il link
        [delete] Elimina
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Cambia parola
        [remove] Togli parola
        [clue] Aggiungi indizio
        [reclue] Cambia indizio
        [unclue] Togli indizio
       *[other] { $name }
    }
# en 464dc721
list-doubt = Posso leggere questa lista in più modi. Qual è quello giusto? Ogni pulsante mostra una parola e poi il suo indizio.
# en 202f9a53
list-bad-date = La cella { $cell } contiene una data fuori intervallo. Correggila o formattala come testo.
# en 5c1d6be8
list-no-such-part = Nella lista non c'è quel foglio, quella riga o quella colonna.
# en b2c8e8b8
line-is-no-entry = Non è una voce della lista.
# en e400c124
line-is-hidden = È nascosta nel foglio.
# en c6cbd24b
line-has-alternatives = Ha più alternative e ho preso la prima.
# en b7603153
line-and-more =
    { $count ->
        [one] (E un'altra simile.)
       *[other] (E altre { $count } simili.)
    }
# en e9eec80c
list-is-like = Sembra una nuova versione della tua lista { $name }. Se la aggiorni, link e risultati restano; «{ button-save }» crea un'altra lista.
# en e4dbfe51
list-is-same = La tua lista { $name } ha già esattamente queste parole.
# en 66feaf53
list-look-again = Nel frattempo quella lista è cambiata. Ricontrollala.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Così tolgo { $count } parola dalla lista. Procedo?
       *[other] Così tolgo { $count } parole dalla lista. Procedo?
    }
# en 40c64f43
list-saved-already = È già salvata.
# en b1c52520
list-no-change = Non è cambiato nulla.
# en e2aac577
list-undo-late = Quella non è più l'ultima modifica, quindi non l'ho annullata.
# en 26886e55
list-last-word = Una lista deve avere almeno una parola. Se non la vuoi più, elimina la lista.
# en a9fa92e6
list-worn-out = Una lista può avere { $limit } parole in tutto, comprese quelle tolte. Salva queste come nuova lista.
# en 255a43c7
list-tap-a-word = Tocca una parola per cambiarla o toglierla.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } cambiata
       *[other] { $count } cambiate
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } aggiunta
       *[other] { $count } aggiunte
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } tolta
       *[other] { $count } tolte
    }
# en 83750941
word-ask = Mandami la grafia corretta di { $title }. I suoi risultati restano.
# en 989f2cc0
word-waiting = Aspetto la grafia corretta di { $title }. Mandala come testo, oppure invia /cancel.
# en d977dc37
word-clue-ask = Mandami l'indizio per { $title }.
# en 87498245
word-clue-waiting = Aspetto l'indizio per { $title }. Mandalo come testo, oppure invia /cancel.
# en e46b03a3
word-timed-out = Non aspetto più, e la parola resta com'era.
# en 1916eed2
word-is-there = Quella parola è già nella lista.
# en 3fbbaf5d
word-gone = Quella parola non è più nella lista.
# en 583d251c
word-remove-ask = Tolgo { $word }? Sparirà anche dal resoconto e dal ripasso di tutti.
# en 5368c08f
word-mended = ✏️ Chi possiede la lista ha corretto questa parola, quindi si ricomincia.
# en f1fae65d
words-alphabet = alfabeto: { $name }
# en e899c09d
word-loses-clue = { $word } resta senza indizio
# en ebf4937e
list-has-them = La lista ha già tutte queste parole.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } parola non ha un indizio, quindi uso il mio.
       *[other] { $count } parole non hanno un indizio, quindi uso i miei.
    }
# en ba94fd69
list-translated = Traduzioni ({ $language }) come indizi: { $count } su { $total }.
# en 6d5a1f1f
list-translate-into = In che lingua vuoi gli indizi?
# en 11646f5f
button-list-translate = Traduzioni come indizi
# en e983a469
button-list-translate-other = Traduci in un'altra lingua
# en 25615507
button-list-no-borrow = Lasciale senza indizi
# en 8eaf1244
button-list-borrow = Aggiungi gli indizi del bot
