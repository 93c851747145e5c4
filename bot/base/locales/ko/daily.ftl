# en 448d1fc6
mode-daily = 오늘의 단어
# en d315ded6
daily-streak = { $days }일 연속
# en 5f06220e
daily-done = 오늘은 이미 풀었어요. 새 단어는 매일 자정({ $zone })에 나와요.
# en 352d4d6b
daily-one-try = 언어와 상관없이 하루에 한 번만 풀 수 있어요. 오늘 고른 언어: { $language }
# en 178612c4
daily-nobody = 여기서는 아직 다 푼 사람이 없어요.
# en 08bf25f9
reminder = 🔔 오늘의 단어가 기다리고 있어요.
# en 33b8c088
reminder-last = 일주일 동안 답이 없어서 이번이 마지막 알림이에요. /settings 메뉴에서 다시 켤 수 있어요.
# en 3be30ea6
reminder-zone = { $zone } 기준 시각이에요. /timezone 명령어로 바꿀 수 있어요.
# en 874fe538
about-reminder = 오늘의 단어를 아직 안 풀었으면 이 시각에 알림음 없이 알려 드려요. 일주일 동안 답이 없으면 그만 보내요.
# en cbb987ad
daily-title = 오늘의 행맨 { $day }
# en 2127b66e
reminder-on = { $time }({ $zone })에 알려 드릴게요.
# en e4997323
reminder-off = 알림이 꺼져 있어요.
# en 929a2067
setting-reminder = 오늘의 단어 알림
# en 51aebbc7
button-reminder = 🔔 알림 받기
# en 3324344f
button-reminder-stop = 알림 그만 받기
# en 6c392d17
button-daily = 오늘의 단어 풀기
