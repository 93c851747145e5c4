mode-race = Race
mode-duel = Duel
aside-timed = Its clock is still running.
run-progress = Word { $number } of { $total }
run-paused = { $count ->
        [one] { $count } word is left
       *[other] { $count } words are left
    }, for when you are ready.
run-figures = { $solved } solved · { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
run-words = The words: { $words }
race-title = 🏁 <b>{ mode-race }</b>
race-rules = Everyone gets the same { $count ->
        [one] word
       *[other] { $count } words
    }, in private, with { $attempts } attempts each. Most solved wins, then fewest misses, then least time.
race-until = ⏱ { $length }, until { $time }
race-nobody-yet = Nobody has entered yet.
race-running = A race is on already.
race-wait = You have finished. I will tell you your place when the race ends.
race-over = 🏁 <b>The race is over</b>
race-forfeited = { $name } ended the race before it was decided, and so takes no place.
race-unplayed = 🏁 The race ended before anybody had finished a word.
race-place = The race is over. Your place: <b>{ $place }</b> of { $of }
duel-title = ⚔️ <b>{ mode-duel }</b>
duel-link = ⚔️ I challenge you to a duel! { $link }
duel-forward = <i>Forward this. The first friend to open it is your opponent.</i>
duel-rules = <i>You both play the same { $count ->
        [one] word
       *[other] { $count } words
    }, by { $time }. Most solved wins, then fewest misses.</i>
duel-entered = ⚔️ Your opponent is { $name }.
duel-rematch = ⚔️ { $name } wants a rematch.
duel-wait = I will show you both runs when { $name } has finished.
duel-won = 🏆 You won the duel against { $name }!
duel-lost = ⚔️ { $name } won the duel.
duel-drawn = 🤝 Your duel with { $name } is a draw.
duel-tally = All your duels: you { $wins }, { $name } { $losses }, drawn { $draws }
duel-unfought = ⚔️ This duel has no result to show: one side did not play, or has withdrawn.
autoplay-now-posts-race = Each is a race, open until the next.
rating = Rating: { $rating }
rating-provisional = Rating: { $rating }, provisional
column-you = You
run-over = That has ended, so the link and its buttons no longer work.
run-done = You have had your try at those words.
race-full = That race is full: { $limit } players at most.
race-length = A race lasts from a minute to a day: /race{ $at } 30m, /race{ $at } 1h or /race{ $at } 1d.
race-none = No race is on here.
race-not-yours = Only whoever started this race, or an admin, can end it.
race-end-by-button = I can't tell whether an anonymous admin is racing. Please use this button.
race-needs-group = A race needs a group. To play against one friend, send /duel.
duel-needs-private = A duel starts in my private chat. Here, /race{ $at } is for everybody.
duel-share = Five words of hangman, you against me?
duel-taken = Somebody else has taken that duel. /duel starts one of your own.
duel-limit = You have { $limit } open duels, which is the limit. Each lasts three days.
duel-rival-gone = That opponent is no longer playing. /duel makes a link for another.
button-race = 🏁 Enter the race
button-race-end = End it now
button-rematch = ⚔️ Rematch
