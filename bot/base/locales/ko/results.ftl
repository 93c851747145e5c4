# en 7debec24
about-podium = 한 주에 게임이 세 판 이상 있었으면, 월요일 아침에 상위 세 명을 알림음 없이 올려요.
# en 1dc32345
about-reset = 이 대화방의 점수를 모두 지울까요? 되돌릴 수 없어요.
# en f752ae3c
results-title-own = <b>내 기록</b>
# en e24c199e
results-title-chat = <b>순위표</b>
# en f9c7b78f
results-title-global = <b>전체 순위표</b>
# en 32271bba
global-rules = <i>참여한 플레이어만 나와요. 기본 단어, 기회 6번, 주제 선택 없음, 시작 단서 없음 조건의 게임만 집계해요.</i>
# en dc03a0ce
card-caption = 이 대화방에서 { $name } 님의 통계
# en dc53fd34
results-empty-chat = 아직 점수를 낸 사람이 없어요. 새 게임: /play{ $at }
# en 75ba4406
results-empty-last-week = 지난주에는 점수를 낸 사람이 없어요.
# en 047d1267
champions-none = 아직 챔피언이 없어요. 한 주가 끝날 때 점수가 가장 높은 사람이 👑을 써요.
# en e18d13ef
champion-row = { $monday }부터 한 주: { $name } · { $points }
# en d3702806
podium-title = <b>지난주 시상대</b>
# en 4d2d5a5a
podium-new-week = 새로운 한 주가 시작됐어요. 이번 왕관은 누구 차지일까요?
# en 34307b4b
results-empty-global = 참여한 플레이어 중 이 기간에 집계되는 게임을 한 사람이 없어요.
# en db640f57
results-own =
    승리: { $wins }
    패배: { $losses }
    승률: { $rate }%
    연승: { $streak } (최고 { $best })
# en b1cabf86
results-points = 점수: { $points }
# en f6e389fe
column-points = 점수
# en 89945469
column-wins = 승
# en c5f2e31f
column-losses = 패
# en a1add7f3
global-joined = 이제 전체 순위표에 이름이 나와요.
# en 2532ca01
global-joined-unscored = 참여했어요. 집계되는 게임을 한 판 끝내면 이름이 나와요.
# en 365c6b01
global-left = 전체 순위표에서 이름을 숨겼어요.
# en 34807555
card-empty = 먼저 여기서 한 판을 끝내 주세요.
# en 1e76bfeb
card-games = 게임 수
# en 41bcd466
card-rate = 승률
# en e4f7cc06
card-points = 점수
# en 9d7612ea
card-rating = 레이팅
# en 76e2d989
card-provisional = 레이팅(임시)
# en 2bb4201c
card-streak = 연승
# en 5f2d59b0
card-best = 최고 연승
# en 3f5221a6
card-misses = 오답 횟수별 게임 수
# en a89f3c06
card-lost = 패배
# en c5e19f2b
setting-podium = 주간 시상대
# en 801eddd2
setting-reset = 순위표 초기화
# en a24139ba
scores-erased = 점수를 지웠어요.
# en dc199582
scores-being-erased = 점수를 지우고 있어요. 몇 초 걸려요.
# en c207b889
button-global = 🌍 전체 순위
# en 1146aeac
button-chat = 이 대화방
# en f7995a75
button-global-join = 내 이름 올리기
# en 772a3751
button-global-leave = 내 이름 숨기기
# en 2450375b
button-card = 📊 내 통계
# en 1930c6b8
period-names =
    { $name ->
        [day] 오늘
        [week] 이번 주
        [month] 이번 달
        [all] 전체 기간
        [last-week] 지난주
        [champions] 챔피언
       *[other] { $name }
    }
# en 1a200a74
column-player = 이름
# en ca907297
button-periods = 다른 기간…
