# Messages are HTML, except those under "Plain text", which also go on buttons, in toasts
# and to the terminal. After a command, $at is "@botname" in a group and empty in private.

## Welcome and help

welcome-private =
    <b>Hangman</b>
    I think of a word, and you find it letter by letter before the drawing is finished.

    Add me to a group to play with friends. /help has the rest.
welcome-group =
    Hello! I play <b>Hangman</b>.
    /play{ $at } starts a game for everyone, and /secret{ $at } lets one of you choose the word.
help-private =
    <b>How to play</b>
    Tap or type a letter, or type the whole word. Each miss costs an attempt.
help-private-play = start or resume; try <code>/play animals hard</code> or <code>/play evil</code>
help-private-daily = today's word
help-private-duel = five words against a friend
help-private-secret = challenge a friend
help-private-hint = costs an attempt
help-private-review = how well you played
help-private-practice = words that you missed, again
help-private-lists = your own words
help-private-results = scores
help-private-settings = language and more
help-private-exit = give up
help-private-forgetme = erase your data
help-add-me = Add me to a group to play together.
help-group-only = These are for groups. /help has the commands for this chat.
help-group =
    <b>How to play</b>
    Everyone guesses the same word. Tap a letter, or reply to the board. Each miss costs an attempt.
help-group-play = start or resume
help-group-secret = set a word
help-group-match = take turns
help-group-race = the same words, each in private
help-group-daily = today's word
help-group-guess = make a guess
help-group-hint = get a hint
help-group-review = the coach
help-group-results = scores
help-group-settings = for admins
help-group-autoplay = games that start by themselves (admins)
help-group-timezone = the chat's time zone (admins)
help-group-bench = stop someone from playing (admins)
help-group-unbench = let them play again (admins)
help-group-exit = end the game
unknown-command = I don't know that command. /help lists them all.
language-kept = I will speak { $language } here, as the first player does. An admin can change that.

## The board

mode-classic = Guess the word
mode-auto = { mode-classic }
mode-secret = Secret word
mode-evil = 😈 Evil
mode-daily = Daily word
mode-challenge = Challenge
mode-match = Match
mode-race = Race
mode-duel = Duel
mode-study = { category-list }
mode-practice = Practice
evil-warning = I have not settled on a word. After each guess I keep the largest family of words that fits the board.
board-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
board-setter = Set by { $name }
board-list = From { $name }
board-clue = Clue: { $clue }
look-it-up = What it means, on Wiktionary
how-to-private = <i>Tap or type a letter, or type the whole word.</i>
how-to-group = <i>Tap or type a letter. Know the word? Reply to this board.</i>
how-to-privacy = <i>Tap a letter, reply to this board, or use</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } missed { $guess }
        [1] { $name } found { $guess }
       *[other] { $name } found { $guess } ×{ $count }
    }
how-to-buttons = <i>Tap a letter, or use</i> /guess{ $at }
news-clue-hint = { $name } took the clue
news-letter-hint = { $name } took a hint: { $guess }
credit-found = found { $guesses }
credit-missed = missed { $guesses }
credit-hints =
    { $count ->
        [one] took { $count } hint
       *[other] took { $count } hints
    }
credit-setter = beat the group
credit-others = and { $count } more
quitter-loses =
    { $audience ->
        [group] { $name } gave up after spending an attempt, and takes a loss.
       *[solo] You gave up after spending an attempt, so it counts as a loss.
    }
ending-withdrawn = This game is off: the player who set its word has withdrawn it.
ending-benched = This game is off: an admin has benched the player who set its word.
ending-thrown-out = This game is off: the player who set its word is no longer in the group.
ending-unplayed = ⌛ Nobody played this word, so it stays secret.
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
aside-solo = ⏸ I have put this game aside. /play brings it back.
aside-other = ⏸ { $title }: I have put this game aside.
aside-timed = Its clock is still running.
progress-complete = 🏆 { $category }: you have found all { $total } words!
progress-category = { $category }: { $found } of { $total } found
progress-best = 🔥 { $streak } wins in a row, your best streak!
progress-streak = 🔥 { $streak } wins in a row. Your best is { $best }.
progress-to-beat = The streak to beat is { $best }.
progress-wins = { $games ->
        [1] Your first win!
       *[other] You have won { $wins } of your { $games } games.
    }

