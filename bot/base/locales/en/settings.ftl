settings-title =
    <b>Settings</b>
    Changes apply from the next game.
about-language = The language of my messages and, unless you choose another for them, of the words.
about-word-language = The language of the words alone, for learning one. My messages stay as they are.
about-clues = When a word's clue appears. Usually it comes free with two attempts left, but in easy games and your own lists it is shown from the start.
about-attempts = How many misses lose the game.
about-difficulty = How hard the words are to find. Adaptive follows your results, and aims at three wins in four.
about-category = What the words are about.
about-strict-accents = When on, an accented letter has its own button, and the plain letter does not uncover it.
about-starters = Who may start a game.
about-typed-guesses = When off, only buttons and /guess{ $at } count.
about-cool-down = Once two people have guessed, whoever just missed or took a hint waits 5 seconds.
about-fair-share = One player may spend half of a game's attempts. After that they wait for as long as others are playing.
about-clean-words = When on, I refuse a secret word or clue that holds a slur or obscenity, and I don't print such a guess.
about-topics = Where games can start. To choose a topic, open /settings{ $at } in it.
setting-word-language = Words in
setting-clues = Clues
setting-attempts = Attempts
setting-difficulty = Difficulty
setting-category = Category
setting-strict-accents = Strict accents
setting-starters = Who starts games
setting-typed-guesses = Typed letters
setting-cool-down = Cool-down
setting-fair-share = Fair share
setting-clean-words = Clean words
setting-topics = Topics
settings-saved = Saved
label-and-value = { $label }: { $value }
choice-names =
    { $name ->
        [any] Any
        [same] The same
        [on] On
        [off] Off
        [everyone] Everyone
        [admins] Admins
        [nobody] Nobody
        [none] None
        [all-topics] All
        [add-topic] Add this topic
        [only-topic] Only this topic
        [remove-topic] Remove this topic
        [send-list] Send a list
        [own-list] One of my lists…
        [remove-list] Remove the list
        [reset] Yes, erase the scores
        [with-autoplay] With auto-play
        [board] Boards
        [race] Races
        [party] Parties
        [table] Daily table
       *[other] { $name }
    }
section-names =
    { $name ->
        [words] Words
        [rules] Rules
        [conduct] Permissions
        [time] Schedule
       *[other] { $name }
    }
clue-choice-names =
    { $name ->
        [usual] As usual
        [shown] Shown
        [late] Near the end
        [hint] For an attempt
        [off] Off
       *[other] { $name }
    }
