# en b32eb70c
unknown-command = Mình không biết lệnh đó. Xem tất cả các lệnh ở /help.
# en 93d49ef0
try-again = Hãy thử lại, hoặc gửi /cancel.
# en 6f529038
invitation-expired = Liên kết đó đã hết hạn hoặc đã được dùng. Hãy lấy liên kết mới trong nhóm.
# en a66fd93f
invitation-not-yours = Liên kết đó dành cho người khác. Hãy lấy liên kết của bạn trong nhóm.
# en ffbb951a
question-cancelled = Đã hủy.
# en f56476a4
guess-again = Nếu đó là lời đoán cho ván của bạn, hãy gửi lại.
# en 102d8bd1
exit-again = Để bỏ cuộc, hãy gửi /exit lần nữa.
# en 50d7bfc2
cannot-take-that = Mình chỉ nhận chữ cái, từ, danh sách từ và các lệnh trong /help.
# en 800f6d20
done = Xong
# en fc23b996
button-cancel = Hủy
# en 38368d09
or-choose = Hoặc chọn một danh sách bạn đã có:
