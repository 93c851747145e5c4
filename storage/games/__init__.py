"""Games and runs of words, while they are played and afterwards."""
