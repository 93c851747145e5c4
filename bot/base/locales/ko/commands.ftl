# en 046a98d3
command-play =
    { $where ->
        [private] 시작 또는 이어 하기. 예: <code>/play 동물 어려움</code>, <code>/play 악마</code>
        [group] 시작 또는 이어 하기
       *[menu] 게임 시작, 게임판 다시 보기
    }
# en 538a02b6
command-secret =
    { $where ->
        [private] 친구에게 도전장 보내기
        [group] 문제 내기
       *[menu] 다른 사람이 맞힐 단어 내기
    }
# en a841db83
command-guess =
    { $where ->
        [group] 답하기
       *[menu] 자모나 단어 전체 맞히기
    }
# en 3f09b7d4
command-hint =
    { $where ->
        [private] 힌트 받기(기회 1번 사용)
        [group] 힌트 받기
       *[menu] 기회 1번으로 단서나 자모 얻기
    }
# en 89689574
command-settings =
    { $where ->
        [private] 언어 등 설정
        [group] 관리자용 설정
       *[menu] 언어, 난이도 등 설정
    }
# en c5a200f6
command-autoplay =
    { $where ->
        [group] 자동 게임(관리자)
       *[menu] 저절로 시작되는 게임
    }
# en 910ec4c3
command-timezone =
    { $where ->
        [group] 대화방 시간대(관리자)
       *[menu] 이 대화방의 시간대 설정
    }
# en a5c9b335
command-bench =
    { $where ->
        [group] 벤치에 앉히기(관리자)
       *[menu] 벤치에 앉혀 게임 참여 막기
    }
# en 72649247
command-unbench =
    { $where ->
        [group] 복귀시키기(관리자)
       *[menu] 벤치에서 복귀시키기
    }
# en f14c269a
command-daily =
    { $where ->
        [private] 오늘의 단어
        [group] 오늘의 단어
       *[menu] 모두가 똑같이 푸는 오늘의 단어
    }
# en f03497c4
command-match =
    { $where ->
        [group] 차례대로 하는 시합
       *[menu] 차례대로 하는 3라운드 시합
    }
# en 24db923c
command-party =
    { $where ->
        [group] 다 함께 단어 10개 빨리 맞히기
       *[menu] 다 함께 단어 10개 빨리 맞히기
    }
# en 2d2d63f8
command-race =
    { $where ->
        [group] 같은 단어를 각자 풀기
       *[menu] 같은 단어 다섯 개를 각자 풀기
    }
# en 11053d64
command-duel =
    { $where ->
        [private] 친구와 단어 5개로 대결
       *[menu] 친구와 단어 5개로 대결
    }
# en 2313e867
command-review =
    { $where ->
        [private] 내 게임 복기
        [group] 게임 복기
       *[menu] 지난 게임을 얼마나 잘했는지 복기하기
    }
# en 433397d3
command-learn =
    { $where ->
        [private] 외국어 배우기
       *[menu] 몇 단어씩 외국어 배우기
    }
# en 782617d7
command-practice =
    { $where ->
        [private] 틀린 단어 복습
       *[menu] 틀린 단어 복습하기
    }
# en 6aaed61a
command-lists =
    { $where ->
        [private] 내 단어장
       *[menu] 내가 만든 단어장
    }
# en 9e5d70a7
command-class =
    { $where ->
        [private] 학급과 숙제
       *[menu] 내 학급과 숙제
    }
# en 9150bc86
command-report =
    { $where ->
        [private] 내 단어장을 푼 사람들의 결과
       *[menu] 내 단어장을 푼 사람들의 결과
    }
# en f7bcb9e4
command-results =
    { $where ->
        [private] 점수
        [group] 점수
       *[menu] 점수 보기
    }
# en 8931cc6b
command-exit =
    { $where ->
        [private] 포기하기
        [group] 게임 끝내기
       *[menu] 게임 끝내기
    }
# en 4665819f
command-forgetme =
    { $where ->
        [private] 내 데이터 지우기
       *[menu] 내 데이터 지우기
    }
# en 1d2cae7e
command-help =
    { $where ->
       *[menu] 게임 방법
    }
# en b957fb5d
bot-description = 혼자서도, 그룹에서 다 함께도 즐기는 행맨이에요. 제가 단어를 생각하면 자음과 모음을 하나씩 맞혀 보세요. 오늘의 단어, 파티, 외국어 코스, 학급 숙제도 있어요.
# en aebac017
bot-short-description = 혼자서도, 다 함께도 즐기는 행맨. 오늘의 단어와 외국어 코스도 있어요.
