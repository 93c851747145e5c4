# en 74fa2066
inline-message = Ayo main <b>Hangman</b>! Siapa pun di sini boleh menebak.
# en c9649f2c
inline-title = Hangman
# en 6d0d408a
inline-description = Main di obrolan ini, pakai tombol
