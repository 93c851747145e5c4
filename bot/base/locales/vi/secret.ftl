# en 7f0cb946
mode-secret = Từ bí mật
# en d8f191db
mode-challenge = Thách đố
# en cbba135f
ending-benched = Ván này bị hủy: quản trị viên đã treo giò người ra từ.
# en 70c89ad3
ending-thrown-out = Ván này bị hủy: người ra từ không còn trong nhóm.
# en b118e978
ending-unplayed = ⌛ Không ai chơi từ này, nên nó vẫn là bí mật.
# en e4d997e8
secret-invitation = { $name } ơi, hãy nhắn riêng từ của bạn cho mình. Nút này chỉ dành cho bạn, trong { $minutes } phút.
# en 207745a3
secret-exposed = Mình không dùng từ gõ ở đây, vì ai cũng thấy rồi. Bạn chọn từ khác nhé.
# en 59c58e99
secret-needs-person = Mình không nhắn riêng được cho quản trị viên ẩn danh hay kênh. Hãy gửi /secret{ $at } bằng tài khoản của chính bạn.
# en 387d3004
secret-ask =
    Hãy gửi mình từ hoặc cụm từ cho { $title }. Muốn có gợi ý thì thêm dòng thứ hai:

    <i>nước mía
    Ngon nhất vào ngày nắng nóng</i>
# en 6da68906
secret-would-replace = Từ { $word } của bạn vẫn đang chờ ở đó. Từ mới sẽ thay thế nó.
# en 0d94427a
secret-waiting = Mình đang chờ từ của bạn cho { $title }. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en b6827b6d
secret-started = Đã nhận! Ván đã bắt đầu ở { $title }.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] Đã nhận! { $title } đang chơi dở một ván, nên từ của bạn sẽ được chơi ngay sau đó.
       *[other] Đã nhận! { $title } đang chơi dở một ván, và còn { $ahead } từ xếp trước từ của bạn.
    }
# en ff942063
secret-replaced = Từ này thay cho { $word }, và giữ nguyên thứ tự chờ.
# en c3f560c3
secret-language = Từ này sẽ chơi bằng { $language }, và ô chữ có ghi rõ.
# en c5a90dd9
secret-unknown = Từ này không có trong từ điển của mình, bạn xem lại chính tả nhé. Vẫn chơi bình thường, nhưng bạn không được điểm.
# en 720e90b8
secret-queue-full = Ở đó đã có { $limit } từ đang chờ, là mức tối đa. Mỗi ván sẽ bớt đi một từ.
# en 1064efbb
secret-taken-back = Bạn đã rút lại { $word }. Từ này sẽ không được chơi.
# en 827ea9a4
secret-superseded = Bạn đã thay { $word } bằng một từ mới hơn.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title } đã đoán ra từ { $word } của bạn.
        [lost] 💀 Từ { $word } của bạn đã làm { $title } bó tay.
       *[other] Ván chơi từ { $word } của bạn ở { $title } đã dừng sớm.
    }
# en b6817156
secret-dropped = Từ { $word } của bạn sẽ không được chơi. { $why }
# en 282f8283
secret-unplayed = Hết hạn mà không ai chơi từ { $word } của bạn. Mình chưa tiết lộ, nên bạn có thể ra lại từ đó.
# en aa702776
secret-withdrawn = { $name } ơi, mình đã hủy yêu cầu ra từ của bạn.
# en 3d72f62a
secret-withdrawn-here = { $name } đã rút lại từ.
# en fa2bc470
secret-timed-out = Mình không chờ từ của bạn nữa. Khi nào sẵn sàng, hãy gửi lại /secret.
# en 9cfa2130
word-taken-already = Mình đã nhận từ của bạn rồi, nên bỏ qua tin đó.
# en 862cdc05
how-to-add-clue = Nếu đó là gợi ý, hãy bấm “Thêm gợi ý” rồi gửi lại.
# en f1f88746
how-to-withdraw = Để lấy lại từ, hãy bấm “{ button-withdraw }”.
# en 58361097
secret-clue-ask = Hãy gửi mình gợi ý cho từ của bạn.
# en 9f7b9137
secret-clue-waiting = Mình đang chờ gợi ý của bạn. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en f3d405e5
secret-clue-timed-out = Mình không chờ gợi ý của bạn nữa.
# en 4ba660eb
clue-added = Từ của bạn đã có gợi ý.
# en 93b6502c
challenge-ask = Hãy gửi một từ hoặc cụm từ, mình sẽ tạo liên kết để bạn đố bạn bè. Muốn có gợi ý thì thêm dòng thứ hai.
# en a896e475
challenge-waiting = Mình đang chờ từ bạn muốn thách đố. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en 50e9a204
challenge-link =
    Đố bạn đoán được từ của mình! { $link }

    <i>Hãy chuyển tiếp tin này. Mỗi người được thử một lần trong vòng một tuần, và mình sẽ báo kết quả cho bạn.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } đã đoán ra từ { $word } của bạn.
        [lost] Từ { $word } của bạn đã làm { $name } bó tay.
       *[other] { $name } đã bỏ cuộc trước từ { $word } của bạn.
    }
