"""A module per feature. Each ends in a `setup` function that adds its routes."""

from bot.handlers import (
    basics,
    guessing,
    invitations,
    membership,
    own_list,
    playing,
    preferences,
    results,
    secret,
)
from bot.intake.routing import Routes


def build_routes() -> tuple[Routes, Routes]:
    """The routes of a place's game, and those of a private dialogue."""
    game, dialogue = Routes(), Routes()
    secret.setup(game, dialogue)
    own_list.setup(dialogue)
    invitations.setup(dialogue)
    # `basics` goes last: it catches whatever nothing else wants.
    for feature in (guessing, playing, results, preferences, membership, basics):
        feature.setup(game)
    return game, dialogue
