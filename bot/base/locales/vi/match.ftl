# en 032507d1
mode-match = Trận đấu
# en 84fa6b71
match-lobby =
    <b>Trận đấu</b> · { $fewest } đến { $most } người chơi
    { $rounds } vòng, chơi theo lượt. Đoán đúng thì được đoán tiếp; đoán sai hoặc quá { $seconds } giây thì mất lượt.
# en 62080674
match-round = Vòng { $round }/{ $rounds }
# en 361e31c0
match-turn = 👉 Đến lượt { $name } ({ $seconds } giây)
# en 36084302
match-too-slow = { $name } đã hết giờ
# en e9cff10a
match-dropped = { $name } bỏ hai lượt nên bị loại
# en 0cf9f2e2
match-has-left = { $name } đã rời trận
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } đã giải được. Đáp án là { $word }.
        [lost] Không ai giải được. Đáp án là { $word }.
       *[other] Vòng này dừng giữa chừng. Đáp án là { $word }.
    }
# en 2a741fa5
match-podium = <b>Trận đấu đã kết thúc</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (đã rời trận)
# en 580e8465
match-row-dropped = { $name } { $points } (bị loại vì bỏ lượt)
# en 55965dd8
match-cancelled = Trận đấu đã bị hủy.
# en 071d40aa
match-needs-group = Trận đấu phải chơi trong nhóm. Hãy thêm mình vào nhóm, rồi gửi /match ở đó.
# en df69b6c7
match-not-started = Trận đấu chưa bắt đầu.
# en 1933008c
match-join-first = Bấm “Tham gia” trước đã.
# en 548b6fdf
match-wait-your-turn = Chưa đến lượt bạn.
# en 5084e61c
match-joined = Bạn đã vào trận.
# en 86be753f
match-left = Bạn đã rời trận.
# en 5bd57c7a
match-full = Trận đấu đã đủ người: tối đa { $limit } người chơi.
# en 0dd20fa0
match-too-few = Trận đấu cần ít nhất { $limit } người chơi.
# en 96501328
match-exit-after-leaving = Bạn không còn trong trận đấu này, nên không kết thúc nó được.
# en 8212873e
button-join = Tham gia
# en e823df80
button-leave = Rời đi
# en 93681abf
button-start = ▶ Bắt đầu
