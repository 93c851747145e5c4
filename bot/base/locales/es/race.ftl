# en 423aef38
mode-race = Carrera
# en 07b2be4e
mode-duel = Duelo
# en 52138b49
aside-timed = Su reloj sigue corriendo.
# en 1bc4fa89
run-progress = Palabra { $number } de { $total }
# en 80af3492
run-paused = { $count ->
        [one] Queda { $count } palabra
       *[other] Quedan { $count } palabras
    }, cuando quieras.
# en 8f72879d
run-figures = { $solved ->
        [one] { $solved } resuelta
       *[other] { $solved } resueltas
    } · { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
# en 41a78850
run-words = Las palabras: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Todos juegan { $count ->
        [one] la misma palabra
       *[other] las mismas { $count } palabras
    }, en privado, con { $attempts } intentos cada una. Gana quien resuelva más; luego, menos fallos y menos tiempo.
# en a00d3f5e
race-until = ⏱ { $length }, hasta: { $time }
# en e16128c3
race-nobody-yet = Aún no ha entrado nadie.
# en 160ed49a
race-running = Ya hay una carrera en marcha.
# en fefad14a
race-wait = Has terminado. Te diré tu puesto cuando acabe la carrera.
# en b0725072
race-over = 🏁 <b>La carrera ha terminado</b>
# en 42c305fc
race-forfeited = { $name } terminó la carrera antes de que se decidiera, así que se queda sin puesto.
# en f8ba5d04
race-unplayed = 🏁 La carrera terminó sin que nadie acabara una palabra.
# en 5e7ebe3e
race-place = La carrera ha terminado. Tu puesto: <b>{ $place }</b> de { $of }
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ ¡Te reto a un duelo! { $link }
# en 19bfd9d8
duel-forward = <i>Reenvía esto. El primero que lo abra será tu rival.</i>
# en 74625f28
duel-rules = <i>Los dos juegan { $count ->
        [one] la misma palabra
       *[other] las mismas { $count } palabras
    }. Plazo: { $time }. Gana quien resuelva más; luego, menos fallos.</i>
# en e8375f34
duel-entered = ⚔️ Tu rival es { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } quiere la revancha.
# en 3a1e3bde
duel-wait = Te mostraré los dos resultados cuando { $name } termine.
# en c95607fc
duel-won = 🏆 ¡Has ganado el duelo contra { $name }!
# en 4bf1c795
duel-lost = ⚔️ { $name } ha ganado el duelo.
# en b5b12510
duel-drawn = 🤝 Tu duelo con { $name } acaba en empate.
# en 1583e258
duel-tally = Todos sus duelos: tú { $wins }, { $name } { $losses }, empates { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Este duelo no tiene resultado que mostrar: una parte no jugó o se ha retirado.
# en 16e82e7a
autoplay-now-posts-race = Cada una es una carrera, abierta hasta la siguiente.
# en c2a6191d
rating = Nivel: { $rating }
# en f0e1a96f
rating-provisional = Nivel: { $rating }, provisional
# en 515874bb
column-you = Tú
# en fbd57563
run-over = Eso ya terminó, así que el enlace y sus botones ya no sirven.
# en f266d351
run-done = Ya has tenido tu intento con esas palabras.
# en c1616c50
race-full = Esa carrera está llena: { $limit } jugadores como máximo.
# en ea6ae46c
race-length = Una carrera dura de un minuto a un día: /race{ $at } 30m, /race{ $at } 1h o /race{ $at } 1d.
# en 9e570a85
race-none = Aquí no hay ninguna carrera en marcha.
# en 9091a1a1
race-not-yours = Solo quien empezó esta carrera, o un administrador, puede terminarla.
# en f8ae1d53
race-end-by-button = No puedo saber si un administrador anónimo está en la carrera. Usa este botón.
# en 485668ca
race-needs-group = Una carrera necesita un grupo. Para jugar contra un amigo, envía /duel.
# en 9f8f105c
duel-needs-private = Un duelo se empieza en mi chat privado. Aquí, /race{ $at } es para todos.
# en 4fd4ae52
duel-share = ¿Cinco palabras de ahorcado, tú contra mí?
# en 9a79cfda
duel-taken = Otra persona ya aceptó ese duelo. /duel empieza uno tuyo.
# en f2ce3d75
duel-limit = Tienes { $limit } duelos abiertos, que es el límite. Cada uno dura tres días.
# en c9da6e12
duel-rival-gone = Ese rival ya no juega. /duel crea un enlace para otro.
# en 80cda009
button-race = 🏁 Entrar en la carrera
# en 727a2c0d
button-race-end = Terminarla ya
# en 3db3fb9a
button-rematch = ⚔️ Revancha
