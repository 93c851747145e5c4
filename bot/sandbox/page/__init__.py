"""A chat page over the local server. It shows what the bot sent, and knows no game."""
