# en 74fa2066
inline-message = Haydi <b>Adam Asmaca</b> oynayalım! Buradaki herkes tahmin edebilir.
# en c9649f2c
inline-title = Adam Asmaca
# en 6d0d408a
inline-description = Bu sohbette düğmelerle oyna
