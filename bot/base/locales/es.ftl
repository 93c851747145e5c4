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
    Toca o escribe una letra, o escribe la palabra entera. Cada fallo cuesta un intento.
help-private-play = empezar o seguir; prueba <code>/play animales difícil</code> o <code>/play malvado</code>
help-private-daily = la palabra del día
help-private-duel = cinco palabras contra un amigo
help-private-secret = retar a alguien
help-private-hint = una pista por un intento
help-private-review = qué tal jugaste
help-private-practice = repasa las palabras que fallaste
help-private-lists = tus propias palabras
help-private-results = resultados
help-private-settings = idioma y más
help-private-exit = rendirse
help-private-forgetme = borrar tus datos
help-add-me = Añádeme a un grupo para jugar juntos.
help-group-only = Estos comandos son para grupos. Los de este chat están en /help.
help-group =
    <b>Cómo se juega</b>
    Todos adivinan la misma palabra. Toca una letra o responde al tablero. Cada fallo cuesta un intento.
help-group-play = jugar
help-group-secret = dar palabra
help-group-match = por turnos
help-group-race = las mismas palabras, cada cual en privado
help-group-daily = la del día
help-group-guess = adivinar
help-group-hint = pista
help-group-review = análisis
help-group-results = puntos
help-group-settings = ajustes
help-group-autoplay = partidas que empiezan solas (admins)
help-group-timezone = la zona horaria del chat (admins)
help-group-bench = mandar a alguien al banquillo (admins)
help-group-unbench = dejarle volver a jugar (admins)
help-group-exit = terminar
unknown-command = No conozco ese comando. En /help están todos.
language-kept = Aquí hablaré en { $language }, como la primera persona que ha jugado. Un admin puede cambiarlo.

## The board

mode-classic = Adivina la palabra
mode-auto = { mode-classic }
mode-secret = Palabra secreta
mode-evil = 😈 Malvado
mode-daily = Palabra del día
mode-challenge = Reto
mode-match = Torneo
mode-race = Carrera
mode-duel = Duelo
mode-study = { category-list }
mode-practice = Repaso
evil-warning = No he elegido ninguna palabra. Tras cada jugada me quedo con la mayor familia de palabras que encaja en el tablero.
board-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
board-setter = Propuesta por { $name }
board-list = De la lista { $name }
board-clue = Pista: { $clue }
look-it-up = Su significado, en el Wikcionario
how-to-private = <i>Toca o escribe una letra, o escribe la palabra entera.</i>
how-to-group = <i>Toca o escribe una letra. ¿Sabes la palabra? Responde a este tablero.</i>
how-to-privacy = <i>Toca una letra, responde a este tablero o usa</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } falló con { $guess }
        [1] { $name } acertó { $guess }
       *[other] { $name } acertó { $guess } ×{ $count }
    }
how-to-buttons = <i>Toca una letra o usa</i> /guess{ $at }
news-clue-hint = { $name } pidió la pista
news-letter-hint = { $name } pidió una letra: { $guess }
credit-found = acertó { $guesses }
credit-missed = falló con { $guesses }
credit-hints =
    { $count ->
        [one] pidió { $count } pista
       *[other] pidió { $count } pistas
    }
credit-setter = venció al grupo
credit-others = y { $count } más
quitter-loses =
    { $audience ->
        [group] { $name } se rindió tras gastar un intento y suma una derrota.
       *[solo] Te has rendido tras gastar un intento, así que cuenta como derrota.
    }
ending-withdrawn = Esta partida se cancela: quien propuso la palabra la ha retirado.
ending-benched = Partida anulada: un administrador ha mandado al banquillo a quien puso la palabra.
ending-thrown-out = Partida anulada: quien puso la palabra ya no está en el grupo.
ending-unplayed = ⌛ Nadie jugó esta palabra, así que sigue siendo secreta.
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
aside-solo = ⏸ He apartado esta partida. /play la recupera.
aside-other = ⏸ { $title }: he apartado esta partida.
aside-timed = Su reloj sigue corriendo.
progress-complete = 🏆 { $category }: ¡has encontrado las { $total } palabras!
progress-category = { $category }: llevas { $found } de { $total }
progress-best = 🔥 { $streak } victorias seguidas, ¡tu mejor racha!
progress-streak = 🔥 { $streak } victorias seguidas. Tu récord es { $best }.
progress-to-beat = La racha a batir es de { $best }.
progress-wins = { $games ->
        [1] ¡Tu primera victoria!
       *[other] Has ganado { $wins } de tus { $games } partidas.
    }

## Secret words

secret-invitation = { $name }, envíame tu palabra por privado. Este botón es solo para ti y dura { $minutes } minutos.
secret-exposed = No usaré una palabra escrita aquí, porque todos han podido verla. Elige otra, por favor.
secret-needs-person = No puedo escribir por privado a un administrador anónimo ni a un canal. Envía /secret{ $at } con tu cuenta.
secret-ask =
    Envíame la palabra o frase para { $title }. Para dar una pista, añade una segunda línea:

    <i>arco iris
    Sale después de la lluvia</i>
secret-would-replace = Tu palabra { $word } sigue esperando allí. Si envías otra, la sustituirá.
secret-waiting = Estoy esperando tu palabra para { $title }. Envíala como texto, o envía /cancel.
secret-started = ¡Listo! La partida ha empezado en { $title }.
secret-queued =
    { $ahead ->
        [0] ¡Listo! Hay una partida en curso en { $title }; tu palabra será la siguiente.
        [one] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabra antes que la tuya.
       *[other] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabras antes que la tuya.
    }
