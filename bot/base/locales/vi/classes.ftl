# en 2177ea9b
class-how = Để tạo lớp, hãy gửi tên lớp: <code>/class 7B</code>. Bạn sẽ nhận được liên kết cho học sinh, và có thể giao bài tập từ danh sách của bạn (/lists) hoặc các khóa học có sẵn. Học sinh vào lớp bằng liên kết của giáo viên.
# en 51e4e02b
class-yours = <b>Các lớp của bạn</b>
# en 71fcb8c2
class-size = { $count } học sinh
# en 577baa70
class-link =
    Học sinh chỉ cần vào lớp một lần, bằng liên kết này:
    { $link }
# en d17ededc
class-link-is-closed = Liên kết của lớp đã đóng, nên không ai vào thêm được.
# en 32cc2e42
class-is-archived = Lớp này đã được lưu trữ. Điểm vẫn còn, nhưng không ai vào lớp hay làm bài tập được nữa.
# en 8034ccc9
class-kept = Mình giữ mỗi bài tập cùng điểm trong một năm kể từ hạn nộp. Lớp nào suốt một năm không có bài tập sẽ bị xóa.
# en f81cf64c
class-gone = Bạn không còn lớp đó nữa. Xem các lớp của bạn ở /class.
# en 9fe1ff7d
class-limit = Bạn đang dạy { $limit } lớp, đã là mức tối đa. Hãy xóa bớt một lớp trước.
# en 0b8f7b9c
class-renew-ask = Tạo liên kết mới nhé? Liên kết cũ sẽ hết hiệu lực. Học sinh vẫn ở trong lớp, còn ai đã bị xóa có thể vào lại bằng liên kết mới.
# en e8735841
class-delete-ask = Xóa lớp này cùng toàn bộ bài tập và điểm? Mọi giáo viên và học sinh đều sẽ mất lớp này. Việc này không thể hoàn tác.
# en c806c65e
class-deleted = Đã xóa lớp.
# en 80323eb6
class-teachers-link =
    Chỉ gửi liên kết này cho giáo viên kia, đừng gửi ai khác. Người mở đầu tiên sẽ thấy mọi tên và điểm, và có đủ quyền như bạn. Liên kết dùng được trong một tuần.
    { $link }
# en a294e6a1
class-new-teacher = Từ giờ { $name } cùng dạy lớp này với bạn.
# en 9bd5b38a
class-not-for-pupils = Liên kết đó dành cho giáo viên, mà bạn đã là học sinh của lớp đó.
# en 63137a66
class-link-closed = Liên kết vào lớp đó không còn dùng được. Hãy xin giáo viên liên kết mới.
# en 880f5bd2
class-full = Lớp đó đã đủ { $limit } học sinh. Mình đã báo cho giáo viên.
# en a6c9ec8c
class-full-teacher = Có người không vào được vì lớp đã đủ { $limit } học sinh, là mức tối đa. Hãy xóa bớt một người, hoặc tạo lớp khác.
# en 2ee04c42
class-too-many = Bạn đang học { $limit } lớp, đã là mức tối đa. Hãy vào /class để rời bớt một lớp trước.
# en aad0cb49
class-too-many-teacher = Có người không vào được vì đang học { $limit } lớp rồi. Người đó cần rời bớt một lớp trước.
# en 336f6e95
class-joined =
    🏫 Bạn đã tham gia { $name }. Giáo viên: { $teachers }.
    Giáo viên thấy tên và bài tập của bạn, nhưng không thấy các ván khác bạn chơi. Học sinh khác thì không thấy gì cả. Mình sẽ gửi bài tập mới vào đây; dùng /class để xem bài, tắt thông báo hoặc rời lớp.
# en 2ee44bbb
class-muted = Mình sẽ không nhắn gì về lớp này nữa. Bạn vẫn xem được bài tập ở /class.
# en 66b2134b
class-unmuted = Mình sẽ lại báo cho bạn khi có bài tập mới.
# en 9dc591ca
class-leave-ask = Rời khỏi { $name } nhé? Giáo viên giữ điểm của bạn trong 90 ngày, và nếu bạn quay lại thì điểm vẫn còn.
# en 91efffc1
class-left = Bạn đã rời khỏi { $name }.
# en 56d94e3e
class-removed = Giáo viên đã xóa bạn khỏi { $name }.
# en 1f918de5
pupils-how = Bấm vào một người để ghi tên thật hoặc xóa khỏi lớp.
# en f9cb69d6
pupil-name-ask = Hãy gửi mình tên thật của { $title }, tối đa 40 ký tự.
# en 54005bca
pupil-name-timed-out = Mình không chờ tên nữa.
# en f6e3bdd6
pupil-remove-ask = Xóa học sinh này cùng với điểm? Học sinh đó sẽ không vào lại được cho đến khi bạn đổi liên kết.
# en b6df9dc5
teacher-remove-ask = Xóa giáo viên này khỏi lớp? Người đó sẽ không thấy lớp nữa.
# en e6c59d72
pupil-gone = Người đó không còn trong lớp này.
# en 99e592d4
assign-which-class = Giao cho lớp nào?
# en 12836420
assign-what = Giao bài gì đây? Chọn một danh sách, hoặc một ngôn ngữ để lấy từ trong khóa học.
# en 4c4e3bed
assign-words = { $name } · { $count } từ
# en 3113be20
assign-part = Có tất cả { $total } từ, mà mỗi bài tập tối đa { $limit } từ. Giao thêm lần nữa để lấy các từ tiếp theo.
# en 3f471af7
assign-rules = Số mạng: { $attempts }. Gợi ý: { $clues }. Muốn đổi cho bài tập mới, hãy vào /settings.
# en c43e1a06
assign-day = <b>Cho nộp bài đến hết ngày nào?</b> ({ $zone })
# en b37f1305
assign-or-lesson = Hoặc chỉ chọn một bài học của chủ đề này, ở bên dưới các ngày.
# en b7acb515
assign-day-gone = Ngày đó qua rồi. Hãy chọn lại trong /class.
# en 44d68170
assign-limit = Mỗi lớp có tối đa { $limit } bài tập. Hãy tải sổ điểm về, rồi thu hồi bớt bài cũ.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ Đã giao bài. Học sinh sẽ nhận được khi vào lớp.
       *[other] ✅ Đã giao bài, mình đang báo cho học sinh.
    }
