# en 62deda4b
welcome-private = <b>행맨</b>이에요! 제가 단어를 생각하면, 그림이 완성되기 전에 자음과 모음(자모)을 하나씩 맞혀 보세요. “게임 시작”을 누르세요. 다른 기능 보기: /help
# en cf25867d
welcome-group =
    안녕하세요! 다 함께 <b>행맨</b> 해요. 제가 단어를 생각하면 힘을 모아 맞혀 보세요.
    단어 하나를 풀려면 /play{ $at }, 제한 시간 안에 10개를 풀려면 /party{ $at } 명령어를 보내세요.
# en 160d7573
help-private =
    <b>게임 방법</b>
    자모(자음이나 모음)를 하나 누르거나 입력하세요. 단어를 통째로 써도 돼요. 틀릴 때마다 기회가 하나 줄어요.
# en 1d48e85f
help-add-me = 저를 그룹에 추가하면 다 함께 할 수 있어요.
# en 81bfc29f
help-group-only = 그룹에서 쓰는 명령어예요. 이 대화방의 명령어 보기: /help
# en 61a94a47
help-group =
    <b>게임 방법</b>
    모두가 같은 단어를 맞혀요. 자모(자음이나 모음)를 누르거나 게임판에 답장하세요. 틀릴 때마다 기회가 하나 줄어요.
# en 41f5cbec
language-kept = 이 대화방의 언어는 첫 플레이어에 맞춰 정했어요({ $language }). 관리자가 바꿀 수 있어요.
# en f94f71c5
setting-language = 언어
# en 44ce9575
button-all-commands = 모든 명령어
# en b7620db8
button-daily-word = 📅 오늘의 단어
# en 908c7bb1
button-add-me = 👥 그룹에 추가
# en 5aa35cbb
button-evening = 🌙 저녁마다 하기
