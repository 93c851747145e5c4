# en eb8149c5
toast-fault = 문제가 생겼어요. 다시 해 주세요.
# en 4d3950a7
message-fault = 죄송해요, 제 쪽에 문제가 생겨서 처리하지 못했어요. 다시 해 주세요. 계속 이러면 /exit{ $at } 명령어로 멈춘 것을 정리할 수 있어요.
# en ba35e3b6
damaged-game = 제 쪽 오류로 이곳의 게임이 손상되어 중단할 수밖에 없었어요. 죄송해요! 새 게임: /play{ $at }
# en 6d005507
damaged-run = 제 쪽 오류로 레이스 같은 연속 게임이 손상되어 취소됐어요. 죄송해요!
# en 9e0f284a
damaged-runner = 제 쪽 오류로 레이스 같은 연속 게임의 참가 기록이 손상되어 더 진행할 수 없어요. 죄송해요! 이미 맞힌 단어는 인정돼요.
# en eac27415
damaged-settings = 제 쪽 오류로 이 대화방의 설정 일부가 손상되어 기본값으로 돌아갔어요. 죄송해요! /settings{ $at } 메뉴를 확인해 주세요.
# en ad998335
damaged-question = 제가 무엇을 묻고 있었는지 놓쳤어요. 죄송해요! 처음부터 다시 해 주세요.
# en 756cfedc
banned =
    { $who ->
        [chat] 봇 운영자가 이 대화방을 차단했어요. /forgetme{ $at } 명령어에만 답해요.
       *[player] 봇 운영자가 이 계정을 차단했어요. /forgetme{ $at } 명령어에만 답해요.
    }
# en 3949e425
damaged-list = 제 쪽 오류로 { $name } 단어장의 단어 일부가 손상되어 사라졌어요. 죄송해요! 단어장을 다시 보내면 되살릴 수 있어요.
