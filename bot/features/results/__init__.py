"""Scoreboards and the stats card."""
