# en eb1e48c1
mode-practice = Üben
# en c6b2b31e
alone-summary = Du hast <b>{ $solved }</b> von { $total } gelöst.
# en f5f7b69f
alone-missed = Nicht geschafft:
# en 26a7c1be
practice-changed = Einige dieser Wörter sind mit ihrer Liste verschwunden. Sende /practice für die übrigen.
# en 38cc66ed
practice-empty = Es gibt nichts zu üben. Ein Wort, das du verlierst oder für das du einen Tipp brauchst, kommt hierher.
# en bbf9d123
practice-next = Gerade ist nichts fällig. Dein nächstes Wort kommt { $when }.
# en baaab85f
private-only = Dieser Befehl ist für den privaten Chat mit mir. Schick ihn mir dort.
# en c083fb49
button-continue = ▶ Weiter
# en a4c66b04
button-retry = ▶ Diese wiederholen
