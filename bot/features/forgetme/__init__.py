"""/forgetme: erasing a player, and saying so only once no file has them."""

from bot.features.forgetme.feature import FEATURE

__all__ = ["FEATURE"]