secret-replaced = Sustituye a { $word } y conserva su puesto.
secret-language = Se juega en { $language }, y el tablero lo indica.
secret-unknown = No está en mi diccionario, así que revisa la ortografía. Se juega igual, pero no te dará puntos.
secret-queue-full = Ya hay { $limit } palabras esperando, que es el límite. Con cada partida sale una.
secret-taken-back = Has retirado { $word }. No se jugará.
secret-superseded = Has sustituido { $word } por una palabra nueva.
secret-over =
    { $outcome ->
        [won] 🎉 En { $title } han adivinado tu palabra { $word }.
        [lost] 💀 Tu palabra { $word } ha vencido a { $title }.
       *[other] La partida con tu palabra { $word } en { $title } ha terminado antes de tiempo.
    }
secret-dropped = Tu palabra { $word } no se jugará. { $why }
secret-unplayed = Nadie jugó tu palabra { $word } a tiempo. No la he mostrado, así que puedes volver a usarla.
secret-withdrawn = { $name }, he cancelado tu solicitud para proponer una palabra.
secret-withdrawn-here = { $name } ha retirado su palabra.
game-goes-on = La partida continúa.
secret-timed-out = He dejado de esperar tu palabra. Vuelve a enviar /secret cuando quieras.
word-taken-already = Ya tengo tu palabra, así que no he hecho nada con eso.
how-to-add-clue = Si es una pista, toca «Añadir pista» y envíala de nuevo.
how-to-withdraw = Para retirar la palabra, toca «{ button-withdraw }».
secret-clue-ask = Envíame la pista para tu palabra.
secret-clue-waiting = Estoy esperando tu pista. Envíala como texto, o envía /cancel.
secret-clue-timed-out = He dejado de esperar tu pista.
clue-added = Tu palabra ya tiene su pista.
try-again = Prueba otra vez, o envía /cancel.
invitation-expired = Ese enlace ha caducado o ya se usó. Pide otro en el grupo.
invitation-not-yours = Ese enlace es para otra persona. Pide el tuyo en el grupo.
question-cancelled = Cancelado.
nothing-to-cancel = No espero ningún texto tuyo, y un botón no hace nada hasta que lo tocas. Para terminar una partida, envía /exit{ $at }.
guess-again = Si era una jugada de tu partida, envíala otra vez.
exit-again = Para rendirte en tu partida, envía /exit otra vez.
exit-which = { $name }, tienes una palabra en espera aquí. ¿Qué quieres hacer?

## Challenges

challenge-ask = Envíame una palabra o frase y crearé un enlace para tus amigos. Para dar una pista, añade una segunda línea.
challenge-waiting = Estoy esperando la palabra para tu reto. Envíala como texto, o envía /cancel.
challenge-link =
    ¿Adivinas mi palabra? { $link }

    <i>Reenvía este mensaje. Cada persona puede jugar una vez, durante una semana, y te contaré cómo le fue.</i>
challenge-report =
    { $outcome ->
        [won] { $name } adivinó tu palabra { $word }.
        [lost] Tu palabra { $word } venció a { $name }.
       *[other] { $name } se rindió con tu palabra { $word }.
    }
challenge-from = { $name } ha jugado tu palabra y te devuelve otra.
challenge-sent = También se la he enviado a { $name }.
challenge-not-sent = Esta no he podido enviársela a { $name }, así que reenvíala tú.
challenge-limit = Tienes { $limit } retos abiertos, que es el límite. Cada uno dura una semana.
challenge-timed-out = He dejado de esperar tu palabra. Vuelve a enviar /secret cuando quieras.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
daily-done = Ya has jugado hoy. La palabra de cada día llega a medianoche ({ $zone }).
daily-one-try = Se juega una sola vez al día entre todos los idiomas, y tu partida de hoy es en { $language }.
daily-nobody = Aquí nadie la ha terminado todavía.
reminder = 🔔 La palabra del día te espera.
reminder-last = Tras una semana sin respuesta, este es mi último aviso. /settings los activa de nuevo.
reminder-zone = Estas horas son de { $zone }. /timezone lo cambia.

## Matches

match-lobby =
    <b>Torneo</b> · de { $fewest } a { $most } jugadores
    { $rounds } rondas, por turnos. Si aciertas, sigues; si fallas o pasan { $seconds } segundos, pasa el turno.
match-round = Ronda { $round } de { $rounds }
match-turn = 👉 Te toca, { $name } ({ $seconds } s)
match-too-slow = A { $name } se le acabó el tiempo
match-dropped = { $name } perdió dos turnos y queda fuera
match-has-left = { $name } ha salido
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } la adivinó. La palabra era { $word }.
        [lost] Nadie la adivinó. La palabra era { $word }.
       *[other] La ronda se interrumpió. La palabra era { $word }.
    }
match-podium = <b>Fin del torneo</b>
match-row-left = { $name } { $points } (salió)
match-row-dropped = { $name } { $points } (fuera por perder turnos)
match-cancelled = El torneo se ha cancelado.
match-needs-group = Un torneo necesita un grupo. Añádeme a uno y envía /match allí.

## Races and duels

run-progress = Palabra { $number } de { $total }
run-paused = { $count ->
        [one] Queda { $count } palabra
       *[other] Quedan { $count } palabras
    }, cuando quieras.
