# en 1843d602
settings-title =
    <b>Cài đặt</b>
    Thay đổi có hiệu lực từ ván sau.
# en 69631c66
about-language = Ngôn ngữ của tin nhắn. Các từ cần đoán cũng theo ngôn ngữ này, trừ khi bạn chọn khác.
# en 98b77b49
about-word-language = Ngôn ngữ của riêng các từ cần đoán, để học ngoại ngữ. Tin nhắn của mình vẫn như cũ.
# en 7db1b70c
about-clues = Khi nào gợi ý hiện ra. Thường thì gợi ý tự hiện khi còn hai mạng, nhưng ở ván dễ và danh sách riêng thì hiện ngay từ đầu.
# en a3d7e2f0
about-attempts = Đoán sai bao nhiêu lần thì thua.
# en b4689e84
about-difficulty = Các từ khó đoán đến đâu. Mức Tùy sức thay đổi theo kết quả, để bạn thắng khoảng ba trong bốn ván.
# en 78a5c030
about-category = Các từ cần đoán thuộc chủ đề nào.
# en 70c213b6
about-strict-accents = Khi bật, chữ có dấu có nút riêng, và chữ không dấu sẽ không mở được nó. Dấu thanh tiếng Việt thì không bao giờ phải đoán riêng.
# en a6da0dec
about-starters = Ai được mở ván.
# en 1e666d15
about-typed-guesses = Khi tắt, chỉ tính các nút và lệnh /guess{ $at }.
# en a7788bbd
about-cool-down = Khi đã có hai người đoán, ai vừa đoán sai hoặc dùng trợ giúp phải chờ 5 giây.
# en 4bd89d3a
about-fair-share = Mỗi người được dùng một nửa số mạng của ván. Sau đó phải chờ, chừng nào người khác còn đang chơi.
# en 6017e435
about-clean-words = Khi bật, mình từ chối từ bí mật hoặc gợi ý có lời tục tĩu, miệt thị, và không hiện những lời đoán như thế.
# en 97de0fec
about-topics = Nơi được mở ván. Để chọn một topic, hãy mở /settings{ $at } trong topic đó.
# en 7335e6a8
setting-word-language = Ngôn ngữ của từ
# en d88b9d33
setting-clues = Gợi ý
# en 57422549
setting-attempts = Số mạng
# en 0e59fb33
setting-difficulty = Độ khó
# en 4ddf22d2
setting-category = Chủ đề
# en 7f200403
setting-strict-accents = Phân biệt dấu
# en 3621cc76
setting-starters = Ai được mở ván
# en 5ac60107
setting-typed-guesses = Gõ chữ để đoán
# en 752e7383
setting-cool-down = Thời gian chờ
# en 05b28e75
setting-fair-share = Chia đều mạng
# en 5fc0f3d2
setting-clean-words = Lọc từ tục
# en 4f42b68f
setting-topics = Topic
# en 5d8bb912
settings-saved = Đã lưu
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] Bất kỳ
        [same] Như tin nhắn
        [on] Bật
        [off] Tắt
        [everyone] Mọi người
        [admins] Quản trị viên
        [nobody] Không ai
        [none] Không có
        [all-topics] Tất cả
        [add-topic] Thêm topic này
        [only-topic] Chỉ topic này
        [remove-topic] Bỏ topic này
        [send-list] Gửi danh sách
        [own-list] Danh sách của tôi…
        [remove-list] Gỡ danh sách
        [reset] Đồng ý xóa điểm
        [with-autoplay] Khi tự mở ván
        [board] Ván thường
        [race] Cuộc đua
        [party] Tiệc chữ
        [table] Bảng ngày
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] Từ ngữ
        [rules] Luật chơi
        [conduct] Quyền hạn
        [time] Lịch
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] Như thường
        [shown] Hiện sẵn
        [late] Khi sắp thua
        [hint] Đổi một mạng
        [off] Tắt
       *[other] { $name }
    }
