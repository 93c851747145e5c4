# en e788e938
mode-study = Danh sách
# en ece61d29
about-list = Chọn danh sách dùng cho lệnh /play{ $at } danh sách, hoặc nhắn riêng cho mình một danh sách mới.
# en 12fe586d
list-ask =
    Hãy gửi mình danh sách cho { $title }: mỗi dòng một từ hoặc cụm từ, có thể thêm gợi ý sau dấu chấm phẩy.

    <i>núi lửa; Nơi dung nham phun trào
    sa mạc; Vùng đất rất khô cằn</i>

    Nếu danh sách dài, hãy gửi tệp văn bản hoặc CSV, tối đa 1 MB và 20.000 mục.
# en 42247d63
list-waiting = Mình đang chờ danh sách từ cho { $title }. Hãy gửi bằng tin nhắn hoặc tệp rồi lưu lại, hoặc gửi /cancel.
# en 36b63b1d
list-not-saved-yet = Chưa có gì được lưu cho đến khi bạn bấm “{ button-save }”.
# en 3a4b3edc
list-preview-adding = Sẽ thêm vào { $name }: { $count } từ
# en 5ff54e28
list-heading = 📚 { $name } · { $count } từ
# en 2b03b9d8
list-save-first = Bấm “{ button-save }” dưới danh sách, hoặc gửi /cancel.
# en c48adf0f
list-remove-ask = Xóa danh sách { $count } từ của cuộc trò chuyện này? Sẽ không khôi phục được.
# en 670b5db3
list-empty = Mình không tìm thấy từ nào chơi được.
# en 4dc7f60d
list-not-fetched = Mình không tải được tệp đó.
# en 0c72220a
list-unchanged = Chưa có gì thay đổi. Hãy gửi danh sách khác, hoặc /cancel.
# en 5c22dcb5
list-more-notes = … và { $count } mục nữa.
# en 041127cc
list-timed-out = Mình không chờ danh sách nữa, và chưa lưu gì cả. Khi nào sẵn sàng, bạn gửi lại nhé.
# en bbff1289
list-withdrawn = { $name } ơi, mình đã hủy yêu cầu gửi danh sách từ của bạn.
# en fa584029
list-choose-columns = Danh sách nên bắt đầu thế nào? Mỗi nút ghi một từ, rồi đến gợi ý của từ đó.
# en b4fc7ba5
list-alphabets-fit = Có vài bảng chữ cái phù hợp. Mình định dùng { $alphabet }; bấm “{ button-list-alphabet }” để chọn bảng khác: { $others }
# en b710fc7d
list-choose-alphabet = Chơi danh sách này bằng bảng chữ cái nào?
# en 837274d6
list-saved = Đã lưu: { list-heading }
# en 11886cf6
list-link =
    Ai có liên kết này đều chơi được cả danh sách, và /report cho bạn xem kết quả của họ:
    { $link }
# en a5250bb1
list-link-closed = Liên kết của danh sách đã đóng.
# en 3679a8b5
list-how = Mọi danh sách của bạn đều ở /lists. Để dùng danh sách này trong nhóm, hãy chọn “{ setting-list }” trong /settings của nhóm.
# en 8eb6c35c
list-in-group = Danh sách này giờ được dùng ở { $title }. Mọi danh sách của bạn đều ở /lists.
# en ecf7056a
list-attached = 📚 Từ giờ { $name } là danh sách ở đây: /play{ $at } danh sách. Chủ danh sách sẽ thấy ai không đoán được từ nào.
# en 8a40e2e2
list-detach-ask = Gỡ { $name } ({ $count } từ) khỏi cuộc trò chuyện này? Chủ danh sách vẫn giữ nó.
# en b5fdd927
list-delete-ask =
    { list-heading }
    Xóa danh sách này cùng liên kết và kết quả, ở đây và trong mọi nhóm? Việc này không thể hoàn tác.
