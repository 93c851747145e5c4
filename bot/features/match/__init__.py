"""Matches, taken in turns."""
