"""Players' own word lists: sending one, keeping them, playing one through, and the report."""

from bot.features.word_lists.feature import FEATURE

__all__ = ["FEATURE"]
