bench-choose = Who should sit out { $term ->
        [hour] for an hour
        [day] for a day
       *[open] until an admin lets them back
    }? They will not be able to guess, start or set anything here.
bench-done =
    { $term ->
        [hour] { $name } is on the bench for an hour.
        [day] { $name } is on the bench for a day.
       *[open] { $name } is on the bench until an admin sends /unbench{ $at }.
    }
unbench-choose = Who may play again?
unbench-done = { $name } may play again.
unbench-needless = { $name } is not on the bench.
scores-choose = Whose scores should I remove? I will ask first.
scores-remove-ask = Remove all the points, wins and titles that { $name } has in this chat? This cannot be undone.
scores-removed = I have removed the scores of { $name } in this chat.
scores-none = { $name } has no scores in this chat.
bench-needs-person = That came from a bot, a channel or an anonymous admin. Send /bench{ $at } by itself for a list of players.
bench-usage = After /bench{ $at } I take 1h, 1d or forever. With nothing, it is a day.
bench-not-admins = An admin cannot be benched.
bench-no-players = Nobody has played here yet. To bench someone, reply to their message with /bench{ $at }.
bench-is-empty = Nobody is on the bench.
button-unbench = Unbench
button-remove-scores = Remove scores…
button-remove-their-scores = Yes, remove them
button-bench =
    { $term ->
        [hour] An hour
        [day] A day
       *[open] No limit
    }
