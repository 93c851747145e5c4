# en 810dc9fa
mode-lesson = 레슨
# en 4a1214f6
learn-which = 어떤 언어를 배우고 싶으세요?
# en eb827b91
learn-level = 어디서부터 시작할까요?
# en 41651272
level-names =
    { $name ->
        [a1] 처음 배워요
        [a2] 기초는 알아요
       *[b1] 웬만큼 해요
    }
# en ef95e2e7
learn-topic = 주제를 고르세요.
# en 7009d7c5
learn-lesson = 레슨을 고르세요.
# en 4f184af9
learn-unknown = 그런 코스나 수준, 주제는 없어요: { $option }
# en e1062d90
learn-own-language = 지금 저와 대화하는 언어라서 번역해 드릴 수 없어요. 제가 쓰는 언어는 /settings 메뉴에서 바꿀 수 있어요.
# en 8ab63f63
learn-due = 복습할 단어가 { $count }개 있어요.
# en 82330025
learn-finished = 🏆 이 코스의 단어를 모두 만났어요. 복습하면 오래 기억할 수 있어요.
# en 5c2a7f71
learn-reminder = 🔔 다음 레슨이 기다리고 있어요.
# en edaadf28
lesson-how = <i>잘 봐 두세요. 시작하면 단어를 가리고, 뜻만 보여 주며 하나씩 물어볼게요.</i>
# en 065897eb
lesson-unfinished = 하던 레슨이 있어요.
# en 69f01264
lesson-skipped = 아는 단어로 표시했어요. 한 달 뒤에 확인할게요.
# en d86331c1
lesson-gone = 이제 없는 레슨이에요. 다른 레슨 보기: /learn
# en 85e11f8d
lesson-limit = 끝내지 않은 레슨이 { $limit }개 있어요. 먼저 하나를 끝내 주세요.
# en 87a05f20
lesson-synonym = 그 단어도 단서에 맞아서 기회는 줄지 않아요. 제가 찾는 것은 다른 단어예요.
# en 31681bef
lesson-not-that = 그 단어는 아니에요. 정답은 { $count }글자예요.
# en 4b1b5614
lesson-accents = ✍️ 악센트 부호에 주의하세요.
# en 68616d6f
lesson-article = ✍️ 관사에 주의하세요.
# en 0e345c9f
lesson-summary = { $total }개 중 <b>{ $solved }</b>개를 알고 있었어요.
# en b9d25287
lesson-not-yet = 곧 다시 나올 단어:
# en 06c569d2
how-to-recall = <i>단어를 통째로 입력하거나 버튼으로 하나씩 채우세요.</i>
# en daf4d3e8
recall-sure = ✅ 잘 알고 있네요: { $word }
# en b38a23c6
recall-shaky = 👍 결국 해냈어요: { $word }
# en 04755f14
recall-forgotten = 🔁 조금 더 익혀 봐요: { $word }. 다음에 또 나와요.
# en e5eb860e
recall-passed = 다음에 또 나와요.
# en bbe6ec1d
progress-known = 아는 단어 { $count }개
# en cb3b58f7
progress-days =
    { $days ->
        [1] 🔥 { $days }일째
       *[other] 🔥 { $days }일 연속
    }
# en 651ae95d
progress-row = { $name }: { $total }개 중 { $known }개
# en a8ffe304
card-known = 아는 단어
# en cd2f5199
card-days = 연속 학습일
# en 3a7c2dd8
card-due = 복습할 단어
# en 68cbd7c0
card-by-level = 수준별·주제별
# en 0e540994
setting-learning-reminder = 학습 알림
# en 2ba5377f
about-learning-reminder = 그날 공부하지 않았으면 이 시각에 알림음 없이 알려 드려요. 일주일 동안 답이 없으면 그만 보내요.
# en 187972f4
tip-learn = 💡 한 번에 여덟 단어씩 외국어도 가르쳐 드려요: /learn
# en 3487b536
button-start-lesson = ▶ 시작
# en 7e43faa8
button-know-these = 다 알아요
# en 2929b26f
button-pass = 🤷 모르겠어요
# en 58b9fda8
button-practise = 🔁 단어 { $count }개 복습
# en c7912b47
button-new-words = ▶ 다음 레슨
# en b5fdad25
button-topics = 주제
# en 194cd8b1
button-progress = 📈 진도
# en 6a6b83a0
button-picture = 그림으로 보기
# en 5b525536
button-level = 수준 바꾸기
# en 9fff22d4
button-languages = 다른 언어
