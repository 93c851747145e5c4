"""Scoreboards, weekly titles, ratings, and the operator's counts of play."""
