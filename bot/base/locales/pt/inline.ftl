# en 74fa2066
inline-message = Vamos jogar <b>forca</b>! Qualquer pessoa aqui pode dar palpite.
# en c9649f2c
inline-title = Jogo da forca
# en 6d0d408a
inline-description = Jogue neste chat, com botões
