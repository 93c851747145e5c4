mode-secret = Secret word
mode-challenge = Challenge
ending-benched = This game is off: an admin has benched the player who set its word.
ending-thrown-out = This game is off: the player who set its word is no longer in the group.
ending-unplayed = ⌛ Nobody played this word, so it stays secret.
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
secret-timed-out = I have stopped waiting for your word. Send /secret again when you are ready.
word-taken-already = I have your word already, so I did nothing with that.
how-to-add-clue = If it is a clue, tap “Add a clue” and send it again.
how-to-withdraw = To take the word back, tap “{ button-withdraw }”.
secret-clue-ask = Send me the clue for your word.
secret-clue-waiting = I am waiting for your clue. Send it as text, or send /cancel.
secret-clue-timed-out = I have stopped waiting for your clue.
clue-added = Your word has its clue now.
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
about-setters = Who may set a secret word.
challenge-share = Can you guess my word?
challenge-expired = That challenge has expired.
challenge-own = That is your own word. Send the link to a friend.
challenge-tried = You have had your try at that word.
secret-too-short = A word needs at least { $limit } letters.
secret-too-long = That is { $length } characters long, and the limit is { $limit }.
secret-bad-character =
    { $kind ->
        [accent] That has an accent that does not fit the letter before it.
        [invisible] That has an invisible character in it. Type it again, without pasting.
       *[visible] “{ $character }” can't be played. Use only letters, spaces, hyphens and apostrophes.
    }
secret-unknown-letter = The letter “{ $character }” is in none of my alphabets yet.
secret-unknown-script = “{ $character }” is from a script that I can't play yet ({ $script }).
secret-is-chinese = Chinese characters, such as “{ $character }”, cannot be guessed letter by letter. Write the word in pinyin or kana.
secret-mixed-alphabets = “{ $character }” and the other letters are not from one alphabet.
clue-too-long = The clue is { $length } characters long, and the limit is { $limit }.
clue-gives-word-away = The clue contains the word.
not-clean =
    { $part ->
        [clue] That group has asked for clean words, and the clue has a rude one.
       *[word] That group has asked for clean words, and that has a rude one.
    }
secrets-are-off = Secret words are turned off in that group.
secret-gone = That word is no longer waiting or being played.
no-word-of-yours = You have no such word waiting here.
secret-already-playing = That word is being played already. /exit in the group ends its game.
setter-cannot-guess = You set this word, so you can't guess.
setting-setters = Who sets secrets
button-send-back = Send one back
button-share = Share
button-add-clue = Add a clue
button-withdraw = Withdraw
button-secret = 🔒 { $name }: set the word
