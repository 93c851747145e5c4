# en 74fa2066
inline-message = चलो <b>हैंगमैन</b> खेलें! यहाँ कोई भी अंदाज़ा लगा सकता है।
# en c9649f2c
inline-title = हैंगमैन
# en 6d0d408a
inline-description = इसी चैट में, बटनों से खेलें