## Secret words

secret-invitation = { $name }, send me your word in private. This button is yours alone, for { $minutes } minutes.
secret-exposed = I won't use a word typed here, because everyone could see it. Please choose another.
secret-needs-person = I can't write in private to an anonymous admin or a channel. Send /secret{ $at } as yourself.
secret-ask =
    Send me the word or phrase for { $title }. For a clue, add a second line:

    <i>ice cream
    Best on a hot day</i>
secret-would-replace = Your word { $word } is still waiting there. A new one replaces it.
secret-waiting = I am waiting for your word for { $title }. Send it as text, or send /cancel.
secret-started = Got it! The game has started in { $title }.
secret-queued =
    { $ahead ->
        [0] Got it! A game is running in { $title }, so your word is played next.
        [one] Got it! A game is running in { $title }, and { $ahead } word is ahead of yours.
       *[other] Got it! A game is running in { $title }, and { $ahead } words are ahead of yours.
    }
secret-replaced = It replaces { $word }, and keeps its place.
secret-language = It is played in { $language }, and the board says so.
secret-unknown = It isn't in my dictionary, so check the spelling. It plays as usual, but earns you no points.
secret-queue-full = { $limit } words are waiting there already, which is the limit. One leaves with each game.
secret-taken-back = You have withdrawn { $word }. It will not be played.
secret-superseded = You have replaced { $word } with a newer word.
secret-over =
    { $outcome ->
        [won] 🎉 { $title } found your word { $word }.
        [lost] 💀 Your word { $word } beat { $title }.
       *[other] The game with your word { $word } in { $title } ended early.
    }
secret-dropped = Your word { $word } will not be played. { $why }
secret-unplayed = Nobody played your word { $word } in time. I have not shown it, so you can set it again.
secret-withdrawn = { $name }, I have cancelled your request to set a word.
secret-withdrawn-here = { $name } has withdrawn their word.
game-goes-on = The game goes on.
secret-timed-out = I have stopped waiting for your word. Send /secret again when you are ready.
word-taken-already = I have your word already, so I did nothing with that.
how-to-add-clue = If it is a clue, tap “Add a clue” and send it again.
how-to-withdraw = To take the word back, tap “{ button-withdraw }”.
secret-clue-ask = Send me the clue for your word.
secret-clue-waiting = I am waiting for your clue. Send it as text, or send /cancel.
secret-clue-timed-out = I have stopped waiting for your clue.
clue-added = Your word has its clue now.
try-again = Try again, or send /cancel.
invitation-expired = That link has expired or has been used. Ask for a new one in the group.
invitation-not-yours = That link is for someone else. Ask for your own in the group.
question-cancelled = Cancelled.
nothing-to-cancel = I am not waiting for any text from you, and a button does nothing until you tap it. To end a game, send /exit{ $at }.
guess-again = If it was a guess in your game, send it again.
exit-again = To give up your game, send /exit again.
exit-which = { $name }, you have a word waiting here. What would you like to do?

## Challenges

challenge-ask = Send me a word or phrase, and I will make a link for your friends. For a clue, add a second line.
challenge-waiting = I am waiting for the word for your challenge. Send it as text, or send /cancel.
challenge-link =
    Can you guess my word? { $link }

    <i>Forward this. Each friend gets one try within a week, and I report how it went.</i>
challenge-report =
    { $outcome ->
        [won] { $name } guessed your word { $word }.
        [lost] Your word { $word } beat { $name }.
       *[other] { $name } gave up on your word { $word }.
    }
challenge-from = { $name } has played your word, and sends one back.
challenge-sent = I have sent it to { $name } too.
challenge-not-sent = I could not pass this one to { $name }, so forward it yourself.
challenge-limit = You have { $limit } open challenges, which is the limit. Each lasts a week.
challenge-timed-out = I have stopped waiting for your word. Send /secret again when you are ready.
challenge-clue-ask = { secret-clue-ask }
challenge-clue-waiting = { secret-clue-waiting }
challenge-clue-timed-out = { secret-clue-timed-out }

## The daily word

daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-done = That was your try for today. Each day's word comes at midnight ({ $zone }).
daily-one-try = There is one try a day for all languages, and today's is in { $language }.
daily-nobody = Nobody here has finished it yet.
reminder = 🔔 Today's word is waiting for you.
reminder-last = After a week with no answer, this is my last reminder. /settings turns them on again.
reminder-zone = These hours are in { $zone }. /timezone changes that.

## Matches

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

## Races and duels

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

## Inline mode

inline-message = Let's play <b>Hangman</b>! Anyone here can guess.

## The coach

review-title = <b>Review</b> · { $word }
review-unknown = That word is not in my dictionary, so I have no honest figures for it.
review-legend = <i>For each guess: how many of my words still fitted, its chance of a hit, and the best letter then.</i>
review-skill =
    { $audience ->
        [group] Skill: the group's guesses had { $percent }% of the best chance on offer.
       *[solo] Skill: your guesses had { $percent }% of the best chance on offer.
    }
review-luck-good =
    { $audience ->
        [group] Luck was with the group: its hits were { $hits } above the odds.
       *[solo] Luck was with you: your hits were { $hits } above the odds.
    }
review-luck-bad =
    { $audience ->
        [group] Luck was against the group: its hits were { $hits } below the odds.
       *[solo] Luck was against you: your hits were { $hits } below the odds.
    }
review-luck-even = Luck played little part.
review-luck-unfair = Luck played no part: I was dodging.

## Options of /play

options-unknown = I have no option { $option }. Add any of these after /{ $command }{ $at }:
options-categories = <b>Category:</b> { $choices }
options-difficulties = <b>Difficulty:</b> { $choices }
options-languages = <b>Language:</b> { $choices }
options-variants = <b>Mode:</b> { $choices }

## Settings and own lists

settings-title =
    <b>Settings</b>
    Changes apply from the next game.
about-language = The language of my messages and, unless you choose another for them, of the words.
about-word-language = The language of the words alone, for learning one. My messages stay as they are.
about-clues = When a word's clue appears. Usually it costs an attempt, but in easy games and your own lists it is shown from the start.
about-attempts = How many misses lose the game.
about-difficulty = How hard the words are to find. Adaptive follows your results, and aims at three wins in four.
about-category = What the words are about.
about-strict-accents = When on, an accented letter has its own button, and the plain letter does not uncover it.
about-starters = Who may start a game.
about-setters = Who may set a secret word.
about-typed-guesses = When off, only buttons and /guess{ $at } count.
about-cool-down = Once two people have guessed, whoever just missed or took a hint waits 5 seconds.
about-fair-share = One player may spend half of a game's attempts. After that they wait for as long as others are playing.
about-clean-words = When on, I refuse a secret word or clue that holds a slur or obscenity, and I don't print such a guess.
about-time-zone = This chat's day, week and month follow it, and so does the daily word.
about-autoplay = I post a game here, without a sound: every few hours from 9:00 to 21:00, or once a day. For another time, send <code>/autoplay{ $at } 18:30</code>.
about-autoplay-posts = A board is one word for the whole group. A race is five words that each of you plays in private.
about-reminder = At this hour I remind you of the daily word, without a sound, unless you have played it. I stop after a week with no answer.
about-podium = After a week with three or more games, I post its best three players on Monday morning, without a sound.
about-topics = Where games can start. To choose a topic, open /settings{ $at } in it.
about-list = Choose the list that /play{ $at } list deals from, or send me a new one in private.
about-reset = Erase every score in this chat? This cannot be undone.
list-ask =
    Send me the list for { $title }: a word or phrase on each line, with a clue after a semicolon if you like.

    <i>volcano; A mountain that erupts
    desert; Very dry land</i>

    For a long list, upload a text or CSV file of up to 1 MB and 20,000 entries.
list-or-choose = Or choose one that you have:
list-waiting = I am waiting for the word list for { $title }. Send it as text or as a file and save it, or send /cancel.
list-preview =
    { list-heading } · { $alphabet }
    Nothing is saved until you tap “{ button-save }”.
list-preview-adding = To add to { $name }: { $count ->
        [one] { $count } word
       *[other] { $count } words
    } · { $alphabet }
