# en eb8149c5
toast-fault = Có lỗi rồi. Bạn thử lại nhé.
# en 4d3950a7
message-fault = Xin lỗi, bên mình bị lỗi nên chưa làm được gì. Bạn thử lại nhé. Nếu vẫn lỗi, /exit{ $at } sẽ dọn những gì đang kẹt ở đây.
# en ba35e3b6
damaged-game = Một ván ở đây bị hỏng dữ liệu bên mình, nên mình phải bỏ. Xin lỗi nhé! Gửi /play{ $at } để mở ván khác.
# en 6d005507
damaged-run = Một cuộc đua hoặc loạt từ bị hỏng dữ liệu bên mình, nên đã bị hủy. Xin lỗi nhé!
# en 9e0f284a
damaged-runner = Phần của bạn trong một cuộc đua hoặc loạt từ bị hỏng dữ liệu bên mình, nên bạn không chơi tiếp được. Xin lỗi nhé! Những từ bạn đã giải vẫn được tính.
# en eac27415
damaged-settings = Vài cài đặt ở đây bị hỏng dữ liệu bên mình, và đã trở về mặc định. Xin lỗi nhé! Bạn xem lại /settings{ $at } giúp mình.
# en ad998335
damaged-question = Mình quên mất đang hỏi bạn điều gì. Xin lỗi nhé! Bạn làm lại từ đầu giúp mình.
# en 756cfedc
banned =
    { $who ->
        [chat] Người vận hành bot đã cấm cuộc trò chuyện này. Mình chỉ trả lời lệnh /forgetme{ $at }.
       *[player] Người vận hành bot đã cấm bạn. Mình chỉ trả lời lệnh /forgetme{ $at }.
    }
# en 3949e425
damaged-list = Vài từ trong danh sách { $name } của bạn bị hỏng dữ liệu bên mình và đã mất. Xin lỗi nhé! Hãy gửi lại danh sách để khôi phục.
