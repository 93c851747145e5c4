# en 423aef38
mode-race = Cuộc đua
# en 07b2be4e
mode-duel = Đấu tay đôi
# en 52138b49
aside-timed = Đồng hồ của ván đó vẫn chạy.
# en 1bc4fa89
run-progress = Từ { $number }/{ $total }
# en 80af3492
run-paused = Còn { $count } từ, khi nào sẵn sàng thì chơi tiếp nhé.
# en 8f72879d
run-figures = giải { $solved } từ · sai { $misses } lần
# en 41a78850
run-words = Các từ: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = Ai cũng nhận { $count } từ giống nhau và chơi trong tin nhắn riêng, mỗi từ có { $attempts } mạng. Ai giải nhiều nhất thì thắng; nếu bằng nhau thì xét ai sai ít hơn, rồi ai nhanh hơn.
# en a00d3f5e
race-until = ⏱ { $length }, đến { $time }
# en e16128c3
race-nobody-yet = Chưa ai tham gia.
# en 160ed49a
race-running = Đang có một cuộc đua rồi.
# en fefad14a
race-wait = Bạn đã về đích. Khi cuộc đua kết thúc, mình sẽ báo thứ hạng.
# en b0725072
race-over = 🏁 <b>Cuộc đua đã kết thúc</b>
# en 42c305fc
race-forfeited = { $name } dừng cuộc đua khi chưa phân thắng bại, nên không được xếp hạng.
# en f8ba5d04
race-unplayed = 🏁 Cuộc đua kết thúc khi chưa ai chơi xong từ nào.
# en 5e7ebe3e
race-place = Cuộc đua đã kết thúc. Bạn xếp hạng <b>{ $place }</b> trong { $of } người
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ Dám đấu tay đôi với mình không? { $link }
# en 19bfd9d8
duel-forward = <i>Hãy chuyển tiếp tin này. Ai mở đầu tiên sẽ là đối thủ của bạn.</i>
# en 74625f28
duel-rules = <i>Hai bạn đoán { $count } từ giống nhau, hạn chót là { $time }. Ai giải nhiều hơn thì thắng; nếu bằng nhau thì xét ai sai ít hơn.</i>
# en e8375f34
duel-entered = ⚔️ Đối thủ của bạn là { $name }.
# en d0723bfb
duel-rematch = ⚔️ { $name } muốn tái đấu.
# en 3a1e3bde
duel-wait = Khi { $name } chơi xong, mình sẽ cho xem kết quả của cả hai.
# en c95607fc
duel-won = 🏆 Bạn đã thắng { $name } khi đấu tay đôi!
# en 4bf1c795
duel-lost = ⚔️ { $name } đã thắng cuộc đấu tay đôi.
# en b5b12510
duel-drawn = 🤝 Bạn và { $name } hòa nhau.
# en 1583e258
duel-tally = Thành tích đối đầu: bạn { $wins }, { $name } { $losses }, hòa { $draws }
# en b2ee5f2d
duel-unfought = ⚔️ Cuộc đấu tay đôi này không có kết quả: một bên không chơi, hoặc đã rút lui.
# en 16e82e7a
autoplay-now-posts-race = Mỗi lần là một cuộc đua, kéo dài đến cuộc đua sau.
# en c2a6191d
rating = Hệ số: { $rating }
# en f0e1a96f
rating-provisional = Hệ số: { $rating }, tạm tính
# en 515874bb
column-you = Bạn
# en fbd57563
run-over = Đã kết thúc rồi, nên liên kết và các nút không còn dùng được.
# en f266d351
run-done = Bạn đã chơi các từ đó rồi.
# en c1616c50
race-full = Cuộc đua đó đã đủ người: tối đa { $limit } người chơi.
# en ea6ae46c
race-length = Cuộc đua kéo dài từ một phút đến một ngày: /race{ $at } 30m, /race{ $at } 1h hoặc /race{ $at } 1d.
# en 9e570a85
race-none = Ở đây không có cuộc đua nào.
# en 9091a1a1
race-not-yours = Chỉ người mở cuộc đua hoặc quản trị viên mới kết thúc được.
# en f8ae1d53
race-end-by-button = Mình không biết quản trị viên ẩn danh có đang đua hay không. Hãy dùng nút này.
# en 485668ca
race-needs-group = Cuộc đua cần có nhóm. Để đấu với một người bạn, hãy gửi /duel.
# en 9f8f105c
duel-needs-private = Muốn đấu tay đôi, hãy nhắn riêng cho mình. Ở đây thì có /race{ $at } cho cả nhóm.
# en 4fd4ae52
duel-share = Thi đoán năm từ với mình không?
# en 9a79cfda
duel-taken = Người khác đã nhận lời đấu đó rồi. Gửi /duel để mở cuộc đấu của bạn.
# en f2ce3d75
duel-limit = Bạn đang có { $limit } cuộc đấu tay đôi, đã là mức tối đa. Mỗi cuộc kéo dài ba ngày.
# en c9da6e12
duel-rival-gone = Đối thủ đó không chơi nữa. Gửi /duel để lấy liên kết mời người khác.
# en 80cda009
button-race = 🏁 Vào đua
# en 727a2c0d
button-race-end = Kết thúc ngay
# en 3db3fb9a
button-rematch = ⚔️ Tái đấu
