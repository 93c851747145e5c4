# en 74fa2066
inline-message = Giochiamo all'<b>impiccato</b>! Qui chiunque può indovinare.
# en c9649f2c
inline-title = L'impiccato
# en 6d0d408a
inline-description = Gioca in questa chat, con i pulsanti
