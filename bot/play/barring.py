"""Stop everything that a benched or thrown-out player has going in a group."""

from bot.play.context import PlaceContext
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible


async def bar_player(ctx: PlaceContext, player_id: int, why: NotPossible) -> None:
    # Features go first, so that ending one of the player's games cannot start another of theirs.
    for listener in ctx.services.hooks.player_barred:
        await listener(ctx, player_id, why)
    for place in [each.place for each in await ctx.tx.games.in_chat(ctx.chat.id)]:
        there = await ctx.at(place)
        if (record := await there.running()) and player_id in record.names:
            await mode_of(there, record).bar_player(there, record, player_id, why)
