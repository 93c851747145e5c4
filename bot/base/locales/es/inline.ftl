# en 74fa2066
inline-message = ¡Juguemos al <b>ahorcado</b>! Cualquiera puede adivinar.
# en c9649f2c
inline-title = El ahorcado
# en 6d0d408a
inline-description = Juega en este chat, con botones
