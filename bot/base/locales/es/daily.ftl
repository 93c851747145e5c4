# en 448d1fc6
mode-daily = Palabra del día
# en d315ded6
daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
# en 5f06220e
daily-done = Ya has jugado hoy. La palabra de cada día llega a medianoche ({ $zone }).
# en 352d4d6b
daily-one-try = Se juega una sola vez al día entre todos los idiomas, y tu partida de hoy es en { $language }.
# en 178612c4
daily-nobody = Aquí nadie la ha terminado todavía.
# en 08bf25f9
reminder = 🔔 La palabra del día te espera.
# en 33b8c088
reminder-last = Tras una semana sin respuesta, este es mi último aviso. /settings los activa de nuevo.
# en 3be30ea6
reminder-zone = Estas horas son de { $zone }. /timezone lo cambia.
# en 874fe538
about-reminder = A esta hora te recuerdo, sin sonido, la palabra del día si no la has jugado. Paro tras una semana sin respuesta.
# en cbb987ad
daily-title = Ahorcado del día { $day }
# en 2127b66e
reminder-on = Te avisaré a las { $time } ({ $zone }).
# en e4997323
reminder-off = El aviso está desactivado.
# en 929a2067
setting-reminder = Aviso diario
# en 51aebbc7
button-reminder = 🔔 Avísame
# en 3324344f
button-reminder-stop = No avisarme más
# en 6c392d17
button-daily = Jugar la palabra de hoy
