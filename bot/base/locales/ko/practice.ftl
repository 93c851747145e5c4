# en eb1e48c1
mode-practice = 복습
# en c6b2b31e
alone-summary = { $total }개 중 <b>{ $solved }</b>개를 맞혔어요.
# en f5f7b69f
alone-missed = 틀린 단어:
# en 26a7c1be
practice-changed = 일부 단어가 단어장과 함께 사라졌어요. 나머지 복습하기: /practice
# en 38cc66ed
practice-empty = 복습할 단어가 없어요. 못 맞히거나 힌트를 쓴 단어가 여기에 다시 나와요.
# en bbf9d123
practice-next = 지금은 복습할 단어가 없어요. 다음 단어는 { $when }에 나와요.
# en baaab85f
private-only = 개인 대화에서 쓰는 명령어예요. 저에게 따로 보내 주세요.
# en c083fb49
button-continue = ▶ 계속하기
# en a4c66b04
button-retry = ▶ 다시 풀기
