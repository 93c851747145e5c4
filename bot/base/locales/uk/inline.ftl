# en 74fa2066
inline-message = Зіграймо в <b>Шибеницю</b>! Відгадувати може кожен.
# en c9649f2c
inline-title = Шибениця
# en 6d0d408a
inline-description = Грати в цьому чаті кнопками
