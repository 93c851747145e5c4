# en 810dc9fa
mode-lesson = Bài học
# en 4a1214f6
learn-which = Bạn muốn học ngôn ngữ nào?
# en eb827b91
learn-level = Ta bắt đầu từ đâu nhỉ?
# en 41651272
level-names =
    { $name ->
        [a1] Mới bắt đầu
        [a2] Đã biết cơ bản
       *[b1] Giao tiếp được
    }
# en ef95e2e7
learn-topic = Chọn một chủ đề.
# en 7009d7c5
learn-lesson = Chọn một bài học.
# en 4f184af9
learn-unknown = Mình không có khóa học, trình độ hay chủ đề nào tên là { $option }.
# en e1062d90
learn-own-language = Đó là ngôn ngữ mình đang nói với bạn, nên mình không dịch được. Bạn có thể đổi ngôn ngữ tin nhắn trong /settings.
# en 8ab63f63
learn-due = Có { $count } từ đến lúc ôn tập.
# en 82330025
learn-finished = 🏆 Bạn đã học qua mọi từ của khóa này. Ôn tập đều để nhớ lâu nhé.
# en 5c2a7f71
learn-reminder = 🔔 Bài học tiếp theo đang chờ bạn.
# en edaadf28
lesson-how = <i>Hãy xem thật kỹ. Khi bạn bắt đầu, mình sẽ giấu các từ này và hỏi từng từ theo nghĩa.</i>
# en 065897eb
lesson-unfinished = Bạn đang học dở một bài.
# en 69f01264
lesson-skipped = Đã tính là thuộc. Một tháng nữa mình sẽ kiểm tra.
# en d86331c1
lesson-gone = Bài học đó không còn nữa. Các bài khác có ở /learn.
# en 85e11f8d
lesson-limit = Bạn đang học dở { $limit } bài. Hãy học xong một bài trước.
# en 87a05f20
lesson-synonym = Từ đó cũng hợp với gợi ý, nên bạn không bị trừ mạng. Nhưng mình đang hỏi từ khác.
# en 31681bef
lesson-not-that = Không phải từ đó. Từ của mình có { $count } chữ cái.
# en 4b1b5614
lesson-accents = ✍️ Chú ý dấu nhé.
# en 68616d6f
lesson-article = ✍️ Chú ý mạo từ nhé.
# en 0e345c9f
lesson-summary = Bạn thuộc <b>{ $solved }</b> trong { $total } từ.
# en b9d25287
lesson-not-yet = Bạn sẽ sớm gặp lại các từ này:
# en 06c569d2
how-to-recall = <i>Gõ cả từ, hoặc bấm từng chữ cái.</i>
# en daf4d3e8
recall-sure = ✅ Bạn thuộc rồi: { $word }.
# en b38a23c6
recall-shaky = 👍 Cuối cùng cũng ra: { $word }.
# en 04755f14
recall-forgotten = 🔁 Chưa thuộc: { $word }. Bạn sẽ gặp lại từ này.
# en e5eb860e
recall-passed = Bạn sẽ gặp lại từ này.
# en bbe6ec1d
progress-known = Đã thuộc { $count } từ
# en cb3b58f7
progress-days =
    { $days ->
        [1] 🔥 { $days } ngày
       *[other] 🔥 { $days } ngày liên tiếp
    }
# en 651ae95d
progress-row = { $name }: { $known }/{ $total }
# en a8ffe304
card-known = Từ đã thuộc
# en cd2f5199
card-days = Ngày liên tiếp
# en 3a7c2dd8
card-due = Cần ôn
# en 68cbd7c0
card-by-level = Theo trình độ và chủ đề
# en 0e540994
setting-learning-reminder = Nhắc học
# en 2ba5377f
about-learning-reminder = Vào giờ này, nếu hôm đó bạn chưa học thì mình sẽ nhắc, không báo chuông. Sau một tuần không có hồi âm, mình sẽ thôi nhắc.
# en 187972f4
tip-learn = 💡 Mình có thể dạy bạn ngoại ngữ, mỗi lần tám từ: /learn
# en 3487b536
button-start-lesson = ▶ Bắt đầu
# en 7e43faa8
button-know-these = Thuộc hết rồi
# en 2929b26f
button-pass = 🤷 Không biết
# en 58b9fda8
button-practise = 🔁 Ôn tập { $count } từ
# en c7912b47
button-new-words = ▶ Bài tiếp theo
# en b5fdad25
button-topics = Chủ đề
# en 194cd8b1
button-progress = 📈 Tiến độ
# en 6a6b83a0
button-picture = Xem dạng ảnh
# en 5b525536
button-level = Đổi trình độ
# en 9fff22d4
button-languages = Ngôn ngữ khác
