# en 2177ea9b
class-how = Per creare una classe, invia il suo nome: <code>/class 7B</code>. Ricevi un link per la classe e puoi assegnarle compiti dalle tue /lists o dai miei corsi. Chi studia entra con il link di chi insegna.
# en 51e4e02b
class-yours = <b>Le tue classi</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } studente
       *[other] { $count } studenti
    }
# en 577baa70
class-link =
    Nella classe si entra una volta sola, con questo link:
    { $link }
# en d17ededc
class-link-is-closed = Il suo link è chiuso, quindi non può più entrare nessuno.
# en 32cc2e42
class-is-archived = Questa classe è archiviata. I voti restano, ma nessuno può entrare o fare i compiti.
# en 8034ccc9
class-kept = Conservo ogni compito e i suoi voti per un anno dalla scadenza. Una classe senza compiti da un anno viene eliminata.
# en f81cf64c
class-gone = Non hai più quella classe. Le tue sono in /class.
# en 9fe1ff7d
class-limit = Insegni in { $limit } classi, che è il limite. Prima eliminane una.
# en 0b8f7b9c
class-renew-ask = Creo un nuovo link? Quello vecchio non funzionerà più. Chi è in classe resta, e le persone che hai rimosso potranno entrare con quello nuovo.
# en e8735841
class-delete-ask = Elimino questa classe, con tutti i compiti e i voti, per chi insegna e per chi studia? Non si può annullare.
# en c806c65e
class-deleted = La classe è stata eliminata.
# en 80323eb6
class-teachers-link =
    Invia questo link solo a chi insegnerà con te. La prima persona che lo apre vede tutti i nomi e i voti e può fare tutto ciò che puoi fare tu. Vale una settimana.
    { $link }
# en a294e6a1
class-new-teacher = Ora { $name } insegna con te in questa classe.
# en 9bd5b38a
class-not-for-pupils = Quel link è per insegnanti, e tu hai frequentato quella classe.
# en 63137a66
class-link-closed = Quel link a una classe non funziona più. Chiedine uno nuovo all'insegnante.
# en 880f5bd2
class-full = Quella classe è piena: ha { $limit } studenti. Ho avvisato l'insegnante.
# en a6c9ec8c
class-full-teacher = Una persona non è potuta entrare perché la classe ha { $limit } studenti, che è il limite. Rimuovi qualcuno o crea un'altra classe.
# en 2ee04c42
class-too-many = Sei in { $limit } classi, che è il limite. Prima lasciane una, in /class.
# en aad0cb49
class-too-many-teacher = Una persona non è potuta entrare perché è già in { $limit } classi. Prima deve lasciarne una.
# en 336f6e95
class-joined =
    🏫 Ora fai parte di { $name }. Insegnante: { $teachers }.
    L'insegnante vede il tuo nome e i tuoi compiti, ma non le altre tue partite. Il resto della classe non vede nulla. Ti manderò qui i nuovi compiti; in /class puoi vederli, silenziare la classe o uscirne.
# en 2ee44bbb
class-muted = Non ti manderò nulla per questa classe. I suoi compiti restano in /class.
# en 66b2134b
class-unmuted = Ti avviserò di nuovo quando ci sono compiti.
# en 9dc591ca
class-leave-ask = Vuoi uscire da { $name }? L'insegnante conserva i tuoi voti per 90 giorni, e se torni li ritrovi.
# en 91efffc1
class-left = Hai lasciato { $name }.
# en 56d94e3e
class-removed = L'insegnante ha annullato la tua iscrizione a { $name }.
# en 1f918de5
pupils-how = Tocca una persona per darle il suo vero nome o per rimuoverla.
# en f9cb69d6
pupil-name-ask = Mandami il vero nome di { $title }, al massimo 40 lettere.
# en 54005bca
pupil-name-timed-out = Non aspetto più il nome.
# en f6e3bdd6
pupil-remove-ask = Rimuovo questa persona e cancello i suoi voti? Non potrà rientrare finché non rinnovi il link.
# en b6df9dc5
teacher-remove-ask = Rimuovo questa persona come insegnante? Non vedrà più la classe.
# en e6c59d72
pupil-gone = Quella persona non è più in questa classe.
# en 99e592d4
assign-which-class = Per quale classe?
# en 12836420
assign-what = Che compito assegni? Scegli una lista, o una lingua per le parole del suo corso.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } parola
       *[other] { $name } · { $count } parole
    }
