inline-message = Let's play <b>Hangman</b>! Anyone here can guess.
inline-title = Hangman
inline-description = Play in this chat, by buttons
