command-play =
    { $where ->
        [private] start or resume; try <code>/play animals hard</code> or <code>/play evil</code>
        [group] start or resume
       *[menu] Start a game, or bring the board back
    }
command-secret =
    { $where ->
        [private] challenge a friend
        [group] set a word
       *[menu] Set a word for others to guess
    }
command-guess =
    { $where ->
        [group] make a guess
       *[menu] Guess a letter or the whole word
    }
command-hint =
    { $where ->
        [private] costs an attempt
        [group] get a hint
       *[menu] Spend an attempt on a clue or a letter
    }
command-settings =
    { $where ->
        [private] language and more
        [group] for admins
       *[menu] Language, difficulty and more
    }
command-autoplay =
    { $where ->
        [group] games that start by themselves (admins)
       *[menu] Games that start by themselves
    }
command-timezone =
    { $where ->
        [group] the chat's time zone (admins)
       *[menu] Set this chat's time zone
    }
command-bench =
    { $where ->
        [group] stop someone from playing (admins)
       *[menu] Stop someone from playing here
    }
command-unbench =
    { $where ->
        [group] let them play again (admins)
       *[menu] Let someone play again
    }
command-daily =
    { $where ->
        [private] today's word
        [group] today's word
       *[menu] Today's word, the same for everyone
    }
command-match =
    { $where ->
        [group] take turns
       *[menu] Three rounds, taken in turns
    }
command-party =
    { $where ->
        [group] ten quick words for everybody
       *[menu] Ten quick words for everybody
    }
command-race =
    { $where ->
        [group] the same words, each in private
       *[menu] The same five words for everyone, in private
    }
command-duel =
    { $where ->
        [private] five words against a friend
       *[menu] Five words against a friend
    }
command-review =
    { $where ->
        [private] how well you played
        [group] the coach
       *[menu] See how well the last game was played
    }
command-learn =
    { $where ->
        [private] learn a language
       *[menu] Learn a language, a few words at a time
    }
command-practice =
    { $where ->
        [private] words that you missed, again
       *[menu] Play the words that you missed again
    }
command-lists =
    { $where ->
        [private] your own words
       *[menu] Your own word lists
    }
command-class =
    { $where ->
        [private] classes and homework
       *[menu] Your classes and homework
    }
command-report =
    { $where ->
        [private] how others did on your lists
       *[menu] How others did on your lists
    }
command-results =
    { $where ->
        [private] scores
        [group] scores
       *[menu] Show the scores
    }
command-exit =
    { $where ->
        [private] give up
        [group] end the game
       *[menu] End the game
    }
command-forgetme =
    { $where ->
        [private] erase your data
       *[menu] Erase my data
    }
command-help =
    { $where ->
       *[menu] How to play
    }
bot-description = Hangman, alone or with a whole group. I think of a word, and you find it letter by letter. I also have a daily word, parties, language courses and homework for classes.
bot-short-description = Hangman, alone or with a whole group, with a daily word and language courses.