run-figures = { $solved ->
        [one] { $solved } resuelta
       *[other] { $solved } resueltas
    } · { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
run-words = Las palabras: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Todos juegan { $count ->
        [one] la misma palabra
       *[other] las mismas { $count } palabras
    }, en privado, con { $attempts } intentos cada una. Gana quien resuelva más; luego, menos fallos y menos tiempo.
race-until = ⏱ { $length }, hasta: { $time }
race-nobody-yet = Aún no ha entrado nadie.
race-running = Ya hay una carrera en marcha.
race-wait = Has terminado. Te diré tu puesto cuando acabe la carrera.
race-over = 🏁 <b>La carrera ha terminado</b>
race-forfeited = { $name } terminó la carrera antes de que se decidiera, así que se queda sin puesto.
race-unplayed = 🏁 La carrera terminó sin que nadie acabara una palabra.
race-place = La carrera ha terminado. Tu puesto: <b>{ $place }</b> de { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ ¡Te reto a un duelo! { $link }
duel-forward = <i>Reenvía esto. El primero que lo abra será tu rival.</i>
duel-rules = <i>Los dos juegan { $count ->
        [one] la misma palabra
       *[other] las mismas { $count } palabras
    }. Plazo: { $time }. Gana quien resuelva más; luego, menos fallos.</i>
duel-entered = ⚔️ Tu rival es { $name }.
duel-rematch = ⚔️ { $name } quiere la revancha.
duel-wait = Te mostraré los dos resultados cuando { $name } termine.
duel-won = 🏆 ¡Has ganado el duelo contra { $name }!
duel-lost = ⚔️ { $name } ha ganado el duelo.
duel-drawn = 🤝 Tu duelo con { $name } acaba en empate.
duel-tally = Todos sus duelos: tú { $wins }, { $name } { $losses }, empates { $draws }
duel-unfought = ⚔️ Este duelo no tiene resultado que mostrar: una parte no jugó o se ha retirado.

## Inline mode

inline-message = ¡Juguemos al <b>ahorcado</b>! Cualquiera puede adivinar.

## The coach

review-title = <b>Análisis</b> · { $word }
review-unknown = Esa palabra no está en mi diccionario, así que no tengo cifras fiables.
review-legend = <i>En cada jugada: cuántas de mis palabras encajaban, su probabilidad de acertar y la mejor letra en ese momento.</i>
review-skill =
    { $audience ->
        [group] Habilidad: las jugadas del grupo lograron el { $percent } % de la mejor probabilidad posible.
       *[solo] Habilidad: tus jugadas lograron el { $percent } % de la mejor probabilidad posible.
    }
review-luck-good =
    { $audience ->
        [group] El grupo tuvo suerte: acertó { $hits } más de lo esperado.
       *[solo] Tuviste suerte: acertaste { $hits } más de lo esperado.
    }
review-luck-bad =
    { $audience ->
        [group] El grupo tuvo mala suerte: acertó { $hits } menos de lo esperado.
       *[solo] Tuviste mala suerte: acertaste { $hits } menos de lo esperado.
    }
review-luck-even = La suerte influyó poco.
review-luck-unfair = La suerte no influyó: yo iba esquivando.

## Options of /play

options-unknown = No tengo la opción { $option }. Añade cualquiera de estas tras /{ $command }{ $at }:
options-categories = <b>Categoría:</b> { $choices }
options-difficulties = <b>Dificultad:</b> { $choices }
options-languages = <b>Idioma:</b> { $choices }
options-variants = <b>Modo:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Ajustes</b>
    Los cambios se aplican desde la próxima partida.
about-language = El idioma de mis mensajes y, si no eliges otro para ellas, de las palabras.
about-word-language = Solo el idioma de las palabras, para aprender uno. Mis mensajes no cambian.
about-clues = Cuándo aparece la pista. Lo habitual es que cueste un intento, pero en las partidas fáciles y en tus listas se ve desde el principio.
about-attempts = Con cuántos fallos se pierde.
about-difficulty = Lo difíciles que son las palabras. La adaptativa sigue tus resultados y busca tres victorias de cada cuatro.
about-category = De qué tratan las palabras.
about-strict-accents = Si se activa, cada letra con tilde tiene su botón y la letra sin tilde no la descubre.
about-starters = Quién puede empezar una partida.
about-setters = Quién puede proponer una palabra secreta.
about-typed-guesses = Si se desactiva, solo cuentan los botones y /guess{ $at }.
about-cool-down = Cuando ya han jugado dos personas, quien acaba de fallar o de pedir una pista espera 5 segundos.
about-fair-share = Cada persona puede gastar la mitad de los intentos. Después espera mientras haya otros jugando.
about-clean-words = Si está activado, rechazo palabras secretas y pistas con insultos graves u obscenidades, y no muestro esos intentos.
about-time-zone = El día, la semana y el mes de este chat la siguen, y también la palabra del día.
about-autoplay = Publico aquí una partida, sin sonido: cada pocas horas de 9:00 a 21:00, o una vez al día. Para otra hora, envía <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = Un tablero es una palabra para todo el grupo. Una carrera son cinco palabras que cada cual juega en privado.
about-reminder = A esta hora te recuerdo, sin sonido, la palabra del día si no la has jugado. Paro tras una semana sin respuesta.
about-podium = Tras una semana con tres partidas o más, el lunes por la mañana publico sin sonido a sus tres mejores.
about-topics = Dónde se puede empezar una partida. Para elegir un tema, abre /settings{ $at } en él.
about-list = Elige la lista de la que reparte /play{ $at } lista, o envíame una nueva en privado.
about-reset = ¿Borrar todas las puntuaciones de este chat? No se puede deshacer.
list-ask =
    Envíame la lista para { $title }: una palabra o frase por línea y, si quieres, una pista tras un punto y coma.

    <i>volcán; Montaña que entra en erupción
    desierto; Tierra muy seca</i>

    Si es larga, sube un archivo de texto o CSV de hasta 1 MB y 20 000 entradas.
list-or-choose = O elige una de las tuyas:
list-waiting = Estoy esperando la lista de palabras para { $title }. Envíala como texto o archivo y guárdala, o envía /cancel.
list-preview =
    { list-heading } · { $alphabet }
    No guardo nada hasta que toques «{ button-save }».
list-preview-adding = Para añadir a { $name }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-save-first = Toca «{ button-save }» bajo la lista, o envía /cancel.
list-remove-ask =
    { $count ->
        [one] ¿Borrar la lista de este chat, con { $count } palabra? No se podrá recuperar.
       *[other] ¿Borrar la lista de este chat, con { $count } palabras? No se podrá recuperar.
    }
list-empty = No he encontrado ninguna palabra con la que se pueda jugar.
list-not-fetched = No he podido descargar ese archivo.
list-unchanged = No ha cambiado nada. Envía otra lista, o /cancel.
list-more-notes = … y { $count } más.
list-timed-out = He dejado de esperar tu lista y no he guardado nada. Envíala de nuevo cuando quieras.
list-withdrawn = { $name }, he cancelado tu solicitud para enviar una lista de palabras.
list-choose-columns = ¿Cuál es la palabra y cuál su pista?
list-choose-alphabet = ¿Con qué alfabeto se juega?
list-saved = Guardada: { list-heading }
list-link =
    Quien tenga este enlace puede jugarla entera, y /report te muestra cómo le fue:
    { $link }
list-link-closed = Su enlace está cerrado.
list-how = /lists tiene todas tus listas. Para usar esta en un grupo, elige «{ setting-list }» en los /settings del grupo.
list-in-group = Ya es la lista actual de { $title }. /lists tiene todas tus listas.
list-attached = 📚 { $name } es ahora la lista de este chat: /play{ $at } lista. Su dueño ve quién falla cada palabra.
list-detach-ask = ¿Quito { $name } ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }) de este chat? Su dueño la conserva.
list-delete-ask =
    { list-heading }
    ¿La borro, con su enlace y sus resultados, aquí y en todos los grupos? No se puede deshacer.
