# Model-written translation. en.ftl explains the conventions.

## Welcome and help

welcome-private =
    <b>El ahorcado</b>
    Yo pienso una palabra y tú la descubres letra a letra antes de que se complete el dibujo.

    Añádeme a un grupo para jugar con amigos. El resto está en /help.
welcome-group =
    ¡Hola! Juego al <b>ahorcado</b>.
    /play{ $at } empieza una partida para todos, y con /secret{ $at } alguien elige la palabra.
help-private =
    <b>Cómo se juega</b>
    Toca o escribe una letra, o escribe la palabra entera. Cada fallo cuesta un intento; repetir es gratis.

    /play – empezar o seguir
    /results – tus victorias y derrotas
    /exit – rendirse

    Añádeme a un grupo para jugar juntos y proponer palabras con /secret.
help-group =
    <b>Cómo se juega</b>
    Todos adivinan la misma palabra. Toca una letra, o responde al tablero con una letra o la palabra entera. Cada fallo cuesta un intento.

    /play{ $at } – empezar o seguir
    /secret{ $at } – dar palabra
    /guess{ $at } – adivinar
    /results{ $at } – la clasificación
    /exit{ $at } – terminar
unknown-command = No conozco ese comando. En /help están todos.

## The board

mode-classic = Adivina la palabra
mode-secret = Palabra secreta
board-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
board-setter = Propuesta por { $name }
board-clue = Pista: { $clue }
how-to-private = <i>Toca o escribe una letra, o escribe la palabra entera.</i>
how-to-group = <i>Toca o escribe una letra. ¿Sabes la palabra? Responde a este tablero.</i>
how-to-privacy = <i>Toca una letra, responde a este tablero o usa</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } falló con { $guess }
        [1] { $name } acertó { $guess }
       *[other] { $name } acertó { $guess } ×{ $count }
    }
credit-found = acertó { $guesses }
credit-missed = falló con { $guesses }
credit-setter = venció al grupo
credit-others = y { $count } más
points-earned =
    { $points ->
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }

## Secret words

secret-invitation = { $name }, envíame tu palabra por privado. Este botón es solo para ti y dura { $minutes } minutos.
secret-exposed = No usaré una palabra escrita aquí, porque todos han podido verla. Elige otra, por favor.
secret-needs-person = No puedo escribir por privado a un administrador anónimo ni a un canal. Envía /secret{ $at } con tu cuenta.
secret-needs-group = Envía /secret en un grupo en el que yo esté y te pediré la palabra aquí.
secret-ask =
    Envíame la palabra o frase para { $title }. Para dar una pista, añade una segunda línea:

    <i>arco iris
    Sale después de la lluvia</i>

    /exit cancela.
secret-started = ¡Listo! La partida ha empezado en { $title }.
secret-queued =
    { $ahead ->
        [0] ¡Listo! Hay una partida en curso en { $title }; tu palabra será la siguiente.
        [one] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabra antes que la tuya.
       *[other] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabras antes que la tuya.
    }
secret-queue-full = Ya hay { $limit } palabras esperando, que es el límite. Envía la tuya tras la próxima partida, o usa /exit.
secret-timed-out = He dejado de esperar tu palabra. Vuelve a enviar /secret cuando quieras.
try-again = Prueba otra vez, o cancela con /exit.
invitation-expired = Ese enlace ha caducado o ya se usó. Pide otro en el grupo.
invitation-not-yours = Ese enlace es para otra persona. Pide el tuyo en el grupo.
invitation-cancelled = Cancelado.

## Results

results-title-own = <b>Tus resultados</b>
results-title-group = <b>Clasificación</b>
results-empty = Nadie ha puntuado todavía. /play{ $at } empieza una partida.

### Plain text

## Guesses and endings

board-missed = Fallos: { $guesses }
board-attempts = Intentos restantes: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ { $guess }: no está
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
ending-won =
    { $audience ->
        [group] 🎉 ¡El grupo gana! La palabra era { $word }.
       *[solo] 🎉 ¡Has ganado! La palabra era { $word }.
    }
ending-lost =
    { $audience ->
        [group] 💀 El grupo pierde. La palabra era { $word }.
       *[solo] 💀 Has perdido. La palabra era { $word }.
    }
ending-given-up = Partida terminada. La palabra era { $word }.
ending-expired = ⌛ La partida ha caducado. La palabra era { $word }.
results-own =
    Victorias: { $wins }
    Derrotas: { $losses }
    Partidas ganadas: { $rate } %
    Racha: { $streak } (mejor: { $best })
column-points = Pts
column-wins = V
column-losses = D
column-player = Nombre

## Refusals

refused-game-over = Esa partida ya terminó.
refused-repeated-letter = La { $letter } ya se probó.
refused-repeated-word = Esa palabra ya se probó.
refused-not-in-alphabet = «{ $character }» no está en el alfabeto de esta partida ({ $language }).
refused-wrong-length = Prueba una sola letra, o la palabra entera de { $letters } letras.
refused-secret-too-short = Una palabra necesita al menos { $limit } letras.
refused-secret-too-long = Tiene { $length } caracteres y el límite es { $limit }.
refused-secret-bad-character = No se puede jugar con «{ $character }». Usa solo letras, espacios, guiones y apóstrofos.
refused-secret-mixed-alphabets = «{ $character }» y las demás letras no son del mismo alfabeto.
refused-clue-too-long = La pista tiene { $length } caracteres y el límite es { $limit }.
refused-clue-gives-word-away = La pista contiene la palabra.
guess-usage = Escribe tu letra después del comando: /guess{ $at } e
use-the-buttons = Los administradores anónimos y los canales pueden jugar con los botones.
setter-cannot-guess = Tú propusiste esta palabra, así que no puedes adivinar.
no-game = No hay ninguna partida en curso. /play{ $at } empieza una.
already-playing = Ya hay una partida en curso.
exit-not-yours = Solo quien empezó la partida, o un administrador, puede terminarla. Tras { $minutes } minutos sin jugadas, cualquiera.
dialogue-first = Estoy esperando la respuesta a mi pregunta. Envíala, o cancela con /exit.
button-expired = Ese botón ya no funciona.
toast-fault = Algo salió mal. Inténtalo de nuevo.

## Buttons and the command menu

button-play = ▶ Jugar
button-again = ▶ Jugar otra vez
button-secret = 🔒 { $name }: elegir la palabra
command-play = Empezar una partida o ver el tablero
command-secret = Proponer una palabra a otros
command-guess = Probar una letra o la palabra entera
command-results = Ver los resultados
command-exit = Terminar la partida
command-help = Cómo se juega

## Terminal

terminal-play = jugar
terminal-results = resultados
terminal-exit = salir
terminal-menu = Escribe "jugar" para empezar, "resultados" para ver el marcador o "salir" para terminar:
terminal-unknown = Esa no es ninguna de las opciones.
terminal-guess = Tu jugada:
terminal-secret = Palabra secreta (no se mostrará):
