"""Scoreboards and the stats card."""

from bot.features.results.handlers import FEATURE

__all__ = ["FEATURE"]
