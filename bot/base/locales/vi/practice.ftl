# en eb1e48c1
mode-practice = Ôn tập
# en c6b2b31e
alone-summary = Bạn giải được <b>{ $solved }</b> trong { $total } từ.
# en f5f7b69f
alone-missed = Chưa đoán được:
# en 26a7c1be
practice-changed = Vài từ trong số này đã mất theo danh sách của chúng. Gửi /practice để ôn các từ còn lại.
# en 38cc66ed
practice-empty = Chưa có gì để ôn tập. Từ nào bạn thua hoặc phải dùng trợ giúp sẽ quay lại ở đây.
# en bbf9d123
practice-next = Hiện chưa có từ nào cần ôn. Lần ôn tiếp theo: { $when }.
# en baaab85f
private-only = Lệnh này chỉ dùng khi nhắn riêng. Hãy gửi riêng cho mình nhé.
# en c083fb49
button-continue = ▶ Tiếp tục
# en a4c66b04
button-retry = ▶ Thử lại các từ đó
