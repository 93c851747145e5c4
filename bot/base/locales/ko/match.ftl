# en 032507d1
mode-match = 시합
# en 84fa6b71
match-lobby =
    <b>시합</b> · { $fewest }~{ $most }명
    { $rounds }라운드를 차례대로 해요. 맞히면 한 번 더 하고, 틀리거나 { $seconds }초가 지나면 차례가 넘어가요.
# en 62080674
match-round = { $round }/{ $rounds }라운드
# en 361e31c0
match-turn = 👉 { $name } 님 차례예요({ $seconds }초)
# en 36084302
match-too-slow = { $name } 님은 시간이 다 됐어요
# en e9cff10a
match-dropped = { $name } 님은 차례를 두 번 놓쳐서 탈락했어요
# en 0cf9f2e2
match-has-left = { $name } 님이 나갔어요
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } 님이 맞혔어요. 정답: { $word }
        [lost] 아무도 못 맞혔어요. 정답: { $word }
       *[other] 라운드가 중간에 끝났어요. 정답: { $word }
    }
# en 2a741fa5
match-podium = <b>시합이 끝났어요</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (나감)
# en 580e8465
match-row-dropped = { $name } { $points } (차례를 놓쳐 탈락)
# en 55965dd8
match-cancelled = 시합이 취소됐어요.
# en 071d40aa
match-needs-group = 시합은 그룹에서 해요. 저를 그룹에 추가하고 거기서 /match 명령어를 보내세요.
# en df69b6c7
match-not-started = 시합이 아직 시작되지 않았어요.
# en 1933008c
match-join-first = 먼저 “참가”를 누르세요.
# en 548b6fdf
match-wait-your-turn = 아직 차례가 아니에요.
# en 5084e61c
match-joined = 참가했어요.
# en 86be753f
match-left = 시합에서 나왔어요.
# en 5bd57c7a
match-full = 자리가 다 찼어요. 시합은 { $limit }명까지예요.
# en 0dd20fa0
match-too-few = 시합을 하려면 적어도 { $limit }명이 필요해요.
# en 96501328
match-exit-after-leaving = 이미 빠진 시합이라 끝낼 수 없어요.
# en 8212873e
button-join = 참가
# en e823df80
button-leave = 나가기
# en 93681abf
button-start = ▶ 시작
