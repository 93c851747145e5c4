# en 74fa2066
inline-message = בואו נשחק <b>איש תלוי</b>! כולם כאן יכולים לנחש.
# en c9649f2c
inline-title = איש תלוי
# en 6d0d408a
inline-description = לשחק בצ׳אט הזה, בעזרת כפתורים
