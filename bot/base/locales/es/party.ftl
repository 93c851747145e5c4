# en d1b60e7f
mode-party = 🎉 Fiesta
# en f73190c6
party-rules = <i>Puede jugar cualquiera. Tus fallos son solo tuyos: al llegar a { $misses }, esperas a la siguiente palabra. Una letra suma 1 y un fallo resta 1, pero la palabra entera suma { $points }, y 1 más por cada hueco.</i>
# en ae560183
party-waits = ⏱ El reloj arranca con la primera jugada.
# en a5b3d4d1
party-time = ⏱ Quedan menos de { $seconds } s
# en 0cfae14e
party-last-word = La palabra anterior era { $word }.
# en 53de804e
party-last-solved = { $name } acertó la palabra anterior: { $word }.
# en 8915136e
party-solved = 🎉 ¡{ $name } ha acertado! La palabra era { $word }.
# en 113a77c3
party-time-up = ⌛ Se acabó el tiempo. La palabra era { $word }.
# en 0aa65dd3
party-over = 🏆 <b>¡Y hasta aquí la fiesta!</b>
# en 54ca4630
party-fizzled = <b>Nadie está jugando, así que se acabó la fiesta.</b>
# en 6466beb9
party-stopped = <b>La fiesta terminó antes de tiempo. Quien la cortó queda fuera de la clasificación.</b>
# en 1d6c581c
party-too-late = Esa palabra ya pasó. Era { $word }.
# en 7c982a35
party-needs-group = Una fiesta necesita un grupo. Añádeme a uno y envía /party allí.
# en f760eccc
party-not-yours = Solo quien empezó la fiesta, o un administrador, puede terminarla.
# en 2ed0cf69
party-sitting-out = Ya has gastado tus fallos, así que descansas en esta palabra. Vuelves en la siguiente.
# en dde0dd56
party-ruled-out = Las letras que ya han salido descartan esa palabra, así que no te cuesta nada.
# en 76c7c384
call = 🎉 Hay fiesta en { $title }. ¡Ven a jugar!
# en 9bbbf881
call-last = Hace tiempo que no vienes, así que esta es mi última invitación. Para recibir más, toca «Invítame» después de una fiesta.
# en ed2ab074
call-stopped = Ya no te invitaré a las fiestas de ese grupo.
# en 5f3d6946
call-limit = Puedo invitar hasta a { $members } personas por grupo, y a ti, a un máximo de { $groups } grupos.
# en 86a3111d
calls-on = 🔔 Te invitaré por aquí cuando empiece una fiesta, como mucho una vez cada tres horas. Paro tras { $limit } invitaciones a las que no vengas. Toca un grupo para parar ya.
# en bdfb3cbd
calls-none = No te estoy invitando a ninguna fiesta. Para activarlo, toca «Invítame» después de una fiesta en tu grupo.
# en 235ab23b
autoplay-now-posts-party = Cada vez es una fiesta de diez palabras, que espera a la primera jugada.
# en 7349cf94
button-party-again = 🎉 Otra fiesta
# en ad127920
button-call-me = 🔔 Invítame a las fiestas
# en d39e45c5
button-call-stop = No invitarme más
# en 025607a7
button-go-there = Ir a la fiesta
