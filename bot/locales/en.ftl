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
    Tap or type a letter, or type the whole word. Each miss costs an attempt; a repeat is free.

    /play – start or resume
    /results – your wins and losses
    /exit – give up

    Add me to a group to play together, and to set words for each other with /secret.
help-group =
    <b>How to play</b>
    Everyone guesses the same word. Tap a letter, or reply to the board with a letter or the whole word. Each miss costs an attempt.

    /play{ $at } – start or resume
    /secret{ $at } – set a word
    /guess{ $at } – make a guess
    /results{ $at } – the scoreboard
    /exit{ $at } – end the game
unknown-command = I don't know that command. /help lists them all.

## The board

mode-classic = Guess the word
mode-secret = Secret word
board-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
board-setter = Set by { $name }
board-clue = Clue: { $clue }
how-to-private = <i>Tap or type a letter, or type the whole word.</i>
how-to-group = <i>Tap or type a letter. Know the word? Reply to this board.</i>
how-to-privacy = <i>Tap a letter, reply to this board, or use</i> /guess{ $at }
news-move =
    { $count ->
        [0] { $name } missed { $guess }
        [1] { $name } found { $guess }
       *[other] { $name } found { $guess } ×{ $count }
    }
credit-found = found { $guesses }
credit-missed = missed { $guesses }
credit-setter = beat the group
credit-others = and { $count } more
points-earned =
    { $points ->
        [one] +{ $points } point
       *[other] +{ $points } points
    }

## Secret words

secret-invitation = { $name }, send me your word in private. This button is yours alone, for { $minutes } minutes.
secret-exposed = I won't use a word typed here, because everyone could see it. Please choose another.
secret-needs-person = I can't write in private to an anonymous admin or a channel. Send /secret{ $at } as yourself.
secret-needs-group = Send /secret in a group that I am in, and I will ask you for the word here.
secret-ask =
    Send me the word or phrase for { $title }. For a clue, add a second line:

    <i>ice cream
    Best on a hot day</i>

    /exit cancels.
secret-started = Got it! The game has started in { $title }.
secret-queued =
    { $ahead ->
        [0] Got it! A game is running in { $title }, so your word is played next.
        [one] Got it! A game is running in { $title }, and { $ahead } word is ahead of yours.
       *[other] Got it! A game is running in { $title }, and { $ahead } words are ahead of yours.
    }
secret-queue-full = { $limit } words are waiting there already, which is the limit. Send yours again after the next game, or /exit.
secret-timed-out = I have stopped waiting for your word. Send /secret again when you are ready.
try-again = Try again, or /exit to cancel.
invitation-expired = That link has expired or has been used. Ask for a new one in the group.
invitation-not-yours = That link is for someone else. Ask for your own in the group.
invitation-cancelled = Cancelled.

## Results

results-title-own = <b>Your results</b>
results-title-group = <b>Scoreboard</b>
results-empty = Nobody has scored yet. /play{ $at } starts a game.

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
column-points = Pts
column-wins = W
column-losses = L
column-player = Player

## Refusals

refused-game-over = That game is over.
refused-repeated-letter = { $letter } was already guessed.
refused-repeated-word = That word was already guessed.
refused-not-in-alphabet = “{ $character }” is not in this game's alphabet ({ $language }).
refused-wrong-length = Guess one letter, or the whole word of { $letters } letters.
refused-secret-too-short = A word needs at least { $limit } letters.
refused-secret-too-long = That is { $length } characters long, and the limit is { $limit }.
refused-secret-bad-character = “{ $character }” can't be played. Use only letters, spaces, hyphens and apostrophes.
refused-secret-mixed-alphabets = “{ $character }” and the other letters are not from one alphabet.
refused-clue-too-long = The clue is { $length } characters long, and the limit is { $limit }.
refused-clue-gives-word-away = The clue contains the word.
guess-usage = Put your guess after the command: /guess{ $at } e
use-the-buttons = Anonymous admins and channels can guess with the buttons.
setter-cannot-guess = You set this word, so you can't guess.
no-game = No game is running. /play{ $at } starts one.
already-playing = A game is already running.
exit-not-yours = Only whoever started this game, or an admin, can end it. Anyone can after { $minutes } idle minutes.
dialogue-first = I am waiting for your answer to my question. Send it, or /exit to cancel.
button-expired = That button no longer works.
toast-fault = Something went wrong. Please try again.

## Buttons and the command menu

button-play = ▶ Play
button-again = ▶ Play again
button-secret = 🔒 { $name }: set the word
command-play = Start a game, or bring the board back
command-secret = Set a word for others to guess
command-guess = Guess a letter or the whole word
command-results = Show the scores
command-exit = End the game
command-help = How to play

## Terminal

terminal-play = play
terminal-results = results
terminal-exit = exit
terminal-menu = Type "play" to start a game, "results" to see the score, or "exit" to leave:
terminal-unknown = That is not one of the choices.
terminal-guess = Your guess:
terminal-secret = Secret word (it will not be shown):
