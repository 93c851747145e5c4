# en 2d4e17d8
bench-choose = Treo giò ai { $term ->
        [hour] trong một giờ
        [day] trong một ngày
       *[open] cho đến khi quản trị viên cho chơi lại
    }? Người đó sẽ không được đoán, mở ván hay ra từ ở đây.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } bị treo giò một giờ.
        [day] { $name } bị treo giò một ngày.
       *[open] { $name } bị treo giò cho đến khi quản trị viên gửi /unbench{ $at }.
    }
# en 4265eb39
unbench-choose = Cho ai chơi lại?
# en 70cb423b
unbench-done = { $name } được chơi lại rồi.
# en ee7fc0ba
unbench-needless = { $name } không bị treo giò.
# en d976ae73
scores-choose = Xóa điểm của ai? Mình sẽ hỏi lại trước khi xóa.
# en 3ae96f2e
scores-remove-ask = Xóa hết điểm, ván thắng và danh hiệu của { $name } ở đây nhé? Việc này không thể hoàn tác.
# en 6b0ecdb8
scores-removed = Mình đã xóa điểm của { $name } ở đây.
# en 418df296
scores-none = { $name } chưa có điểm nào ở đây.
# en 4d7a0050
bench-needs-person = Tin đó là của bot, kênh hoặc quản trị viên ẩn danh. Hãy gửi /bench{ $at } mà không trả lời tin nào để xem những người đã chơi.
# en 602634e7
bench-usage = Sau /bench{ $at } có thể ghi 1h, 1d hoặc forever. Không ghi gì thì là một ngày.
# en e39563d2
bench-not-admins = Không thể treo giò quản trị viên.
# en 196bf0ea
bench-no-players = Chưa ai chơi ở đây. Để treo giò ai, hãy trả lời tin nhắn của người đó bằng /bench{ $at }.
# en 797b4477
bench-is-empty = Không có ai bị treo giò.
# en 10db1eba
button-unbench = Cho chơi lại
# en 0535ee68
button-remove-scores = Xóa điểm…
# en 8b9841af
button-remove-their-scores = Đồng ý xóa
# en 1b132738
button-bench =
    { $term ->
        [hour] Một giờ
        [day] Một ngày
       *[open] Vô thời hạn
    }
