# en e788e938
mode-study = Lista
# en ece61d29
about-list = Elige la lista de la que reparte /play{ $at } lista, o envíame una nueva en privado.
# en 12fe586d
list-ask =
    Envíame la lista para { $title }: una palabra o frase por línea y, si quieres, una pista tras un punto y coma.

    <i>volcán; Montaña que entra en erupción
    desierto; Tierra muy seca</i>

    Si es larga, sube un archivo de texto o CSV de hasta 1 MB y 20 000 entradas.
# en 42247d63
list-waiting = Estoy esperando la lista de palabras para { $title }. Envíala como texto o archivo y guárdala, o envía /cancel.
# en 36b63b1d
list-not-saved-yet = No guardo nada hasta que toques «{ button-save }».
# en 3a4b3edc
list-preview-adding = Para añadir a { $name }: { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
# en 5ff54e28
list-heading = 📚 { $name } · { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
# en 2b03b9d8
list-save-first = Toca «{ button-save }» bajo la lista, o envía /cancel.
# en c48adf0f
list-remove-ask =
    { $count ->
        [one] ¿Borrar la lista de este chat, con { $count } palabra? No se podrá recuperar.
       *[other] ¿Borrar la lista de este chat, con { $count } palabras? No se podrá recuperar.
    }
# en 670b5db3
list-empty = No he encontrado ninguna palabra con la que se pueda jugar.
# en 4dc7f60d
list-not-fetched = No he podido descargar ese archivo.
# en 0c72220a
list-unchanged = No ha cambiado nada. Envía otra lista, o /cancel.
# en 5c22dcb5
list-more-notes = … y { $count } más.
# en 041127cc
list-timed-out = He dejado de esperar tu lista y no he guardado nada. Envíala de nuevo cuando quieras.
# en bbff1289
list-withdrawn = { $name }, he cancelado tu solicitud para enviar una lista de palabras.
# en fa584029
list-choose-columns = ¿Cómo debe empezar la lista? Cada botón muestra una palabra y luego su pista.
# en b4fc7ba5
list-alphabets-fit = Sus letras encajan en varios alfabetos. Yo usaría { $alphabet }; en «{ button-list-alphabet }» están los demás: { $others }
# en b710fc7d
list-choose-alphabet = ¿Con qué alfabeto se juega?
# en 837274d6
list-saved = Guardada: { list-heading }
# en 11886cf6
list-link =
    Quien tenga este enlace puede jugarla entera, y /report te muestra cómo le fue:
    { $link }
# en a5250bb1
list-link-closed = Su enlace está cerrado.
# en 3679a8b5
list-how = /lists tiene todas tus listas. Para usar esta en un grupo, elige «{ setting-list }» en los /settings del grupo.
# en 8eb6c35c
list-in-group = Ya es la lista actual de { $title }. /lists tiene todas tus listas.
# en ecf7056a
list-attached = 📚 { $name } es ahora la lista de este chat: /play{ $at } lista. Su dueño ve quién falla cada palabra.
# en 8a40e2e2
list-detach-ask = ¿Quito { $name } ({ $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }) de este chat? Su dueño la conserva.
# en b5fdd927
list-delete-ask =
    { list-heading }
    ¿La borro, con su enlace y sus resultados, aquí y en todos los grupos? No se puede deshacer.
# en 7e4cdfeb
list-which = ¿Qué lista? Pon su nombre tras la palabra «lista»:
# en 4468b8cc
list-ended = 📚 Esa era la última palabra de la lista. La próxima partida la empieza de nuevo.
# en e5880dfa
list-owner-sees = El dueño de la lista ve tu nombre y tus resultados. /forgetme los borra.
# en 401294b9
list-full = { $name }, { $list } ya ha registrado a { $limit } personas, que es su límite. Puedes jugarla, pero quien la creó no verá tus resultados.
# en 80d86f23
list-name-ask = Envíame el nuevo nombre de { $title }.
# en 4453e866
list-name-waiting = Estoy esperando el nuevo nombre de { $title }. Envíalo como texto, o envía /cancel.
# en 1bbf30c2
list-name-timed-out = He dejado de esperar el nuevo nombre de la lista.
# en 87dfb7f6
lists-title = <b>Tus listas</b>
# en b94c3d27
lists-none = Aún no tienes ninguna lista.
# en 989fe331
lists-how = Para crear una, envíame una hoja de cálculo o un archivo de texto, o pega tres líneas o más: una palabra en cada una, con pista si quieres.
# en 60e2a609
report-which = ¿Qué lista?
# en 7d35d6be
report-title = 📊 Informe de { $name }
# en b991ec4d
report-empty = Aún no la ha jugado nadie.
# en f101d266
report-word =
    { $failed ->
        [one] { $word } · la falló { $failed } de { $count }
       *[other] { $word } · la fallaron { $failed } de { $count }
    }
# en 1d82c520
report-finished = Han terminado ({ $count }): { $names }
# en 701b725b
report-begun = Todavía no ({ $count }): { $names }
# en 8758f814
report-cut = El archivo admite como máximo { $limit } resultados, así que en él faltan algunos jugadores.
# en a1f49763
report-full = Esta lista ya ha registrado a { $limit } personas, que es su límite. Quienes lleguen ahora quedan fuera, y se les avisa. Para incluir a más gente, guárdala otra vez como lista nueva.
# en 2a45267b
report-columns = Nombre, Palabra, Intentos, Fallos, Pistas
# en 9decf3c3
list-not-text = Eso no es un archivo de texto ni una hoja de cálculo que pueda leer. Guárdalo como .xlsx, CSV o texto.
# en 5890f0a7
list-unknown-format = Eso es una página web, XML o datos que no sé leer como lista. Guárdalo como .xlsx, CSV o texto.
# en d86c952f
list-unpacks-too-big = Esa hoja ocupa más de { $megabytes } MB descomprimida o abarca más de un millón de celdas. Copia las palabras a una nueva.
# en dbbe044d
list-too-big = Ese archivo supera el límite de { $megabytes } MB.
# en 1addeca5
list-too-long = Esa lista supera el límite de { $limit } entradas.
# en 2fdc826a
line-is-heading = Parece un encabezado.
# en cd361b96
line-in-other-alphabet = No cabe en el alfabeto de la lista y se juega con otro ({ $language }).
# en cfa624fb
line-is-duplicate = Repite la línea { $line }.
# en 420ffba6
line-skipped = Línea { $line } omitida: { $why }
# en 26b6770d
line-taken = Línea { $line } aceptada: { $why }
# en 5d074707
line-without-clue = Línea { $line } guardada sin su pista: { $why }
# en 5e57d22e
assumed-encoding = He supuesto que el archivo está en { $name }. Si las tildes se ven mal, guárdalo como UTF-8.
# en 55071727
assumed-every-cell = He supuesto que cada celda es una palabra y que ninguna es una pista.
# en 92250f4f
assumed-columns = He supuesto que la columna { $word } tiene las palabras y la { $clue }, sus pistas.
# en 38b5fc6b
assumed-not-chinese = Los caracteres chinos no se pueden adivinar letra a letra, así que tomé las palabras de otra columna. Puedes cambiarla en «{ button-list-columns }».
# en 7c636d8f
assumed-sheet = He leído la hoja «{ $name }».
# en 2588e1be
list-sheet-unread = No he podido leer la hoja «{ $name }». { $why }
# en 56575978
lists-busy = Todavía estoy leyendo otra lista, así que no he tomado esta. Envíala de nuevo en un minuto.
# en 669e7bf4
lists-in-a-group = Las listas se crean en mi chat privado. Un administrador elige la de este chat en «{ setting-list }», en /settings{ $at }.
# en fb7ac446
list-none-here = Aquí no hay tal lista. Envíame una en privado o elige «{ setting-list }» en /settings{ $at }.
# en 6984b1bd
list-limit = Tienes { $limit } listas, que es el límite. Borra una en /lists y luego guarda esta.
# en b02f9cd3
list-paste-too-long = Ese texto supera el límite de { $limit } caracteres. Envíalo como archivo.
# en edf2c0c8
list-superseded = Una lista más nueva ha sustituido a esa. Usa sus botones.
# en 5dc6a340
list-gone = Esa lista ya no existe.
# en 6b24a0f2
list-closed = El dueño de esa lista ha cerrado su enlace.
# en 24c37c7d
list-deleted = La lista se ha borrado.
# en 65e3a382
setting-list = Lista propia
# en 612678f0
see-below = Mira mi mensaje más abajo.
# en 9d6326b0
button-back = ‹ Volver
# en 1a743e3c
button-save = Guardar
# en eacf4662
button-list-update = Actualizar { $name }
# en 16489ce8
button-list-other = De otra forma…
# en 2e820605
button-list-edit = ✏️ Editar palabras
# en 84597250
button-undo = ↩ Deshacer
# en ad30d6d0
button-list-swap = ⇄ Invertir
# en c1731eb8
button-list-columns = Columnas…
# en 01385709
button-list-alphabet = Alfabeto…
# en 37515f34
button-list-notes = Líneas omitidas
# en d080ce4e
button-list-every-cell = Cada celda es una palabra
# en 087e6aa2
button-list-no-clues = { $word } (sin pistas)
# en 0902666c
button-list-report = Informe
# en 3f716b40
button-list-action =
    { $name ->
        [add] Añadir palabras
        [rename] Renombrar
        [download] Descargar
        [close] Cerrar el enlace
        [open] Abrir el enlace
        [delete] Borrar
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Cambiar palabra
        [remove] Quitar palabra
        [clue] Añadir pista
        [reclue] Cambiar pista
        [unclue] Quitar pista
       *[other] { $name }
    }
# en 464dc721
list-doubt = Puedo leer esta lista de varias formas. ¿Cuál es la correcta? Cada botón muestra una palabra y luego su pista.
# en 202f9a53
list-bad-date = La celda { $cell } tiene una fecha fuera de rango. Corrígela o dale formato de texto.
# en 5c1d6be8
list-no-such-part = La lista no tiene esa hoja, fila o columna.
# en b2c8e8b8
line-is-no-entry = No es una entrada de la lista.
# en e400c124
line-is-hidden = Está oculta en la hoja.
# en c6cbd24b
line-has-alternatives = Tiene varias opciones y he tomado la primera.
# en b7603153
line-and-more = (Y { $count } más por el estilo.)
# en e9eec80c
list-is-like = Parece una nueva versión de tu lista { $name }. Si la actualizas, conserva su enlace y sus resultados; «{ button-save }» crea otra lista.
# en e4dbfe51
list-is-same = Tu lista { $name } ya tiene justo estas palabras.
# en 66feaf53
list-look-again = Esa lista ha cambiado mientras tanto. Vuelve a mirarla.
# en a01bba74
list-removal-ask =
    { $count ->
        [one] Se quitará { $count } palabra de la lista. ¿Sigo?
       *[other] Se quitarán { $count } palabras de la lista. ¿Sigo?
    }
# en 40c64f43
list-saved-already = Ya está guardada.
# en b1c52520
list-no-change = No ha cambiado nada.
# en e2aac577
list-undo-late = Ese ya no es el último cambio, así que no lo he deshecho.
# en 26886e55
list-last-word = Una lista necesita al menos una palabra. Si ya no la quieres, borra la lista.
# en a9fa92e6
list-worn-out = Una lista admite { $limit } palabras en total, contando las quitadas. Guarda estas como lista nueva.
# en 255a43c7
list-tap-a-word = Toca una palabra para cambiarla o quitarla.
# en c9fde244
words-changed =
    { $count ->
        [one] { $count } cambiada
       *[other] { $count } cambiadas
    }
# en c9db6549
words-added =
    { $count ->
        [one] { $count } añadida
       *[other] { $count } añadidas
    }
# en 27bf9ef6
words-removed =
    { $count ->
        [one] { $count } quitada
       *[other] { $count } quitadas
    }
# en 83750941
word-ask = Envíame cómo se escribe bien { $title }. Sus resultados se conservan.
# en 989f2cc0
word-waiting = Estoy esperando la forma correcta de { $title }. Envíala como texto, o envía /cancel.
# en d977dc37
word-clue-ask = Envíame la pista para { $title }.
# en 87498245
word-clue-waiting = Estoy esperando la pista para { $title }. Envíala como texto, o envía /cancel.
# en e46b03a3
word-timed-out = He dejado de esperar y la palabra se queda como estaba.
# en 1916eed2
word-is-there = La lista ya tiene esa palabra.
# en 3fbbaf5d
word-gone = Esa palabra ya no está en la lista.
# en 583d251c
word-remove-ask = ¿Quito { $word }? También desaparecerá del informe y del repaso de todos.
# en 5368c08f
word-mended = ✏️ El dueño de la lista ha corregido esta palabra, así que empieza de nuevo.
# en f1fae65d
words-alphabet = alfabeto: { $name }
# en e899c09d
word-loses-clue = { $word } se queda sin pista
# en ebf4937e
list-has-them = La lista ya tiene todas estas palabras.
# en c94be6f3
list-borrows-clues =
    { $count ->
        [one] { $count } palabra no tiene pista, así que le pongo la mía.
       *[other] { $count } palabras no tienen pista, así que les pongo las mías.
    }
# en ba94fd69
list-translated = Traducciones ({ $language }) como pistas: { $count } de { $total }.
# en 6d5a1f1f
list-translate-into = ¿En qué idioma quieres las pistas?
# en 11646f5f
button-list-translate = Traducciones como pistas
# en e983a469
button-list-translate-other = Traducir a otro idioma
# en 25615507
button-list-no-borrow = Dejarlas sin pistas
# en 8eaf1244
button-list-borrow = Añadir las pistas del bot
