# en eb8149c5
toast-fault = Algo salió mal. Inténtalo de nuevo.
# en 4d3950a7
message-fault = Lo siento, algo ha fallado por mi parte y eso no ha tenido efecto. Inténtalo de nuevo. Si sigue pasando, /exit{ $at } quita lo que se haya atascado aquí.
# en ba35e3b6
damaged-game = Una partida de este chat se ha dañado por un fallo mío y he tenido que descartarla. ¡Lo siento! Empieza otra con /play{ $at }.
# en 6d005507
damaged-run = Una carrera u otra serie de palabras se ha dañado por un fallo mío, así que se cancela. ¡Lo siento!
# en 9e0f284a
damaged-runner = Tu progreso en una carrera u otra serie de palabras se ha dañado por un fallo mío, así que no puedes seguir en ella. ¡Lo siento! Lo que habías resuelto sigue contando.
# en eac27415
damaged-settings = Algunos ajustes de este chat se han dañado por un fallo mío y han vuelto a sus valores predeterminados. ¡Lo siento! Revísalos en /settings{ $at }.
# en ad998335
damaged-question = He perdido el hilo de lo que te preguntaba. ¡Lo siento! Empieza de nuevo, por favor.
# en 756cfedc
banned =
    { $who ->
        [chat] Quien gestiona este bot ha vetado este chat. Solo responderé a /forgetme{ $at }.
       *[player] Quien gestiona este bot te ha vetado. Solo responderé a /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Algunas palabras de tu lista { $name } se han dañado por un fallo mío y se han perdido. ¡Lo siento! Envíame la lista de nuevo para recuperarlas.