# en 3113be20
assign-part = Le parole sono { $total }, e un compito ne contiene al massimo { $limit }. Ripeti la scelta per assegnare le successive.
# en 3f471af7
assign-rules = Tentativi: { $attempts }. Indizi: { $clues }. I nuovi compiti seguono le tue /settings.
# en c43e1a06
assign-day = <b>Entro la fine di quale giorno?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Oppure scegli una sola lezione di questo tema, sotto i giorni.
# en b7acb515
assign-day-gone = Quel giorno è passato. Scegli di nuovo, da /class.
# en 44d68170
assign-limit = Una classe contiene al massimo { $limit } compiti. Scarica il registro e ritirane qualcuno vecchio.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Compito assegnato. Lo riceverà chi entra nella classe.
       *[other] ✅ Compito assegnato. Sto avvisando la classe.
    }
# en 70ef4e86
mode-homework = Compito
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } parola · entro { $day }
       *[other] 📝 { $name } · { $count } parole · entro { $day }
    }
# en bdf1aab8
homework-again = { $name } (le più difficili)
# en 48d1485b
homework-new = Nuovo compito. Per il voto conta la prima prova.
# en 15902463
homework-moved = La scadenza è cambiata.
# en c6ce8ad2
homework-withdrawn = Questo compito è stato ritirato.
# en 7c8d3c66
homework-reminder = È per domani.
# en 02145171
homework-study = <a href="{ $link }">Guarda prima le parole</a>
# en 9f07a6bb
homework-nothing = Niente da fare per ora.
# en c76fc0ff
homework-none = Questa classe non ha ancora avuto compiti.
# en 6aeda89b
homework-gone = Quel compito non è più aperto.
# en bc26af2d
homework-not-yours = Quel compito non è per te, o non lo è più. I tuoi sono in /class.
# en 8a59c579
homework-handed-in = Questo è il tuo voto, e l'insegnante l'ha ricevuto. Le prossime prove sono di ripasso.
# en f970a6c6
homework-handed-in-late = Questo è il tuo voto, e l'insegnante l'ha ricevuto, segnato in ritardo. Le prossime prove sono di ripasso.
# en e848ace6
homework-finished = Hanno finito: { $count } su { $total }
# en eb58f9b8
homework-withdraw-ask = Ritiro questo compito? Cancellerò i suoi voti e avviserò chi non l'ha finito.
# en 776456a4
mark-begun = in corso
# en b005bbb7
mark-not-begun = da iniziare
# en ea894756
mark-late = in ritardo
# en 71e456c2
mark-second-try = seconda prova
# en ff57a36a
mark-practised = 🔁 ha ripassato
# en 48cdf274
mark-not-reachable = 🚫 non raggiungibile
# en b5880b4b
mark-left = ha lasciato la classe
# en d134f93c
book-marks = Voti
# en 0a41558c
book-words = Parole
# en e964cdbc
book-mark-labels = Nome, Scadenza, Parole, Totale, Su, %, Ritardi, Note
# en 55132cbd
book-word-columns = Parola, Indizio, Compito, Errori, Partite
# en a2c22d5c
forget-classes =
    { $count ->
        [one] Così elimino anche { $count } classe in cui insegni solo tu, con i compiti e tutti i voti.
       *[other] Così elimino anche { $count } classi in cui insegni solo tu, con i compiti e tutti i voti.
    }
# en 20a524dd
forget-homework = Nelle classi in cui insegna anche un'altra persona, i compiti presi dalle tue liste si chiudono e i voti restano.
# en ffdbff4c
button-assign = 📝 Assegna
# en 829a0d8d
button-assign-again = 📝 Riassegna queste
# en d93551f1
button-results = 📊 Risultati
# en 2ea50b8d
button-pupils = Studenti
# en da30a2d4
button-mark-book = Registro
# en 3aa5e3f5
button-today = Oggi
# en 1c389d52
button-tomorrow = Domani
# en 24fd74f3
button-earlier = ‹ Precedente
# en d68e3d6a
button-later = Successivo ›
# en 20e8271c
button-move-day = Cambia scadenza
# en 6efee060
button-withdraw-homework = Ritira
# en 3c1ae01f
button-homework = ▶ Fallo ora
# en 1f1fc062
button-close-link = Chiudi il link
# en a2f45230
button-open-link = Riapri il link
# en 997fd75b
button-renew-link = Rinnova il link
# en 6728e836
button-add-teacher = Aggiungi insegnante
# en 7d1e3022
button-archive = Archivia
# en f98452b7
button-unarchive = Ripristina
# en f05fd9b3
button-delete-class = Elimina
# en ba0988ae
button-real-name = Vero nome
# en abeda2c7
button-remove-member = Rimuovi
# en 826cdbe7
button-mute = 🔕 Silenzia
# en f99b00d4
button-unmute = 🔔 Riattiva
