# en e788e938
mode-study = 단어장
# en ece61d29
about-list = /play{ $at } 단어장 명령어에 쓸 단어장을 고르거나, 개인 대화로 새 단어장을 보내 주세요.
# en 12fe586d
list-ask =
    { $title }에서 쓸 단어장을 보내 주세요. 한 줄에 단어나 구절을 하나씩 쓰고, 단서는 세미콜론 뒤에 붙이면 돼요.

    <i>화산; 용암을 뿜는 산
    사막; 아주 메마른 땅</i>

    단어가 많으면 텍스트나 CSV 파일로 올려 주세요. 1 MB, 20,000개까지 돼요.
# en 42247d63
list-waiting = { $title }에서 쓸 단어장을 기다리고 있어요. 글이나 파일로 보낸 뒤 저장해 주세요. 취소: /cancel
# en 36b63b1d
list-not-saved-yet = “{ button-save }” 버튼을 누르기 전에는 저장되지 않아요.
# en 3a4b3edc
list-preview-adding = { $name }에 추가할 단어: { $count }개
# en 5ff54e28
list-heading = 📚 { $name } · 단어 { $count }개
# en 2b03b9d8
list-save-first = 단어장 아래의 “{ button-save }” 버튼을 눌러 주세요. 취소: /cancel
# en c48adf0f
list-remove-ask = 이 대화방의 단어장(단어 { $count }개)을 지울까요? 되돌릴 수 없어요.
# en 670b5db3
list-empty = 게임에 쓸 수 있는 단어를 찾지 못했어요.
# en 4dc7f60d
list-not-fetched = 파일을 내려받지 못했어요.
# en 0c72220a
list-unchanged = 바뀐 것은 없어요. 다른 단어장을 보내 주세요. 취소: /cancel
# en 5c22dcb5
list-more-notes = … 외 { $count }건
# en 041127cc
list-timed-out = 단어장은 더 기다리지 않을게요. 저장한 것은 없으니, 준비되면 다시 보내 주세요.
# en bbff1289
list-withdrawn = { $name } 님, 단어장 보내기 요청을 취소했어요.
# en fa584029
list-choose-columns = 단어장의 첫 줄로 맞는 것을 고르세요. 버튼마다 단어와 단서가 차례로 적혀 있어요.
# en b4fc7ba5
list-alphabets-fit = 맞는 문자 체계가 여러 개예요. 우선 { $alphabet } 문자를 쓸게요. 나머지는 “{ button-list-alphabet }” 버튼에 있어요: { $others }
# en b710fc7d
list-choose-alphabet = 어느 문자 체계로 게임을 할까요?
# en 837274d6
list-saved = 저장했어요: { list-heading }
# en 11886cf6
list-link =
    이 링크가 있으면 누구나 끝까지 풀 수 있고, 결과는 /report 명령어로 볼 수 있어요.
    { $link }
# en a5250bb1
list-link-closed = 링크가 닫혀 있어요.
# en 3679a8b5
list-how = 내 단어장은 /lists 메뉴에 모두 있어요. 그룹에서 쓰려면 그룹의 /settings 메뉴에서 “{ setting-list }” 항목을 고르세요.
# en 8eb6c35c
list-in-group = 이제 { $title }에서 이 단어장을 써요. 내 단어장은 /lists 메뉴에 모두 있어요.
# en ecf7056a
list-attached = 📚 이제 이 대화방에서 { $name } 단어장을 써요: /play{ $at } 단어장. 누가 어떤 단어를 틀렸는지 단어장 주인이 볼 수 있어요.
# en 8a40e2e2
list-detach-ask = { $name } 단어장(단어 { $count }개)을 이 대화방에서 뺄까요? 주인에게는 그대로 남아요.
# en b5fdd927
list-delete-ask =
    { list-heading }
    링크, 결과와 함께 삭제할까요? 여기와 모든 그룹에서 사라지고, 되돌릴 수 없어요.
