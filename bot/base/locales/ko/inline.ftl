# en 74fa2066
inline-message = <b>행맨</b> 한 판 해요! 여기 있는 누구나 맞힐 수 있어요.
# en c9649f2c
inline-title = 행맨
# en 6d0d408a
inline-description = 이 대화방에서 버튼으로 하기
