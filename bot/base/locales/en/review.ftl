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
column-guess = Try
column-words = Words
column-chance = Odds
column-best = Best
review-nothing = There is no finished game with guesses to review.
review-not-now = The review waits until the game is over.