# en 7e4cdfeb
list-which = 어느 단어장인가요? “단어장” 뒤에 이름을 붙여 주세요.
# en 4468b8cc
list-ended = 📚 단어장의 마지막 단어였어요. 다음 게임은 처음부터 다시 시작해요.
# en e5880dfa
list-owner-sees = 단어장 주인이 내 이름과 결과를 볼 수 있어요. /forgetme 명령어로 지울 수 있어요.
# en 401294b9
list-full = { $name } 님, { $list } 단어장은 기록 한도인 { $limit }명이 다 찼어요. 풀 수는 있지만 주인에게 결과가 보이지 않아요.
# en 80d86f23
list-name-ask = { $title }의 새 이름을 보내 주세요.
# en 4453e866
list-name-waiting = { $title }의 새 이름을 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en 1bbf30c2
list-name-timed-out = 단어장의 새 이름은 더 기다리지 않을게요.
# en 87dfb7f6
lists-title = <b>내 단어장</b>
# en b94c3d27
lists-none = 아직 단어장이 없어요.
# en 989fe331
lists-how = 단어장을 만들려면 스프레드시트나 텍스트 파일을 보내거나, 세 줄 이상을 붙여 넣으세요. 한 줄에 단어 하나씩이고, 단서를 붙여도 돼요.
# en 60e2a609
report-which = 어느 단어장인가요?
# en 7d35d6be
report-title = 📊 { $name } 보고서
# en b991ec4d
report-empty = 아직 푼 사람이 없어요.
# en f101d266
report-word = { $word } · { $count }명 중 { $failed }명 틀림
# en 1d82c520
report-finished = 완료({ $count }명): { $names }
# en 701b725b
report-begun = 미완료({ $count }명): { $names }
# en 8758f814
report-cut = 파일에는 결과가 { $limit }건까지만 들어가서 일부 플레이어가 빠졌어요.
# en a1f49763
report-full = 이 단어장은 기록 한도인 { $limit }명이 다 찼어요. 새로 오는 사람은 기록되지 않고, 그렇다는 안내를 받아요. 더 기록하려면 새 단어장으로 다시 저장하세요.
# en 2a45267b
report-columns = 이름, 단어, 시도, 실패, 힌트
# en 9decf3c3
list-not-text = 제가 읽을 수 있는 텍스트 파일이나 통합 문서가 아니에요. .xlsx, CSV 또는 일반 텍스트로 저장해 주세요.
# en 5890f0a7
list-unknown-format = 웹 페이지나 XML처럼 단어장으로 읽을 수 없는 데이터예요. .xlsx, CSV 또는 일반 텍스트로 저장해 주세요.
# en d86c952f
list-unpacks-too-big = 압축을 풀면 { $megabytes } MB를 넘거나 셀이 백만 개를 넘는 통합 문서예요. 단어만 새 문서에 복사해 주세요.
# en dbbe044d
list-too-big = 파일이 한도인 { $megabytes } MB를 넘어요.
# en 1addeca5
list-too-long = 단어가 한도인 { $limit }개를 넘어요.
# en 2fdc826a
line-is-heading = 제목 같아요.
# en cd361b96
line-in-other-alphabet = 단어장의 문자 체계와 맞지 않아서 다른 문자({ $language })로 풀어요.
# en cfa624fb
line-is-duplicate = { $line }번째 줄과 같아요.
# en 420ffba6
line-skipped = { $line }번째 줄 건너뜀: { $why }
# en 26b6770d
line-taken = { $line }번째 줄 넣음: { $why }
# en 5d074707
line-without-clue = { $line }번째 줄 단서 없이 넣음: { $why }
# en 5e57d22e
assumed-encoding = 파일을 { $name } 인코딩으로 읽었어요. 글자가 깨져 보이면 UTF-8로 저장해 주세요.
# en 55071727
assumed-every-cell = 모든 셀이 단어이고 단서는 없다고 봤어요.
# en 92250f4f
assumed-columns = { $word }열은 단어로, { $clue }열은 단서로 봤어요.
# en 38b5fc6b
assumed-not-chinese = 한자는 자모로 나눠 맞힐 수 없어서 다른 열에서 단어를 가져왔어요. “{ button-list-columns }” 버튼으로 바꿀 수 있어요.
# en 7c636d8f
assumed-sheet = “{ $name }” 시트를 읽었어요.
# en 2588e1be
list-sheet-unread = “{ $name }” 시트를 읽지 못했어요. { $why }
# en 56575978
lists-busy = 아직 다른 단어장을 읽는 중이라 받지 못했어요. 1분 뒤에 다시 보내 주세요.
# en 669e7bf4
lists-in-a-group = 단어장은 저와의 개인 대화에서 만들어요. 이 대화방의 단어장은 관리자가 /settings{ $at } 메뉴의 “{ setting-list }”에서 골라요.
# en fb7ac446
list-none-here = 여기에는 그런 단어장이 없어요. 개인 대화로 보내거나 /settings{ $at } 메뉴에서 “{ setting-list }” 항목을 고르세요.
# en 6984b1bd
list-limit = 단어장이 한도인 { $limit }개예요. /lists 메뉴에서 하나를 삭제한 뒤 저장해 주세요.
# en b02f9cd3
list-paste-too-long = 붙여 넣은 글이 한도인 { $limit }자를 넘어요. 파일로 보내 주세요.
# en edf2c0c8
list-superseded = 새로 보낸 단어장으로 바뀌었어요. 새 단어장 아래의 버튼을 쓰세요.
# en 5dc6a340
list-gone = 이제 없는 단어장이에요.
# en 6b24a0f2
list-closed = 단어장 주인이 링크를 닫았어요.
# en 24c37c7d
list-deleted = 단어장을 삭제했어요.
# en 65e3a382
setting-list = 내 단어장
# en 612678f0
see-below = 아래 메시지를 봐 주세요.
# en 9d6326b0
button-back = ‹ 뒤로
# en 1a743e3c
button-save = 저장
# en eacf4662
button-list-update = { $name } 업데이트
# en 16489ce8
button-list-other = 다르게 읽기…
# en 2e820605
button-list-edit = ✏️ 단어 고치기
# en 84597250
button-undo = ↩ 되돌리기
# en ad30d6d0
button-list-swap = ⇄ 맞바꾸기
# en c1731eb8
button-list-columns = 열 선택…
# en 01385709
button-list-alphabet = 문자 체계…
# en 37515f34
button-list-notes = 건너뛴 줄
# en d080ce4e
button-list-every-cell = 모든 셀이 단어
# en 087e6aa2
button-list-no-clues = { $word } (단서 없음)
# en 0902666c
button-list-report = 보고서
# en 3f716b40
button-list-action =
    { $name ->
        [add] 단어 추가
        [rename] 이름 바꾸기
        [download] 내려받기
        [close] 링크 닫기
        [open] 링크 열기
        [delete] 삭제
       *[other] { $name }
    }
