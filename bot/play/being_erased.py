"""A player who is being erased may start nothing: a later slice would erase that too."""

from bot.play.context import PlaceContext
from bot.play.not_possible import NotNow

#: The timer that does the next slice. Its subject is the player's id.
ERASURE_TIMER = "erasure"


async def check_not_being_erased(ctx: PlaceContext, player_id: int | None) -> None:
    if player_id and str(player_id) in await ctx.tx.timers.subjects(ERASURE_TIMER):
        raise NotNow("forget-wait")
