"""One player sets a word in private, and a group guesses it."""

from bot.features.secret.handlers import FEATURE

__all__ = ["FEATURE"]