# en 7e4cdfeb
list-which = Danh sách nào? Hãy thêm tên sau chữ “danh sách”:
# en 4468b8cc
list-ended = 📚 Đó là từ cuối của danh sách. Ván sau sẽ quay lại từ đầu.
# en e5880dfa
list-owner-sees = Chủ danh sách thấy tên và kết quả của bạn. Dùng /forgetme để xóa.
# en 401294b9
list-full = { $name } ơi, { $list } đã ghi nhận đủ { $limit } người chơi, là mức tối đa. Bạn vẫn chơi được, nhưng chủ danh sách sẽ không thấy kết quả của bạn.
# en 80d86f23
list-name-ask = Hãy gửi mình tên mới cho { $title }.
# en 4453e866
list-name-waiting = Mình đang chờ tên mới cho { $title }. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en 1bbf30c2
list-name-timed-out = Mình không chờ tên mới của danh sách nữa.
# en 87dfb7f6
lists-title = <b>Danh sách của bạn</b>
# en b94c3d27
lists-none = Bạn chưa có danh sách nào.
# en 989fe331
lists-how = Để tạo danh sách, hãy gửi mình bảng tính, tệp văn bản, hoặc dán ít nhất ba dòng: mỗi dòng một từ, có thể kèm gợi ý.
# en 60e2a609
report-which = Danh sách nào?
# en 7d35d6be
report-title = 📊 Báo cáo về { $name }
# en b991ec4d
report-empty = Chưa ai chơi danh sách này.
# en f101d266
report-word = { $word } · { $failed }/{ $count } người không đoán được
# en 1d82c520
report-finished = Đã xong ({ $count }): { $names }
# en 701b725b
report-begun = Chưa xong ({ $count }): { $names }
# en 8758f814
report-cut = Tệp chỉ chứa được { $limit } kết quả, nên thiếu một số người chơi.
# en a1f49763
report-full = Danh sách này đã ghi nhận đủ { $limit } người chơi, là mức tối đa. Người mới sẽ không được ghi nhận, và được báo như vậy. Hãy lưu thành danh sách mới cho họ.
# en 2a45267b
report-columns = Tên, Từ, Số lần chơi, Thua, Trợ giúp
# en 9decf3c3
list-not-text = Đó không phải tệp văn bản hay bảng tính mình đọc được. Hãy lưu thành .xlsx, CSV hoặc văn bản thuần.
# en 5890f0a7
list-unknown-format = Đó là trang web, XML hoặc dữ liệu mình không đọc thành danh sách được. Hãy lưu thành .xlsx, CSV hoặc văn bản thuần.
# en d86c952f
list-unpacks-too-big = Bảng tính đó giải nén ra hơn { $megabytes } MB, hoặc trải trên hơn một triệu ô. Hãy chép các từ sang bảng tính mới.
# en dbbe044d
list-too-big = Tệp đó vượt quá giới hạn { $megabytes } MB.
# en 1addeca5
list-too-long = Danh sách đó vượt quá giới hạn { $limit } mục.
# en 2fdc826a
line-is-heading = Có vẻ là tiêu đề.
# en cd361b96
line-in-other-alphabet = Không hợp bảng chữ cái của danh sách, nên sẽ chơi bằng bảng khác ({ $language }).
# en cfa624fb
line-is-duplicate = Trùng với dòng { $line }.
# en 420ffba6
line-skipped = Bỏ qua dòng { $line }: { $why }
# en 26b6770d
line-taken = Đã lấy dòng { $line }: { $why }
# en 5d074707
line-without-clue = Đã lấy dòng { $line } nhưng bỏ gợi ý: { $why }
# en 5e57d22e
assumed-encoding = Mình đoán tệp dùng bảng mã { $name }. Nếu dấu bị lỗi, hãy lưu lại bằng UTF-8.
# en 55071727
assumed-every-cell = Mình coi mỗi ô là một từ, và không ô nào là gợi ý.
# en 92250f4f
assumed-columns = Mình coi cột { $word } là các từ, còn cột { $clue } là gợi ý.
# en 38b5fc6b
assumed-not-chinese = Chữ Hán không đoán theo từng chữ cái được, nên mình lấy từ ở cột khác. Bấm “{ button-list-columns }” để đổi cột.
# en 7c636d8f
assumed-sheet = Mình đã đọc trang tính “{ $name }”.
# en 2588e1be
list-sheet-unread = Mình không đọc được trang tính “{ $name }”. { $why }
# en 56575978
lists-busy = Mình còn đang đọc một danh sách khác, nên chưa nhận danh sách này. Một phút nữa bạn gửi lại nhé.
# en 669e7bf4
lists-in-a-group = Muốn tạo danh sách, hãy nhắn riêng cho mình. Quản trị viên chọn danh sách cho nhóm ở mục “{ setting-list }” trong /settings{ $at }.
# en fb7ac446
list-none-here = Ở đây không có danh sách đó. Hãy nhắn riêng cho mình một danh sách, hoặc chọn “{ setting-list }” trong /settings{ $at }.
# en 6984b1bd
list-limit = Bạn đã có { $limit } danh sách, là mức tối đa. Hãy xóa bớt một cái trong /lists, rồi lưu danh sách này.
# en b02f9cd3
list-paste-too-long = Đoạn bạn dán vượt quá giới hạn { $limit } ký tự. Hãy gửi bằng tệp.
# en edf2c0c8
list-superseded = Đã có danh sách mới hơn thay cho danh sách đó. Hãy dùng các nút dưới danh sách mới.
# en 5dc6a340
list-gone = Danh sách đó không còn nữa.
# en 6b24a0f2
list-closed = Chủ danh sách đã đóng liên kết này.
# en 24c37c7d
list-deleted = Đã xóa danh sách.
# en 65e3a382
setting-list = Danh sách riêng
# en 612678f0
see-below = Xem tin nhắn của mình bên dưới.
# en 9d6326b0
button-back = ‹ Quay lại
# en 1a743e3c
button-save = Lưu
# en eacf4662
button-list-update = Cập nhật { $name }
# en 16489ce8
button-list-other = Cách khác…
# en 2e820605
button-list-edit = ✏️ Sửa từ
# en 84597250
button-undo = ↩ Hoàn tác
# en ad30d6d0
button-list-swap = ⇄ Đảo cột
# en c1731eb8
button-list-columns = Chọn cột…
# en 01385709
button-list-alphabet = Bảng chữ cái…
# en 37515f34
button-list-notes = Dòng bị bỏ qua
# en d080ce4e
button-list-every-cell = Mỗi ô là một từ
# en 087e6aa2
button-list-no-clues = { $word } (không gợi ý)
# en 0902666c
button-list-report = Báo cáo
# en 3f716b40
button-list-action =
    { $name ->
        [add] Thêm từ
        [rename] Đổi tên
        [download] Tải về
        [close] Đóng liên kết
        [open] Mở lại liên kết
        [delete] Xóa
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] Sửa từ này
        [remove] Xóa từ này
        [clue] Thêm gợi ý
        [reclue] Sửa gợi ý
        [unclue] Xóa gợi ý
       *[other] { $name }
    }
