# en 74fa2066
inline-message = Zagrajmy w <b>wisielca</b>! Każdy tutaj może zgadywać.
# en c9649f2c
inline-title = Wisielec
# en 6d0d408a
inline-description = Graj w tym czacie za pomocą przycisków
