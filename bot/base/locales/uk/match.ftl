# en 032507d1
mode-match = Матч
# en 84fa6b71
match-lobby =
    <b>Матч</b> · гравців: від { $fewest } до { $most }
    Раундів: { $rounds }, ходи по черзі. Влучаєш — ходиш далі; після промаху або { $seconds } с хід переходить.
# en 62080674
match-round = Раунд { $round } з { $rounds }
# en 361e31c0
match-turn = 👉 { $name }, твій хід ({ $seconds } с)
# en 36084302
match-too-slow = { $name }: час вийшов
# en e9cff10a
match-dropped = { $name } пропускає два ходи й вибуває
# en 0cf9f2e2
match-has-left = { $name } виходить із матчу
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } відгадує! Це було слово { $word }.
        [lost] Ніхто не відгадав. Це було слово { $word }.
       *[other] Раунд перервано. Це було слово { $word }.
    }
# en 2a741fa5
match-podium = <b>Матч завершено</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (вихід із матчу)
# en 580e8465
match-row-dropped = { $name } { $points } (вибуття через пропущені ходи)
# en 55965dd8
match-cancelled = Матч скасовано.
# en 071d40aa
match-needs-group = Для матчу потрібна група. Додай мене до неї й надішли там /match.
# en df69b6c7
match-not-started = Матч іще не почався.
# en 1933008c
match-join-first = Спершу натисни «Долучитися».
# en 548b6fdf
match-wait-your-turn = Зараз не твій хід.
# en 5084e61c
match-joined = Ти в грі.
# en 86be753f
match-left = Ти поза грою.
# en 5bd57c7a
match-full = У матчі немає місць: максимум гравців — { $limit }.
# en 0dd20fa0
match-too-few = Для матчу замало гравців: потрібно щонайменше { $limit }.
# en 96501328
match-exit-after-leaving = Тебе вже немає в цьому матчі, тож ти не можеш його завершити.
# en 8212873e
button-join = Долучитися
# en e823df80
button-leave = Вийти
# en 93681abf
button-start = ▶ Почати