# en d53835aa
button-word-action =
    { $name ->
        [respell] 단어 바꾸기
        [remove] 단어 빼기
        [clue] 단서 추가
        [reclue] 단서 바꾸기
        [unclue] 단서 빼기
       *[other] { $name }
    }
# en 464dc721
list-doubt = 이 단어장은 여러 가지로 읽을 수 있어요. 어느 쪽이 맞나요? 버튼마다 단어와 단서가 차례로 적혀 있어요.
# en 202f9a53
list-bad-date = { $cell } 셀의 날짜가 범위를 벗어났어요. 고치거나 텍스트 서식으로 바꿔 주세요.
# en 5c1d6be8
list-no-such-part = 단어장에 그런 시트나 행, 열은 없어요.
# en b2c8e8b8
line-is-no-entry = 단어장의 항목이 아니에요.
# en e400c124
line-is-hidden = 시트에서 숨겨져 있어요.
# en c6cbd24b
line-has-alternatives = 여러 개가 적혀 있어서 첫 번째를 골랐어요.
# en b7603153
line-and-more = (비슷한 줄이 { $count }개 더 있어요.)
# en e9eec80c
list-is-like = { $name } 단어장의 새 버전 같아요. 업데이트하면 링크와 결과가 그대로 남고, “{ button-save }” 버튼을 누르면 단어장이 하나 더 생겨요.
# en e4dbfe51
list-is-same = { $name } 단어장에 이미 똑같은 단어가 들어 있어요.
# en 66feaf53
list-look-again = 그사이 단어장이 바뀌었어요. 다시 확인해 주세요.
# en a01bba74
list-removal-ask = 단어장에서 단어 { $count }개가 빠져요. 계속할까요?
# en 40c64f43
list-saved-already = 이미 저장했어요.
# en b1c52520
list-no-change = 바뀐 것은 없어요.
# en e2aac577
list-undo-late = 그 뒤에 바뀐 내용이 있어서 되돌리지 않았어요.
# en 26886e55
list-last-word = 단어장에는 단어가 하나는 있어야 해요. 필요 없으면 단어장을 삭제하세요.
# en a9fa92e6
list-worn-out = 한 단어장에는 뺀 단어까지 합쳐 { $limit }개만 넣을 수 있어요. 새 단어장으로 저장해 주세요.
# en 255a43c7
list-tap-a-word = 바꾸거나 뺄 단어를 누르세요.
# en c9fde244
words-changed = { $count }개 바꿈
# en c9db6549
words-added = { $count }개 추가
# en 27bf9ef6
words-removed = { $count }개 뺌
# en 83750941
word-ask = { $title }의 올바른 철자를 보내 주세요. 결과는 그대로 남아요.
# en 989f2cc0
word-waiting = { $title }의 올바른 철자를 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en d977dc37
word-clue-ask = { $title }의 단서를 보내 주세요.
# en 87498245
word-clue-waiting = { $title }의 단서를 기다리고 있어요. 글로 보내 주세요. 취소: /cancel
# en e46b03a3
word-timed-out = 더 기다리지 않을게요. 단어는 그대로예요.
# en 1916eed2
word-is-there = 단어장에 이미 있는 단어예요.
# en 3fbbaf5d
word-gone = 이제 단어장에 없는 단어예요.
# en 583d251c
word-remove-ask = { $word } 단어를 뺄까요? 보고서와 모두의 복습에서도 빠져요.
# en 5368c08f
word-mended = ✏️ 단어장 주인이 이 단어를 고쳐서 다시 시작해요.
# en f1fae65d
words-alphabet = 문자 체계: { $name }
# en e899c09d
word-loses-clue = { $word }의 단서가 없어져요
# en ebf4937e
list-has-them = 모두 단어장에 이미 있어요.
# en c94be6f3
list-borrows-clues = 단서가 없는 단어 { $count }개에는 제 단서를 붙여요.
# en ba94fd69
list-translated = 번역({ $language })을 단서로 써요: { $total }개 중 { $count }개
# en 6d5a1f1f
list-translate-into = 단서를 어느 언어로 할까요?
# en 11646f5f
button-list-translate = 번역을 단서로
# en e983a469
button-list-translate-other = 다른 언어로 번역
# en 25615507
button-list-no-borrow = 단서 없이 두기
# en 8eaf1244
button-list-borrow = 봇의 단서 붙이기
