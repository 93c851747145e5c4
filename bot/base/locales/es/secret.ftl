# en 7f0cb946
mode-secret = Palabra secreta
# en d8f191db
mode-challenge = Reto
# en cbba135f
ending-benched = Partida anulada: un administrador ha mandado al banquillo a quien puso la palabra.
# en 70c89ad3
ending-thrown-out = Partida anulada: quien puso la palabra ya no está en el grupo.
# en b118e978
ending-unplayed = ⌛ Nadie jugó esta palabra, así que sigue siendo secreta.
# en e4d997e8
secret-invitation = { $name }, envíame tu palabra por privado. Este botón es solo para ti y dura { $minutes } minutos.
# en 207745a3
secret-exposed = No usaré una palabra escrita aquí, porque todos han podido verla. Elige otra, por favor.
# en 59c58e99
secret-needs-person = No puedo escribir por privado a un administrador anónimo ni a un canal. Envía /secret{ $at } con tu cuenta.
# en 387d3004
secret-ask =
    Envíame la palabra o frase para { $title }. Para dar una pista, añade una segunda línea:

    <i>arco iris
    Sale después de la lluvia</i>
# en 6da68906
secret-would-replace = Tu palabra { $word } sigue esperando allí. Si envías otra, la sustituirá.
# en 0d94427a
secret-waiting = Estoy esperando tu palabra para { $title }. Envíala como texto, o envía /cancel.
# en b6827b6d
secret-started = ¡Listo! La partida ha empezado en { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] ¡Listo! Hay una partida en curso en { $title }; tu palabra será la siguiente.
        [one] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabra antes que la tuya.
       *[other] ¡Listo! Hay una partida en curso en { $title } y { $ahead } palabras antes que la tuya.
    }
# en ff942063
secret-replaced = Sustituye a { $word } y conserva su puesto.
# en c3f560c3
secret-language = Se juega en { $language }, y el tablero lo indica.
# en c5a90dd9
secret-unknown = No está en mi diccionario, así que revisa la ortografía. Se juega igual, pero no te dará puntos.
# en 720e90b8
secret-queue-full = Ya hay { $limit } palabras esperando, que es el límite. Con cada partida sale una.
# en 1064efbb
secret-taken-back = Has retirado { $word }. No se jugará.
# en 827ea9a4
secret-superseded = Has sustituido { $word } por una palabra nueva.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 En { $title } han adivinado tu palabra { $word }.
        [lost] 💀 Tu palabra { $word } ha vencido a { $title }.
       *[other] La partida con tu palabra { $word } en { $title } ha terminado antes de tiempo.
    }
# en b6817156
secret-dropped = Tu palabra { $word } no se jugará. { $why }
# en 282f8283
secret-unplayed = Nadie jugó tu palabra { $word } a tiempo. No la he mostrado, así que puedes volver a usarla.
# en aa702776
secret-withdrawn = { $name }, he cancelado tu solicitud para proponer una palabra.
# en 3d72f62a
secret-withdrawn-here = { $name } ha retirado su palabra.
# en fa2bc470
secret-timed-out = He dejado de esperar tu palabra. Vuelve a enviar /secret cuando quieras.
# en 9cfa2130
word-taken-already = Ya tengo tu palabra, así que no he hecho nada con eso.
# en 862cdc05
how-to-add-clue = Si es una pista, toca «Añadir pista» y envíala de nuevo.
# en f1f88746
how-to-withdraw = Para retirar la palabra, toca «{ button-withdraw }».
# en 58361097
secret-clue-ask = Envíame la pista para tu palabra.
# en 9f7b9137
secret-clue-waiting = Estoy esperando tu pista. Envíala como texto, o envía /cancel.
# en f3d405e5
secret-clue-timed-out = He dejado de esperar tu pista.
# en 4ba660eb
clue-added = Tu palabra ya tiene su pista.
# en 93b6502c
challenge-ask = Envíame una palabra o frase y crearé un enlace para tus amigos. Para dar una pista, añade una segunda línea.
# en a896e475
challenge-waiting = Estoy esperando la palabra para tu reto. Envíala como texto, o envía /cancel.
# en 50e9a204
challenge-link =
    ¿Adivinas mi palabra? { $link }

    <i>Reenvía este mensaje. Cada persona puede jugar una vez, durante una semana, y te contaré cómo le fue.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } adivinó tu palabra { $word }.
        [lost] Tu palabra { $word } venció a { $name }.
       *[other] { $name } se rindió con tu palabra { $word }.
    }
# en c257db2a
challenge-from = { $name } ha jugado tu palabra y te devuelve otra.
# en 13a2b209
challenge-sent = También se la he enviado a { $name }.
# en 1bc34c93
challenge-not-sent = Esta no he podido enviársela a { $name }, así que reenvíala tú.
# en 564d80f5
challenge-limit = Tienes { $limit } retos abiertos, que es el límite. Cada uno dura una semana.
# en e54070fb
about-setters = Quién puede proponer una palabra secreta.
# en 553744e0
challenge-share = ¿Adivinas mi palabra?
# en c2275e1f
challenge-expired = Ese reto ha caducado.
# en 5fd1975d
challenge-own = Esa palabra es tuya. Envía el enlace a otra persona.
# en 78ccf54b
challenge-tried = Ya has jugado esa palabra.
# en e5b9e378
secret-too-short = Una palabra necesita al menos { $limit } letras.
# en 31dee788
secret-too-long = Tiene { $length } caracteres y el límite es { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Eso lleva un acento que no encaja con la letra anterior.
        [invisible] Eso lleva un carácter invisible. Escríbelo de nuevo, sin pegarlo.
       *[visible] No se puede jugar con «{ $character }». Usa solo letras, espacios, guiones y apóstrofos.
    }
# en 5a98d873
secret-unknown-letter = La letra «{ $character }» aún no está en ninguno de mis alfabetos.
# en 5f6b3e1d
secret-unknown-script = «{ $character }» es de una escritura con la que aún no sé jugar ({ $script }).
# en c938191f
secret-is-chinese = Los caracteres chinos, como «{ $character }», no se pueden adivinar letra a letra. Escribe la palabra en pinyin o en kana.
# en 73690378
secret-mixed-alphabets = «{ $character }» y las demás letras no son del mismo alfabeto.
# en a021c48e
clue-too-long = La pista tiene { $length } caracteres y el límite es { $limit }.
# en 4a12ab07
clue-gives-word-away = La pista contiene la palabra.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Ese grupo no admite palabrotas, y la pista contiene una.
       *[word] Ese grupo no admite palabrotas, y eso contiene una.
    }
# en e8dbc54e
secrets-are-off = Las palabras secretas están desactivadas en ese grupo.
# en 39023405
secret-gone = Esa palabra ya no está en espera ni en juego.
# en db10bb60
no-word-of-yours = No tienes esa palabra en espera aquí.
# en bfe256ef
secret-already-playing = Esa palabra ya está en juego. /exit en el grupo termina su partida.
# en 1a8dbdcd
setter-cannot-guess = Tú propusiste esta palabra, así que no puedes adivinar.
# en abc0f92b
setting-setters = Quién propone
# en 2fc6f604
button-send-back = Devolver el reto
# en 98a61071
button-share = Compartir
# en 3cdc1bed
button-add-clue = Añadir pista
# en 36259df1
button-withdraw = Retirar
# en 64e4bf77
button-secret = 🔒 { $name }: elegir la palabra
