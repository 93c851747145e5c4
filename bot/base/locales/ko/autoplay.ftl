# en f7314a96
about-autoplay = 여기에 알림음 없이 게임을 올려요. 9:00부터 21:00까지 몇 시간마다, 또는 하루에 한 번이에요. 다른 시각을 원하면 이렇게 보내세요: <code>/autoplay{ $at } 18:30</code>
# en 2e02b585
about-autoplay-posts = 게임판은 단어 하나를 다 함께, 파티는 단어 열 개를 제한 시간 안에 맞혀요. 레이스는 단어 다섯 개를 각자 개인 대화에서 풀어요. 순위표는 오늘의 단어를 누가 얼마나 잘했는지 보여 줘요.
# en 8428ef2b
autoplay-off = 자동 게임이 꺼져 있어요.
# en cf6470f6
autoplay-every = 자동 게임: 9:00부터 21:00까지 { $hours }시간마다 한 판({ $zone })
# en 1e2a823e
autoplay-daily = 자동 게임: 매일 { $time }에 한 판({ $zone })
# en 5ff15254
autoplay-next = 다음 게임은 { $time }에 올려요.
# en 9bd70a63
autoplay-options = 나오는 단어: { $options }
# en 9844d8d0
autoplay-elsewhere = 다른 토픽에 설정되어 있어요. 여기로 옮기려면 다시 골라 주세요.
# en 3a32d175
autoplay-is-paused = 누군가 게임을 할 때까지 쉬고 있어요.
# en 9827e849
autoplay-is-daily = 최근에 올린 게임을 아무도 하지 않아서, 당분간 가장 많이 하는 시간에 하루 한 번만 올려요. 다음: { $time }. 한 판만 해도 원래대로 돌아가요.
# en 1101a84e
autoplay-is-weekly = 요즘 아무도 게임을 하지 않아서, 당분간 일주일에 한 번만 올려요. 다음: { $time }. 한 판만 해도 원래대로 돌아가요.
# en f7431148
autoplay-now-posts-table = 매번 오늘의 단어 순위표와 참여 방법을 올려요.
# en 61465f75
evening-zone = 계신 곳은 지금 몇 시인가요? 맞는 시각이 없으면 /timezone{ $at } 뒤에 도시 이름을 붙여 보낸 다음, “저녁마다 하기”를 다시 눌러 주세요.
# en df064fd9
evening-is-on = 🎉 매일 저녁 { $time }({ $zone })에 알림음 없이 파티를 열고, 월요일에는 주간 시상대도 올릴게요. 바꾸거나 끄려면 /autoplay{ $at } 명령어를 쓰세요.
# en d89f0c34
autoplay-no-topic = 설정된 토픽에서는 이제 게임을 할 수 없어서 아무것도 올리지 않아요.
# en a62d26ae
time-zone-is-utc = 현지 시각을 쓰려면 /timezone{ $at } 명령어를 보내세요.
# en 298c4b63
autoplay-has-no-words = 자동 게임에 쓰던 단어가 없어져서 자동 게임을 껐어요. 관리자가 /autoplay{ $at } 명령어로 다시 켤 수 있어요.
# en f39173d0
autoplay-usage =
    1시간, 3시간, 6시간마다 또는 하루에 한 번 게임을 올릴 수 있어요.
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 party</code>
    <code>/autoplay{ $at } off</code>
# en d28ace7e
groups-only = 그룹 관리자용 명령어예요. 그룹에서 보내 주세요.
# en 9476ffa2
exit-not-mine = 제가 시작한 게임은 관리자만 끝낼 수 있어요. 누군가 하다가 { $minutes }분 동안 그대로 두면 누구나 끝낼 수 있어요.
# en 78f545e4
setting-autoplay = 자동 게임
# en 195fcbb6
setting-autoplay-posts = 올릴 내용
# en e909afd6
autoplay-choice-every = { $hours }시간마다
