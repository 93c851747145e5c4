# en 34244685
variant-evil = 악마
# en 2de8c7f8
category-names =
    { $name ->
        [animals] 동물
        [body] 몸
        [clothing] 옷
        [countries] 나라
        [food] 음식
        [home] 집
        [jobs] 직업
        [music] 음악
        [nature] 자연
        [phrases] 표현
        [programming] 프로그래밍
        [school] 학교
        [sports] 스포츠
        [transport] 교통
        [actions] 동작
        [art] 예술
        [city] 도시
        [colors] 색깔
        [drinks] 음료
        [family] 가족
        [feelings] 감정
        [games] 놀이
        [health] 건강
        [kitchen] 주방
        [numbers] 숫자
        [people] 사람
        [plants] 식물
        [qualities] 성질
        [science] 과학
        [shopping] 쇼핑
        [technology] 기술
        [time] 시간
        [tools] 도구
        [travel] 여행
        [weather] 날씨
        [work] 직장
        [list] 단어장
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
        [adaptive] 맞춤
       *[other] { $name }
    }