list-which = ¿Qué lista? Pon su nombre tras la palabra «lista»:
list-ended = 📚 Esa era la última palabra de la lista. La próxima partida la empieza de nuevo.
list-owner-sees = El dueño de la lista ve tu nombre y tus resultados. /forgetme los borra.
list-full = { $name }, { $list } ya ha registrado a { $limit } personas, que es su límite. Puedes jugarla, pero quien la creó no verá tus resultados.
list-name-ask = Envíame el nuevo nombre de { $title }.
list-name-waiting = Estoy esperando el nuevo nombre de { $title }. Envíalo como texto, o envía /cancel.
list-name-timed-out = He dejado de esperar el nuevo nombre de la lista.
lists-title = <b>Tus listas</b>
lists-none = Aún no tienes ninguna lista.
lists-how = Para crear una, envíame una hoja de cálculo o un archivo de texto, o pega tres líneas o más: una palabra en cada una, con pista si quieres.

## Learning

alone-summary = Has resuelto <b>{ $solved }</b> de { $total }.
alone-missed = Has fallado:
practice-changed = Algunas de estas palabras se han ido con su lista. Envía /practice para seguir con las demás.
practice-empty = No hay nada que repasar. Aquí vuelven las palabras que pierdes o para las que pides pista.
practice-next = Ahora no toca ninguna. Tu próxima palabra llega { $when }.
report-which = ¿Qué lista?
report-title = 📊 Informe de { $name }
report-empty = Aún no la ha jugado nadie.
report-word = { $word } · fallos: { $failed } de { $tries }
report-finished = Han terminado ({ $count }): { $names }
report-begun = Todavía no ({ $count }): { $names }
report-cut = Un informe admite como máximo { $limit } resultados, así que faltan algunos jugadores.
report-full = Esta lista ya ha registrado a { $limit } personas, que es su límite. Quienes lleguen ahora quedan fuera, y se les avisa. Para incluir a más gente, guárdala otra vez como lista nueva.

## Time zones and auto-play

time-zone-is = Zona horaria: <b>{ $zone }</b>, donde ahora son las { $time }.
time-zone-how = Indica una ciudad grande o un desfase: <code>/timezone{ $at } Madrid</code>, <code>/timezone{ $at } UTC-5</code>. Con una ciudad se sigue también el horario de verano.
time-zone-unknown = No conozco ninguna zona horaria llamada { $name }, así que no he cambiado nada.
time-zone-several = Ese nombre corresponde a varias zonas horarias. ¿Cuál es la tuya?
time-zone-near = ¿Querías decir esto?
autoplay-off = El juego automático está desactivado.
autoplay-every =
    { $hours ->
        [one] Juego automático: una partida cada hora, de 9:00 a 21:00 ({ $zone }).
       *[other] Juego automático: una partida cada { $hours } horas, de 9:00 a 21:00 ({ $zone }).
    }
