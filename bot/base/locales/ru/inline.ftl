# en 74fa2066
inline-message = Сыграем в <b>«Виселицу»</b>! Угадывать могут все.
# en c9649f2c
inline-title = Виселица
# en 6d0d408a
inline-description = Играть в этом чате кнопками
