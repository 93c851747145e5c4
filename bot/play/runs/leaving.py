"""Taking a runner out of a run."""

from bot.play.context import PlaceContext
from bot.play.runs.closing import close_run
from bot.play.runs.mode import has_left, run_mode

_RUNS_A_SLICE = 10
# Longer than a shared run lasts.
_NO_WAY_BACK_SECONDS = 7 * 24 * 60 * 60


async def take_out(ctx: PlaceContext, token: str, player_id: int) -> None:
    """They have seen some of its words, and so cannot enter again."""
    ctx.tx.runners.remove(token, player_id)
    await ctx.tx.runs.drop_if_unreadable([token])
    if (run := await ctx.tx.runs.get(token)) and not run.closed_at:
        await ctx.tx.marks.put(has_left(token, player_id), ctx.now + _NO_WAY_BACK_SECONDS)
        await run_mode(ctx, run).changed(await ctx.notice_at(run.place), run)
    elif not await ctx.tx.runners.count(token):
        await ctx.tx.runs.remove(token)


async def close_one_on_their_lists(ctx: PlaceContext, player_id: int) -> bool:
    """Or it would go on dealing their words to whoever enters. True if there may be more."""
    theirs = [own.id for own in await ctx.tx.lists.of_player(player_id)]
    if not (token := await ctx.tx.runs.one_open_on(theirs)):
        return False
    await take_out(ctx, token, player_id)  # before a podium names them
    if (run := await ctx.tx.runs.get(token)) and not run.closed_at:
        await close_run(await ctx.notice_at(run.place), run, is_early=True)
    return True


async def erase_runner(ctx: PlaceContext, player_id: int) -> bool:
    """True if there may be more."""
    tokens = await ctx.tx.runners.of_player(player_id, _RUNS_A_SLICE)
    for token in tokens:
        await take_out(ctx, token, player_id)
    await ctx.tx.runs.disown(player_id)
    return len(tokens) == _RUNS_A_SLICE or await ctx.tx.ratings.erase_some(player_id)
