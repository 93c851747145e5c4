# en 7f0cb946
mode-secret = 비밀 단어
# en d8f191db
mode-challenge = 도전장
# en cbba135f
ending-benched = 관리자가 출제자를 벤치에 앉혀서 이 게임은 취소됐어요.
# en 70c89ad3
ending-thrown-out = 출제자가 이제 그룹에 없어서 이 게임은 취소됐어요.
# en b118e978
ending-unplayed = ⌛ 아무도 풀지 않아서 이 단어는 비밀로 남겨 둘게요.
# en e4d997e8
secret-invitation = { $name } 님, 개인 대화로 단어를 보내 주세요. 이 버튼은 본인만 { $minutes }분 동안 쓸 수 있어요.
# en 207745a3
secret-exposed = 여기에 쓴 단어는 모두가 볼 수 있어서 쓰지 않을게요. 다른 단어를 골라 주세요.
# en 59c58e99
secret-needs-person = 익명 관리자나 채널에는 개인 메시지를 보낼 수 없어요. /secret{ $at } 명령어를 본인 계정으로 보내 주세요.
# en 387d3004
secret-ask =
    { $title }에 낼 단어나 구절을 보내 주세요. 단서는 둘째 줄에 쓰면 돼요.

    <i>아이스크림
    더운 날 먹으면 최고</i>
# en 6da68906
secret-would-replace = 먼저 낸 { $word } 단어가 아직 대기 중이에요. 새로 보내면 그것으로 바뀌어요.
# en 0d94427a
secret-waiting = { $title }에 낼 단어를 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en b6827b6d
secret-started = 받았어요! { $title }에서 게임이 시작됐어요.
# en 03b89cee
secret-queued =
    { $ahead ->
        [0] 받았어요! { $title }에서 게임이 진행 중이라 바로 다음 차례에 나와요.
       *[other] 받았어요! { $title }에서 게임이 진행 중이고, 앞에 단어 { $ahead }개가 기다리고 있어요.
    }
# en ff942063
secret-replaced = { $word } 대신 같은 차례에 나와요.
# en c3f560c3
secret-language = { $language } 문자로 풀고, 게임판에도 그렇게 표시돼요.
# en c5a90dd9
secret-unknown = 제 사전에 없는 단어이니 철자를 확인해 보세요. 게임은 그대로 하지만 출제 점수는 없어요.
# en 720e90b8
secret-queue-full = 대기 중인 단어가 이미 한도인 { $limit }개예요. 한 판마다 하나씩 줄어요.
# en 1064efbb
secret-taken-back = { $word } 단어를 거뒀어요. 게임에 나오지 않아요.
# en 827ea9a4
secret-superseded = { $word } 대신 새 단어를 냈어요.
# en 26c15fd6
secret-over =
    { $outcome ->
        [won] 🎉 { $title }에서 출제하신 단어를 맞혔어요: { $word }
        [lost] 💀 { $title }에서 아무도 출제하신 단어를 못 맞혔어요: { $word }
       *[other] { $title }에서 출제하신 단어로 하던 게임이 일찍 끝났어요: { $word }
    }
# en b6817156
secret-dropped = { $word } 단어는 게임에 나오지 않아요. { $why }
# en 282f8283
secret-unplayed = 시간 안에 { $word } 단어를 푼 사람이 없어요. 공개하지 않았으니 다시 낼 수 있어요.
# en aa702776
secret-withdrawn = { $name } 님, 단어 출제 요청을 취소했어요.
# en 3d72f62a
secret-withdrawn-here = { $name } 님이 단어를 거뒀어요.
# en fa2bc470
secret-timed-out = 단어는 더 기다리지 않을게요. 준비되면 /secret 명령어를 다시 보내세요.
# en 9cfa2130
word-taken-already = 단어는 이미 받아서 방금 것은 쓰지 않았어요.
# en 862cdc05
how-to-add-clue = 단서라면 “단서 추가”를 누르고 다시 보내 주세요.
# en f1f88746
how-to-withdraw = 단어를 거두려면 “{ button-withdraw }” 버튼을 누르세요.
# en 58361097
secret-clue-ask = 단어의 단서를 보내 주세요.
# en 9f7b9137
secret-clue-waiting = 단서를 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en f3d405e5
secret-clue-timed-out = 단서는 더 기다리지 않을게요.
# en 4ba660eb
clue-added = 단어에 단서를 붙였어요.
# en 93b6502c
challenge-ask = 단어나 구절을 보내면 친구에게 보낼 링크를 만들어 드려요. 단서는 둘째 줄에 쓰면 돼요.
# en a896e475
challenge-waiting = 도전장에 넣을 단어를 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en 50e9a204
challenge-link =
    제가 낸 단어, 맞혀 보실래요? { $link }

    <i>이 메시지를 전달하세요. 친구마다 일주일 안에 한 번 풀 수 있고, 결과는 제가 알려 드려요.</i>
