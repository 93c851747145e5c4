# en 74fa2066
inline-message = هيا نلعب <b>الرجل المشنوق</b>! التخمين متاح لكل من هنا.
# en c9649f2c
inline-title = الرجل المشنوق
# en 6d0d408a
inline-description = العب في هذه المحادثة بالأزرار
