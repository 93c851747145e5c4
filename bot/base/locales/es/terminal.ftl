# en 7d0a70be
terminal-menu = Escribe "jugar" para empezar, "resultados" para ver el marcador o "salir" para terminar:
# en d1ace14e
terminal-unknown = Esa no es ninguna de las opciones.
# en 6bc6d1c3
terminal-guess = Tu jugada (o "pista"):
# en 13ff05fa
terminal-secret = Palabra secreta (no se mostrará):
# en 91da9dce
terminal-command =
    { $name ->
        [play] jugar
        [results] resultados
        [exit] salir
        [hint] pista
       *[other] { $name }
    }
