# en ba560b7f
game-goes-on = Ván vẫn tiếp tục.
# en 1beb7e33
nothing-to-cancel = Không có gì để hủy: mình không chờ bạn trả lời, còn các nút thì cứ bỏ qua là được. Để kết thúc ván, hãy gửi /exit{ $at }.
# en e7ff5214
exit-which = { $name } ơi, bạn có một từ đang chờ ở đây. Bạn muốn làm gì?
# en 4ea7d170
options-unknown = Mình không có tùy chọn { $option }. Sau /{ $command }{ $at } bạn có thể thêm:
# en 25c3f72b
options-no-level = Chủ đề đó không có từ trình độ { $level }. Hãy thử trình độ khác, hoặc bỏ trống.
# en f59a6f2c
options-categories = <b>Chủ đề:</b> { $choices }
# en 316af2f3
options-difficulties = <b>Độ khó:</b> { $choices }
# en 669c5802
options-languages = <b>Ngôn ngữ:</b> { $choices }
# en d044d370
options-variants = <b>Chế độ:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name } ơi, bạn đang bị treo giò ở đây, nên lần đó không tính.
# en c639078e
forget-wait = Mình vẫn đang xóa dữ liệu của bạn. Vài giây nữa thử lại nhé.
# en dd94c546
ask-again = Câu trả lời của mình có tên một người vừa xóa dữ liệu. Bạn hỏi lại nhé.
# en 6966a57e
no-hints-here = Chế độ này không có trợ giúp.
# en e4235bb5
cooling-down = Nhường người khác một chút nhé: chờ { $seconds } giây.
# en 5acaa59c
share-spent = Bạn đã dùng hết số mạng được chia, nên hãy nghỉ từ này để người khác chơi.
# en 1d21cd1d
on-the-bench = Quản trị viên đã treo giò bạn, nên tạm thời bạn không chơi được trong nhóm.
# en 9ee1d1d9
thrown-out = Bạn không còn trong nhóm đó.
# en 208efbcc
admins-only = Ở đây chỉ quản trị viên mới làm được việc đó.
# en cea63b72
admins-only-there = Chỉ quản trị viên của nhóm đó mới làm được.
# en 95536a15
could-not-check = Mình không kiểm tra được ai là quản trị viên. Lát nữa thử lại nhé; cho mình làm quản trị viên nhóm thì sẽ dễ hơn.
# en 045838a8
could-not-check-member = Mình không kiểm tra được bạn có trong nhóm đó không. Lát nữa thử lại nhé; cho mình làm quản trị viên nhóm thì sẽ dễ hơn.
# en 3677231c
members-only = Việc đó chỉ dành cho thành viên nhóm. Nếu bạn là quản trị viên ẩn danh ở đó, hãy cho mình làm quản trị viên để mình thấy được bạn.
# en 0ec7effa
admin-unseen = Mình không thấy bạn trong số các quản trị viên. Nếu bạn đang ẩn danh, hãy cho mình làm quản trị viên để mình kiểm tra.
# en 41d7e195
cannot-post-there = Hiện mình không gửi tin vào nhóm đó được.
# en 5856ab2a
not-in-this-topic = Mình không chơi trong topic này.
# en 9c02952f
guess-usage = Hãy ghi chữ bạn đoán sau lệnh: /guess{ $at } a
# en e9132314
use-the-buttons = Quản trị viên ẩn danh và kênh có thể đoán bằng các nút.
# en aa8367b3
no-game = Chưa có ván nào. Gửi /play{ $at } để bắt đầu.
# en 1ae287a7
no-game-but-aside = Không có ván nào đang chơi, nhưng có một ván tạm gác: bấm nút của ván đó ở trên để chơi tiếp. Hoặc gửi /play.
# en d4a04cec
no-game-but-race = Hiện chỉ có một cuộc đua, và mỗi người chơi riêng. Nút tham gia nằm ở tin cuộc đua, còn /race{ $at } stop sẽ kết thúc nó.
# en a32ba971
game-is-aside = Ván đó đang tạm gác. Hãy mở lại trước đã.
# en aca7e89b
already-playing = Đang có một ván rồi.
# en 3a7e6ea9
exit-not-yours = Chỉ người mở ván hoặc quản trị viên mới kết thúc được. Sau { $minutes } phút không ai chơi thì ai cũng kết thúc được.
# en cf4d34e3
exit-too-soon = Ván đó xong rồi, và ván mới đã bắt đầu. Muốn kết thúc cả ván này, hãy chờ vài giây.
# en 606e0b64
question-first = Hãy trả lời câu hỏi của mình trước, hoặc gửi /cancel.
# en 4588e69f
question-gone = Câu hỏi đó đã đóng, nên mình không làm gì cả.
# en 53b592f3
meant-for-last-game = Ván đó xong rồi. Nếu bạn đoán cho ván mới, hãy gửi lại.
# en d615d63c
option-not-here = Chế độ này không dùng được tùy chọn “{ $option }”.
# en a57560fd
button-expired = Nút đó không còn dùng được.
# en 55181f51
question-not-yours = Câu hỏi đó dành cho người khác.
# en 5f2b078c
word-reported = Cảm ơn bạn. Mình đã báo từ này và gợi ý của nó cho người vận hành bot.
# en 51e1c120
word-reported-already = Bạn đã báo lỗi từ này rồi.
# en 963dcda6
slow-down = Nhanh quá mình theo không kịp, nên lần đó không tính. Chờ vài giây nhé.
# en 646af49d
button-resume = Chơi tiếp
# en dc8a2bd1
button-switch = Bỏ ván cũ, chơi ván mới
# en 98fa3d66
button-withdraw-word = Rút lại từ của tôi
# en f135d104
button-end-game = Kết thúc ván đang chơi
# en 15e15c6d
button-report-word = ⚑ Báo lỗi từ này
# en 9baa996e
button-report-yes = Có, báo lỗi
# en b1d1fe15
word-report-ask = Từ { $word } hoặc gợi ý của nó có gì sai à? Mình có thể báo cho người vận hành bot.
# en 59f615d6
word-report-again = Bấm lần nữa để báo từ này cho người vận hành bot.
