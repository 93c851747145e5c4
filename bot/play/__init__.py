"""Games at a place: starting, moving and ending them, with or without an update."""
