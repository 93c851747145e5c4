"""The end of a run: places, ratings, and telling each runner, a few at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.aside import drop_aside
from bot.play.broken_games import drop_broken_games
from bot.play.context import PlaceContext
from bot.play.lifecycle import finish, is_standard
from bot.play.runs.mode import run_mode, word_in_play
from bot.play.timers import Timer
from game import Outcome
from game.rating import rate
from game.scoring import shared_ranks
from storage.ratings import Rivalry
from storage.runs import Rated, Run, Runner

_TOLD_A_SLICE = 5


@dataclass
class WhichRun:
    token: str


async def open_run(ctx: PlaceContext, run: Run, seconds: float) -> None:
    """Store it, to close by itself after so long."""
    run.details.closes_at = ctx.deadline_now + seconds
    ctx.tx.runs.save(run)
    await _CLOSE.set(await ctx.at(run.place), run.details.closes_at, WhichRun(run.token), run.token)


def closing_time(ctx: PlaceContext, run: Run) -> float:
    """By the wall clock, unless an outage moves it."""
    return ctx.now + (run.details.closes_at or 0) - ctx.deadline_now


async def discard_run(ctx: PlaceContext, run: Run) -> None:
    """For one that nobody is in."""
    await _CLOSE.cancel(await ctx.at(run.place), run.token)
    await ctx.tx.runs.remove(run.token)


async def close_run(
    ctx: PlaceContext, run: Run, *, is_early: bool = False, ended_by: int | None = None
) -> None:
    """Closed early, it rates only those who had finished, and a runner who gains by it forfeits."""
    mode, there = run_mode(ctx, run), await ctx.at(run.place)
    runners = await ctx.tx.runners.in_run(run.token)
    run.closed_at = ctx.now
    run.details.is_played = any(runner.results for runner in runners)  # not by one who has left
    ctx.tx.runs.save(run)
    await _CLOSE.cancel(there, run.token)
    for runner in runners:
        if runner.player_id == ended_by:
            runner.progress.has_forfeited = _could_have_slipped(runner, runners)
    for runner in runners:
        unplayed = len(run.details.words) - len(runner.progress.results)
        runner.misses += unplayed * run.details.attempts
        ctx.tx.runners.save(runner)
    runners = _give_places(runners, is_timed=mode.is_timed)
    if run.details.from_pack and is_standard(run.details.attempts, run.details.strict):
        field = [runner for runner in runners if runner.results]
        rated = [r for r in field if r.progress.has_forfeited or not (is_early and r.words_left)]
        # Whoever forfeits loses to all of them, or ending it would be a way not to lose.
        await _rate(ctx, field if any(r.progress.has_forfeited for r in field) else rated, rated)
    await mode.closed(there, run, runners)
    if runners:
        await _tell_some(ctx, WhichRun(run.token))
    else:
        await ctx.tx.runs.remove(run.token)


async def end_word(home: PlaceContext, runner: Runner) -> None:
    """For a runner who can go no further."""
    await drop_broken_games(home)
    record = await word_in_play(home, runner)
    if record and record is await home.running():
        await finish(home, record, Outcome.EXPIRED)
    elif record:
        await drop_aside(home, record)


def _could_have_slipped(ender: Runner, runners: Sequence[Runner]) -> bool:
    """Whether playing on, or others' entering, might have given a worse place than ending it."""
    now = (-ender.solved, ender.misses, ender.seconds)
    at_best = ((-r.solved - r.words_left, r.misses, r.seconds) for r in runners if r.words_left)
    return len(runners) == 1 or ender.words_left > 0 or any(each < now for each in at_best)


def _give_places(runners: Sequence[Runner], *, is_timed: bool) -> list[Runner]:
    """Equals share one. Returns the best first."""

    def merit(r: Runner) -> tuple[float, ...]:
        return r.progress.has_forfeited, -r.solved, r.misses, r.words_left, r.seconds * is_timed

    ranked = sorted(runners, key=merit)
    for runner, place in zip(ranked, shared_ranks(list(map(merit, ranked))), strict=True):
        runner.progress.place, runner.progress.of = place, len(ranked)
    return ranked


async def _rate(ctx: PlaceContext, field: Sequence[Runner], rated: Sequence[Runner]) -> None:
    ids, meetings = [runner.player_id for runner in field], 0
    if len(ids) < 2:
        return
    if len(ids) == 2:
        meetings = (await ctx.tx.ratings.rivalry(*ids)).rated
        await ctx.tx.ratings.add_to_rivalry(ids[0], ids[1], Rivalry(rated=1))
    before = await ctx.tx.ratings.of(ids)
    after = rate(before, [runner.progress.place for runner in field], meetings)
    changes = dict(zip(ids, zip(before, after, strict=True), strict=True))
    await ctx.tx.ratings.put({r.player_id: changes[r.player_id][1] for r in rated})
    for runner in rated:
        old, new = changes[runner.player_id]
        runner.progress.rated = Rated(new.shown, new.shown - old.shown, new.is_provisional)
        ctx.tx.runners.save(runner)


async def _tell_some(ctx: PlaceContext, which: WhichRun) -> None:
    if not (run := await ctx.tx.runs.get(which.token)):
        return
    untold = await ctx.tx.runners.untold(run.token, _TOLD_A_SLICE)
    for runner in untold:
        runner.is_told = True
        ctx.tx.runners.save(runner)
        home = ctx if runner.home == ctx.place else await ctx.notice_at(runner.home)
        await end_word(home, runner)
        if runner.player_id not in ctx.services.banned:
            await home.reply(
                f"run-{run.token}", await run_mode(ctx, run).summary(home, run, runner)
            )
    if len(untold) == _TOLD_A_SLICE:
        await _TELL.set(await ctx.at(run.place), ctx.now, which, run.token)


async def _time_is_up(ctx: PlaceContext, which: WhichRun) -> None:
    if (run := await ctx.tx.runs.get(which.token)) and not run.closed_at:
        await close_run(ctx, run)


async def _cannot_close(ctx: PlaceContext, which: WhichRun) -> None:
    if run := await ctx.tx.runs.get(which.token):
        ctx.tx.runs.delete(run.token)
        ctx.tx.runs.report_damage(run.place.key, run.token)


_CLOSE = Timer("close-run", WhichRun, _time_is_up, is_deadline=True, if_it_fails=_cannot_close)
_TELL = Timer("tell-runners", WhichRun, _tell_some)
RUN_TIMERS = (_CLOSE, _TELL)
