# en 7f7eef92
mode-classic = Adivina la palabra
# en 829f3a21
mode-evil = 😈 Malvado
# en 520a01ab
evil-warning = No he elegido ninguna palabra. Tras cada jugada me quedo con la mayor familia de palabras que encaja en el tablero.
# en 7fa547e7
board-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
# en a08a5395
board-setter = Propuesta por { $name }
# en 81794944
board-list = De la lista { $name }
# en 4a286fcb
board-clue = Pista: { $clue }
# en 33fe90d9
look-it-up = Su significado, en el Wikcionario
# en 96dd4f92
how-to-private = <i>Toca o escribe una letra, o escribe la palabra entera.</i>
# en a1a51026
how-to-group = <i>Toca o escribe una letra. ¿Sabes la palabra? Responde a este tablero.</i>
# en 128b8b37
how-to-privacy = <i>Toca una letra, responde a este tablero o usa</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } falló con { $guess }
        [1] { $name } acertó { $guess }
       *[other] { $name } acertó { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Toca una letra o usa</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } pidió la pista
# en c00fc08b
news-letter-hint = { $name } pidió una letra: { $guess }
# en 74031b17
credit-found = acertó { $guesses }
# en 36bbaefa
credit-hints =
    { $count ->
        [one] pidió { $count } pista
       *[other] pidió { $count } pistas
    }
# en f9233312
credit-setter = venció al grupo
# en a7a8af5d
credit-others = y { $count } más
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } se rindió tras gastar un intento y suma una derrota.
       *[solo] Te has rendido tras gastar un intento, así que cuenta como derrota.
    }
# en 10efa7fe
ending-withdrawn = Esta partida se cancela: quien propuso la palabra la ha retirado.
# en d68919e3
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
# en e30d6e9f
aside-solo = ⏸ He apartado esta partida. /play la recupera.
# en 09cf1967
aside-other = ⏸ { $title }: he apartado esta partida.
# en e6db558a
progress-complete = 🏆 { $category }: ¡has encontrado las { $total } palabras!
# en 2ea32f31
progress-category = { $category }: llevas { $found } de { $total }
# en 02701184
progress-best = 🔥 { $streak } victorias seguidas, ¡tu mejor racha!
# en c1a599a1
progress-streak = 🔥 { $streak } victorias seguidas. Tu récord es { $best }.
# en 780be37c
progress-to-beat = La racha a batir es de { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] ¡Tu primera victoria!
       *[other] Has ganado { $wins } de tus { $games } partidas.
    }
# en 27694aa4
board-missed = Fallos: { $guesses }
# en 370d8355
board-attempts = Intentos restantes: { $left }/{ $total }
# en b486206a
board-attempts-each = Intentos: { $left }/{ $total } por persona
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess }: no está
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Aquí está la pista
# en 67fc49ac
toast-letter-hint = 💡 La palabra lleva { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 ¡El grupo gana! La palabra era { $word }.
       *[solo] 🎉 ¡Has ganado! La palabra era { $word }.
    }
# en cb7a7bfb
ending-lost =
    { $audience ->
        [group] 💀 El grupo pierde. La palabra era { $word }.
       *[solo] 💀 Has perdido. La palabra era { $word }.
    }
# en 4736a4e9
ending-given-up = Partida terminada. La palabra era { $word }.
# en 3f669ff3
ending-expired = ⌛ La partida ha caducado. La palabra era { $word }.
# en 7fa8b081
game-over = Esa partida ya terminó.
# en e83ee774
repeated-letter = La { $letter } ya se probó.
# en 4180c80c
repeated-word = Esa palabra ya se probó.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Un acento suelto no es una letra. Escríbelo junto con su letra.
        [invisible] Eso lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.
       *[visible] «{ $character }» no está en el alfabeto de esta partida ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Esa «{ $character }» es de otro alfabeto. Cambia la distribución del teclado a { $language }, o usa los botones.
# en 7318f365
ligature = { $character } se juega como dos letras: { $letters }.
# en c29f25b2
wrong-length = Prueba una sola letra, o la palabra entera de { $letters } letras.
# en 262936c4
hint-on-last-attempt = No hay pistas en el último intento.
# en cfd3493a
hint-for-last-letter = No hay pistas para la última letra.
# en 48db1be3
board-not-out = Eso llegó antes que el nuevo tablero, así que no ha contado.
# en 801dbab1
button-play = ▶ Jugar
# en 79c35f8d
button-again = ▶ Jugar otra vez
# en d96e6e1a
button-hint = 💡 Pista (cuesta un intento)
# en 7d6418b8
button-review = 🎓 Analizar las jugadas
# en d8c672f5
button-change = Cambiar tema
# en c66f8ffc
button-more = Más…
# en 607f5050
change-ask = Elige la dificultad o el tema de la próxima palabra.
# en 06d8f22c
more-ask = Más sobre esa partida:
# en f83983c3
tip-daily = 💡 Cada día hay una palabra, la misma para todos: /daily
# en 60844a5d
tip-duel = 💡 Reta a un amigo con las mismas cinco palabras: /duel
# en 6c329f96
tip-evil = 💡 ¿Quieres que haga trampas? /play evil
