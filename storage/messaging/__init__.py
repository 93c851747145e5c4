"""Updates that have come in, messages that are owed, and what falls due."""
