"""Reading the word lists that people supply."""
