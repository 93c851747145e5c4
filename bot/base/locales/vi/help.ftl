# en 62deda4b
welcome-private = Đây là trò <b>Người treo cổ</b>: mình nghĩ ra một từ, còn bạn đoán từng chữ cái trước khi hình vẽ hoàn tất. Bấm Chơi, hoặc gửi /help để xem thêm.
# en cf25867d
welcome-group =
    Chào cả nhà! Mình chơi trò <b>Người treo cổ</b> với cả nhóm: mình nghĩ ra một từ, mọi người cùng đoán.
    Gửi /play{ $at } để chơi một từ, hoặc /party{ $at } để chơi mười từ có tính giờ.
# en 160d7573
help-private =
    <b>Cách chơi</b>
    Bấm hoặc gõ một chữ cái, hay gõ cả từ. Mỗi lần đoán sai mất một mạng.
# en 1d48e85f
help-add-me = Thêm mình vào nhóm để cùng chơi nhé.
# en 81bfc29f
help-group-only = Các lệnh này dành cho nhóm. Lệnh dùng ở đây có trong /help.
# en 61a94a47
help-group =
    <b>Cách chơi</b>
    Mọi người cùng đoán một từ. Bấm một chữ cái, hoặc trả lời tin có ô chữ. Mỗi lần đoán sai mất một mạng.
# en 41f5cbec
language-kept = Ở đây mình sẽ nói { $language }, theo người chơi đầu tiên. Quản trị viên có thể đổi lại.
# en f94f71c5
setting-language = Ngôn ngữ
# en 44ce9575
button-all-commands = Tất cả các lệnh
# en b7620db8
button-daily-word = 📅 Từ của ngày
# en 908c7bb1
button-add-me = 👥 Thêm vào nhóm
# en 5aa35cbb
button-evening = 🌙 Chơi mỗi tối