# en 70ef4e86
mode-homework = Bài tập
# en b284b04b
homework-line = 📝 { $name } · { $count } từ · hạn nộp { $day }
# en bdf1aab8
homework-again = { $name } (các từ khó nhất)
# en 48d1485b
homework-new = Có bài tập mới. Điểm tính theo lần làm đầu tiên.
# en 15902463
homework-moved = Hạn nộp đã thay đổi.
# en c6ce8ad2
homework-withdrawn = Bài tập này đã được thu hồi.
# en 7c8d3c66
homework-reminder = Ngày mai là hạn nộp bài này.
# en 02145171
homework-study = <a href="{ $link }">Xem trước các từ</a>
# en 9f07a6bb
homework-nothing = Hiện không có bài nào cần làm.
# en c76fc0ff
homework-none = Lớp này chưa có bài tập nào.
# en 6aeda89b
homework-gone = Bài tập đó đã đóng.
# en bc26af2d
homework-not-yours = Bài tập đó không giao cho bạn, hoặc không còn giao cho bạn nữa. Xem bài của bạn ở /class.
# en 8a59c579
homework-handed-in = Điểm này đã được gửi cho giáo viên. Những lần làm sau chỉ là ôn tập.
# en f970a6c6
homework-handed-in-late = Điểm này đã được gửi cho giáo viên, có ghi là nộp muộn. Những lần làm sau chỉ là ôn tập.
# en e848ace6
homework-finished = Đã xong: { $count }/{ $total }
# en eb58f9b8
homework-withdraw-ask = Thu hồi bài tập này? Điểm của bài sẽ bị xóa, và học sinh chưa làm xong sẽ được báo.
# en 776456a4
mark-begun = đang làm
# en b005bbb7
mark-not-begun = chưa làm
# en ea894756
mark-late = nộp muộn
# en 71e456c2
mark-second-try = làm lần hai
# en ff57a36a
mark-practised = 🔁 đã ôn tập
# en 48cdf274
mark-not-reachable = 🚫 không nhắn được
# en b5880b4b
mark-left = đã rời lớp
# en d134f93c
book-marks = Điểm
# en 0a41558c
book-words = Từ
# en e964cdbc
book-mark-labels = Học sinh, Hạn nộp, Số từ, Tổng, Tối đa, %, Nộp muộn, Ghi chú
# en 55132cbd
book-word-columns = Từ, Gợi ý, Bài tập, Thua, Đã chơi
# en a2c22d5c
forget-classes = Việc này cũng xóa { $count } lớp không có giáo viên nào khác, cùng bài tập và điểm của mọi học sinh.
# en 20a524dd
forget-homework = Ở lớp còn giáo viên khác, bài tập lấy từ danh sách của bạn sẽ đóng, còn điểm vẫn được giữ.
# en ffdbff4c
button-assign = 📝 Giao bài
# en 829a0d8d
button-assign-again = 📝 Giao lại các từ này
# en d93551f1
button-results = 📊 Kết quả
# en 2ea50b8d
button-pupils = Học sinh
# en da30a2d4
button-mark-book = Sổ điểm
# en 3aa5e3f5
button-today = Hôm nay
# en 1c389d52
button-tomorrow = Ngày mai
# en 24fd74f3
button-earlier = ‹ Sớm hơn
# en d68e3d6a
button-later = Muộn hơn ›
# en 20e8271c
button-move-day = Đổi hạn nộp
# en 6efee060
button-withdraw-homework = Thu hồi
# en 3c1ae01f
button-homework = ▶ Làm ngay
# en 1f1fc062
button-close-link = Đóng liên kết
# en a2f45230
button-open-link = Mở lại liên kết
# en 997fd75b
button-renew-link = Đổi liên kết
# en 6728e836
button-add-teacher = Thêm giáo viên
# en 7d1e3022
button-archive = Lưu trữ
# en f98452b7
button-unarchive = Khôi phục
# en f05fd9b3
button-delete-class = Xóa
# en ba0988ae
button-real-name = Tên thật
# en abeda2c7
button-remove-member = Xóa khỏi lớp
# en 826cdbe7
button-mute = 🔕 Tắt báo
# en f99b00d4
button-unmute = 🔔 Bật báo
