# en 032507d1
mode-match = Матч
# en 84fa6b71
match-lobby =
    <b>Матч</b> · игроков: от { $fewest } до { $most }
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }, ходим по очереди. Угадываешь — ходишь снова; после промаха или через { $seconds } с ход переходит дальше.
# en 62080674
match-round = Раунд { $round } из { $rounds }
# en 361e31c0
match-turn = 👉 Твой ход, { $name } ({ $seconds } с)
# en 36084302
match-too-slow = { $name }: время вышло
# en e9cff10a
match-dropped = { $name } пропускает два хода и выбывает
# en 0cf9f2e2
match-has-left = { $name } выходит из матча
# en 315d6c12
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } угадывает слово. Было загадано: { $word }.
        [lost] Никто не угадал. Было загадано: { $word }.
       *[other] Раунд прерван. Было загадано: { $word }.
    }
# en 2a741fa5
match-podium = <b>Матч окончен</b>
# en 66b6e1e4
match-row-left = { $name } { $points } (выход из матча)
# en 580e8465
match-row-dropped = { $name } { $points } (выбывает за пропуск ходов)
# en 55965dd8
match-cancelled = Матч отменён.
# en 071d40aa
match-needs-group = Для матча нужна группа. Добавь меня в неё и отправь там /match.
# en df69b6c7
match-not-started = Матч ещё не начался.
# en 1933008c
match-join-first = Сначала нажми «Участвовать».
# en 548b6fdf
match-wait-your-turn = Сейчас не твой ход.
# en 5084e61c
match-joined = Ты в игре.
# en 86be753f
match-left = Ты больше не участвуешь.
# en 5bd57c7a
match-full =
    Мест нет: в матче максимум { $limit ->
        [one] { $limit } игрок
        [few] { $limit } игрока
       *[many] { $limit } игроков
    }.
# en 0dd20fa0
match-too-few =
    { $limit ->
        [one] Для матча нужен хотя бы { $limit } игрок.
        [few] Для матча нужно хотя бы { $limit } игрока.
       *[many] Для матча нужно хотя бы { $limit } игроков.
    }
# en 96501328
match-exit-after-leaving = Ты больше не участвуешь в этом матче, поэтому не можешь его закончить.
# en 8212873e
button-join = Участвовать
# en e823df80
button-leave = Выйти
# en 93681abf
button-start = ▶ Начать
