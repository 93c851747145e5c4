# en 2177ea9b
class-how = 학급을 만들려면 이름을 보내세요: <code>/class 3반</code>. 학생용 링크가 나오고, 내 단어장(/lists)이나 외국어 코스로 숙제를 낼 수 있어요. 학생은 선생님의 링크로 들어와요.
# en 51e4e02b
class-yours = <b>내 학급</b>
# en 71fcb8c2
class-size = 학생 { $count }명
# en 577baa70
class-link =
    학생은 이 링크로 한 번만 들어오면 돼요.
    { $link }
# en d17ededc
class-link-is-closed = 링크가 닫혀 있어서 새로 들어올 수 없어요.
# en 32cc2e42
class-is-archived = 보관된 학급이에요. 성적은 남아 있지만, 새로 들어오거나 숙제를 할 수는 없어요.
# en 8034ccc9
class-kept = 숙제와 성적은 마감일부터 1년 동안 보관해요. 1년 동안 숙제가 없는 학급은 삭제돼요.
# en f81cf64c
class-gone = 지금은 없는 학급이에요. 내 학급 보기: /class
# en 9fe1ff7d
class-limit = 맡은 학급이 한도인 { $limit }개예요. 먼저 하나를 삭제해 주세요.
# en 0b8f7b9c
class-renew-ask = 링크를 새로 만들까요? 예전 링크는 못 쓰게 돼요. 학생들은 그대로 남고, 내보낸 사람도 새 링크로는 들어올 수 있어요.
# en e8735841
class-delete-ask = 이 학급을 숙제, 성적과 함께 삭제할까요? 모든 선생님과 학생에게서 사라지고, 되돌릴 수 없어요.
# en c806c65e
class-deleted = 학급을 삭제했어요.
# en 80323eb6
class-teachers-link =
    이 링크는 함께 가르칠 선생님에게만 보내세요. 처음 여는 사람이 모든 이름과 성적을 보고, 선생님과 똑같은 권한을 가져요. 일주일 동안 쓸 수 있어요.
    { $link }
# en a294e6a1
class-new-teacher = 이제 { $name } 님도 이 학급을 함께 맡아요.
# en 9bd5b38a
class-not-for-pupils = 선생님용 링크라서, 그 학급의 학생이었던 사람은 쓸 수 없어요.
# en 63137a66
class-link-closed = 이제 쓸 수 없는 학급 링크예요. 선생님께 새 링크를 받으세요.
# en 880f5bd2
class-full = 학급 정원 { $limit }명이 다 찼어요. 선생님께 알려 드렸어요.
# en a6c9ec8c
class-full-teacher = 학급 정원 { $limit }명이 다 차서 들어오지 못한 사람이 있어요. 한 명을 내보내거나 학급을 더 만들어 주세요.
# en 2ee04c42
class-too-many = 가입한 학급이 한도인 { $limit }개예요. 먼저 /class 메뉴에서 하나를 나가 주세요.
# en aad0cb49
class-too-many-teacher = 이미 학급 { $limit }개에 가입되어 있어서 들어오지 못한 사람이 있어요. 먼저 다른 학급에서 나와야 해요.
# en 336f6e95
class-joined =
    🏫 { $name }에 들어왔어요. 선생님: { $teachers }
    선생님은 이름과 숙제만 볼 수 있고, 다른 게임은 볼 수 없어요. 다른 학생에게는 아무것도 보이지 않아요. 새 숙제는 여기로 보내 드릴게요. /class 메뉴에서 숙제를 보고, 알림을 끄거나 학급을 나갈 수 있어요.
# en 2ee44bbb
class-muted = 이 학급의 알림은 보내지 않을게요. 숙제는 /class 메뉴에서 계속 볼 수 있어요.
# en 66b2134b
class-unmuted = 새 숙제가 나오면 다시 알려 드릴게요.
# en 9dc591ca
class-leave-ask = { $name }에서 나갈까요? 성적은 선생님에게 90일 동안 남고, 그 안에 돌아오면 그대로 이어져요.
# en 91efffc1
class-left = { $name }에서 나왔어요.
# en 56d94e3e
class-removed = 선생님이 명단에서 빼서 이제 { $name }의 학생이 아니에요.
# en 1f918de5
pupils-how = 실명을 붙이거나 내보낼 사람을 누르세요.
# en f9cb69d6
pupil-name-ask = { $title } 님의 실명을 40자 이내로 보내 주세요.
# en 54005bca
pupil-name-timed-out = 이름은 더 기다리지 않을게요.
# en f6e3bdd6
pupil-remove-ask = 이 학생을 내보내고 성적도 삭제할까요? 링크를 새로 만들기 전에는 다시 들어올 수 없어요.
# en b6df9dc5
teacher-remove-ask = 이 선생님을 내보낼까요? 더는 학급을 볼 수 없게 돼요.
# en e6c59d72
pupil-gone = 이제 이 학급에 없는 사람이에요.
# en 99e592d4
assign-which-class = 어느 학급에 낼까요?
# en 12836420
assign-what = 무엇을 숙제로 낼까요? 단어장이나 외국어 코스를 고르세요.
# en 4c4e3bed
assign-words = { $name } · 단어 { $count }개
# en 3113be20
assign-part = 단어가 { $total }개인데 숙제에는 { $limit }개까지 들어가요. 한 번 더 내면 그다음 단어가 나와요.
# en 3f471af7
assign-rules = 기회: { $attempts }번. 단서: { $clues }. 새 숙제는 내 /settings 설정을 따라요.
# en c43e1a06
assign-day = <b>마감일은 언제로 할까요? 그날 밤 12시까지예요.</b> ({ $zone })
# en b37f1305
assign-or-lesson = 날짜 아래에서 이 주제의 레슨을 하나만 고를 수도 있어요.
# en b7acb515
assign-day-gone = 이미 지난 날짜예요. /class 메뉴에서 다시 골라 주세요.
# en 44d68170
assign-limit = 한 학급에 숙제는 { $limit }개까지예요. 성적표를 내려받고 오래된 숙제를 취소해 주세요.
# en 3d7bf7d5
assign-done =
    { $count ->
        [0] ✅ 숙제를 냈어요. 학생이 들어오면 받게 돼요.
       *[other] ✅ 숙제를 냈어요. 학생들에게 알리고 있어요.
    }
