# en 74fa2066
inline-message = Keling, <b>«Dor»</b> oʻynaymiz! Bu yerdagi hamma qatnasha oladi.
# en c9649f2c
inline-title = «Dor» soʻz oʻyini
# en 6d0d408a
inline-description = Shu chatda tugmalar bilan oʻynang
