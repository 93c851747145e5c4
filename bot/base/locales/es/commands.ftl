# en 046a98d3
command-play =
    { $where ->
        [private] empezar o seguir; prueba <code>/play animales difícil</code> o <code>/play malvado</code>
        [group] jugar
       *[menu] Empezar una partida o ver el tablero
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] retar a alguien
        [group] dar palabra
       *[menu] Proponer una palabra a otros
    }
# en a841db83
command-guess =
    { $where ->
        [group] adivinar
       *[menu] Probar una letra o la palabra entera
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] una pista por un intento
        [group] pista
       *[menu] Gastar un intento en una pista o una letra
    }
# en 89689574
command-settings =
    { $where ->
        [private] idioma y más
        [group] ajustes
       *[menu] Idioma, dificultad y más
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] partidas que empiezan solas (admins)
       *[menu] Partidas que empiezan solas
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] la zona horaria del chat (admins)
       *[menu] Elegir la zona horaria del chat
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] mandar a alguien al banquillo (admins)
       *[menu] Mandar a alguien al banquillo
    }
# en 72649247
command-unbench =
    { $where ->
        [group] dejarle volver a jugar (admins)
       *[menu] Dejar que alguien vuelva a jugar
    }
# en f14c269a
command-daily =
    { $where ->
        [private] la palabra del día
        [group] la del día
       *[menu] La palabra del día, igual para todos
    }
# en f03497c4
command-match =
    { $where ->
        [group] por turnos
       *[menu] Tres rondas, por turnos
    }
# en 24db923c
command-party =
    { $where ->
        [group] diez palabras rápidas para el grupo
       *[menu] Diez palabras rápidas para todo el grupo
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] las mismas palabras, cada cual en privado
       *[menu] Las mismas cinco palabras para todos, en privado
    }
# en 11053d64
command-duel =
    { $where ->
        [private] cinco palabras contra un amigo
       *[menu] Cinco palabras contra un amigo
    }
# en 2313e867
command-review =
    { $where ->
        [private] qué tal jugaste
        [group] análisis
       *[menu] Ver qué tal se jugó la última partida
    }
# en 433397d3
command-learn =
    { $where ->
        [private] aprende un idioma
       *[menu] Aprender un idioma, palabra a palabra
    }
# en 782617d7
command-practice =
    { $where ->
        [private] repasa las palabras que fallaste
       *[menu] Repasar las palabras que fallaste
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] tus propias palabras
       *[menu] Tus listas de palabras
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] clases y tareas
       *[menu] Tus clases y tareas
    }
# en 9150bc86
command-report =
    { $where ->
        [private] cómo les fue a otros con tus listas
       *[menu] Cómo les fue a otros con tus listas
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] resultados
        [group] puntos
       *[menu] Ver los resultados
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] rendirse
        [group] terminar
       *[menu] Terminar la partida
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] borrar tus datos
       *[menu] Borrar mis datos
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Cómo se juega
    }
# en b957fb5d
bot-description = El ahorcado, a solas o con todo un grupo. Yo pienso una palabra y tú la descubres letra a letra. También tengo palabra del día, fiestas, cursos de idiomas y tareas para clases.
# en aebac017
bot-short-description = El ahorcado, a solas o con todo un grupo, con palabra del día y cursos de idiomas.