autoplay-daily = Juego automático: una partida cada día a las { $time } ({ $zone }).
autoplay-next = La próxima es a las { $time }.
autoplay-options = Sus palabras: { $options }
autoplay-now-posts-race = Cada una es una carrera, abierta hasta la siguiente.
autoplay-elsewhere = Está puesto en otro tema. Vuelve a elegir para traerlo aquí.
autoplay-is-paused = Está en pausa hasta que alguien juegue.
autoplay-no-topic = Su tema ya no admite partidas, así que no publico nada.
time-zone-is-utc = Para usar tu hora local, envía /timezone{ $at }.
autoplay-has-paused = Nadie jugó mis tres últimas partidas, así que el juego automático queda en pausa. Vuelve cuando alguien juegue.
autoplay-has-no-words = Las palabras del juego automático ya no están, así que queda desactivado. Un administrador puede volver a activarlo con /autoplay{ $at }.
autoplay-usage =
    Puedo publicar una partida cada 1, 3 o 6 horas, o una vez al día:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

bench-choose = ¿Quién va al banquillo { $term ->
        [hour] una hora
        [day] un día
       *[open] sin límite
    }? No podrá adivinar, empezar ni proponer nada aquí.
bench-done =
    { $term ->
        [hour] { $name } está en el banquillo durante una hora.
        [day] { $name } está en el banquillo durante un día.
       *[open] { $name } está en el banquillo hasta que un administrador envíe /unbench{ $at }.
    }
bench-reminder = { $name }, aquí estás en el banquillo, así que eso no cuenta.
unbench-choose = ¿Quién puede volver a jugar?
unbench-done = { $name } puede volver a jugar.
unbench-needless = { $name } no está en el banquillo.
scores-choose = ¿De quién borro los puntos? Antes pediré confirmación.
scores-remove-ask = ¿Borro todos los puntos, victorias y títulos de { $name } en este chat? No se puede deshacer.
scores-removed = He borrado los puntos de { $name } en este chat.
scores-none = { $name } no tiene puntos en este chat.

## Erasing a player's data

forget-ask = { $name }, ¿borro tu nombre, tus puntos en todos los chats, tus partidas, tus listas y las palabras que has propuesto? No se puede deshacer.
forget-done = Hecho. He borrado tus datos.
forget-under-way = Estoy borrando tus datos. Te avisaré cuando termine.
forget-wait = Todavía estoy borrando tus datos. Inténtalo de nuevo en unos segundos.
ask-again = Mi respuesta nombraba a alguien que después ha borrado sus datos. Pídemelo otra vez.
forget-failed = Lo siento, algo salió mal y no he borrado todos tus datos. Envía /forgetme otra vez, por favor.
forget-cancelled = No se ha borrado nada.

## Results

results-title-own = <b>Tus resultados</b>
results-title-chat = <b>Clasificación</b>
results-title-global = <b>Clasificación global</b>
global-rules = <i>Solo aparece quien se apunta, y solo cuentan las palabras incluidas, con 6 intentos.</i>
card-caption = Estadísticas de { $name } en este chat
results-empty-chat = Nadie ha puntuado todavía. /play{ $at } empieza una partida.
results-empty-last-week = Nadie puntuó la semana pasada.
champions-none = Aún no hay campeón. Quien tenga más puntos al acabar la semana lleva la 👑.
champion-row = Semana del { $monday }: { $name } · { $points }
podium-title = <b>El podio de la semana pasada</b>
podium-new-week = Empieza una nueva semana, y la corona está en juego.
results-empty-global = Entre quienes se han apuntado, nadie tiene una partida que cuente en este periodo.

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
toast-clue-hint = 💡 Aquí está la pista
toast-letter-hint = 💡 La palabra lleva { $guess }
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
results-points = Puntos: { $points }
rating = Nivel: { $rating }
rating-provisional = Nivel: { $rating }, provisional
column-points = Pts
column-wins = V
column-losses = D
column-player = Nombre
column-you = Tú
column-guess = Jug.
column-words = Quedan
column-chance = Prob.
column-best = Mejor
report-columns = Nombre, Palabra, Intentos, Fallos, Pistas

## Modes and results

challenge-share = ¿Adivinas mi palabra?
challenge-expired = Ese reto ha caducado.
challenge-own = Esa palabra es tuya. Envía el enlace a otra persona.
challenge-tried = Ya has jugado esa palabra.
daily-title = Ahorcado del día { $day }
match-not-started = El torneo aún no ha empezado.
match-join-first = Primero toca «Entrar».
match-wait-your-turn = No es tu turno.
match-joined = Estás dentro.
match-left = Has salido.
match-full = El torneo está completo: { $limit } jugadores como máximo.
match-too-few = Un torneo necesita al menos { $limit } jugadores.
match-exit-after-leaving = Has salido de este torneo, así que no puedes terminarlo.
run-over = Eso ya terminó, así que el enlace y sus botones ya no sirven.
run-done = Ya has tenido tu intento con esas palabras.
race-full = Esa carrera está llena: { $limit } jugadores como máximo.
race-length = Una carrera dura de un minuto a un día: /race{ $at } 30m, /race{ $at } 1h o /race{ $at } 1d.
race-none = Aquí no hay ninguna carrera en marcha.
race-not-yours = Solo quien empezó esta carrera, o un administrador, puede terminarla.
race-end-by-button = No puedo saber si un administrador anónimo está en la carrera. Usa este botón.
race-needs-group = Una carrera necesita un grupo. Para jugar contra un amigo, envía /duel.
duel-needs-private = Un duelo se empieza en mi chat privado. Aquí, /race{ $at } es para todos.
duel-share = ¿Cinco palabras de ahorcado, tú contra mí?
duel-taken = Otra persona ya aceptó ese duelo. /duel empieza uno tuyo.
duel-limit = Tienes { $limit } duelos abiertos, que es el límite. Cada uno dura tres días.
duel-rival-gone = Ese rival ya no juega. /duel crea un enlace para otro.
reminder-on = Te avisaré a las { $time } ({ $zone }).
reminder-off = El aviso está desactivado.
inline-title = El ahorcado
inline-description = Juega en este chat, con botones
review-nothing = No hay ninguna partida terminada con jugadas que analizar.
review-not-now = El análisis espera a que termine la partida.
no-hints-here = En este modo no hay pistas.
period-day = Hoy
period-week = Semana
period-month = Mes
period-all = Siempre
period-last-week = Semana pasada
period-champions = Campeones
global-joined = Tu nombre ya aparece en la clasificación global.
global-joined-unscored = Te has apuntado. Tu nombre aparecerá cuando termines una partida que cuente.
global-left = Tu nombre está oculto en la clasificación global.
card-empty = Primero termina una partida aquí.
card-games = Partidas
card-rate = Ganadas
card-points = Puntos
card-rating = Nivel
card-provisional = Nivel (provisional)
card-streak = Racha
card-best = Mejor racha
card-misses = Partidas por número de fallos
card-lost = Perdidas

