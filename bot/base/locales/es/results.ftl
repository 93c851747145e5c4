# en 7debec24
about-podium = Tras una semana con tres partidas o más, el lunes por la mañana publico sin sonido a sus tres mejores.
# en 1dc32345
about-reset = ¿Borrar todas las puntuaciones de este chat? No se puede deshacer.
# en f752ae3c
results-title-own = <b>Tus resultados</b>
# en e24c199e
results-title-chat = <b>Clasificación</b>
# en f9c7b78f
results-title-global = <b>Clasificación global</b>
# en 32271bba
global-rules = <i>Solo muestra a quienes se apuntan. Una partida cuenta si tiene una palabra del bot, 6 intentos, ningún tema elegido y ninguna pista desde el principio.</i>
# en dc03a0ce
card-caption = Estadísticas de { $name } en este chat
# en dc53fd34
results-empty-chat = Nadie ha puntuado todavía. /play{ $at } empieza una partida.
# en 75ba4406
results-empty-last-week = Nadie puntuó la semana pasada.
# en 047d1267
champions-none = Aún no hay campeón. Quien tenga más puntos al acabar la semana lleva la 👑.
# en e18d13ef
champion-row = Semana del { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>El podio de la semana pasada</b>
# en 4d2d5a5a
podium-new-week = Empieza una nueva semana, y la corona está en juego.
# en 34307b4b
results-empty-global = Entre quienes se han apuntado, nadie tiene una partida que cuente en este periodo.
# en db640f57
results-own =
    Victorias: { $wins }
    Derrotas: { $losses }
    Partidas ganadas: { $rate } %
    Racha: { $streak } (mejor: { $best })
# en b1cabf86
results-points = Puntos: { $points }
# en f6e389fe
column-points = Pts
# en 89945469
column-wins = V
# en c5f2e31f
column-losses = D
# en a1add7f3
global-joined = Tu nombre ya aparece en la clasificación global.
# en 2532ca01
global-joined-unscored = Te has apuntado. Tu nombre aparecerá cuando termines una partida que cuente.
# en 365c6b01
global-left = Tu nombre está oculto en la clasificación global.
# en 34807555
card-empty = Primero termina una partida aquí.
# en 1e76bfeb
card-games = Partidas
# en 41bcd466
card-rate = Ganadas
# en e4f7cc06
card-points = Puntos
# en 9d7612ea
card-rating = Nivel
# en 76e2d989
card-provisional = Nivel (provisional)
# en 2bb4201c
card-streak = Racha
# en 5f2d59b0
card-best = Mejor racha
# en 3f5221a6
card-misses = Partidas por número de fallos
# en a89f3c06
card-lost = Perdidas
# en c5e19f2b
setting-podium = Podio semanal
# en 801eddd2
setting-reset = Reiniciar la clasificación
# en a24139ba
scores-erased = Las puntuaciones se han borrado.
# en dc199582
scores-being-erased = Se están borrando los resultados. Tardará unos segundos.
# en c207b889
button-global = 🌍 Global
# en 1146aeac
button-chat = Este chat
# en f7995a75
button-global-join = Apuntarme
# en 772a3751
button-global-leave = Ocultarme
# en 2450375b
button-card = 📊 Mis estadísticas
# en 1930c6b8
period-names =
    { $name ->
        [day] Hoy
        [week] Semana
        [month] Mes
        [all] Siempre
        [last-week] Semana pasada
        [champions] Campeones
       *[other] { $name }
    }
# en 1a200a74
column-player = Nombre
# en ca907297
button-periods = Otros periodos…
