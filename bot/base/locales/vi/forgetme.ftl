# en e5d911ad
forget-ask = { $name } ơi, mình xóa tên của bạn, điểm ở mọi cuộc trò chuyện, các ván, danh sách và những từ bạn đã ra nhé? Việc này không thể hoàn tác.
# en c1fcf736
forget-done = Xong. Mình đã xóa dữ liệu của bạn.
# en cc6c412c
forget-under-way = Mình đang xóa dữ liệu của bạn, xong sẽ báo ngay.
# en da077fc5
forget-failed = Xin lỗi, có lỗi nên mình chưa xóa hết dữ liệu của bạn. Hãy gửi lại /forgetme.
# en 096c22b5
forget-cancelled = Chưa xóa gì cả.
# en 43fd05af
forget-needs-person = Hãy gửi /forgetme{ $at } bằng tài khoản của chính bạn.
# en 4fc2a4bb
button-forget = Xóa dữ liệu của tôi
# en a1d58d86
button-keep = Giữ lại
