# en d1b60e7f
mode-party = 🎉 Festa
# en f73190c6
party-rules = <i>Può giocare chiunque. I tuoi errori contano solo per te: dopo { $misses } aspetti la parola successiva. Una lettera vale 1 e un errore costa 1, ma la parola intera vale { $points }, più 1 per ogni casella vuota.</i>
# en ae560183
party-waits = ⏱ Il tempo parte alla prima mossa.
# en a5b3d4d1
party-time = ⏱ Mancano meno di { $seconds } s
# en 0cfae14e
party-last-word = La parola precedente era { $word }.
# en 53de804e
party-last-solved = { $name } ha indovinato la parola precedente, { $word }.
# en 8915136e
party-solved = 🎉 { $name } ha indovinato! La parola era { $word }.
# en 113a77c3
party-time-up = ⌛ Tempo scaduto. La parola era { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Che festa!</b>
# en 54ca4630
party-fizzled = <b>Non gioca più nessuno, quindi la festa è finita.</b>
# en 6466beb9
party-stopped = <b>La festa è stata chiusa in anticipo. Chi l'ha chiusa resta fuori classifica.</b>
# en 1d6c581c
party-too-late = Quella parola è già passata. Era { $word }.
# en 7c982a35
party-needs-group = Per una festa serve un gruppo. Aggiungimi a un gruppo e invia lì /party.
# en f760eccc
party-not-yours = Solo chi ha avviato la festa, o un admin, può chiuderla.
# en 2ed0cf69
party-sitting-out = Hai finito i tentativi, quindi salti questa parola. Rientri alla prossima.
# en dde0dd56
party-ruled-out = Le lettere già uscite escludono quella parola, quindi non ti costa nulla.
# en 76c7c384
call = 🎉 C'è una festa in { $title }. Vieni a giocare!
# en 9bbbf881
call-last = Non vieni da un po', quindi questo è il mio ultimo invito. Per riceverne ancora, tocca «Invitami» dopo una festa.
# en ed2ab074
call-stopped = Non ti inviterò più alle feste di quel gruppo.
# en 5f3d6946
call-limit = Posso invitare fino a { $members } persone per gruppo, e te in { $groups } gruppi al massimo.
# en 86a3111d
calls-on = 🔔 Ti inviterò qui quando inizia una festa, al massimo una volta ogni tre ore. Smetto dopo { $limit } inviti a vuoto. Tocca un gruppo per smettere subito.
# en bdfb3cbd
calls-none = Non ti invito a nessuna festa. Per ricevere gli inviti, tocca «Invitami» dopo una festa nel tuo gruppo.
# en 235ab23b
autoplay-now-posts-party = Ogni volta è una festa di dieci parole, che aspetta la prima mossa.
# en 7349cf94
button-party-again = 🎉 Un'altra festa
# en ad127920
button-call-me = 🔔 Invitami alle feste
# en d39e45c5
button-call-stop = Non invitarmi più
# en 025607a7
button-go-there = Vai alla festa
