# en 74fa2066
inline-message = Cùng chơi trò <b>Người treo cổ</b> nào! Ai ở đây cũng đoán được.
# en c9649f2c
inline-title = Người treo cổ
# en 6d0d408a
inline-description = Chơi ngay tại đây, bằng các nút
