# en eb1e48c1
mode-practice = Ripasso
# en c6b2b31e
alone-summary = Ne hai risolte <b>{ $solved }</b> su { $total }.
# en f5f7b69f
alone-missed = Hai sbagliato:
# en 26a7c1be
practice-changed = Alcune di queste parole sono sparite con la loro lista. Invia /practice per le altre.
# en 38cc66ed
practice-empty = Non c'è niente da ripassare. Qui tornano le parole che perdi o per cui chiedi un aiuto.
# en bbf9d123
practice-next = Per ora non c'è niente. La prossima parola torna { $when }.
# en baaab85f
private-only = Quel comando è per la chat privata con me. Mandamelo lì.
# en c083fb49
button-continue = ▶ Continua
# en a4c66b04
button-retry = ▶ Riprova quelle
