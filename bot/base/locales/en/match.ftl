mode-match = Match
match-lobby =
    <b>Match</b> · { $fewest } to { $most } players
    { $rounds } rounds, taken in turns. A hit keeps your turn; a miss, or { $seconds } seconds, passes it on.
match-round = Round { $round } of { $rounds }
match-turn = 👉 Your turn, { $name } ({ $seconds } s)
match-too-slow = { $name } ran out of time
match-dropped = { $name } missed two turns and is out
match-has-left = { $name } has left
match-round-over =
    { $outcome ->
        [won] 🎉 { $name } solved it. The word was { $word }.
        [lost] Nobody solved it. The word was { $word }.
       *[other] The round was cut short. The word was { $word }.
    }
match-podium = <b>The match is over</b>
match-row-left = { $name } { $points } (left)
match-row-dropped = { $name } { $points } (dropped for missing turns)
match-cancelled = The match was called off.
match-needs-group = A match needs a group. Add me to one, and send /match there.
match-not-started = The match has not started yet.
match-join-first = Tap “Join” first.
match-wait-your-turn = It is not your turn.
match-joined = You are in.
match-left = You are out.
match-full = The match is full: { $limit } players at most.
match-too-few = A match needs at least { $limit } players.
match-exit-after-leaving = You are no longer in this match, so you can't end it.
button-join = Join
button-leave = Leave
button-start = ▶ Start
