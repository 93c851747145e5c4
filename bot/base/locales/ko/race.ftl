# en 423aef38
mode-race = 레이스
# en 07b2be4e
mode-duel = 대결
# en 52138b49
aside-timed = 시간은 계속 흐르고 있어요.
# en 1bc4fa89
run-progress = 단어 { $number }/{ $total }
# en 80af3492
run-paused = 단어가 { $count }개 남았어요. 준비되면 이어서 하세요.
# en 8f72879d
run-figures = 정답 { $solved }개 · 오답 { $misses }번
# en 41a78850
run-words = 나온 단어: { $words }
# en ffee41df
race-title = 🏁 <b>{ mode-race }</b>
# en f8c581af
race-rules = 모두가 같은 단어 { $count }개를 개인 대화에서 풀어요. 기회는 단어마다 { $attempts }번이에요. 많이 맞힌 순, 적게 틀린 순, 빨리 푼 순으로 순위를 정해요.
# en a00d3f5e
race-until = ⏱ { $length } 동안, { $time }까지
# en e16128c3
race-nobody-yet = 아직 참가한 사람이 없어요.
# en 160ed49a
race-running = 이미 레이스가 진행 중이에요.
# en fefad14a
race-wait = 다 풀었어요. 레이스가 끝나면 순위를 알려 드릴게요.
# en b0725072
race-over = 🏁 <b>레이스가 끝났어요</b>
# en 42c305fc
race-forfeited = { $name } 님은 승부가 나기 전에 레이스를 끝내서 순위에서 빠져요.
# en f8ba5d04
race-unplayed = 🏁 아무도 단어를 끝내지 못한 채 레이스가 끝났어요.
# en 5e7ebe3e
race-place = 레이스가 끝났어요. 내 순위: { $of }명 중 <b>{ $place }</b>위
# en 685c51b0
duel-title = ⚔️ <b>{ mode-duel }</b>
# en 1e13083d
duel-link = ⚔️ 대결을 신청해요! { $link }
# en 19bfd9d8
duel-forward = <i>이 메시지를 전달하세요. 처음 여는 친구가 상대가 돼요.</i>
# en 74625f28
duel-rules = <i>둘이 같은 단어 { $count }개를 { $time }까지 풀어요. 많이 맞힌 쪽이, 같으면 적게 틀린 쪽이 이겨요.</i>
# en e8375f34
duel-entered = ⚔️ 상대는 { $name } 님이에요.
# en d0723bfb
duel-rematch = ⚔️ { $name } 님이 재대결을 신청했어요.
# en 3a1e3bde
duel-wait = { $name } 님이 다 풀면 두 사람의 결과를 보여 드릴게요.
# en c95607fc
duel-won = 🏆 { $name } 님과의 대결에서 이겼어요!
# en 4bf1c795
duel-lost = ⚔️ { $name } 님이 대결에서 이겼어요.
# en b5b12510
duel-drawn = 🤝 { $name } 님과의 대결은 무승부예요.
# en 1583e258
duel-tally = { $name } 님과의 전적: { $wins }승 { $draws }무 { $losses }패
# en b2ee5f2d
duel-unfought = ⚔️ 한쪽이 풀지 않았거나 기권해서 이번 대결은 결과가 없어요.
# en 16e82e7a
autoplay-now-posts-race = 매번 레이스를 열고, 다음 레이스 때까지 열어 둬요.
# en c2a6191d
rating = 레이팅: { $rating }
# en f0e1a96f
rating-provisional = 레이팅: { $rating } (임시)
# en 515874bb
column-you = 나
# en fbd57563
run-over = 이미 끝나서 링크와 버튼을 쓸 수 없어요.
# en f266d351
run-done = 이미 풀어 본 단어들이에요.
# en c1616c50
race-full = 자리가 다 찼어요. 레이스는 { $limit }명까지예요.
# en ea6ae46c
race-length = 레이스는 1분부터 하루까지 열 수 있어요: /race{ $at } 30m, /race{ $at } 1h, /race{ $at } 1d
# en 9e570a85
race-none = 여기에는 진행 중인 레이스가 없어요.
# en 9091a1a1
race-not-yours = 이 레이스는 시작한 사람이나 관리자만 끝낼 수 있어요.
# en f8ae1d53
race-end-by-button = 익명 관리자는 참가 중인지 알 수 없어요. 이 버튼을 눌러 주세요.
# en 485668ca
race-needs-group = 레이스는 그룹에서 해요. 친구 한 명과 겨루려면 /duel 명령어를 보내세요.
# en 9f8f105c
duel-needs-private = 대결은 저와의 개인 대화에서 시작해요. 여기서는 /race{ $at } 명령어로 다 함께 겨뤄 보세요.
# en 4fd4ae52
duel-share = 행맨 다섯 단어로 저랑 한판 붙을래요?
# en 9a79cfda
duel-taken = 다른 사람이 먼저 받은 대결이에요. 새 대결: /duel
# en f2ce3d75
duel-limit = 열려 있는 대결이 한도인 { $limit }개예요. 대결은 사흘 동안 열려 있어요.
# en c9da6e12
duel-rival-gone = 그 상대는 이제 게임을 하지 않아요. /duel 명령어로 새 상대에게 보낼 링크를 만드세요.
# en 80cda009
button-race = 🏁 레이스 참가
# en 727a2c0d
button-race-end = 지금 끝내기
# en 3db3fb9a
button-rematch = ⚔️ 재대결
