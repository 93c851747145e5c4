"""Every mode and feature that the bot has."""

from bot.handlers import (
    basics,
    forgetting,
    guessing,
    inline,
    invitations,
    membership,
    own_list,
    playing,
    preferences,
    results,
    review,
)
from bot.intake.routing import Routes
from bot.modes.challenge import FriendChallenge
from bot.modes.classic import Classic
from bot.modes.daily import DailyWord
from bot.modes.evil import Evil
from bot.modes.match import TurnMatch
from bot.modes.secret import SecretWord

MODES = (Classic(), SecretWord(), Evil(), DailyWord(), FriendChallenge(), TurnMatch())


def build_routes() -> tuple[Routes, Routes]:
    """The routes of a place's game, and those of a private dialogue."""
    game, dialogue = Routes(), Routes()
    for mode in MODES:
        mode.setup(game, dialogue)
    invitations.setup(game, dialogue)
    own_list.setup(dialogue)
    # `basics` goes last: it catches whatever nothing else wants.
    for feature in (
        guessing,
        playing,
        results,
        review,
        preferences,
        inline,
        membership,
        forgetting,
        basics,
    ):
        feature.setup(game)
    return game, dialogue