# en c257db2a
challenge-from = { $name } đã chơi từ của bạn, và đố lại bạn một từ.
# en 13a2b209
challenge-sent = Mình cũng đã gửi cho { $name }.
# en 1bc34c93
challenge-not-sent = Mình không gửi được cho { $name }, bạn tự chuyển tiếp nhé.
# en 564d80f5
challenge-limit = Bạn đang có { $limit } lời thách đố, đã là mức tối đa. Mỗi lời thách đố có hạn một tuần.
# en e54070fb
about-setters = Ai được ra từ bí mật.
# en 553744e0
challenge-share = Đố bạn đoán được từ của mình!
# en c2275e1f
challenge-expired = Lời thách đố đó đã hết hạn.
# en 5fd1975d
challenge-own = Đó là từ của chính bạn mà. Hãy gửi liên kết cho bạn bè.
# en 78ccf54b
challenge-tried = Bạn đã thử từ đó rồi.
# en e5b9e378
secret-too-short = Một từ cần ít nhất { $limit } chữ cái.
# en 31dee788
secret-too-long = Từ đó dài { $length } ký tự, mà giới hạn là { $limit }.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] Trong đó có một dấu không hợp với chữ cái đứng trước.
        [invisible] Trong đó có ký tự ẩn. Hãy gõ lại, đừng dán.
       *[visible] Không chơi được với “{ $character }”. Chỉ dùng chữ cái, dấu cách, gạch nối và dấu nháy đơn.
    }
# en 5a98d873
secret-unknown-letter = Chữ “{ $character }” chưa có trong bảng chữ cái nào của mình.
# en 5f6b3e1d
secret-unknown-script = “{ $character }” thuộc hệ chữ viết mà mình chưa chơi được ({ $script }).
# en c938191f
secret-is-chinese = Chữ Hán, như “{ $character }”, không đoán theo từng chữ cái được. Hãy viết bằng pinyin hoặc kana.
# en 73690378
secret-mixed-alphabets = “{ $character }” và các chữ còn lại không cùng một bảng chữ cái.
# en a021c48e
clue-too-long = Gợi ý dài { $length } ký tự, mà giới hạn là { $limit }.
# en 4a12ab07
clue-gives-word-away = Gợi ý có chứa đáp án.
# en 0c608b52
not-clean =
    { $part ->
        [clue] Nhóm đó bật lọc từ tục, mà gợi ý lại có từ thô tục.
       *[word] Nhóm đó bật lọc từ tục, mà nội dung này lại có từ thô tục.
    }
# en e8dbc54e
secrets-are-off = Nhóm đó đã tắt từ bí mật.
# en 39023405
secret-gone = Từ đó không còn chờ hay đang được chơi nữa.
# en db10bb60
no-word-of-yours = Bạn không có từ nào như vậy đang chờ ở đây.
# en bfe256ef
secret-already-playing = Từ đó đang được chơi rồi. Gửi /exit trong nhóm để kết thúc ván.
# en 1a8dbdcd
setter-cannot-guess = Bạn ra từ này, nên không được đoán.
# en abc0f92b
setting-setters = Ai được ra từ
# en 2fc6f604
button-send-back = Đố lại
# en 98a61071
button-share = Chia sẻ
# en 3cdc1bed
button-add-clue = Thêm gợi ý
# en 36259df1
button-withdraw = Rút lại
# en 64e4bf77
button-secret = 🔒 { $name }: ra từ
