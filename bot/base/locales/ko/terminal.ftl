# en 7d0a70be
terminal-menu = 게임을 하려면 "시작", 점수를 보려면 "점수", 나가려면 "종료"를 입력하세요:
# en d1ace14e
terminal-unknown = 고를 수 없는 항목이에요.
# en 6bc6d1c3
terminal-guess = 답(또는 "힌트"):
# en 13ff05fa
terminal-secret = 비밀 단어(화면에 보이지 않아요):
# en 91da9dce
terminal-command =
    { $name ->
        [play] 시작
        [results] 점수
        [exit] 종료
        [hint] 힌트
       *[other] { $name }
    }
