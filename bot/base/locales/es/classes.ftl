# en 2177ea9b
class-how = Para crear una clase, envía su nombre: <code>/class 7B</code>. Recibirás un enlace para tus estudiantes y podrás ponerles tareas de tus /lists o de mis cursos. Cada estudiante entra con el enlace de su profe.
# en 51e4e02b
class-yours = <b>Tus clases</b>
# en 71fcb8c2
class-size =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
# en 577baa70
class-link =
    Tus estudiantes entran una sola vez, con este enlace:
    { $link }
# en d17ededc
class-link-is-closed = Su enlace está cerrado, así que no puede entrar nadie más.
# en 32cc2e42
class-is-archived = Esta clase está archivada. Sus notas se conservan, pero nadie puede entrar ni hacer tareas.
# en 8034ccc9
class-kept = Guardo cada tarea y sus notas durante un año desde la fecha de entrega. Si una clase pasa un año sin tareas, se borra.
# en f81cf64c
class-gone = Ya no tienes esa clase. Las tuyas están en /class.
# en 9fe1ff7d
class-limit = Ya das { $limit } clases, que es el límite. Borra una primero.
# en 0b8f7b9c
class-renew-ask = ¿Crear un enlace nuevo? El anterior dejará de funcionar. Tus estudiantes se quedan, y quienes hayas quitado podrán entrar con el nuevo.
# en e8735841
class-delete-ask = ¿Borrar esta clase, con todas sus tareas y notas, para docentes y estudiantes? No se puede deshacer.
# en c806c65e
class-deleted = Clase borrada.
# en 80323eb6
class-teachers-link =
    Envía este enlace a quien dará la clase contigo, y a nadie más. Quien lo abra primero verá todos los nombres y notas, y podrá hacer lo mismo que tú. Dura una semana.
    { $link }
# en a294e6a1
class-new-teacher = Ahora { $name } da esta clase contigo.
# en 9bd5b38a
class-not-for-pupils = Ese enlace es para docentes, y tú has sido estudiante en esa clase.
# en 63137a66
class-link-closed = Ese enlace a una clase ya no funciona. Pide uno nuevo a tu profe.
# en 880f5bd2
class-full = Esa clase está llena: tiene { $limit } estudiantes. Ya he avisado a su profe.
# en a6c9ec8c
class-full-teacher = Alguien no ha podido entrar porque la clase tiene { $limit } estudiantes, que es el límite. Quita a alguien o crea otra clase.
# en 2ee04c42
class-too-many = Ya estás en { $limit } clases, que es el límite. Sal de una primero, en /class.
# en aad0cb49
class-too-many-teacher = Alguien no ha podido entrar porque ya está en { $limit } clases. Primero tiene que salir de una.
# en 336f6e95
class-joined =
    🏫 Ya estás en { $name }. Profe: { $teachers }.
    Tu profe ve tu nombre y tus tareas, pero nada más de lo que juegas. El resto de la clase no ve ninguna de las dos cosas. Te enviaré aquí las tareas nuevas; en /class puedes verlas, silenciar la clase o salir.
# en 2ee44bbb
class-muted = No te enviaré nada de esta clase. Sus tareas siguen en /class.
# en 66b2134b
class-unmuted = Volveré a avisarte de las tareas nuevas.
# en 9dc591ca
class-leave-ask = ¿Salir de { $name }? Tu profe conserva tus notas 90 días, y seguirán siendo tuyas si vuelves.
# en 91efffc1
class-left = Has salido de { $name }.
# en 56d94e3e
class-removed = Tu profe te ha quitado de { $name }.
# en 1f918de5
pupils-how = Toca a una persona para ponerle su nombre real o quitarla de la clase.
# en f9cb69d6
pupil-name-ask = Envíame el nombre real de { $title }, de hasta 40 letras.
# en 54005bca
pupil-name-timed-out = He dejado de esperar el nombre.
# en f6e3bdd6
pupil-remove-ask = ¿Quitar a esta persona y borrar sus notas? No podrá volver a entrar hasta que renueves el enlace.
# en b6df9dc5
teacher-remove-ask = ¿Quitar a esta persona como docente? Ya no verá la clase.
# en e6c59d72
pupil-gone = Esa persona ya no está en esta clase.
# en 99e592d4
assign-which-class = ¿Para qué clase?
# en 12836420
assign-what = ¿Qué tarea les pones? Elige una lista, o un idioma para usar las palabras de su curso.
# en 4c4e3bed
assign-words =
    { $count ->
        [one] { $name } · { $count } palabra
       *[other] { $name } · { $count } palabras
    }
