# en b32eb70c
unknown-command = 모르는 명령어예요. 모든 명령어 보기: /help
# en 93d49ef0
try-again = 다시 보내 주세요. 취소: /cancel
# en 6f529038
invitation-expired = 만료됐거나 이미 쓴 링크예요. 그룹에서 새로 받으세요.
# en a66fd93f
invitation-not-yours = 다른 사람의 링크예요. 그룹에서 직접 받으세요.
# en ffbb951a
question-cancelled = 취소했어요.
# en f56476a4
guess-again = 게임의 답이었다면 다시 보내 주세요.
# en 102d8bd1
exit-again = 게임을 포기하려면 /exit 명령어를 한 번 더 보내세요.
# en 50d7bfc2
cannot-take-that = 자모, 단어, 단어장과 /help 메뉴에 있는 명령어만 받을 수 있어요.
# en 800f6d20
done = 완료
# en fc23b996
button-cancel = 취소
# en 38368d09
or-choose = 이미 있는 것 중에서 골라도 돼요.
