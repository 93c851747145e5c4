"""Players' word lists, and what each player has learnt."""