# en 464dc721
list-doubt = Danh sách này có thể hiểu theo vài cách. Cách nào đúng? Mỗi nút ghi một từ, rồi đến gợi ý của từ đó.
# en 202f9a53
list-bad-date = Ô { $cell } chứa ngày tháng nằm ngoài phạm vi. Hãy sửa lại, hoặc định dạng ô thành văn bản.
# en 5c1d6be8
list-no-such-part = Danh sách không có trang tính, hàng hay cột đó.
# en b2c8e8b8
line-is-no-entry = Không phải một mục của danh sách.
# en e400c124
line-is-hidden = Bị ẩn trong trang tính.
# en c6cbd24b
line-has-alternatives = Có vài phương án, mình lấy cái đầu tiên.
# en b7603153
line-and-more = (Và { $count } dòng tương tự.)
# en e9eec80c
list-is-like = Có vẻ đây là bản mới của danh sách { $name }. Cập nhật thì giữ được liên kết và kết quả; còn “{ button-save }” sẽ tạo danh sách khác.
# en e4dbfe51
list-is-same = Danh sách { $name } của bạn đã có đúng các từ này rồi.
# en 66feaf53
list-look-again = Danh sách đó vừa thay đổi. Bạn xem lại nhé.
# en a01bba74
list-removal-ask = Việc này sẽ xóa { $count } từ khỏi danh sách. Tiếp tục chứ?
# en 40c64f43
list-saved-already = Đã lưu rồi.
# en b1c52520
list-no-change = Không có gì thay đổi.
# en e2aac577
list-undo-late = Đó không còn là thay đổi gần nhất, nên mình không hoàn tác.
# en 26886e55
list-last-word = Danh sách cần có ít nhất một từ. Muốn bỏ hẳn, hãy xóa cả danh sách.
# en a9fa92e6
list-worn-out = Mỗi danh sách chỉ nhận tổng cộng { $limit } từ, tính cả từ đã xóa. Hãy lưu các từ này thành danh sách mới.
# en 255a43c7
list-tap-a-word = Bấm vào một từ để sửa hoặc xóa.
# en c9fde244
words-changed = sửa { $count } từ
# en c9db6549
words-added = thêm { $count } từ
# en 27bf9ef6
words-removed = xóa { $count } từ
# en 83750941
word-ask = Hãy gửi mình cách viết đúng của { $title }. Kết quả của từ này vẫn được giữ.
# en 989f2cc0
word-waiting = Mình đang chờ cách viết đúng của { $title }. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en d977dc37
word-clue-ask = Hãy gửi mình gợi ý cho { $title }.
# en 87498245
word-clue-waiting = Mình đang chờ gợi ý cho { $title }. Hãy gửi bằng tin nhắn, hoặc gửi /cancel.
# en e46b03a3
word-timed-out = Mình không chờ nữa, từ đó vẫn như cũ.
# en 1916eed2
word-is-there = Danh sách đã có từ đó rồi.
# en 3fbbaf5d
word-gone = Từ đó không còn trong danh sách.
# en 583d251c
word-remove-ask = Xóa { $word } nhé? Từ này cũng sẽ mất khỏi báo cáo và phần ôn tập của mọi người.
# en 5368c08f
word-mended = ✏️ Chủ danh sách đã sửa từ này, nên ta chơi lại từ đầu.
# en f1fae65d
words-alphabet = bảng chữ cái: { $name }
# en e899c09d
word-loses-clue = { $word } mất gợi ý
# en ebf4937e
list-has-them = Danh sách đã có hết các từ này rồi.
# en c94be6f3
list-borrows-clues = Có { $count } từ chưa có gợi ý, nên sẽ dùng gợi ý có sẵn.
# en ba94fd69
list-translated = Dùng bản dịch ({ $language }) làm gợi ý: { $count }/{ $total } từ.
# en 6d5a1f1f
list-translate-into = Gợi ý bằng ngôn ngữ nào?
# en 11646f5f
button-list-translate = Lấy bản dịch làm gợi ý
# en e983a469
button-list-translate-other = Dịch sang ngôn ngữ khác
# en 25615507
button-list-no-borrow = Không cần gợi ý
# en 8eaf1244
button-list-borrow = Thêm gợi ý có sẵn
