# en 046a98d3
command-play =
    { $where ->
        [private] chơi mới hoặc chơi tiếp; thử <code>/play động vật khó</code> hay <code>/play ăn gian</code>
        [group] chơi mới hoặc chơi tiếp
       *[menu] Mở ván mới, hoặc hiện lại ô chữ
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] thách đố bạn bè
        [group] ra từ
       *[menu] Ra một từ cho người khác đoán
    }
# en a841db83
command-guess =
    { $where ->
        [group] đoán
       *[menu] Đoán một chữ cái hoặc cả từ
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] trợ giúp, mất một mạng
        [group] xin trợ giúp
       *[menu] Đổi một mạng lấy gợi ý hoặc chữ cái
    }
# en 89689574
command-settings =
    { $where ->
        [private] ngôn ngữ và các cài đặt khác
        [group] dành cho quản trị viên
       *[menu] Ngôn ngữ, độ khó và các cài đặt khác
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] tự mở ván (quản trị viên)
       *[menu] Tự mở ván theo lịch
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] múi giờ của nhóm (quản trị viên)
       *[menu] Đặt múi giờ cho cuộc trò chuyện này
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] treo giò một người (quản trị viên)
       *[menu] Không cho một người chơi ở đây
    }
# en 72649247
command-unbench =
    { $where ->
        [group] cho chơi lại (quản trị viên)
       *[menu] Cho một người chơi lại
    }
# en f14c269a
command-daily =
    { $where ->
        [private] từ của ngày
        [group] từ của ngày
       *[menu] Từ của ngày, chung cho mọi người
    }
# en f03497c4
command-match =
    { $where ->
        [group] đấu theo lượt
       *[menu] Trận đấu ba vòng, chơi theo lượt
    }
# en 24db923c
command-party =
    { $where ->
        [group] mười từ đoán nhanh cho cả nhóm
       *[menu] Mười từ đoán nhanh cho cả nhóm
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] cùng bộ từ, mỗi người chơi riêng
       *[menu] Đua năm từ giống nhau, mỗi người chơi riêng
    }
# en 11053d64
command-duel =
    { $where ->
        [private] đấu năm từ với một người bạn
       *[menu] Đấu năm từ với một người bạn
    }
# en 2313e867
command-review =
    { $where ->
        [private] xem bạn chơi hay đến đâu
        [group] phân tích ván chơi
       *[menu] Phân tích ván vừa chơi
    }
# en 433397d3
command-learn =
    { $where ->
        [private] học ngoại ngữ
       *[menu] Học ngoại ngữ, mỗi lần vài từ
    }
# en 782617d7
command-practice =
    { $where ->
        [private] ôn các từ chưa đoán được
       *[menu] Ôn tập các từ bạn chưa đoán được
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] các từ của riêng bạn
       *[menu] Danh sách từ của riêng bạn
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] lớp và bài tập
       *[menu] Lớp và bài tập của bạn
    }
# en 9150bc86
command-report =
    { $where ->
        [private] kết quả chơi danh sách của bạn
       *[menu] Người khác chơi danh sách của bạn ra sao
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] điểm số
        [group] điểm số
       *[menu] Xem điểm số
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] bỏ cuộc
        [group] kết thúc ván
       *[menu] Kết thúc ván
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] xóa dữ liệu của bạn
       *[menu] Xóa dữ liệu của tôi
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] Cách chơi
    }
# en b957fb5d
bot-description = Trò đoán chữ Người treo cổ, chơi một mình hay cùng cả nhóm. Mình nghĩ ra một từ, còn bạn đoán từng chữ cái. Mình còn có từ của ngày, tiệc chữ, khóa học ngoại ngữ và bài tập cho lớp học.
# en aebac017
bot-short-description = Trò đoán chữ Người treo cổ, chơi một mình hay cả nhóm, có từ của ngày và khóa học ngoại ngữ.
