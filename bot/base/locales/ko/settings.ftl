# en 1843d602
settings-title =
    <b>설정</b>
    바꾼 내용은 다음 게임부터 적용돼요.
# en 69631c66
about-language = 제 메시지의 언어예요. 따로 고르지 않으면 단어도 이 언어로 나와요.
# en 98b77b49
about-word-language = 외국어를 배울 수 있게 단어의 언어만 바꿔요. 제 메시지는 그대로예요.
# en 7db1b70c
about-clues = 단서가 나오는 때예요. 보통은 기회가 두 번 남으면 그냥 나오고, 쉬운 게임과 내 단어장에서는 처음부터 보여요.
# en a3d7e2f0
about-attempts = 몇 번 틀리면 지는지 정해요.
# en b4689e84
about-difficulty = 단어가 얼마나 어려운지 정해요. “맞춤”은 결과를 보며 네 판에 세 판쯤 이기도록 조절해요.
# en 78a5c030
about-category = 어떤 주제의 단어가 나올지 정해요.
# en 70c213b6
about-strict-accents = 켜면 악센트가 붙은 글자에 버튼이 따로 생기고, 기본 글자로는 열리지 않아요. 한국어 단어는 그대로예요.
# en a6da0dec
about-starters = 게임을 시작할 수 있는 사람이에요.
# en 1e666d15
about-typed-guesses = 끄면 버튼과 /guess{ $at } 명령어만 답으로 인정해요.
# en a7788bbd
about-cool-down = 두 명 이상이 답하기 시작하면, 방금 틀리거나 힌트를 쓴 사람은 5초 기다려요.
# en 4bd89d3a
about-fair-share = 한 사람은 한 판의 기회를 절반까지 쓸 수 있어요. 그 뒤에는 다른 사람들이 하는 동안 기다려요.
# en 6017e435
about-clean-words = 켜면 욕설이나 비하 표현이 든 비밀 단어와 단서를 받지 않고, 그런 답은 표시하지 않아요.
# en 97de0fec
about-topics = 게임을 시작할 수 있는 곳이에요. 토픽을 고르려면 그 토픽에서 /settings{ $at } 메뉴를 여세요.
# en 7335e6a8
setting-word-language = 단어 언어
# en d88b9d33
setting-clues = 단서
# en 57422549
setting-attempts = 기회
# en 0e59fb33
setting-difficulty = 난이도
# en 4ddf22d2
setting-category = 주제
# en 7f200403
setting-strict-accents = 악센트 구분
# en 3621cc76
setting-starters = 시작 권한
# en 5ac60107
setting-typed-guesses = 직접 입력
# en 752e7383
setting-cool-down = 대기 시간
# en 05b28e75
setting-fair-share = 기회 나누기
# en 5fc0f3d2
setting-clean-words = 고운 말
# en 4f42b68f
setting-topics = 토픽
# en 5d8bb912
settings-saved = 저장했어요
# en 4ba721e3
label-and-value = { $label }: { $value }
# en 9f8ec098
choice-names =
    { $name ->
        [any] 아무거나
        [same] 메시지와 같게
        [on] 켬
        [off] 끔
        [everyone] 모두
        [admins] 관리자
        [nobody] 허용 안 함
        [none] 없음
        [all-topics] 전체
        [add-topic] 이 토픽 추가
        [only-topic] 이 토픽만
        [remove-topic] 이 토픽 빼기
        [send-list] 단어장 보내기
        [own-list] 내 단어장에서…
        [remove-list] 단어장 빼기
        [reset] 네, 점수를 지울게요
        [with-autoplay] 자동 게임과 함께
        [board] 게임판
        [race] 레이스
        [party] 파티
        [table] 오늘의 순위표
       *[other] { $name }
    }
# en 2c36df51
section-names =
    { $name ->
        [words] 단어
        [rules] 규칙
        [conduct] 권한
        [time] 일정
       *[other] { $name }
    }
# en 820d1022
clue-choice-names =
    { $name ->
        [usual] 기본
        [shown] 처음부터
        [late] 막판에
        [hint] 기회를 쓰면
        [off] 끔
       *[other] { $name }
    }
