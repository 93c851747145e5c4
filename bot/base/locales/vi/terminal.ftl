# en 7d0a70be
terminal-menu = Gõ "chơi" để mở ván, "điểm" để xem kết quả, hoặc "thoát" để rời đi:
# en d1ace14e
terminal-unknown = Không có lựa chọn đó.
# en 6bc6d1c3
terminal-guess = Bạn đoán (hoặc gõ "trợ giúp"):
# en 13ff05fa
terminal-secret = Từ bí mật (sẽ không hiện ra):
# en 91da9dce
terminal-command =
    { $name ->
        [play] chơi
        [results] điểm
        [exit] thoát
        [hint] trợ giúp
       *[other] { $name }
    }
