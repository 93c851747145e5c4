# en f7314a96
about-autoplay = Mình tự mở ván ở đây, không báo chuông: vài giờ một lần từ 9:00 đến 21:00, hoặc mỗi ngày một lần. Muốn giờ khác, hãy gửi <code>/autoplay{ $at } 18:30</code>.
# en 2e02b585
about-autoplay-posts = Ván thường là một từ cho cả nhóm, còn tiệc chữ là mười từ có tính giờ. Cuộc đua gồm năm từ, mỗi người chơi riêng. Bảng ngày cho biết cả nhóm đoán từ của ngày ra sao.
# en 8428ef2b
autoplay-off = Chế độ tự mở ván đang tắt.
# en cf6470f6
autoplay-every = Tự mở ván: cứ { $hours } giờ một ván, từ 9:00 đến 21:00 ({ $zone }).
# en 1e2a823e
autoplay-daily = Tự mở ván: mỗi ngày một ván lúc { $time } ({ $zone }).
# en 5ff15254
autoplay-next = Ván tiếp theo: { $time }.
# en 9bd70a63
autoplay-options = Bộ từ: { $options }
# en 9844d8d0
autoplay-elsewhere = Lịch đang đặt cho topic khác. Chọn lại để chuyển về đây.
# en 3a32d175
autoplay-is-paused = Đang tạm dừng cho đến khi có người chơi.
# en 9827e849
autoplay-is-daily = Mấy ván gần đây không ai chơi, nên tạm thời mình chỉ mở mỗi ngày một lần, vào giờ nhóm hay chơi nhất. Lần tới: { $time }. Chơi một ván bất kỳ là lịch trở lại như cũ.
# en 1101a84e
autoplay-is-weekly = Dạo này không ai chơi, nên tạm thời mình chỉ mở mỗi tuần một lần. Lần tới: { $time }. Chơi một ván bất kỳ là lịch trở lại như cũ.
# en f7431148
autoplay-now-posts-table = Mỗi lần, mình đăng bảng kết quả từ của ngày, kèm nút vào chơi.
# en 61465f75
evening-zone = Chỗ bạn đang là mấy giờ? Nếu không thấy giờ của bạn, hãy gửi /timezone{ $at } kèm tên thành phố, rồi bấm lại “Chơi mỗi tối”.
# en df064fd9
evening-is-on = 🎉 Mỗi tối lúc { $time } ({ $zone }) mình sẽ mở tiệc chữ, không báo chuông, và thứ Hai thì đăng bảng vàng của tuần. Dùng /autoplay{ $at } để đổi hoặc tắt.
# en d89f0c34
autoplay-no-topic = Topic đã chọn không còn dùng để chơi, nên mình không đăng gì cả.
# en a62d26ae
time-zone-is-utc = Để dùng giờ địa phương, hãy gửi /timezone{ $at }.
# en 298c4b63
autoplay-has-no-words = Các từ dùng để tự mở ván không còn nữa, nên tính năng này đã tắt. Quản trị viên có thể đặt lại bằng /autoplay{ $at }.
# en f39173d0
autoplay-usage =
    Mình có thể mở ván 1, 3 hoặc 6 giờ một lần, hay mỗi ngày một lần:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = Lệnh này dành cho quản trị viên nhóm. Hãy gửi trong nhóm nhé.
# en 9476ffa2
exit-not-mine = Ván do mình mở thì chỉ quản trị viên mới kết thúc được, trừ khi đã có người chơi rồi bỏ đó { $minutes } phút.
# en 78f545e4
setting-autoplay = Tự mở ván
# en 195fcbb6
setting-autoplay-posts = Nội dung đăng
# en e909afd6
autoplay-choice-every = { $hours } giờ/lần
