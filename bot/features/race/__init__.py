"""A group plays the same words, each in private."""

from bot.features.race.handlers import FEATURE

__all__ = ["FEATURE"]
