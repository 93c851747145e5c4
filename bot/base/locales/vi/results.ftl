# en 7debec24
about-podium = Tuần nào có từ ba ván trở lên, sáng thứ Hai mình sẽ đăng tên ba người chơi giỏi nhất, không báo chuông.
# en 1dc32345
about-reset = Xóa toàn bộ điểm trong cuộc trò chuyện này? Việc này không thể hoàn tác.
# en f752ae3c
results-title-own = <b>Kết quả của bạn</b>
# en e24c199e
results-title-chat = <b>Bảng điểm</b>
# en f9c7b78f
results-title-global = <b>Bảng toàn cầu</b>
# en 32271bba
global-rules = <i>Bảng chỉ có tên những ai đăng ký. Một ván được tính khi dùng từ có sẵn, có 6 mạng, không chọn chủ đề và không hiện gợi ý từ đầu.</i>
# en dc03a0ce
card-caption = Thống kê của { $name } ở đây
# en dc53fd34
results-empty-chat = Chưa ai có điểm. Gửi /play{ $at } để mở ván.
# en 75ba4406
results-empty-last-week = Tuần trước không ai có điểm.
# en 047d1267
champions-none = Chưa có nhà vô địch. Hết tuần, ai nhiều điểm nhất sẽ được đội 👑.
# en e18d13ef
champion-row = Tuần từ { $monday }: { $name } · { $points }
# en d3702806
podium-title = <b>Bảng vàng tuần trước</b>
# en 4d2d5a5a
podium-new-week = Tuần mới đã bắt đầu, vương miện đang chờ chủ nhân.
# en 34307b4b
results-empty-global = Trong thời gian này, chưa người đăng ký nào có ván được tính.
# en db640f57
results-own =
    Thắng: { $wins }
    Thua: { $losses }
    Tỷ lệ thắng: { $rate }%
    Chuỗi thắng: { $streak } (kỷ lục { $best })
# en b1cabf86
results-points = Điểm: { $points }
# en f6e389fe
column-points = Điểm
# en 89945469
column-wins = T
# en c5f2e31f
column-losses = B
# en a1add7f3
global-joined = Tên bạn đã hiện trên bảng toàn cầu.
# en 2532ca01
global-joined-unscored = Bạn đã đăng ký. Tên bạn sẽ hiện khi bạn chơi xong một ván được tính.
# en 365c6b01
global-left = Tên bạn đã được ẩn khỏi bảng toàn cầu.
# en 34807555
card-empty = Hãy chơi xong một ván ở đây trước đã.
# en 1e76bfeb
card-games = Số ván
# en 41bcd466
card-rate = Tỷ lệ thắng
# en e4f7cc06
card-points = Điểm
# en 9d7612ea
card-rating = Hệ số
# en 76e2d989
card-provisional = Hệ số (tạm tính)
# en 2bb4201c
card-streak = Chuỗi thắng
# en 5f2d59b0
card-best = Chuỗi kỷ lục
# en 3f5221a6
card-misses = Số ván theo số lần đoán sai
# en a89f3c06
card-lost = Thua
# en c5e19f2b
setting-podium = Bảng vàng tuần
# en 801eddd2
setting-reset = Xóa bảng điểm
# en a24139ba
scores-erased = Đã xóa hết điểm.
# en dc199582
scores-being-erased = Đang xóa điểm. Sẽ mất vài giây.
# en c207b889
button-global = 🌍 Toàn cầu
# en 1146aeac
button-chat = Ở đây
# en f7995a75
button-global-join = Hiện tên tôi
# en 772a3751
button-global-leave = Ẩn tên tôi
# en 2450375b
button-card = 📊 Thống kê
# en 1930c6b8
period-names =
    { $name ->
        [day] Hôm nay
        [week] Tuần
        [month] Tháng
        [all] Tất cả
        [last-week] Tuần trước
        [champions] Nhà vô địch
       *[other] { $name }
    }
# en 1a200a74
column-player = Tên
# en ca907297
button-periods = Thời gian khác…