## Refusals

refused-game-over = Esa partida ya terminó.
refused-repeated-letter = La { $letter } ya se probó.
refused-repeated-word = Esa palabra ya se probó.
refused-not-in-alphabet =
    { $kind ->
        [accent] Un acento suelto no es una letra. Escríbelo junto con su letra.
        [invisible] Eso lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.
       *[visible] «{ $character }» no está en el alfabeto de esta partida ({ $language }).
    }
refused-wrong-keyboard = Esa «{ $character }» es de otro alfabeto. Cambia la distribución del teclado a { $language }, o usa los botones.
refused-ligature = { $character } se juega como dos letras: { $letters }.
refused-wrong-length = Prueba una sola letra, o la palabra entera de { $letters } letras.
refused-hint-on-last-attempt = No hay pistas en el último intento.
refused-hint-for-last-letter = No hay pistas para la última letra.
refused-secret-too-short = Una palabra necesita al menos { $limit } letras.
refused-secret-too-long = Tiene { $length } caracteres y el límite es { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] Eso lleva un acento que no encaja con la letra anterior.
        [invisible] Eso lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.
       *[visible] No se puede jugar con «{ $character }». Usa solo letras, espacios, guiones y apóstrofos.
    }
refused-secret-unknown-letter = La letra «{ $character }» aún no está en ninguno de mis alfabetos.
refused-secret-unknown-script = «{ $character }» es de una escritura con la que aún no sé jugar ({ $script }).
refused-secret-mixed-alphabets = «{ $character }» y las demás letras no son del mismo alfabeto.
refused-clue-too-long = La pista tiene { $length } caracteres y el límite es { $limit }.
refused-clue-gives-word-away = La pista contiene la palabra.
refused-list-not-text = Eso no es un archivo de texto ni una hoja de cálculo que pueda leer. Guárdalo como .xlsx, CSV o texto.
refused-list-unknown-format = Eso es una página web, XML o datos que no sé leer como lista. Guárdalo como .xlsx, CSV o texto.
refused-list-unpacks-too-big = Esa hoja ocupa más de { $megabytes } MB descomprimida o abarca más de un millón de celdas. Copia las palabras a una nueva.
refused-list-unknown-encoding = No reconozco la codificación de ese archivo. Guárdalo como UTF-8.
refused-list-too-big = Ese archivo supera el límite de { $megabytes } MB.
refused-list-too-long = Esa lista supera el límite de { $limit } entradas.
refused-line-is-heading = Parece un encabezado.
refused-line-in-other-alphabet = No cabe en el alfabeto de la lista y se juega con otro ({ $language }).
refused-line-is-duplicate = Repite la línea { $line }.
line-skipped = Línea { $line } omitida: { $why }
line-taken = Línea { $line } aceptada: { $why }
line-without-clue = Línea { $line } guardada sin su pista: { $why }
assumed-encoding = He supuesto que el archivo está en { $name }. Si las tildes se ven mal, guárdalo como UTF-8.
assumed-every-cell = He supuesto que cada celda es una palabra y que ninguna es una pista.
assumed-spaces = He supuesto que los espacios separan las palabras.
assumed-hyphen = He supuesto que el guion de cada línea separa la palabra de su pista.
assumed-columns = He supuesto que la columna { $word } tiene las palabras y la { $clue }, sus pistas.
assumed-first-sheet = Solo he leído la primera hoja ({ $name }).
cooling-down = Deja jugar a los demás: espera { $seconds } s.
share-spent = Ya has gastado tu parte de los intentos: descansa en esta palabra mientras juegan los demás.
on-the-bench = Un admin te ha mandado al banquillo, así que por ahora no puedes jugar en el grupo.
thrown-out = Ya no estás en ese grupo.
not-clean =
    { $part ->
        [clue] Ese grupo no admite palabrotas, y la pista contiene una.
       *[word] Ese grupo no admite palabrotas, y eso contiene una.
    }
