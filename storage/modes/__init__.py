"""What the daily word, challenges and secret words keep between games."""
