# en 74fa2066
inline-message = Spielen wir <b>Galgenmännchen</b>! Alle hier dürfen raten.
# en c9649f2c
inline-title = Galgenmännchen
# en 6d0d408a
inline-description = In diesem Chat spielen, per Buttons
