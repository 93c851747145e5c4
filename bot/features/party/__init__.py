"""/party: ten words in a row, which anybody in the group can join."""