# en adaab585
challenge-report =
    { $outcome ->
        [won] { $name } 님이 도전장의 단어를 맞혔어요: { $word }
        [lost] { $name } 님이 도전장의 단어를 못 맞혔어요: { $word }
       *[other] { $name } 님이 도전장의 단어를 풀다가 포기했어요: { $word }
    }
# en c257db2a
challenge-from = { $name } 님이 도전장을 풀고, 답례로 새 도전장을 보냈어요.
# en 13a2b209
challenge-sent = { $name } 님에게도 보냈어요.
# en 1bc34c93
challenge-not-sent = { $name } 님에게 보내지 못했어요. 직접 전달해 주세요.
# en 564d80f5
challenge-limit = 열려 있는 도전장이 한도인 { $limit }개예요. 도전장은 일주일 동안 열려 있어요.
# en e54070fb
about-setters = 비밀 단어를 낼 수 있는 사람이에요.
# en 553744e0
challenge-share = 제가 낸 단어, 맞혀 보실래요?
# en c2275e1f
challenge-expired = 만료된 도전장이에요.
# en 5fd1975d
challenge-own = 직접 낸 단어예요. 링크를 친구에게 보내세요.
# en 78ccf54b
challenge-tried = 이미 풀어 본 단어예요.
# en e5b9e378
secret-too-short = 단어에는 자모가 { $limit }개 이상 있어야 해요.
# en 31dee788
secret-too-long = 길이가 { $length }자인데 { $limit }자까지만 돼요.
# en 187f58a7
secret-bad-character =
    { $kind ->
        [accent] 앞 글자에 맞지 않는 악센트 부호가 있어요.
        [invisible] 보이지 않는 문자가 섞여 있어요. 붙여 넣지 말고 직접 입력해 주세요.
       *[visible] “{ $character }” 문자는 쓸 수 없어요. 글자, 띄어쓰기, 하이픈, 아포스트로피만 써 주세요.
    }
# en 5a98d873
secret-unknown-letter = “{ $character }” 문자는 아직 제가 아는 어느 문자 체계에도 없어요.
# en 5f6b3e1d
secret-unknown-script = “{ $character }” 문자는 아직 지원하지 않는 문자 체계({ $script })예요.
# en c938191f
secret-is-chinese = “{ $character }” 같은 한자는 자모로 나눠 맞힐 수 없어요. 한글이나 병음, 가나로 써 주세요.
# en 73690378
secret-mixed-alphabets = “{ $character }” 문자는 나머지 글자와 문자 체계가 달라요.
# en a021c48e
clue-too-long = 단서가 { $length }자인데 { $limit }자까지만 돼요.
# en 4a12ab07
clue-gives-word-away = 단서에 정답이 들어 있어요.
# en 0c608b52
not-clean =
    { $part ->
        [clue] 고운 말만 쓰는 그룹인데 단서에 거친 말이 있어요.
       *[word] 고운 말만 쓰는 그룹인데 거친 말이 들어 있어요.
    }
# en e8dbc54e
secrets-are-off = 그 그룹에서는 비밀 단어가 꺼져 있어요.
# en 39023405
secret-gone = 이제 대기 중이거나 진행 중인 단어가 아니에요.
# en db10bb60
no-word-of-yours = 출제하신 그 단어는 여기에 대기 중이 아니에요.
# en bfe256ef
secret-already-playing = 이미 풀고 있는 단어예요. 그룹에서 /exit 명령어로 게임을 끝낼 수 있어요.
# en 1a8dbdcd
setter-cannot-guess = 직접 낸 단어라서 답할 수 없어요.
# en abc0f92b
setting-setters = 출제 권한
# en 2fc6f604
button-send-back = 나도 문제 내기
# en 98a61071
button-share = 공유
# en 3cdc1bed
button-add-clue = 단서 추가
# en 36259df1
button-withdraw = 거두기
# en 64e4bf77
button-secret = 🔒 { $name } 님: 단어 내기