# en 3113be20
assign-part = Tiene { $total } palabras, y en una tarea caben { $limit }. Asígnala otra vez para las siguientes.
# en 3f471af7
assign-rules = Intentos: { $attempts }. Pistas: { $clues }. Las tareas nuevas los toman de tus /settings.
# en c43e1a06
assign-day = <b>¿Cuál es el último día para entregarla?</b> ({ $zone })
# en b37f1305
assign-or-lesson = O elige una sola lección de este tema, debajo de los días.
# en b7acb515
assign-day-gone = Ese día ya pasó. Vuelve a elegir desde /class.
# en 44d68170
assign-limit = En una clase caben { $limit } tareas. Descarga su libro de notas y retira algunas antiguas.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Tarea asignada. Tus estudiantes la recibirán al entrar.
       *[other] ✅ Tarea asignada. Estoy avisando a la clase.
    }
# en 70ef4e86
mode-homework = Tarea
# en b284b04b
homework-line =
    { $count ->
        [one] 📝 { $name } · { $count } palabra · entrega: { $day }
       *[other] 📝 { $name } · { $count } palabras · entrega: { $day }
    }
# en bdf1aab8
homework-again = { $name } (las más difíciles)
# en 48d1485b
homework-new = Tarea nueva. La primera vez es la que cuenta para la nota.
# en 15902463
homework-moved = Ha cambiado la fecha de entrega.
# en c6ce8ad2
homework-withdrawn = Esta tarea se ha retirado.
# en 7c8d3c66
homework-reminder = Esta tarea es para mañana.
# en 02145171
homework-study = <a href="{ $link }">Mira primero las palabras</a>
# en 9f07a6bb
homework-nothing = Nada pendiente por ahora.
# en c76fc0ff
homework-none = Esta clase aún no ha tenido tareas.
# en 6aeda89b
homework-gone = Esa tarea ya no está abierta.
# en bc26af2d
homework-not-yours = Esa tarea no es para ti, o ya no lo es. Las tuyas están en /class.
# en 8a59c579
homework-handed-in = Esa es tu nota, y tu profe ya la tiene. Si repites, será solo para repasar.
# en f970a6c6
homework-handed-in-late = Esa es tu nota, y tu profe ya la tiene, marcada con retraso. Si repites, será solo para repasar.
# en e848ace6
homework-finished = Han terminado: { $count } de { $total }
# en eb58f9b8
homework-withdraw-ask = ¿Retirar esta tarea? Borraré sus notas y avisaré a quienes no la hayan terminado.
# en 776456a4
mark-begun = en curso
# en b005bbb7
mark-not-begun = sin empezar
# en ea894756
mark-late = con retraso
# en 71e456c2
mark-second-try = segunda vez
# en ff57a36a
mark-practised = 🔁 ha repasado
# en 48cdf274
mark-not-reachable = 🚫 no recibe mensajes
# en b5880b4b
mark-left = dejó la clase
# en d134f93c
book-marks = Notas
# en 0a41558c
book-words = Palabras
# en e964cdbc
book-mark-labels = Estudiante, Entrega, Palabras, Total, Máximo, %, Retrasos, Observaciones
# en 55132cbd
book-word-columns = Palabra, Pista, Tarea, Fallaron, Jugaron
# en a2c22d5c
forget-classes =
    { $count ->
        [one] También se borra { $count } clase que solo das tú, con sus tareas y todas las notas.
       *[other] También se borran { $count } clases que solo das tú, con sus tareas y todas las notas.
    }
# en 20a524dd
forget-homework = En las clases que das con otra persona, las tareas de tus listas se cierran y sus notas se conservan.
# en ffdbff4c
button-assign = 📝 Asignar
# en 829a0d8d
button-assign-again = 📝 Asignar estas otra vez
# en d93551f1
button-results = 📊 Resultados
# en 2ea50b8d
button-pupils = Estudiantes
# en da30a2d4
button-mark-book = Libro de notas
# en 3aa5e3f5
button-today = Hoy
# en 1c389d52
button-tomorrow = Mañana
# en 24fd74f3
button-earlier = ‹ Anterior
# en d68e3d6a
button-later = Siguiente ›
# en 20e8271c
button-move-day = Cambiar fecha
# en 6efee060
button-withdraw-homework = Retirar
# en 3c1ae01f
button-homework = ▶ Hacerla ahora
# en 1f1fc062
button-close-link = Cerrar enlace
# en a2f45230
button-open-link = Abrir enlace
# en 997fd75b
button-renew-link = Renovar enlace
# en 6728e836
button-add-teacher = Añadir docente
# en 7d1e3022
button-archive = Archivar
# en f98452b7
button-unarchive = Desarchivar
# en f05fd9b3
button-delete-class = Borrar
# en ba0988ae
button-real-name = Nombre real
# en abeda2c7
button-remove-member = Quitar
# en 826cdbe7
button-mute = 🔕 Silenciar
# en f99b00d4
button-unmute = 🔔 Activar avisos
