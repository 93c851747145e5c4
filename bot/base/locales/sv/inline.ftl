# en 74fa2066
inline-message = Nu spelar vi <b>Hänga gubbe</b>! Alla här får gissa.
# en c9649f2c
inline-title = Hänga gubbe
# en 6d0d408a
inline-description = Spela med knappar i den här chatten
