# en 1843d602
settings-title =
    <b>Impostazioni</b>
    Le modifiche valgono dalla prossima partita.
# en 69631c66
about-language = La lingua dei miei messaggi e, se non ne scegli un'altra, delle parole.
# en 98b77b49
about-word-language = Solo la lingua delle parole, per impararne una. I miei messaggi non cambiano.
# en 7db1b70c
about-clues = Quando compare l'indizio. Di solito arriva gratis quando restano due tentativi, ma nelle partite facili e nelle tue liste si vede dall'inizio.
# en a3d7e2f0
about-attempts = Con quanti errori si perde.
# en b4689e84
about-difficulty = Quanto sono difficili le parole. «Adattiva» segue i tuoi risultati e punta a tre vittorie su quattro.
# en 78a5c030
about-category = Il tema delle parole.
# en 70c213b6
about-strict-accents = Se l'opzione è attiva, ogni lettera accentata ha il suo pulsante e quella senza accento non la scopre.
# en a6da0dec
about-starters = Chi può avviare una partita.
# en 1e666d15
about-typed-guesses = Se l'opzione è disattivata, contano solo i pulsanti e /guess{ $at }.
# en a7788bbd
about-cool-down = Quando hanno giocato due persone, chi ha appena sbagliato o chiesto un aiuto aspetta 5 secondi.
# en 4bd89d3a
about-fair-share = Ogni persona può usare metà dei tentativi. Poi aspetta finché ci sono altri che giocano.
# en 6017e435
about-clean-words = Se è attivo, rifiuto parole segrete e indizi con insulti gravi o oscenità, e non mostro tentativi del genere.
# en 97de0fec
about-topics = Dove si possono avviare le partite. Per scegliere un topic, apri lì /settings{ $at }.
# en 7335e6a8
setting-word-language = Parole in
# en d88b9d33
setting-clues = Indizi
# en 57422549
setting-attempts = Tentativi
# en 0e59fb33
setting-difficulty = Difficoltà
# en 4ddf22d2
setting-category = Categoria
# en 7f200403
setting-strict-accents = Accenti distinti
# en 3621cc76
setting-starters = Chi avvia le partite
# en 5ac60107
setting-typed-guesses = Lettere scritte
# en 752e7383
setting-cool-down = Attesa
# en 05b28e75
setting-fair-share = Quota equa
# en 5fc0f3d2
setting-clean-words = Niente parolacce
# en 4f42b68f
setting-topics = Topic
# en 5d8bb912
settings-saved = Salvato
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Qualsiasi
        [same] La stessa
        [on] Sì
        [off] No
        [everyone] Chiunque
        [admins] Admin
        [nobody] Nessuno
        [none] Nessuna
        [all-topics] Tutti
        [add-topic] Aggiungi questo topic
        [only-topic] Solo questo topic
        [remove-topic] Rimuovi questo topic
        [send-list] Invia una lista
        [own-list] Una delle mie liste…
        [remove-list] Elimina la lista
        [reset] Sì, cancella i punteggi
        [with-autoplay] Col gioco automatico
        [board] Tabelloni
        [race] Gare
        [party] Feste
        [table] Classifica di oggi
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Parole
        [rules] Regole
        [conduct] Permessi
        [time] Orari
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Come al solito
        [shown] Visibili
        [late] Verso la fine
        [hint] Per un tentativo
        [off] No
       *[other] { $name }
    }
