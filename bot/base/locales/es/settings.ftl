# en 1843d602
settings-title =
    <b>Ajustes</b>
    Los cambios se aplican desde la próxima partida.
# en 69631c66
about-language = El idioma de mis mensajes y, si no eliges otro para ellas, de las palabras.
# en 98b77b49
about-word-language = Solo el idioma de las palabras, para aprender uno. Mis mensajes no cambian.
# en 7db1b70c
about-clues = Cuándo aparece la pista. Lo habitual es que salga gratis cuando quedan dos intentos, pero en las partidas fáciles y en tus listas se ve desde el principio.
# en a3d7e2f0
about-attempts = Con cuántos fallos se pierde.
# en b4689e84
about-difficulty = Lo difíciles que son las palabras. La adaptativa sigue tus resultados y busca tres victorias de cada cuatro.
# en 78a5c030
about-category = De qué tratan las palabras.
# en 70c213b6
about-strict-accents = Si se activa, cada letra con tilde tiene su botón y la letra sin tilde no la descubre.
# en a6da0dec
about-starters = Quién puede empezar una partida.
# en 1e666d15
about-typed-guesses = Si se desactiva, solo cuentan los botones y /guess{ $at }.
# en a7788bbd
about-cool-down = Cuando ya han jugado dos personas, quien acaba de fallar o de pedir una pista espera 5 segundos.
# en 4bd89d3a
about-fair-share = Cada persona puede gastar la mitad de los intentos. Después espera mientras haya otros jugando.
# en 6017e435
about-clean-words = Si está activado, rechazo palabras secretas y pistas con insultos graves u obscenidades, y no muestro esos intentos.
# en 97de0fec
about-topics = Dónde se puede empezar una partida. Para elegir un tema, abre /settings{ $at } en él.
# en 7335e6a8
setting-word-language = Palabras en
# en d88b9d33
setting-clues = Pistas
# en 57422549
setting-attempts = Intentos
# en 0e59fb33
setting-difficulty = Dificultad
# en 4ddf22d2
setting-category = Categoría
# en 7f200403
setting-strict-accents = Tildes estrictas
# en 3621cc76
setting-starters = Quién empieza
# en 5ac60107
setting-typed-guesses = Letras escritas
# en 752e7383
setting-cool-down = Espera tras fallar
# en 05b28e75
setting-fair-share = Reparto justo
# en 5fc0f3d2
setting-clean-words = Sin palabrotas
# en 4f42b68f
setting-topics = Temas
# en 5d8bb912
settings-saved = Guardado
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Cualquiera
        [same] El mismo
        [on] Sí
        [off] No
        [everyone] Todos
        [admins] Administradores
        [nobody] Nadie
        [none] Ninguna
        [all-topics] Todos
        [add-topic] Añadir este tema
        [only-topic] Solo este tema
        [remove-topic] Quitar este tema
        [send-list] Enviar una lista
        [own-list] Una de mis listas…
        [remove-list] Borrar la lista
        [reset] Sí, borrar las puntuaciones
        [with-autoplay] Con juego automático
        [board] Tableros
        [race] Carreras
        [party] Fiestas
        [table] Tabla del día
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Palabras
        [rules] Reglas
        [conduct] Permisos
        [time] Horario
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Lo habitual
        [shown] A la vista
        [late] Hacia el final
        [hint] Por un intento
        [off] No
       *[other] { $name }
    }
