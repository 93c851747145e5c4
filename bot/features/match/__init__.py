"""Matches, taken in turns."""

from bot.features.match.handlers import FEATURE

__all__ = ["FEATURE"]
