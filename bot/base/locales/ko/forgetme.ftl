# en e5d911ad
forget-ask = { $name } 님, 이름과 모든 대화방의 점수, 게임, 단어장, 출제한 단어를 지울까요? 되돌릴 수 없어요.
# en c1fcf736
forget-done = 데이터를 모두 지웠어요.
# en cc6c412c
forget-under-way = 데이터를 지우고 있어요. 끝나면 알려 드릴게요.
# en da077fc5
forget-failed = 죄송해요, 문제가 생겨서 데이터를 다 지우지 못했어요. /forgetme 명령어를 다시 보내 주세요.
# en 096c22b5
forget-cancelled = 아무것도 지우지 않았어요.
# en 43fd05af
forget-needs-person = /forgetme{ $at } 명령어는 본인 계정으로 보내 주세요.
# en 4fc2a4bb
button-forget = 내 데이터 지우기
# en a1d58d86
button-keep = 그대로 두기
