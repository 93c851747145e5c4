# en 74fa2066
inline-message = Πάμε μια <b>Κρεμάλα</b>! Όλοι εδώ μπορούν να μαντέψουν.
# en c9649f2c
inline-title = Κρεμάλα
# en 6d0d408a
inline-description = Παίξτε σε αυτή τη συνομιλία, με κουμπιά
