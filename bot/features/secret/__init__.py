"""One player sets a word in private, and a group guesses it."""