list-heading = 📚 { $name } · { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-save-first = Tap “{ button-save }” under the list, or send /cancel.
list-remove-ask =
    { $count ->
        [one] Remove this chat's list of { $count } word? It cannot be brought back.
       *[other] Remove this chat's list of { $count } words? It cannot be brought back.
    }
list-empty = I found no word that can be played.
list-not-fetched = I could not download that file.
list-unchanged = Nothing has changed. Send another list, or /cancel.
list-more-notes = … and { $count } more.
list-timed-out = I have stopped waiting for your list, and saved nothing. Send it again when you are ready.
list-withdrawn = { $name }, I have cancelled your request to send a word list.
list-choose-columns = Which is the word, and which is its clue?
list-choose-alphabet = Which alphabet should it be played in?
list-saved = Saved: { list-heading }
list-link =
    Anyone with this link can play it through, and /report shows you how they did:
    { $link }
list-link-closed = Its link is closed.
list-how = /lists has all your lists. To use this one in a group, choose “{ setting-list }” in the group's /settings.
list-in-group = It is now the current list in { $title }. /lists has all your lists.
list-attached = 📚 { $name } is now this chat's list: /play{ $at } list. Its owner sees who missed which word.
list-detach-ask = Take { $name } ({ $count ->
        [one] { $count } word
       *[other] { $count } words
    }) out of this chat? Its owner keeps it.
list-delete-ask =
    { list-heading }
    Delete it, with its link and its results, here and in every group? This cannot be undone.
list-which = Which list? Add its name after the word “list”:
list-ended = 📚 That was the list's last word. The next game starts it again.
list-owner-sees = The list's owner sees your name and your results. /forgetme removes them.
list-full = { $name }, { $list } has recorded { $limit } players, which is its limit. You can play it, but its owner will not see your results.
list-name-ask = Send me the new name for { $title }.
list-name-waiting = I am waiting for the new name for { $title }. Send it as text, or send /cancel.
list-name-timed-out = I have stopped waiting for the list's new name.
lists-title = <b>Your lists</b>
lists-none = You have no list yet.
lists-how = To make one, send me a spreadsheet or a text file, or paste three or more lines: a word on each, with a clue if you like.

## Learning

alone-summary = You solved <b>{ $solved }</b> of { $total }.
alone-missed = You missed:
practice-changed = Some of these words have gone with their list. Send /practice for the rest.
practice-empty = There is nothing to practise. A word that you lose, or need a hint for, comes back here.
practice-next = Nothing is due now. Your next word comes { $when }.
report-which = Which list?
report-title = 📊 Report on { $name }
report-empty = Nobody has played it yet.
report-word = { $word } · failed { $failed } of { $tries }
report-finished = Finished ({ $count }): { $names }
report-begun = Not yet ({ $count }): { $names }
report-cut = A report holds at most { $limit } results, so some players are left out.
report-full = This list has recorded { $limit } players, which is its limit. Anybody new is left out, and is told so. For them, save it again as a new list.

## Time zones and auto-play

time-zone-is = Time zone: <b>{ $zone }</b>, where it is { $time } now.
time-zone-how = Name a large city or an offset: <code>/timezone{ $at } Madrid</code>, <code>/timezone{ $at } UTC+2</code>. A city also follows summer time.
time-zone-unknown = I know no time zone called { $name }, so nothing has changed.
time-zone-several = That name fits several time zones. Which one is yours?
time-zone-near = Did you mean this?
autoplay-off = Auto-play is off.
autoplay-every =
    { $hours ->
        [one] Auto-play: a game every hour from 9:00 to 21:00 ({ $zone }).
       *[other] Auto-play: a game every { $hours } hours from 9:00 to 21:00 ({ $zone }).
    }
autoplay-daily = Auto-play: a game every day at { $time } ({ $zone }).
autoplay-next = The next is at { $time }.
autoplay-options = Its words: { $options }
autoplay-now-posts-race = Each is a race, open until the next.
autoplay-elsewhere = It is set for another topic. Choose again to move it here.
autoplay-is-paused = It is paused until somebody plays.
autoplay-no-topic = Its topic is no longer one for games, so nothing is posted.
time-zone-is-utc = To use your local time, send /timezone{ $at }.
autoplay-has-paused = Nobody played my last three games, so auto-play has paused. It starts again when somebody plays.
autoplay-has-no-words = The words that auto-play was set to deal are gone, so it is off. An admin can set it again with /autoplay{ $at }.
autoplay-usage =
    I can post a game every 1, 3 or 6 hours, or once a day:
    <code>/autoplay{ $at } every 3h</code>
    <code>/autoplay{ $at } 18:00</code>
    <code>/autoplay{ $at } 18:00 race</code>
    <code>/autoplay{ $at } off</code>

## The bench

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
bench-reminder = { $name }, you are on the bench here, so that did not count.
unbench-choose = Who may play again?
unbench-done = { $name } may play again.
unbench-needless = { $name } is not on the bench.
scores-choose = Whose scores should I remove? I will ask first.
scores-remove-ask = Remove all the points, wins and titles that { $name } has in this chat? This cannot be undone.
scores-removed = I have removed the scores of { $name } in this chat.
scores-none = { $name } has no scores in this chat.

## Erasing a player's data

forget-ask = { $name }, shall I erase your name, your scores in every chat, your games, your lists and the words you have set? This cannot be undone.
forget-done = Done. I have erased your data.
forget-under-way = I am erasing your data, and will tell you when it is done.
forget-wait = I am still erasing your data. Try again in a few seconds.
ask-again = My answer named somebody who has since erased their data. Please ask again.
forget-failed = Sorry, something went wrong, and I have not erased all your data. Please send /forgetme again.
forget-cancelled = Nothing was erased.

## Results

results-title-own = <b>Your results</b>
results-title-chat = <b>Scoreboard</b>
results-title-global = <b>Global board</b>
global-rules = <i>It lists only players who join it, and counts only built-in words at 6 attempts.</i>
card-caption = Stats for { $name } in this chat
results-empty-chat = Nobody has scored yet. /play{ $at } starts a game.
results-empty-last-week = Nobody scored last week.
champions-none = No champion yet. Whoever has the most points when a week ends wears the 👑.
champion-row = Week of { $monday }: { $name } · { $points }
podium-title = <b>Last week's podium</b>
podium-new-week = A new week has begun, and the crown is there to be won.
results-empty-global = No player who has joined it has a game that counts for this period.

### Plain text

## Guesses and endings

board-missed = Missed: { $guesses }
board-attempts = Attempts left: { $left }/{ $total }
toast-move =
    { $count ->
        [0] ✗ No { $guess }
        [1] ✓ { $guess }
       *[other] ✓ { $guess } ×{ $count }
    }
toast-clue-hint = 💡 Here is the clue
toast-letter-hint = 💡 The word has { $guess }
ending-won =
    { $audience ->
        [group] 🎉 You all won! The word was { $word }.
       *[solo] 🎉 You won! The word was { $word }.
    }
ending-lost = 💀 You lost. The word was { $word }.
ending-given-up = Game ended. The word was { $word }.
ending-expired = ⌛ The game expired. The word was { $word }.
results-own =
    Wins: { $wins }
    Losses: { $losses }
    Win rate: { $rate }%
    Streak: { $streak } (best { $best })
results-points = Points: { $points }
rating = Rating: { $rating }
rating-provisional = Rating: { $rating }, provisional
column-points = Pts
column-wins = W
column-losses = L
column-player = Player
column-you = You
column-guess = Try
column-words = Words
column-chance = Odds
column-best = Best
report-columns = Name, Word, Tries, Failed, Hints

## Modes and results

challenge-share = Can you guess my word?
challenge-expired = That challenge has expired.
challenge-own = That is your own word. Send the link to a friend.
challenge-tried = You have had your try at that word.
daily-title = Daily hangman { $day }
match-not-started = The match has not started yet.
match-join-first = Tap “Join” first.
match-wait-your-turn = It is not your turn.
match-joined = You are in.
match-left = You are out.
match-full = The match is full: { $limit } players at most.
match-too-few = A match needs at least { $limit } players.
match-exit-after-leaving = You are no longer in this match, so you can't end it.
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
reminder-on = I will remind you at { $time } ({ $zone }).
reminder-off = The reminder is off.
inline-title = Hangman
inline-description = Play in this chat, by buttons
review-nothing = There is no finished game with guesses to review.
review-not-now = The review waits until the game is over.
no-hints-here = This mode has no hints.
period-day = Today
period-week = Week
period-month = Month
period-all = All time
period-last-week = Last week
period-champions = Champions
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

## Refusals

refused-game-over = That game is over.
refused-repeated-letter = { $letter } was already guessed.
refused-repeated-word = That word was already guessed.
refused-not-in-alphabet =
    { $kind ->
        [accent] An accent by itself is not a letter. Type it together with its letter.
        [invisible] That has an invisible character in it. Type it again, without pasting.
       *[visible] “{ $character }” is not in this game's alphabet ({ $language }).
    }
refused-wrong-keyboard = That “{ $character }” is from another alphabet. Switch your keyboard layout to { $language }, or use the buttons.
refused-ligature = { $character } is played as two letters: { $letters }.
refused-wrong-length = Guess one letter, or the whole word of { $letters } letters.
refused-hint-on-last-attempt = No hint on the last attempt.
refused-hint-for-last-letter = No hint for the last letter.
refused-secret-too-short = A word needs at least { $limit } letters.
refused-secret-too-long = That is { $length } characters long, and the limit is { $limit }.
refused-secret-bad-character =
    { $kind ->
        [accent] That has an accent that does not fit the letter before it.
        [invisible] That has an invisible character in it. Type it again, without pasting.
       *[visible] “{ $character }” can't be played. Use only letters, spaces, hyphens and apostrophes.
    }
refused-secret-unknown-letter = The letter “{ $character }” is in none of my alphabets yet.
refused-secret-unknown-script = “{ $character }” is from a script that I can't play yet ({ $script }).
refused-secret-mixed-alphabets = “{ $character }” and the other letters are not from one alphabet.
refused-clue-too-long = The clue is { $length } characters long, and the limit is { $limit }.
refused-clue-gives-word-away = The clue contains the word.
refused-list-not-text = That is not a text file or a workbook that I can read. Save it as .xlsx, CSV or plain text.
refused-list-unknown-format = That is a web page, XML or data that I can't read as a list. Save it as .xlsx, CSV or plain text.
refused-list-unpacks-too-big = That workbook unpacks to over { $megabytes } MB, or spans over a million cells. Copy the words to a new one.
refused-list-unknown-encoding = I can't tell that file's encoding. Save it as UTF-8.
refused-list-too-big = That file is over the limit of { $megabytes } MB.
refused-list-too-long = That list is over the limit of { $limit } entries.
refused-line-is-heading = It looks like a heading.
refused-line-in-other-alphabet = It does not fit the list's alphabet, and is played in another ({ $language }).
refused-line-is-duplicate = It repeats line { $line }.
line-skipped = Line { $line } skipped: { $why }
line-taken = Line { $line } taken: { $why }
line-without-clue = Line { $line } taken without its clue: { $why }
assumed-encoding = I assumed that the file is in { $name }. If its accents look wrong, save it as UTF-8.
assumed-every-cell = I assumed that every cell is a word, and that none is a clue.
assumed-spaces = I assumed that spaces separate the words.
assumed-hyphen = I assumed that the hyphen on each line separates a word from its clue.
assumed-columns = I assumed that column { $word } has the words, and column { $clue } their clues.
assumed-first-sheet = I read only the first sheet ({ $name }).
cooling-down = Give the others a chance: wait { $seconds } s.
share-spent = You have spent your share of the attempts, so sit this word out while others play.
on-the-bench = An admin has benched you, so you can't play in the group for now.
thrown-out = You are no longer in that group.
not-clean =
    { $part ->
        [clue] That group has asked for clean words, and the clue has a rude one.
       *[word] That group has asked for clean words, and that has a rude one.
    }
groups-only = That command is for a group's admins. Send it there.
private-only = That command is for my private chat. Send it to me there.
bench-needs-person = That came from a bot, a channel or an anonymous admin. Send /bench{ $at } by itself for a list of players.
bench-usage = After /bench{ $at } I take 1h, 1d or forever. With nothing, it is a day.
bench-not-admins = An admin cannot be benched.
bench-no-players = Nobody has played here yet. To bench someone, reply to their message with /bench{ $at }.
bench-is-empty = Nobody is on the bench.
admins-only = Only admins can do that here.
admins-only-there = Only that group's admins can do that.
could-not-check = I could not check who is an admin. Try again in a moment; making me an admin of the group would help.
could-not-check-member = I could not check that you are in that group. Try again in a moment; making me an admin of the group would help.
members-only = That is only for the group's members. If you are an anonymous admin there, make me an admin so that I can see you.
admin-unseen = I don't see you among the admins. If you are an anonymous one, make me an admin so that I can check.
secrets-are-off = Secret words are turned off in that group.
cannot-post-there = I can't post in that group at the moment.
secret-gone = That word is no longer waiting or being played.
no-word-of-yours = You have no such word waiting here.
secret-already-playing = That word is being played already. /exit in the group ends its game.
not-in-this-topic = I don't play in this topic.
guess-usage = Put your guess after the command: /guess{ $at } e
use-the-buttons = Anonymous admins and channels can guess with the buttons.
setter-cannot-guess = You set this word, so you can't guess.
no-game = No game is running. /play{ $at } starts one.
no-game-but-aside = No game is running, but one is put aside: its button above brings it back. Or send /play.
no-game-but-race = Only a race is on, and it is played in private. Its card has the way in, and /race{ $at } stop ends it.
game-is-aside = That game is put aside. Bring it back first.
already-playing = A game is already running.
exit-not-yours = Only whoever started this game, or an admin, can end it. Anyone can after { $minutes } idle minutes.
exit-not-mine = Only an admin can end a game that I started, until it has been played and left for { $minutes } minutes.
exit-too-soon = That game is over, and a new one has begun. To end this one too, wait a few seconds.
question-first = Answer my question first, or send /cancel.
question-gone = That question is closed, so I did nothing with that.
board-not-out = That came before the new board, so it did not count.
meant-for-last-game = That game is over. If you meant the new one, send it again.
cannot-take-that = I can take letters, words, word lists and the commands in /help.
option-not-here = This mode does not take the option “{ $option }”.
button-expired = That button no longer works.
forget-needs-person = Send /forgetme{ $at } as yourself.
question-not-yours = That question is for someone else.
toast-fault = Something went wrong. Please try again.
message-fault = Sorry, something went wrong on my side, and that did nothing. Please try again. If it keeps happening, /exit{ $at } clears whatever is stuck here.
damaged-game = A game here was damaged on my side, so I have had to drop it. Sorry! /play{ $at } starts another.
damaged-run = A race or other run of words was damaged on my side, so it is off. Sorry!
damaged-runner = Your part in a race or other run of words was damaged on my side, so you can go no further in it. Sorry! What you had solved still counts.
damaged-settings = Some of this chat's settings were damaged on my side, and are back to their defaults. Sorry! Please look through /settings{ $at }.
damaged-question = I have lost track of what I was asking you. Sorry! Please start again.
word-reported = Thank you. I have reported this word and its clue to whoever runs this bot.
word-reported-already = You have reported this word already.
banned =
    { $who ->
        [chat] This bot's operator has banned this chat. I will answer nothing but /forgetme{ $at }.
       *[player] This bot's operator has banned you. I will answer nothing but /forgetme{ $at }.
    }
lists-busy = I am still reading another list, so I did not take this one. Send it again in a minute.
lists-in-a-group = Lists are made in my private chat. An admin chooses this chat's under “{ setting-list }” in /settings{ $at }.
list-none-here = There is no such list here. Send me one in private, or choose “{ setting-list }” in /settings{ $at }.
list-limit = You have { $limit } lists, which is the limit. Delete one in /lists, and then save this one.
list-paste-too-long = That paste is over the limit of { $limit } characters. Send it as a file.
list-superseded = A newer list has taken that one's place. Use the buttons under it.
list-gone = That list no longer exists.
list-closed = That list's owner has closed its link.
list-deleted = The list has been deleted.
slow-down = That was too fast for me, so it did not count. Wait a few seconds.

## Names. A category, a difficulty or a mode that /play takes is one word, which players type.

category-animals = Animals
category-body = Body
category-clothing = Clothing
category-countries = Countries
category-food = Food
category-home = Home
category-jobs = Jobs
category-music = Music
category-nature = Nature
category-phrases = Phrases
category-programming = Programming
category-school = School
category-sports = Sports
category-transport = Transport
category-list = List
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-adaptive = Adaptive
variant-evil = Evil
setting-language = Language
setting-word-language = Words in
setting-clues = Clues
setting-attempts = Attempts
setting-difficulty = Difficulty
setting-category = Category
setting-strict-accents = Strict accents
setting-starters = Who starts games
setting-setters = Who sets secrets
setting-typed-guesses = Typed letters
setting-cool-down = Cool-down
setting-fair-share = Fair share
setting-clean-words = Clean words
setting-time-zone = Time zone
setting-autoplay = Auto-play
setting-autoplay-posts = Posts
setting-reminder = Daily reminder
setting-podium = Weekly podium
setting-topics = Topics
setting-list = Own list
setting-reset = Reset the scoreboard
section-words = Words
section-rules = Rules
section-conduct = Permissions
section-time = Schedule
choice-any = Any
choice-same = The same
choice-on = On
choice-off = Off
choice-everyone = Everyone
choice-admins = Admins
choice-nobody = Nobody
choice-none = None
choice-all-topics = All
choice-add-topic = Add this topic
choice-only-topic = Only this topic
choice-remove-topic = Remove this topic
choice-send-list = Send a list
choice-own-list = One of my lists…
choice-remove-list = Remove the list
choice-reset = Yes, erase the scores
choice-with-autoplay = With auto-play
clues-usual = As usual
clues-shown = Shown
clues-hint = For an attempt
clues-off = { choice-off }
autoplay-choice-off = { choice-off }
autoplay-choice-every = Every { $hours } h
autoplay-posts-board = Boards
autoplay-posts-race = Races
settings-saved = Saved
done = Done
label-and-value = { $label }: { $value }
see-below = See my message below.
scores-erased = The scores have been erased.
scores-being-erased = The scores are being erased. It takes a few seconds.

## Buttons and the command menu

button-play = ▶ Play
button-again = ▶ Play again
button-hint = 💡 Hint
button-review = 🎓 Review
button-resume = Resume it
button-continue = ▶ Continue
button-retry = ▶ Retry those
button-race = 🏁 Enter the race
button-race-end = End it now
button-rematch = ⚔️ Rematch
button-send-back = Send one back
button-reminder = 🔔 Remind me
button-reminder-stop = Stop reminding me
button-switch = Give it up and start the new one
button-share = Share
button-daily = Play today's word
button-join = Join
button-leave = Leave
button-start = ▶ Start
button-global = 🌍 Global
button-chat = This chat
button-global-join = List me
button-global-leave = Hide me
button-card = 📊 My stats
button-forget = Erase my data
button-keep = Keep it
button-back = ‹ Back
button-all-commands = All commands
button-add-clue = Add a clue
button-withdraw = Withdraw
button-withdraw-word = Withdraw my word
button-end-game = End the running game
button-save = Save
button-list-replace = Replace “{ $name }”
button-list-swap = ⇄ Swap
button-list-columns = Columns…
button-list-alphabet = Alphabet…
button-list-notes = Skipped lines
button-list-every-cell = Every cell is a word
button-list-no-clues = { $word } (no clues)
button-list-report = Report
button-list-add = Add words
button-list-rename = Rename
button-list-download = Download
button-list-close = Close the link
button-list-open = Open the link
button-list-delete = Delete
button-cancel = Cancel
button-bench-hour = An hour
button-bench-day = A day
button-bench-open = No limit
button-unbench = Unbench
button-remove-scores = Remove scores…
button-remove-their-scores = Yes, remove them
button-secret = 🔒 { $name }: set the word
command-play = Start a game, or bring the board back
command-secret = Set a word for others to guess
command-guess = Guess a letter or the whole word
command-hint = Spend an attempt on a clue or a letter
command-settings = Language, difficulty and more
command-autoplay = Games that start by themselves
command-timezone = Set this chat's time zone
command-bench = Stop someone from playing here
command-unbench = Let someone play again
command-daily = Today's word, the same for everyone
command-match = Three rounds, taken in turns
command-race = The same five words for everyone, in private
command-duel = Five words against a friend
command-review = See how well the last game was played
command-practice = Play the words that you missed again
command-lists = Your own word lists
command-report = How others did on your lists
command-results = Show the scores
command-exit = End the game
command-forgetme = Erase my data
command-help = How to play

## Terminal

terminal-play = play
terminal-results = results
terminal-exit = exit
terminal-hint = hint
terminal-menu = Type "play" to start a game, "results" to see the score, or "exit" to leave:
terminal-unknown = That is not one of the choices.
terminal-guess = Your guess (or "hint"):
terminal-secret = Secret word (it will not be shown):
