welcome-private = This is <b>Hangman</b>: I think of a word, and you find it letter by letter before the drawing is finished. Tap Play, or send /help for all the rest.
welcome-group =
    Hello! I play <b>Hangman</b> with the whole group: I think of a word, and you find it together.
    /play{ $at } starts one word, and /party{ $at } ten against the clock.
help-private =
    <b>How to play</b>
    Tap or type a letter, or type the whole word. Each miss costs an attempt.
help-add-me = Add me to a group to play together.
help-group-only = These are for groups. /help has the commands for this chat.
help-group =
    <b>How to play</b>
    Everyone guesses the same word. Tap a letter, or reply to the board. Each miss costs an attempt.
language-kept = I will speak { $language } here, as the first player does. An admin can change that.
setting-language = Language
button-all-commands = All commands
button-daily-word = 📅 Today's word
button-add-me = 👥 Add me to a group
button-evening = 🌙 Play every evening
