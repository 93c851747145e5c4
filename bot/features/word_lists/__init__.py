"""A chat's own word list."""

from bot.features.word_lists.handlers import FEATURE

__all__ = ["FEATURE"]
