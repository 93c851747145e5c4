# en 62deda4b
welcome-private = Esto es <b>El ahorcado</b>: yo pienso una palabra y tú la descubres letra a letra antes de que se complete el dibujo. Toca Jugar, o envía /help para ver todo lo demás.
# en cf25867d
welcome-group =
    ¡Hola! Juego al <b>ahorcado</b> con todo el grupo: yo pienso una palabra y el grupo la descubre.
    /play{ $at } empieza una palabra, y /party{ $at }, diez contra reloj.
# en 160d7573
help-private =
    <b>Cómo se juega</b>
    Toca o escribe una letra, o escribe la palabra entera. Cada fallo cuesta un intento.
# en 1d48e85f
help-add-me = Añádeme a un grupo para jugar juntos.
# en 81bfc29f
help-group-only = Estos comandos son para grupos. Los de este chat están en /help.
# en 61a94a47
help-group =
    <b>Cómo se juega</b>
    Todos adivinan la misma palabra. Toca una letra o responde al tablero. Cada fallo cuesta un intento.
# en 41f5cbec
language-kept = Aquí hablaré en { $language }, como la primera persona que ha jugado. Un admin puede cambiarlo.
# en f94f71c5
setting-language = Idioma
# en 44ce9575
button-all-commands = Todos los comandos
# en b7620db8
button-daily-word = 📅 Palabra del día
# en 908c7bb1
button-add-me = 👥 Añádeme a un grupo
# en 5aa35cbb
button-evening = 🌙 Jugar cada noche