groups-only = Ese comando es para los administradores de un grupo. Envíalo allí.
private-only = Ese comando es para mi chat privado. Envíamelo allí.
bench-needs-person = Eso viene de un bot, un canal o un administrador anónimo. Envía /bench{ $at } sin más para ver la lista de jugadores.
bench-usage = Tras /bench{ $at } acepto 1h, 1d o forever. Sin nada, es un día.
bench-not-admins = No se puede mandar al banquillo a un administrador.
bench-no-players = Aquí aún no ha jugado nadie. Para mandar a alguien al banquillo, responde a su mensaje con /bench{ $at }.
bench-is-empty = No hay nadie en el banquillo.
admins-only = Aquí solo los administradores pueden hacer eso.
admins-only-there = Solo los administradores de ese grupo pueden hacer eso.
could-not-check = No he podido comprobar quién es admin. Inténtalo en un momento; ayudaría hacerme admin del grupo.
could-not-check-member = No he podido comprobar que estás en ese grupo. Inténtalo en un momento; ayudaría hacerme admin del grupo.
members-only = Eso es solo para miembros del grupo. Si eres admin allí de forma anónima, hazme admin para que pueda verte.
admin-unseen = No te veo entre los admins. Si eres admin anónimo, hazme admin para que pueda comprobarlo.
secrets-are-off = Las palabras secretas están desactivadas en ese grupo.
cannot-post-there = Ahora mismo no puedo escribir en ese grupo.
secret-gone = Esa palabra ya no está en espera ni en juego.
no-word-of-yours = No tienes esa palabra en espera aquí.
secret-already-playing = Esa palabra ya está en juego. /exit en el grupo termina su partida.
not-in-this-topic = No juego en este tema.
guess-usage = Escribe tu letra o la palabra entera después del comando: /guess{ $at } e
use-the-buttons = Los administradores anónimos y los canales pueden jugar con los botones.
setter-cannot-guess = Tú propusiste esta palabra, así que no puedes adivinar.
no-game = No hay ninguna partida en curso. /play{ $at } empieza una.
no-game-but-aside = No hay partida en marcha, pero hay una apartada: su botón, más arriba, la recupera. O envía /play.
no-game-but-race = Solo hay una carrera, y se juega en privado. Se entra desde su tarjeta, y /race{ $at } stop la termina.
game-is-aside = Esa partida está apartada. Recupérala primero.
already-playing = Ya hay una partida en curso.
exit-not-yours = Solo quien empezó la partida, o un administrador, puede terminarla. Tras { $minutes } minutos sin jugadas, cualquiera.
exit-not-mine = Solo un admin puede terminar una partida que empecé yo, hasta que alguien la juegue y pase { $minutes } minutos parada.
exit-too-soon = Esa partida ya terminó y ha empezado otra. Para terminar también esta, espera unos segundos.
question-first = Primero responde a mi pregunta, o envía /cancel.
question-gone = Esa pregunta está cerrada, así que no he hecho nada con eso.
board-not-out = Eso llegó antes que el nuevo tablero, así que no ha contado.
meant-for-last-game = Esa partida ya terminó. Si era para la nueva, envíalo otra vez.
cannot-take-that = Acepto letras, palabras, listas de palabras y los comandos de /help.
option-not-here = Este modo no admite la opción «{ $option }».
button-expired = Ese botón ya no funciona.
forget-needs-person = Envía /forgetme{ $at } con tu cuenta.
question-not-yours = Esa pregunta es para otra persona.
toast-fault = Algo salió mal. Inténtalo de nuevo.
message-fault = Lo siento, algo ha fallado por mi parte y eso no ha tenido efecto. Inténtalo de nuevo. Si sigue pasando, /exit{ $at } quita lo que se haya atascado aquí.
damaged-game = Una partida de este chat se ha dañado por un fallo mío y he tenido que descartarla. ¡Lo siento! Empieza otra con /play{ $at }.
damaged-run = Una carrera u otra serie de palabras se ha dañado por un fallo mío, así que se cancela. ¡Lo siento!
damaged-runner = Tu progreso en una carrera u otra serie de palabras se ha dañado por un fallo mío, así que no puedes seguir en ella. ¡Lo siento! Lo que habías resuelto sigue contando.
damaged-settings = Algunos ajustes de este chat se han dañado por un fallo mío y han vuelto a sus valores predeterminados. ¡Lo siento! Revísalos en /settings{ $at }.
damaged-question = He perdido el hilo de lo que te preguntaba. ¡Lo siento! Empieza de nuevo, por favor.
word-reported = Gracias. He avisado de esta palabra y su pista a quien gestiona este bot.
word-reported-already = Ya has avisado de esta palabra.
banned =
    { $who ->
        [chat] Quien gestiona este bot ha vetado este chat. Solo responderé a /forgetme{ $at }.
       *[player] Quien gestiona este bot te ha vetado. Solo responderé a /forgetme{ $at }.
    }
lists-busy = Todavía estoy leyendo otra lista, así que no he tomado esta. Envíala de nuevo en un minuto.
lists-in-a-group = Las listas se crean en mi chat privado. Un administrador elige la de este chat en «{ setting-list }», en /settings{ $at }.
list-none-here = Aquí no hay tal lista. Envíame una en privado o elige «{ setting-list }» en /settings{ $at }.
list-limit = Tienes { $limit } listas, que es el límite. Borra una en /lists y luego guarda esta.
list-paste-too-long = Ese texto supera el límite de { $limit } caracteres. Envíalo como archivo.
list-superseded = Una lista más nueva ha sustituido a esa. Usa sus botones.
list-gone = Esa lista ya no existe.
list-closed = El dueño de esa lista ha cerrado su enlace.
list-deleted = La lista se ha borrado.
slow-down = Eso ha sido demasiado rápido y no ha contado. Espera unos segundos.

## Names

