# en eb1e48c1
mode-practice = Powtórka
# en c6b2b31e
alone-summary = Odgadnięte słowa: <b>{ $solved }</b> z { $total }.
# en f5f7b69f
alone-missed = Nieodgadnięte:
# en 26a7c1be
practice-changed = Część tych słów zniknęła razem z listą. Wyślij /practice, aby powtórzyć pozostałe.
# en 38cc66ed
practice-empty = Nie ma czego powtarzać. Trafiają tu słowa, których nie odgadniesz lub przy których weźmiesz podpowiedź.
# en bbf9d123
practice-next = Na razie nie ma nic do powtórki. Następne słowo { $when }.
# en baaab85f
private-only = Ta komenda działa w prywatnym czacie ze mną. Wyślij ją tam.
# en c083fb49
button-continue = ▶ Dalej
# en a4c66b04
button-retry = ▶ Powtórz je
