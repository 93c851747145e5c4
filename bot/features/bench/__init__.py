"""An admin's remedies for a player who spoils the game."""
