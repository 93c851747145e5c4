# en ba560b7f
game-goes-on = La partida continúa.
# en 1beb7e33
nothing-to-cancel = No espero ningún texto tuyo, y un botón no hace nada hasta que lo tocas. Para terminar una partida, envía /exit{ $at }.
# en e7ff5214
exit-which = { $name }, tienes una palabra en espera aquí. ¿Qué quieres hacer?
# en 4ea7d170
options-unknown = No tengo la opción { $option }. Añade cualquiera de estas tras /{ $command }{ $at }:
# en 25c3f72b
options-no-level = Ese tema no tiene palabras de nivel { $level }. Prueba con otro nivel, o no pongas ninguno.
# en f59a6f2c
options-categories = <b>Categoría:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Dificultad:</b> { $choices }
# en 669c5802
options-languages = <b>Idioma:</b> { $choices }
# en d044d370
options-variants = <b>Modo:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name }, aquí estás en el banquillo, así que eso no cuenta.
# en c639078e
forget-wait = Todavía estoy borrando tus datos. Inténtalo de nuevo en unos segundos.
# en dd94c546
ask-again = Mi respuesta nombraba a alguien que después ha borrado sus datos. Pídemelo otra vez.
# en 6966a57e
no-hints-here = En este modo no hay pistas.
# en e4235bb5
cooling-down = Deja jugar a los demás: espera { $seconds } s.
# en 5acaa59c
share-spent = Ya has gastado tu parte de los intentos: descansa en esta palabra mientras juegan los demás.
# en 1d21cd1d
on-the-bench = Un admin te ha mandado al banquillo, así que por ahora no puedes jugar en el grupo.
# en 9ee1d1d9
thrown-out = Ya no estás en ese grupo.
# en 208efbcc
admins-only = Aquí solo los administradores pueden hacer eso.
# en cea63b72
admins-only-there = Solo los administradores de ese grupo pueden hacer eso.
# en 95536a15
could-not-check = No he podido comprobar quién es admin. Inténtalo en un momento; ayudaría hacerme admin del grupo.
# en 045838a8
could-not-check-member = No he podido comprobar que estás en ese grupo. Inténtalo en un momento; ayudaría hacerme admin del grupo.
# en 3677231c
members-only = Eso es solo para miembros del grupo. Si eres admin allí de forma anónima, hazme admin para que pueda verte.
# en 0ec7effa
admin-unseen = No te veo entre los admins. Si eres admin anónimo, hazme admin para que pueda comprobarlo.
# en 41d7e195
cannot-post-there = Ahora mismo no puedo escribir en ese grupo.
# en 5856ab2a
not-in-this-topic = No juego en este tema.
# en 9c02952f
guess-usage = Escribe tu letra o la palabra entera después del comando: /guess{ $at } e
# en e9132314
use-the-buttons = Los administradores anónimos y los canales pueden jugar con los botones.
# en aa8367b3
no-game = No hay ninguna partida en curso. /play{ $at } empieza una.
# en 1ae287a7
no-game-but-aside = No hay partida en marcha, pero hay una apartada: su botón, más arriba, la recupera. O envía /play.
# en d4a04cec
no-game-but-race = Solo hay una carrera, y se juega en privado. Se entra desde su tarjeta, y /race{ $at } stop la termina.
# en a32ba971
game-is-aside = Esa partida está apartada. Recupérala primero.
# en aca7e89b
already-playing = Ya hay una partida en curso.
# en 3a7e6ea9
exit-not-yours = Solo quien empezó la partida, o un administrador, puede terminarla. Tras { $minutes } minutos sin jugadas, cualquiera.
# en cf4d34e3
exit-too-soon = Esa partida ya terminó y ha empezado otra. Para terminar también esta, espera unos segundos.
# en 606e0b64
question-first = Primero responde a mi pregunta, o envía /cancel.
# en 4588e69f
question-gone = Esa pregunta está cerrada, así que no he hecho nada con eso.
# en 53b592f3
meant-for-last-game = Esa partida ya terminó. Si era para la nueva, envíalo otra vez.
# en d615d63c
option-not-here = Este modo no admite la opción «{ $option }».
# en a57560fd
button-expired = Ese botón ya no funciona.
# en 55181f51
question-not-yours = Esa pregunta es para otra persona.
# en 5f2b078c
word-reported = Gracias. He avisado de esta palabra y su pista a quien gestiona este bot.
# en 51e1c120
word-reported-already = Ya has avisado de esta palabra.
# en 963dcda6
slow-down = Eso ha sido demasiado rápido y no ha contado. Espera unos segundos.
# en 646af49d
button-resume = Seguir con ella
# en dc8a2bd1
button-switch = Rendirse y empezar la nueva
# en 98fa3d66
button-withdraw-word = Retirar mi palabra
# en f135d104
button-end-game = Terminar la partida actual
# en 15e15c6d
button-report-word = ⚑ Avisar de la palabra
# en 9baa996e
button-report-yes = Sí, avisar
# en b1d1fe15
word-report-ask = ¿Hay algo incorrecto o inapropiado en { $word } o en su pista? Avisaría a quien gestiona este bot.
# en 59f615d6
word-report-again = Para avisar de esta palabra a quien gestiona este bot, toca otra vez.
