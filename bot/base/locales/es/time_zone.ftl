# en 064659d1
about-time-zone = El día, la semana y el mes de este chat la siguen, y también la palabra del día.
# en 7dfd468c
time-zone-is = Zona horaria: <b>{ $zone }</b>, donde ahora son las { $time }.
# en 5d7d7b82
time-zone-how = Indica una ciudad grande o un desfase: <code>/timezone{ $at } Madrid</code>, <code>/timezone{ $at } UTC-5</code>. Con una ciudad se sigue también el horario de verano.
# en 76d28a56
time-zone-unknown = No conozco ninguna zona horaria llamada { $name }, así que no he cambiado nada.
# en 47353a2b
time-zone-several = Ese nombre corresponde a varias zonas horarias. ¿Cuál es la tuya?
# en dd517b88
time-zone-near = ¿Querías decir esto?
# en 4ceb2217
setting-time-zone = Zona horaria
