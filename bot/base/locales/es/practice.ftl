# en eb1e48c1
mode-practice = Repaso
# en c6b2b31e
alone-summary = Has resuelto <b>{ $solved }</b> de { $total }.
# en f5f7b69f
alone-missed = Has fallado:
# en 26a7c1be
practice-changed = Algunas de estas palabras se han ido con su lista. Envía /practice para seguir con las demás.
# en 38cc66ed
practice-empty = No hay nada que repasar. Aquí vuelven las palabras que pierdes o para las que pides pista.
# en bbf9d123
practice-next = Ahora no toca ninguna. Tu próxima palabra llega { $when }.
# en baaab85f
private-only = Ese comando es para mi chat privado. Envíamelo allí.
# en c083fb49
button-continue = ▶ Continuar
# en a4c66b04
button-retry = ▶ Repetir esas
