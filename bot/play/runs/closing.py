"""The end of a run: places, ratings, and telling each runner, a few at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.broken_games import drop_broken_games
from bot.play.context import PlaceContext
from bot.play.lifecycle import finish, is_standard
from bot.play.mended_words import mend_run
from bot.play.paused_games import drop_paused_game
from bot.play.runs.mode import RunMode, run_mode, word_in_play
from bot.play.timers import Timer
from game import Outcome
from game.rating import Rating, rate
from game.scoring import shared_ranks
from storage.games.runs import Rated, Run, Runner
from storage.scores.ratings import Rivalry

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
    """Closed early, it rates only those who had finished, and whoever ended it gains nothing."""
    mode, there = run_mode(ctx, run), await ctx.at(run.place)
    runners = await ctx.tx.runners.in_run(run.token)
    await mend_run(ctx, run)
    run.closed_at = ctx.now
    run.details.is_played = any(runner.results for runner in runners)  # not by one who has left
    ctx.tx.runs.save(run)
    await _CLOSE.cancel(there, run.token)
    is_decided = len(runners) > 1 and not any(runner.words_left for runner in runners)
    for runner in runners:
        runner.progress.has_forfeited = runner.player_id == ended_by and not is_decided
        unplayed = len(run.details.words) - len(runner.progress.results)
        runner.misses += unplayed * run.details.attempts
        ctx.tx.runners.save(runner)
    runners.sort(key=lambda runner: (runner.progress.has_forfeited, _merit(mode, runner)))
    merits = [(runner.progress.has_forfeited, _merit(mode, runner)) for runner in runners]
    for runner, place in zip(runners, shared_ranks(merits), strict=True):
        runner.progress.place, runner.progress.of = place, len(runners)
    if run.details.from_pack and is_standard(run.details.attempts, run.details.strict):
        await _rate(ctx, run, [runner for runner in runners if runner.results], is_early=is_early)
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
        await drop_paused_game(home, record)


def _merit(mode: RunMode, runner: Runner) -> tuple[float, ...]:
    """The lower, the better."""
    return -runner.solved, runner.misses, runner.words_left, runner.seconds * mode.is_timed


async def _rate(ctx: PlaceContext, run: Run, runners: Sequence[Runner], *, is_early: bool) -> None:
    mode, ids = run_mode(ctx, run), [runner.player_id for runner in runners]
    before = dict(zip(ids, await ctx.tx.ratings.of(ids), strict=True))
    meetings = (await ctx.tx.ratings.rivalry(*ids)).rated if len(ids) == 2 else 0

    def rated(merits: dict[int, tuple[float, ...]]) -> dict[int, Rating]:
        field = sorted(merits, key=merits.__getitem__)
        if len(field) < 2:
            return {}
        places = shared_ranks([merits[each] for each in field])
        return dict(
            zip(field, rate([before[each] for each in field], places, meetings), strict=True)
        )

    def at_best(runner: Runner) -> tuple[float, ...]:
        left = runner.words_left
        return -runner.solved - left, runner.misses - left * run.details.attempts, 0, runner.seconds

    after = rated(
        {r.player_id: _merit(mode, r) for r in runners if not (is_early and r.words_left)}
    )
    for ender in (runner for runner in runners if runner.progress.has_forfeited):
        # As if the others had gone on without a miss, or ending it would be a way not to lose.
        merits = {r.player_id: _merit(mode, r) if r is ender else at_best(r) for r in runners}
        after |= {id_: new for id_, new in rated(merits).items() if id_ == ender.player_id}
    if after and len(ids) == 2:
        await ctx.tx.ratings.add_to_rivalry(ids[0], ids[1], Rivalry(rated=1))
    await ctx.tx.ratings.put(after)
    for runner in runners:
        if new := after.get(runner.player_id):
            change = new.shown - before[runner.player_id].shown
            runner.progress.rated = Rated(new.shown, change, new.is_provisional)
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
