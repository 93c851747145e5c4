# en 7f7eef92
mode-classic = 단어 맞히기
# en 829f3a21
mode-evil = 😈 악마
# en 520a01ab
evil-warning = 저는 아직 단어를 정하지 않았어요. 답할 때마다 게임판에 맞는 후보가 가장 많이 남는 쪽으로 빠져나가요.
# en 7fa547e7
board-letters = { $count }글자
# en a08a5395
board-setter = 출제: { $name }
# en 81794944
board-list = 단어장: { $name }
# en 4a286fcb
board-clue = 단서: { $clue }
# en 33fe90d9
look-it-up = 위키낱말사전에서 뜻 보기
# en 96dd4f92
how-to-private = <i>자모를 하나 누르거나 입력하세요. 단어를 통째로 써도 돼요.</i>
# en a1a51026
how-to-group = <i>자모를 하나 누르거나 입력하세요. 정답을 알면 이 게임판에 답장하세요.</i>
# en 128b8b37
how-to-privacy = <i>자모를 누르거나, 이 게임판에 답장하거나, 이 명령어를 쓰세요:</i> /guess{ $at }
# en 36a00076
news-move =
    { $count ->
        [0] { $name } 님: { $guess } 틀렸어요
        [1] { $name } 님: { $guess } 찾았어요
       *[other] { $name } 님: { $guess } ×{ $count } 찾았어요
    }
# en f2bc00be
how-to-buttons = <i>자모를 누르거나 이 명령어를 쓰세요:</i> /guess{ $at }
# en 24be5522
news-clue-hint = { $name } 님이 단서를 열었어요
# en c00fc08b
news-letter-hint = { $name } 님이 힌트를 썼어요: { $guess }
# en 74031b17
credit-found = { $guesses } 찾음
# en 36bbaefa
credit-hints = 힌트 { $count }번
# en f9233312
credit-setter = 모두를 이김
# en a7a8af5d
credit-others = 외 { $count }
# en 5c97ac59
quitter-loses =
    { $audience ->
        [group] { $name } 님은 기회를 쓴 뒤에 포기해서 1패로 기록돼요.
       *[solo] 기회를 쓴 뒤에 포기해서 1패로 기록돼요.
    }
# en 10efa7fe
ending-withdrawn = 출제자가 단어를 거두어서 이 게임은 취소됐어요.
# en d68919e3
points = { $points }점
# en e30d6e9f
aside-solo = ⏸ 이 게임은 잠시 멈춰 뒀어요. /play 명령어로 이어서 할 수 있어요.
# en 09cf1967
aside-other = ⏸ { $title }: 이 게임은 잠시 멈춰 뒀어요.
# en e6db558a
progress-complete = 🏆 { $category }: 단어 { $total }개를 모두 찾았어요!
# en 2ea32f31
progress-category = { $category }: { $total }개 중 { $found }개 찾았어요
# en 02701184
progress-best = 🔥 { $streak }연승, 최고 기록이에요!
# en c1a599a1
progress-streak = 🔥 { $streak }연승 중! 최고 기록은 { $best }연승이에요.
# en 780be37c
progress-to-beat = 깨야 할 기록은 { $best }연승이에요.
# en dfce81ba
progress-wins = { $games ->
        [1] 첫 승리예요!
       *[other] 지금까지 { $games }판 중 { $wins }판을 이겼어요.
    }
# en 27694aa4
board-missed = 오답: { $guesses }
# en 370d8355
board-attempts = 남은 기회: { $left }/{ $total }
# en b486206a
board-attempts-each = 기회: 각자 { $left }/{ $total }
# en d0fdd6e9
toast-move =
    { $count ->
        [0] ✗ { $guess } 없어요
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
# en f4289c33
toast-clue-hint = 💡 단서를 열었어요
# en 67fc49ac
toast-letter-hint = 💡 들어 있는 자모: { $guess }
# en 6e10a40f
ending-won =
    { $audience ->
        [group] 🎉 다 함께 이겼어요! 정답: { $word }
       *[solo] 🎉 이겼어요! 정답: { $word }
    }
# en cb7a7bfb
ending-lost = 💀 아쉽게 졌어요. 정답: { $word }
# en 4736a4e9
ending-given-up = 게임을 끝냈어요. 정답: { $word }
# en 3f669ff3
ending-expired = ⌛ 게임이 만료됐어요. 정답: { $word }
# en 7fa8b081
game-over = 이미 끝난 게임이에요.
# en e83ee774
repeated-letter = 이미 나온 자모예요: { $letter }
# en 4180c80c
repeated-word = 이미 나온 단어예요.
# en 4fd23498
not-in-alphabet =
    { $kind ->
        [accent] 악센트 부호만으로는 답이 안 돼요. 글자에 붙여서 입력하세요.
        [invisible] 보이지 않는 문자가 섞여 있어요. 붙여 넣지 말고 직접 입력해 주세요.
       *[visible] “{ $character }” 문자는 이 게임({ $language })에서 쓰지 않아요.
    }
# en 1b73a160
wrong-keyboard = 다른 언어의 문자(“{ $character }”)를 입력했어요. { $language } 자판으로 바꾸거나 버튼을 눌러 주세요.
# en 7318f365
ligature = { $character } 문자는 자모 두 개로 나눠서 맞혀요: { $letters }
# en c29f25b2
wrong-length = 자모 하나, 또는 { $letters }글자 단어 전체를 보내 주세요.
# en 262936c4
hint-on-last-attempt = 마지막 기회에는 힌트를 쓸 수 없어요.
# en cfd3493a
hint-for-last-letter = 마지막 자모에는 힌트를 쓸 수 없어요.
# en 48db1be3
board-not-out = 새 게임판이 나오기 전에 보낸 답이라 반영하지 않았어요.
# en 801dbab1
button-play = ▶ 게임 시작
# en 79c35f8d
button-again = ▶ 한 판 더
# en d96e6e1a
button-hint = 💡 힌트(기회 1번 사용)
# en 7d6418b8
button-review = 🎓 복기하기
# en d8c672f5
button-change = 주제 바꾸기
# en c66f8ffc
button-more = 더 보기…
# en 607f5050
change-ask = 다음 단어의 난이도나 주제를 고르세요.
# en 06d8f22c
more-ask = 방금 게임 더 보기:
# en f83983c3
tip-daily = 💡 하루에 하나, 모두가 같은 단어를 풀어요: /daily
# en 60844a5d
tip-duel = 💡 친구와 같은 단어 다섯 개로 겨뤄 보세요: /duel
# en 6c329f96
tip-evil = 💡 제가 속임수를 써 볼까요? /play 악마
