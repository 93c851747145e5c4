"""A link that lets each friend play a player's word alone, once."""

from bot.features.challenge.handlers import FEATURE

__all__ = ["FEATURE"]
