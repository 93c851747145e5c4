"""Players' own word lists: sending one, keeping them, playing one through, and the report."""
