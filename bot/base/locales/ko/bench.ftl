# en 2d4e17d8
bench-choose = 누구를 { $term ->
        [hour] 한 시간 동안
        [day] 하루 동안
       *[open] 관리자가 풀어 줄 때까지
    } 벤치에 앉힐까요? 그동안 여기서 답하거나 게임을 시작하거나 문제를 낼 수 없어요.
# en 75399b1e
bench-done =
    { $term ->
        [hour] { $name } 님은 한 시간 동안 벤치에서 쉬어요.
        [day] { $name } 님은 하루 동안 벤치에서 쉬어요.
       *[open] { $name } 님은 관리자가 /unbench{ $at } 명령어를 보낼 때까지 벤치에서 쉬어요.
    }
# en 4265eb39
unbench-choose = 누구를 복귀시킬까요?
# en 70cb423b
unbench-done = { $name } 님은 다시 게임을 할 수 있어요.
# en ee7fc0ba
unbench-needless = { $name } 님은 벤치에 있지 않아요.
# en d976ae73
scores-choose = 누구의 점수를 지울까요? 지우기 전에 한 번 더 물어볼게요.
# en 3ae96f2e
scores-remove-ask = 이 대화방에서 { $name } 님의 점수, 승리, 우승 기록을 모두 지울까요? 되돌릴 수 없어요.
# en 6b0ecdb8
scores-removed = 이 대화방에서 { $name } 님의 점수를 지웠어요.
# en 418df296
scores-none = { $name } 님은 이 대화방에 점수가 없어요.
# en 4d7a0050
bench-needs-person = 봇이나 채널, 익명 관리자가 보낸 메시지예요. /bench{ $at } 명령어만 보내면 플레이어 목록이 나와요.
# en 602634e7
bench-usage = /bench{ $at } 뒤에는 1h, 1d, forever 중 하나를 쓰세요. 아무것도 없으면 하루예요.
# en e39563d2
bench-not-admins = 관리자는 벤치에 앉힐 수 없어요.
# en 196bf0ea
bench-no-players = 아직 여기서 게임을 한 사람이 없어요. 벤치에 앉히려면 그 사람의 메시지에 /bench{ $at } 명령어로 답장하세요.
# en 797b4477
bench-is-empty = 벤치에 아무도 없어요.
# en 10db1eba
button-unbench = 복귀시키기
# en 0535ee68
button-remove-scores = 점수 지우기…
# en 8b9841af
button-remove-their-scores = 네, 지울게요
# en 1b132738
button-bench =
    { $term ->
        [hour] 한 시간
        [day] 하루
       *[open] 무기한
    }
