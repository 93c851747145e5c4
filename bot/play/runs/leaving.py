"""Taking a runner, or a list's words, out of a run."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play.context import PlaceContext
from bot.play.runs.closing import close_run
from bot.play.runs.mode import RunMode, has_left, run_mode
from storage.games.runs import Run, RunWord

_RUNS_A_SLICE = 10
# Longer than a shared run lasts.
_NO_WAY_BACK_SECONDS = 7 * 24 * 60 * 60


async def take_out(ctx: PlaceContext, token: str, player_id: int) -> None:
    """Take out a runner. They have seen some of its words, so a contest will not have them back."""
    ctx.tx.runners.remove(token, player_id)
    if (run := await ctx.tx.runs.get(token)) and not run.closed_at:
        if run_mode(ctx, run).is_contest:
            await ctx.tx.recent_facts.put(
                has_left(token, player_id), ctx.now + _NO_WAY_BACK_SECONDS
            )
        await run_mode(ctx, run).changed(await ctx.notice_at(run.place), run)
    elif not await ctx.tx.runners.count(token):
        await ctx.tx.runs.remove(token)
    elif run:
        await run_mode(ctx, run).changed_after_closing(await ctx.notice_at(run.place), run)


async def close_a_contest_on(
    ctx: PlaceContext, list_ids: Sequence[int], *, without: int | None = None
) -> bool:
    """For lists that are going, whose words it would go on dealing. True if there may be more."""
    modes = ctx.services.hooks.modes.items()
    contests = [name for name, mode in modes if isinstance(mode, RunMode) and mode.is_contest]
    if not (token := await ctx.tx.runs.one_open_on(list_ids, contests)):
        return False
    if run := await ctx.tx.runs.get(token):
        run.details.is_withdrawn = True
        await _withdraw_words(ctx, run, without)
    if without:
        await take_out(ctx, token, without)  # before a podium names them
    if (run := await ctx.tx.runs.get(token)) and not run.closed_at:
        await close_run(
            await ctx.notice_at(run.place), run, is_early=True, ended_by=run.details.list_owner
        )
    return True


async def _withdraw_words(ctx: PlaceContext, run: Run, without: int | None) -> None:
    """Those that have been played stay."""
    runners = await ctx.tx.runners.in_run(run.token)
    played = {n for runner in runners if runner.player_id != without for n in runner.results}
    words = run.details.words
    run.details.words = [each if n in played else RunWord("") for n, each in enumerate(words)]
    ctx.tx.runs.save(run)


async def erase_runner(ctx: PlaceContext, player_id: int) -> bool:
    """True if there may be more."""
    tokens = await ctx.tx.runners.of_player(player_id, _RUNS_A_SLICE)
    for token in tokens:
        await take_out(ctx, token, player_id)
    await ctx.tx.runs.disown(player_id)
    on_their_lists = await ctx.tx.runs.on_lists_of(player_id, _RUNS_A_SLICE)
    for run in on_their_lists:
        run.details.list_name, run.details.list_owner = "", None
        run.details.words = [replace(each, clue="") for each in run.details.words]
        await _withdraw_words(ctx, run, player_id)
    return _RUNS_A_SLICE in (len(tokens), len(on_their_lists)) or await ctx.tx.ratings.erase_some(
        player_id
    )
