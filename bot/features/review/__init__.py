"""The coach."""

from bot.features.review.handlers import FEATURE

__all__ = ["FEATURE"]
