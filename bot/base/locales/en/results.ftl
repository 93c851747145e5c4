about-podium = After a week with three or more games, I post its best three players on Monday morning, without a sound.
about-reset = Erase every score in this chat? This cannot be undone.
results-title-own = <b>Your results</b>
results-title-chat = <b>Scoreboard</b>
results-title-global = <b>Global board</b>
global-rules = <i>It lists only players who join it. A game counts if it has a built-in word, 6 attempts, no chosen topic, and no clue from the start.</i>
card-caption = Stats for { $name } in this chat
results-empty-chat = Nobody has scored yet. /play{ $at } starts a game.
results-empty-last-week = Nobody scored last week.
champions-none = No champion yet. Whoever has the most points when a week ends wears the 👑.
champion-row = Week of { $monday }: { $name } · { $points }
podium-title = <b>Last week's podium</b>
podium-new-week = A new week has begun, and the crown is there to be won.
results-empty-global = No player who has joined it has a game that counts for this period.
results-own =
    Wins: { $wins }
    Losses: { $losses }
    Win rate: { $rate }%
    Streak: { $streak } (best { $best })
results-points = Points: { $points }
column-points = Pts
column-wins = W
column-losses = L
global-joined = Your name now shows on the global board.
global-joined-unscored = You have joined. Your name will show once you finish a game that counts.
global-left = Your name is hidden from the global board.
card-empty = Finish a game here first.
card-games = Games
card-rate = Win rate
card-points = Points
card-rating = Rating
card-provisional = Rating (provisional)
card-streak = Streak
card-best = Best streak
card-misses = Games by number of misses
card-lost = Lost
setting-podium = Weekly podium
setting-reset = Reset the scoreboard
scores-erased = The scores have been erased.
scores-being-erased = The scores are being erased. It takes a few seconds.
button-global = 🌍 Global
button-chat = This chat
button-global-join = List me
button-global-leave = Hide me
button-card = 📊 My stats
period-names =
    { $name ->
        [day] Today
        [week] Week
        [month] Month
        [all] All time
        [last-week] Last week
        [champions] Champions
       *[other] { $name }
    }
column-player = Player
button-periods = Other periods…
