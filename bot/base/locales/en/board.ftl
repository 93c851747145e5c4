mode-classic = Guess the word
mode-evil = 😈 Evil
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
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
aside-solo = ⏸ I have put this game aside. /play brings it back.
aside-other = ⏸ { $title }: I have put this game aside.
progress-complete = 🏆 { $category }: you have found all { $total } words!
progress-category = { $category }: { $found } of { $total } found
progress-best = 🔥 { $streak } wins in a row, your best streak!
progress-streak = 🔥 { $streak } wins in a row. Your best is { $best }.
progress-to-beat = The streak to beat is { $best }.
progress-wins = { $games ->
        [1] Your first win!
       *[other] You have won { $wins } of your { $games } games.
    }
board-missed = Missed: { $guesses }
board-attempts = Attempts left: { $left }/{ $total }
board-attempts-each = Attempts: { $left }/{ $total } each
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
game-over = That game is over.
repeated-letter = { $letter } was already guessed.
repeated-word = That word was already guessed.
not-in-alphabet =
    { $kind ->
        [accent] An accent by itself is not a letter. Type it together with its letter.
        [invisible] That has an invisible character in it. Type it again, without pasting.
       *[visible] “{ $character }” is not in this game's alphabet ({ $language }).
    }
wrong-keyboard = That “{ $character }” is from another alphabet. Switch your keyboard layout to { $language }, or use the buttons.
ligature = { $character } is played as two letters: { $letters }.
wrong-length = Guess one letter, or the whole word of { $letters } letters.
hint-on-last-attempt = No hint on the last attempt.
hint-for-last-letter = No hint for the last letter.
board-not-out = That came before the new board, so it did not count.
button-play = ▶ Play
button-again = ▶ Play again
button-hint = 💡 Hint (costs an attempt)
button-review = 🎓 Review the guesses
button-change = Change topic
button-more = More…
change-ask = Choose a difficulty or a topic for the next word.
more-ask = More about that game:
tip-daily = 💡 There is one word a day that everybody gets: /daily
tip-duel = 💡 Play the same five words as a friend: /duel
tip-evil = 💡 Want me to cheat? /play evil
