# en 74fa2066
inline-message = Jouons au <b>pendu</b> ! Tout le monde ici peut deviner.
# en c9649f2c
inline-title = Le pendu
# en 6d0d408a
inline-description = Joue dans ce chat, avec des boutons