category-animals = Animales
category-body = Cuerpo
category-clothing = Ropa
category-countries = Países
category-food = Comida
category-home = Hogar
category-jobs = Oficios
category-music = Música
category-nature = Naturaleza
category-phrases = Frases
category-programming = Programación
category-school = Escuela
category-sports = Deportes
category-transport = Transporte
category-list = Lista
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
difficulty-adaptive = Adaptativa
variant-evil = Malvado
setting-language = Idioma
setting-word-language = Palabras en
setting-clues = Pistas
setting-attempts = Intentos
setting-difficulty = Dificultad
setting-category = Categoría
setting-strict-accents = Tildes estrictas
setting-starters = Quién empieza
setting-setters = Quién propone
setting-typed-guesses = Letras escritas
setting-cool-down = Espera tras fallar
setting-fair-share = Reparto justo
setting-clean-words = Sin palabrotas
setting-time-zone = Zona horaria
setting-autoplay = Juego automático
setting-autoplay-posts = Publica
setting-reminder = Aviso diario
setting-podium = Podio semanal
setting-topics = Temas
setting-list = Lista propia
setting-reset = Reiniciar la clasificación
section-words = Palabras
section-rules = Reglas
section-conduct = Permisos
section-time = Horario
choice-any = Cualquiera
choice-same = El mismo
choice-on = Sí
choice-off = No
choice-everyone = Todos
choice-admins = Administradores
choice-nobody = Nadie
choice-none = Ninguna
choice-all-topics = Todos
choice-add-topic = Añadir este tema
choice-only-topic = Solo este tema
choice-remove-topic = Quitar este tema
choice-send-list = Enviar una lista
choice-own-list = Una de mis listas…
choice-remove-list = Borrar la lista
choice-reset = Sí, borrar las puntuaciones
choice-with-autoplay = Con juego automático
clues-usual = Lo habitual
clues-shown = A la vista
clues-hint = Por un intento
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Cada { $hours } h
autoplay-posts-board = Tableros
autoplay-posts-race = Carreras
settings-saved = Guardado
done = Hecho
label-and-value = { $label }: { $value }
see-below = Mira mi mensaje más abajo.
scores-erased = Las puntuaciones se han borrado.
scores-being-erased = Se están borrando los resultados. Tardará unos segundos.

## Buttons and the command menu

button-play = ▶ Jugar
button-again = ▶ Jugar otra vez
button-hint = 💡 Pista
button-review = 🎓 Análisis
button-resume = Seguir con ella
button-continue = ▶ Continuar
button-retry = ▶ Repetir esas
button-race = 🏁 Entrar en la carrera
button-race-end = Terminarla ya
button-rematch = ⚔️ Revancha
button-send-back = Devolver el reto
button-reminder = 🔔 Avísame
button-reminder-stop = No avisarme más
button-switch = Rendirse y empezar la nueva
button-share = Compartir
button-daily = Jugar la palabra de hoy
button-join = Entrar
button-leave = Salir
button-start = ▶ Empezar
button-global = 🌍 Global
button-chat = Este chat
button-global-join = Apuntarme
button-global-leave = Ocultarme
button-card = 📊 Mis estadísticas
button-forget = Borrar mis datos
button-keep = Conservarlos
button-back = ‹ Volver
button-all-commands = Todos los comandos
button-add-clue = Añadir pista
button-withdraw = Retirar
button-withdraw-word = Retirar mi palabra
button-end-game = Terminar la partida actual
button-save = Guardar
button-list-replace = Sustituir «{ $name }»
button-list-swap = ⇄ Invertir
button-list-columns = Columnas…
button-list-alphabet = Alfabeto…
button-list-notes = Líneas omitidas
button-list-every-cell = Cada celda es una palabra
button-list-no-clues = { $word } (sin pistas)
button-list-report = Informe
button-list-add = Añadir palabras
button-list-rename = Renombrar
button-list-download = Descargar
button-list-close = Cerrar el enlace
button-list-open = Abrir el enlace
button-list-delete = Borrar
button-cancel = Cancelar
button-bench-hour = Una hora
button-bench-day = Un día
button-bench-open = Sin límite
button-unbench = Readmitir
button-remove-scores = Borrar puntos…
button-remove-their-scores = Sí, borrarlos
button-secret = 🔒 { $name }: elegir la palabra
command-play = Empezar una partida o ver el tablero
command-secret = Proponer una palabra a otros
command-guess = Probar una letra o la palabra entera
command-hint = Gastar un intento en una pista o una letra
command-settings = Idioma, dificultad y más
command-autoplay = Partidas que empiezan solas
command-timezone = Elegir la zona horaria del chat
command-bench = Mandar a alguien al banquillo
command-unbench = Dejar que alguien vuelva a jugar
command-daily = La palabra del día, igual para todos
command-match = Tres rondas, por turnos
command-race = Las mismas cinco palabras para todos, en privado
command-duel = Cinco palabras contra un amigo
command-review = Ver qué tal se jugó la última partida
command-practice = Repasar las palabras que fallaste
command-lists = Tus listas de palabras
command-report = Cómo les fue a otros con tus listas
command-results = Ver los resultados
command-exit = Terminar la partida
command-forgetme = Borrar mis datos
command-help = Cómo se juega

## Terminal

terminal-play = jugar
terminal-results = resultados
terminal-exit = salir
terminal-hint = pista
terminal-menu = Escribe "jugar" para empezar, "resultados" para ver el marcador o "salir" para terminar:
terminal-unknown = Esa no es ninguna de las opciones.
terminal-guess = Tu jugada (o "pista"):
terminal-secret = Palabra secreta (no se mostrará):