# en 70ef4e86
mode-homework = 숙제
# en b284b04b
homework-line = 📝 { $name } · 단어 { $count }개 · { $day }까지
# en bdf1aab8
homework-again = { $name } (어려웠던 단어)
# en 48d1485b
homework-new = 새 숙제예요. 처음 푼 결과가 성적이 돼요.
# en 15902463
homework-moved = 마감일이 바뀌었어요.
# en c6ce8ad2
homework-withdrawn = 이 숙제는 취소됐어요.
# en 7c8d3c66
homework-reminder = 내일이 마감이에요.
# en 02145171
homework-study = <a href="{ $link }">단어 먼저 보기</a>
# en 9f07a6bb
homework-nothing = 지금은 할 숙제가 없어요.
# en c76fc0ff
homework-none = 이 학급에는 아직 숙제가 없어요.
# en 6aeda89b
homework-gone = 이제 할 수 없는 숙제예요.
# en bc26af2d
homework-not-yours = 내 숙제가 아니거나 이제 할 수 없는 숙제예요. 내 숙제 보기: /class
# en 8a59c579
homework-handed-in = 이 성적이 선생님께 전달됐어요. 다시 푸는 것은 복습이에요.
# en f970a6c6
homework-handed-in-late = 이 성적이 늦은 제출로 선생님께 전달됐어요. 다시 푸는 것은 복습이에요.
# en e848ace6
homework-finished = 완료: { $total }명 중 { $count }명
# en eb58f9b8
homework-withdraw-ask = 이 숙제를 취소할까요? 성적은 삭제되고, 아직 끝내지 않은 학생에게는 알림이 가요.
# en 776456a4
mark-begun = 하는 중
# en b005bbb7
mark-not-begun = 시작 전
# en ea894756
mark-late = 늦게 제출
# en 71e456c2
mark-second-try = 두 번째 시도
# en ff57a36a
mark-practised = 🔁 복습함
# en 48cdf274
mark-not-reachable = 🚫 연락 안 됨
# en b5880b4b
mark-left = 학급을 나감
# en d134f93c
book-marks = 성적
# en 0a41558c
book-words = 단어
# en e964cdbc
book-mark-labels = 학생, 마감일, 단어 수, 합계, 만점, %, 늦은 제출, 비고
# en 55132cbd
book-word-columns = 단어, 단서, 숙제, 틀린 수, 푼 수
# en a2c22d5c
forget-classes = 다른 선생님이 없는 학급 { $count }개도 숙제, 모든 학생의 성적과 함께 삭제돼요.
# en 20a524dd
forget-homework = 다른 선생님이 있는 학급에서는 내 단어장으로 낸 숙제가 마감되고, 성적은 남아요.
# en ffdbff4c
button-assign = 📝 숙제 내기
# en 829a0d8d
button-assign-again = 📝 이 단어 다시 내기
# en d93551f1
button-results = 📊 결과
# en 2ea50b8d
button-pupils = 학생
# en da30a2d4
button-mark-book = 성적표
# en 3aa5e3f5
button-today = 오늘
# en 1c389d52
button-tomorrow = 내일
# en 24fd74f3
button-earlier = ‹ 이전
# en d68e3d6a
button-later = 다음 ›
# en 20e8271c
button-move-day = 마감일 변경
# en 6efee060
button-withdraw-homework = 숙제 취소
# en 3c1ae01f
button-homework = ▶ 지금 하기
# en 1f1fc062
button-close-link = 링크 닫기
# en a2f45230
button-open-link = 링크 열기
# en 997fd75b
button-renew-link = 새 링크
# en 6728e836
button-add-teacher = 선생님 추가
# en 7d1e3022
button-archive = 보관
# en f98452b7
button-unarchive = 보관 해제
# en f05fd9b3
button-delete-class = 삭제
# en ba0988ae
button-real-name = 실명
# en abeda2c7
button-remove-member = 내보내기
# en 826cdbe7
button-mute = 🔕 알림 끄기
# en f99b00d4
button-unmute = 🔔 알림 켜기
