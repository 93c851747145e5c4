# en 2d4e17d8
bench-choose = ¿Quién va al banquillo { $term ->
        [hour] una hora
        [day] un día
       *[open] sin límite
    }? No podrá adivinar, empezar ni proponer nada aquí.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } está en el banquillo durante una hora.
        [day] { $name } está en el banquillo durante un día.
       *[open] { $name } está en el banquillo hasta que un administrador envíe /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = ¿Quién puede volver a jugar?
# en 70cb423b
unbench-done = { $name } puede volver a jugar.
# en ee7fc0ba
unbench-needless = { $name } no está en el banquillo.
# en d976ae73
scores-choose = ¿De quién borro los puntos? Antes pediré confirmación.
# en 3ae96f2e
scores-remove-ask = ¿Borro todos los puntos, victorias y títulos de { $name } en este chat? No se puede deshacer.
# en 6b0ecdb8
scores-removed = He borrado los puntos de { $name } en este chat.
# en 418df296
scores-none = { $name } no tiene puntos en este chat.
# en 4d7a0050
bench-needs-person = Eso viene de un bot, un canal o un administrador anónimo. Envía /bench{ $at } sin más para ver la lista de jugadores.
# en 602634e7
bench-usage = Tras /bench{ $at } acepto 1h, 1d o forever. Sin nada, es un día.
# en e39563d2
bench-not-admins = No se puede mandar al banquillo a un administrador.
# en 196bf0ea
bench-no-players = Aquí aún no ha jugado nadie. Para mandar a alguien al banquillo, responde a su mensaje con /bench{ $at }.
# en 797b4477
bench-is-empty = No hay nadie en el banquillo.
# en 10db1eba
button-unbench = Readmitir
# en 0535ee68
button-remove-scores = Borrar puntos…
# en 8b9841af
button-remove-their-scores = Sí, borrarlos
# en 1b132738
button-bench =
    { $term ->
        [hour] Una hora
        [day] Un día
       *[open] Sin límite
    }
