# en f7314a96
about-autoplay = Publico aquí una partida, sin sonido: cada pocas horas de 9:00 a 21:00, o una vez al día. Para otra hora, envía <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Un tablero es una palabra para todo el grupo, y una fiesta, diez contra reloj. Una carrera son cinco palabras que cada cual juega en privado. La tabla muestra cómo le fue al grupo con la palabra del día.
# en 8428ef2b
autoplay-off = El juego automático está desactivado.
# en cf6470f6
autoplay-every =
    { $hours ->
        [one] Juego automático: una partida cada hora, de 9:00 a 21:00 ({ $zone }).
       *[other] Juego automático: una partida cada { $hours } horas, de 9:00 a 21:00 ({ $zone }).
    }
# en 1e2a823e
autoplay-daily = Juego automático: una partida cada día a las { $time } ({ $zone }).
# en 5ff15254
autoplay-next = La próxima es a las { $time }.
# en 9bd70a63
autoplay-options = Sus palabras: { $options }
# en 9844d8d0
autoplay-elsewhere = Está puesto en otro tema. Vuelve a elegir para traerlo aquí.
# en 3a32d175
autoplay-is-paused = Se ha detenido hasta que alguien juegue.
# en 9827e849
autoplay-is-daily = Nadie jugó las últimas partidas, así que por ahora publico una vez al día, a la hora en que más se juega. Próxima: { $time }. Con cualquier partida vuelve el ritmo de siempre.
# en 1101a84e
autoplay-is-weekly = Hace tiempo que nadie juega, así que por ahora publico una vez por semana. Próxima: { $time }. Con cualquier partida vuelve el ritmo de siempre.
# en f7431148
autoplay-now-posts-table = Cada vez publico la tabla de la palabra del día, con un botón para jugarla.
# en 61465f75
evening-zone = ¿Qué hora es donde estás? Si la tuya no aparece, envía /timezone{ $at } con tu ciudad y vuelve a tocar «Jugar cada noche».
# en df064fd9
evening-is-on = 🎉 Cada noche a las { $time } ({ $zone }) publicaré una fiesta, sin sonido, y los lunes, el podio de la semana. Con /autoplay{ $at } se cambia o se desactiva.
# en d89f0c34
autoplay-no-topic = Su tema ya no admite partidas, así que no publico nada.
# en a62d26ae
time-zone-is-utc = Para usar tu hora local, envía /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Las palabras del juego automático ya no están, así que queda desactivado. Un administrador puede volver a activarlo con /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Puedo publicar una partida cada 1, 3 o 6 horas, o una vez al día:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Ese comando es para los administradores de un grupo. Envíalo allí.
# en 9476ffa2
exit-not-mine = Solo un admin puede terminar una partida que empecé yo, hasta que alguien la juegue y pase { $minutes } minutos parada.
# en 78f545e4
setting-autoplay = Juego automático
# en 195fcbb6
setting-autoplay-posts = Publica
# en e909afd6
autoplay-choice-every = Cada { $hours } h
