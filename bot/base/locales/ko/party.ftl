# en d1b60e7f
mode-party = 🎉 파티
# en f73190c6
party-rules = <i>누구나 함께할 수 있어요. 오답은 각자 세고, { $misses }번 틀리면 그 단어는 쉬어요. 자모를 맞히면 1점, 틀리면 1점 감점, 단어를 통째로 맞히면 { $points }점에 빈칸마다 1점을 더 받아요.</i>
# en ae560183
party-waits = ⏱ 첫 답이 나오면 시간이 흘러요.
# en a5b3d4d1
party-time = ⏱ 남은 시간: { $seconds }초 이내
# en 0cfae14e
party-last-word = 이전 단어: { $word }
# en 53de804e
party-last-solved = 이전 단어는 { $name } 님이 맞혔어요: { $word }
# en 8915136e
party-solved = 🎉 { $name } 님이 맞혔어요! 정답: { $word }
# en 113a77c3
party-time-up = ⌛ 시간이 다 됐어요. 정답: { $word }
# en 0aa65dd3
party-over = 🏆 <b>파티가 끝났어요!</b>
# en 54ca4630
party-fizzled = <b>답하는 사람이 없어서 파티를 마쳐요.</b>
# en 6466beb9
party-stopped = <b>파티가 일찍 끝났어요. 끝낸 사람은 순위에서 빠져요.</b>
# en 1d6c581c
party-too-late = 이미 지나간 단어예요. 정답: { $word }
# en 7c982a35
party-needs-group = 파티는 그룹에서 해요. 저를 그룹에 추가하고 거기서 /party 명령어를 보내세요.
# en f760eccc
party-not-yours = 파티는 시작한 사람이나 관리자만 끝낼 수 있어요.
# en 2ed0cf69
party-sitting-out = 기회를 다 써서 이번 단어는 쉬어요. 다음 단어부터 다시 할 수 있어요.
# en dde0dd56
party-ruled-out = 지금까지 나온 자모와 맞지 않는 단어라서 오답으로 세지 않아요.
# en 76c7c384
call = 🎉 { $title }에서 파티가 열렸어요. 놀러 오세요!
# en 9bbbf881
call-last = 한동안 오지 않아서 이번이 마지막 초대예요. 파티가 끝난 뒤 “파티에 불러 주세요”를 누르면 다시 켜져요.
# en ed2ab074
call-stopped = 그 그룹의 파티에는 부르지 않을게요.
# en 5f3d6946
call-limit = 한 그룹에서 { $members }명까지, 한 사람은 그룹 { $groups }개까지 부를 수 있어요.
# en 86a3111d
calls-on = 🔔 파티가 시작되면 여기로 부를게요. 많아야 세 시간에 한 번이고, { $limit }번 불러도 오지 않으면 그만 불러요. 지금 끄려면 그룹을 누르세요.
# en bdfb3cbd
calls-none = 지금은 어느 파티에도 부르지 않아요. 그룹에서 파티가 끝난 뒤 “파티에 불러 주세요”를 누르면 켜져요.
# en 235ab23b
autoplay-now-posts-party = 매번 단어 10개짜리 파티를 열고 첫 답을 기다려요.
# en 7349cf94
button-party-again = 🎉 파티 한 번 더
# en ad127920
button-call-me = 🔔 파티에 불러 주세요
# en d39e45c5
button-call-stop = 초대 그만 받기
# en 025607a7
button-go-there = 바로 가기
