"""A game whose row can be read, but makes no sense, must not hold its place for ever."""

import logging

from bot.play.context import PlaceContext
from bot.play.mode import mode_of
from bot.play.paused_games import paused_games_here
from storage.games.records import GameRecord

logger = logging.getLogger(__name__)


def is_broken(ctx: PlaceContext, record: GameRecord) -> bool:
    try:
        mode_of(ctx, record).running_view(ctx, record, [None, None])
    except Exception:
        return True
    return False


def drop_game(ctx: PlaceContext, record: GameRecord) -> None:
    """Delete the running game and report it as damaged, so that its place is told."""
    logger.error("Dropped the game at %s: it cannot be played.", record.place.key)
    ctx.tx.games.delete(record.place.key)
    ctx.tx.games.report_damage(record.place.key, str(record.id))


async def drop_broken_games(ctx: PlaceContext) -> None:
    if (record := await ctx.running()) and is_broken(ctx, record):
        drop_game(ctx, record)
    for record in await paused_games_here(ctx):
        if is_broken(ctx, record):
            logger.error("Dropped a game aside at %s: it cannot be played.", record.place.key)
            ctx.tx.paused_games.delete(record.id)
            ctx.tx.paused_games.report_damage(record.place.key, str(record.id))
