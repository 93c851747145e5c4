# en ba560b7f
game-goes-on = 게임은 계속돼요.
# en 1beb7e33
nothing-to-cancel = 지금은 취소할 입력이 없어요. 버튼은 누르지 않고 그냥 두면 돼요. 게임을 끝내려면 /exit{ $at } 명령어를 보내세요.
# en e7ff5214
exit-which = { $name } 님이 낸 단어가 여기서 대기 중이에요. 어떻게 할까요?
# en 4ea7d170
options-unknown = “{ $option }” 옵션은 없어요. /{ $command }{ $at } 뒤에는 이런 것을 붙일 수 있어요.
# en 25c3f72b
options-no-level = 그 주제에는 { $level } 단어가 없어요. 수준을 바꾸거나 빼 보세요.
# en f59a6f2c
options-categories = <b>주제:</b> { $choices }
# en 316af2f3
options-difficulties = <b>난이도:</b> { $choices }
# en 669c5802
options-languages = <b>언어:</b> { $choices }
# en d044d370
options-variants = <b>모드:</b> { $choices }
# en 77cb83a8
bench-reminder = { $name } 님은 벤치에서 쉬는 중이라 방금 보낸 것은 반영하지 않았어요.
# en c639078e
forget-wait = 아직 데이터를 지우고 있어요. 몇 초 뒤에 다시 해 주세요.
# en dd94c546
ask-again = 보내려던 답에 방금 데이터를 지운 사람의 이름이 들어 있었어요. 다시 요청해 주세요.
# en 6966a57e
no-hints-here = 이 모드에는 힌트가 없어요.
# en e4235bb5
cooling-down = 다른 사람도 할 수 있게 { $seconds }초만 기다려 주세요.
# en 5acaa59c
share-spent = 내 몫의 기회를 다 썼어요. 다른 사람들이 하는 동안 이번 단어는 쉬어 주세요.
# en 1d21cd1d
on-the-bench = 관리자가 벤치에 앉혀서 지금은 그룹에서 게임을 할 수 없어요.
# en 9ee1d1d9
thrown-out = 이제 그 그룹의 멤버가 아니에요.
# en 208efbcc
admins-only = 여기서는 관리자만 할 수 있어요.
# en cea63b72
admins-only-there = 그 그룹의 관리자만 할 수 있어요.
# en 95536a15
could-not-check = 누가 관리자인지 확인하지 못했어요. 잠시 뒤에 다시 해 주세요. 저를 그룹 관리자로 지정하면 도움이 돼요.
# en 045838a8
could-not-check-member = 그 그룹의 멤버인지 확인하지 못했어요. 잠시 뒤에 다시 해 주세요. 저를 그룹 관리자로 지정하면 도움이 돼요.
# en 3677231c
members-only = 그룹 멤버만 할 수 있어요. 익명 관리자라면 제가 확인할 수 있게 저를 관리자로 지정해 주세요.
# en 0ec7effa
admin-unseen = 관리자 명단에서 찾지 못했어요. 익명 관리자라면 제가 확인할 수 있게 저를 관리자로 지정해 주세요.
# en 41d7e195
cannot-post-there = 지금은 그 그룹에 메시지를 올릴 수 없어요.
# en 5856ab2a
not-in-this-topic = 이 토픽에서는 게임을 하지 않아요.
# en 9c02952f
guess-usage = 명령어 뒤에 답을 쓰세요: /guess{ $at } ㄱ
# en e9132314
use-the-buttons = 익명 관리자와 채널은 버튼으로 답할 수 있어요.
# en aa8367b3
no-game = 진행 중인 게임이 없어요. 새 게임: /play{ $at }
# en 1ae287a7
no-game-but-aside = 진행 중인 게임은 없지만 멈춰 둔 게임이 있어요. 위의 버튼으로 이어서 하거나 /play 명령어를 보내세요.
# en d4a04cec
no-game-but-race = 지금은 개인 대화에서 하는 레이스만 열려 있어요. 레이스 안내에서 참가할 수 있어요. 끝내기: /race{ $at } stop
# en a32ba971
game-is-aside = 멈춰 둔 게임이에요. 먼저 다시 불러오세요.
# en aca7e89b
already-playing = 이미 게임이 진행 중이에요.
# en 3a7e6ea9
exit-not-yours = 이 게임은 시작한 사람이나 관리자만 끝낼 수 있어요. { $minutes }분 동안 아무도 하지 않으면 누구나 끝낼 수 있어요.
# en cf4d34e3
exit-too-soon = 그 게임은 끝났고 새 게임이 시작됐어요. 이것도 끝내려면 몇 초 기다려 주세요.
# en 606e0b64
question-first = 먼저 제 질문에 답해 주세요. 취소: /cancel
# en 4588e69f
question-gone = 이미 끝난 질문이라 아무것도 하지 않았어요.
# en 53b592f3
meant-for-last-game = 그 게임은 끝났어요. 새 게임에 보낸 답이라면 다시 보내 주세요.
# en d615d63c
option-not-here = 이 모드에서는 “{ $option }” 옵션을 쓸 수 없어요.
# en a57560fd
button-expired = 이제 쓸 수 없는 버튼이에요.
# en 55181f51
question-not-yours = 다른 사람에게 한 질문이에요.
# en 5f2b078c
word-reported = 고마워요. 이 단어와 단서를 봇 운영자에게 신고했어요.
# en 51e1c120
word-reported-already = 이미 신고한 단어예요.
# en 963dcda6
slow-down = 너무 빨라서 반영하지 못했어요. 몇 초만 기다려 주세요.
# en 646af49d
button-resume = 이어 하기
# en dc8a2bd1
button-switch = 포기하고 새로 시작
# en 98fa3d66
button-withdraw-word = 내 단어 거두기
# en f135d104
button-end-game = 진행 중인 게임 끝내기
# en 15e15c6d
button-report-word = ⚑ 단어 신고
# en 9baa996e
button-report-yes = 네, 신고할게요
# en b1d1fe15
word-report-ask = { $word } 단어나 그 단서에 문제가 있나요? 봇 운영자에게 신고할 수 있어요.
# en 59f615d6
word-report-again = 이 단어를 봇 운영자에게 신고하려면 한 번 더 누르세요.
