"""A run of words: played one after another in the private chat, and summed up at the end."""
