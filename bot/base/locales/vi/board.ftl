# en 7f7eef92
mode-classic = Đoán từ
# en 829f3a21
mode-evil = 😈 Ăn gian
# en 520a01ab
evil-warning = Mình chưa chốt từ nào cả. Sau mỗi lần bạn đoán, mình giữ lại nhóm từ đông nhất còn khớp với ô chữ.
# en 7fa547e7
board-letters = { $count } chữ cái
# en a08a5395
board-setter = { $name } ra từ
# en 81794944
board-list = Danh sách: { $name }
# en 4a286fcb
board-clue = Gợi ý: { $clue }
# en 33fe90d9
look-it-up = Xem nghĩa trên Wiktionary
# en 96dd4f92
how-to-private = <i>Bấm hoặc gõ một chữ cái, hay gõ cả từ.</i>
# en a1a51026
how-to-group = <i>Bấm hoặc gõ một chữ cái. Biết cả từ rồi? Hãy trả lời tin này.</i>
# en 128b8b37
how-to-privacy = <i>Bấm một chữ cái, trả lời tin này, hoặc dùng</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } đoán sai { $guess }
        [1] { $name } tìm ra { $guess }
       *[other] { $name } tìm ra { $guess } ×{ $count }
    }
# en f2bc00be
how-to-buttons = <i>Bấm một chữ cái, hoặc dùng</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } đã mở gợi ý
# en c00fc08b
news-letter-hint = { $name } dùng trợ giúp: { $guess }
# en 74031b17
credit-found = tìm ra { $guesses }
# en 36bbaefa
credit-hints = dùng { $count } lần trợ giúp
# en f9233312
credit-setter = thắng cả nhóm
# en a7a8af5d
credit-others = và { $count } người nữa
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } bỏ cuộc sau khi đã dùng ít nhất một mạng, nên bị tính một ván thua.
       *[solo] Bạn bỏ cuộc sau khi đã dùng ít nhất một mạng, nên ván này tính là thua.
    }
# en 10efa7fe
ending-withdrawn = Ván này bị hủy: người ra từ đã rút lại từ.
# en d68919e3
points = { $points } điểm
# en e30d6e9f
aside-solo = ⏸ Mình tạm gác ván này lại. Gửi /play để chơi tiếp.
# en 09cf1967
aside-other = ⏸ { $title }: mình tạm gác ván này lại.
# en e6db558a
progress-complete = 🏆 { $category }: bạn đã tìm ra đủ { $total } từ!
# en 2ea32f31
progress-category = { $category }: đã tìm ra { $found }/{ $total } từ
# en 02701184
progress-best = 🔥 Thắng liền { $streak } ván, kỷ lục mới của bạn!
# en c1a599a1
progress-streak = 🔥 Thắng liền { $streak } ván. Kỷ lục của bạn là { $best }.
# en 780be37c
progress-to-beat = Chuỗi thắng cần vượt qua: { $best }.
# en dfce81ba
progress-wins = { $games ->
        [1] Ván thắng đầu tiên của bạn!
       *[other] Bạn đã thắng { $wins } trong { $games } ván.
    }
# en 27694aa4
board-missed = Đoán sai: { $guesses }
# en 370d8355
board-attempts = Còn { $left }/{ $total } mạng
# en b486206a
board-attempts-each = Mỗi người { $left }/{ $total } mạng
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ Không có { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 Gợi ý đây
# en 67fc49ac
toast-letter-hint = 💡 Từ này có chữ { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 Cả nhóm thắng rồi! Đáp án là { $word }.
       *[solo] 🎉 Bạn thắng rồi! Đáp án là { $word }.
    }
# en cb7a7bfb
ending-lost = 💀 Thua mất rồi. Đáp án là { $word }.
# en 4736a4e9
ending-given-up = Ván đã dừng. Đáp án là { $word }.
# en 3f669ff3
ending-expired = ⌛ Ván đã hết hạn. Đáp án là { $word }.
# en 7fa8b081
game-over = Ván đó kết thúc rồi.
# en e83ee774
repeated-letter = Chữ { $letter } đã được đoán rồi.
# en 4180c80c
repeated-word = Từ đó đã được đoán rồi.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] Dấu đứng một mình không phải là chữ cái. Hãy gõ dấu cùng với chữ.
        [invisible] Trong đó có ký tự ẩn. Hãy gõ lại, đừng dán.
       *[visible] “{ $character }” không có trong bảng chữ cái của ván này ({ $language }).
    }
# en 1b73a160
wrong-keyboard = Chữ “{ $character }” đó thuộc bảng chữ cái khác. Hãy chuyển bàn phím sang { $language }, hoặc dùng các nút.
# en 7318f365
ligature = { $character } được tính là hai chữ cái: { $letters }.
# en c29f25b2
wrong-length = Hãy đoán một chữ cái, hoặc cả từ gồm { $letters } chữ cái.
# en 262936c4
hint-on-last-attempt = Còn một mạng thì không dùng được trợ giúp.
# en cfd3493a
hint-for-last-letter = Không có trợ giúp cho chữ cái cuối cùng.
# en 48db1be3
board-not-out = Bạn đoán trước khi ô chữ mới hiện ra, nên không tính.
# en 801dbab1
button-play = ▶ Chơi
# en 79c35f8d
button-again = ▶ Chơi ván nữa
# en d96e6e1a
button-hint = 💡 Trợ giúp (mất 1 mạng)
# en 7d6418b8
button-review = 🎓 Phân tích ván chơi
# en d8c672f5
button-change = Đổi chủ đề
# en c66f8ffc
button-more = Thêm…
# en 607f5050
change-ask = Chọn độ khó hoặc chủ đề cho từ tiếp theo.
# en 06d8f22c
more-ask = Thêm về ván vừa rồi:
# en f83983c3
tip-daily = 💡 Mỗi ngày có một từ chung cho mọi người: /daily
# en 60844a5d
tip-duel = 💡 So tài với bạn bè trên cùng năm từ: /duel
# en 6c329f96
tip-evil = 💡 Muốn xem mình ăn gian không? /play evil
