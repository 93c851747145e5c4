"""Two friends play the same words, whenever they like."""

from bot.features.duel.handlers import FEATURE

__all__ = ["FEATURE"]
