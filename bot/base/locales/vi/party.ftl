# en d1b60e7f
mode-party = 🎉 Tiệc chữ
# en f73190c6
party-rules = <i>Ai cũng chơi được. Ai sai nấy chịu: sai { $misses } lần thì nghỉ từ này. Đúng một chữ cái được 1 điểm, sai mất 1 điểm, còn đúng cả từ được { $points } điểm, cộng 1 cho mỗi ô trống.</i>
# en ae560183
party-waits = ⏱ Đồng hồ chạy từ lần đoán đầu tiên.
# en a5b3d4d1
party-time = ⏱ Còn chưa đến { $seconds } giây
# en 0cfae14e
party-last-word = Từ vừa rồi là { $word }.
# en 53de804e
party-last-solved = { $name } đã giải từ vừa rồi: { $word }.
# en 8915136e
party-solved = 🎉 { $name } đoán ra rồi! Đáp án là { $word }.
# en 113a77c3
party-time-up = ⌛ Hết giờ. Đáp án là { $word }.
# en 0aa65dd3
party-over = 🏆 <b>Tiệc chữ đến đây là hết!</b>
# en 54ca4630
party-fizzled = <b>Không ai đoán nữa, nên tiệc chữ kết thúc.</b>
# en 6466beb9
party-stopped = <b>Tiệc chữ bị dừng sớm. Người dừng tiệc không được xếp hạng.</b>
# en 1d6c581c
party-too-late = Từ đó qua rồi. Đáp án là { $word }.
# en 7c982a35
party-needs-group = Tiệc chữ phải chơi trong nhóm. Hãy thêm mình vào nhóm, rồi gửi /party ở đó.
# en f760eccc
party-not-yours = Chỉ người mở tiệc chữ hoặc quản trị viên mới kết thúc được.
# en 2ed0cf69
party-sitting-out = Bạn hết mạng rồi, nên nghỉ từ này nhé. Sang từ sau bạn lại được chơi.
# en dde0dd56
party-ruled-out = Từ đó không khớp với các chữ cái đã đoán, nên bạn không mất gì.
# en 76c7c384
call = 🎉 { $title } đang có tiệc chữ. Vào chơi thôi!
# en 9bbbf881
call-last = Lâu rồi bạn không vào, nên đây là lần gọi cuối. Muốn bật lại, hãy bấm “Gọi tôi” sau một tiệc chữ.
# en ed2ab074
call-stopped = Mình sẽ không gọi bạn vào tiệc chữ của nhóm đó nữa.
# en 5f3d6946
call-limit = Mình gọi được tối đa { $members } thành viên mỗi nhóm, và gọi bạn vào tối đa { $groups } nhóm.
# en 86a3111d
calls-on = 🔔 Mình sẽ gọi bạn ở đây khi có tiệc chữ, nhiều nhất ba giờ một lần. Gọi { $limit } lần mà bạn không vào thì mình thôi. Bấm vào một nhóm để tắt ngay.
# en bdfb3cbd
calls-none = Hiện mình không gọi bạn vào tiệc chữ nào. Muốn bật, hãy bấm “Gọi tôi” sau một tiệc chữ trong nhóm.
# en 235ab23b
autoplay-now-posts-party = Mỗi lần là một tiệc chữ mười từ, có người đoán mới bắt đầu tính giờ.
# en 7349cf94
button-party-again = 🎉 Mở tiệc nữa
# en ad127920
button-call-me = 🔔 Gọi tôi khi có tiệc
# en d39e45c5
button-call-stop = Đừng gọi nữa
# en 025607a7
button-go-there = Vào nhóm
