"""A race, from its card to its podium."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.race import views
from bot.play.context import PlaceContext
from bot.play.fair_play import check_member, check_not_benched
from bot.play.not_possible import NotPossible
from bot.play.options import Options
from bot.play.player import Player
from bot.play.runs.closing import close_run, closing_time, discard_run, open_run
from bot.play.runs.contest import contest_words
from bot.play.runs.mode import RunMode, part_in_run
from bot.views.board import play_button
from bot.views.names import user_text
from bot.views.runs import day_and_time, duration, new_rating, the_words
from bot.views.view import View, lines, paragraphs
from storage.games.records import GameRecord
from storage.games.runs import Run, Runner
from storage.messaging.outbox import Kind, Slot

MOST_RACERS = 500


@dataclass
class RaceState:
    seconds: float
    title: str = ""  # the group's
    is_unasked: bool = False


class Race(RunMode):
    name, title, prefix, is_timed = "race", "mode-race", "r", True

    async def check_start(
        self, ctx: PlaceContext, player: Player | None, arguments: Sequence[str]
    ) -> None:
        await super().check_start(ctx, player, arguments)
        run = await ctx.tx.runs.get("".join(arguments))
        assert run and player
        check_member(await ctx.at(run.place), player.id)

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        if run.place.chat_id in ctx.services.banned:
            raise NotPossible("run-over")
        await check_not_benched(await ctx.at(run.place), player_id)
        if is_new and await ctx.tx.runners.count(run.token) >= MOST_RACERS:
            raise NotPossible("race-full", limit=MOST_RACERS)

    async def entered(self, ctx: PlaceContext, run: Run, runner: Runner) -> None:
        if run.details.list_owner not in (None, runner.player_id):
            await ctx.tell("list-owner-sees")
        await self.changed(ctx, run)

    async def changed(self, ctx: PlaceContext, run: Run) -> None:
        await show_card(await ctx.notice_at(run.place), run)

    async def also_scores_at(self, ctx: PlaceContext, record: GameRecord) -> PlaceContext | None:
        run, runner = await part_in_run(ctx, record)
        return await ctx.at(run.place) if run and runner and not run.closed_at else None

    async def closed(self, ctx: PlaceContext, run: Run, runners: Sequence[Runner]) -> None:
        slot = await _card_slot(ctx, run)
        if not run.details.is_played and run.state(RaceState).is_unasked and not ctx.is_prompted:
            ctx.take_back(slot)
            return
        slot.kind = Kind.RESULT
        if run.details.is_played:
            slot.repost_revision = slot.revision + 1
            ctx.owe(slot, views.podium(ctx.t, run, runners))
        else:
            ctx.owe(slot, View(views.unplayed(ctx.t, run), summary=ctx.t("race-unplayed")))

    async def changed_after_closing(self, ctx: PlaceContext, run: Run) -> None:
        if (slot := await _card_slot(ctx, run)).owed_since is not None:
            runners = await ctx.tx.runners.in_run(run.token)
            ctx.owe(slot, views.podium(ctx.t, run, sorted(runners, key=lambda r: r.progress.place)))

    async def summary(self, ctx: PlaceContext, run: Run, runner: Runner) -> View:
        t, progress, title = ctx.t, runner.progress, run.state(RaceState).title
        heading = t("race-title") + (" · " + user_text(title) if title else "")
        if not run.closed_at:
            text = lines([heading, views.timed_figures(t, runner), t("race-wait")])
            return View(text, [[play_button(t)]])
        if not run.details.is_played:
            return View(views.unplayed(t, run), [[play_button(t)]])
        result = [
            heading,
            t("race-forfeited", name=user_text(runner.name))
            if progress.has_forfeited
            else t("race-place", place=progress.place, of=progress.of),
            views.timed_figures(t, runner),
            new_rating(t, runner),
        ]
        return View(paragraphs(lines(result), the_words(t, run)), [[play_button(t)]])


RACE = Race()


async def start_race(
    ctx: PlaceContext, starter: int | None, options: Options, state: RaceState
) -> None:
    run = RACE.new_run(ctx.place, starter, await contest_words(ctx, options))
    run.keep_state(state)
    await open_run(ctx, run, state.seconds)
    await show_card(ctx, run)


async def race_in_the_way(ctx: PlaceContext) -> Run | None:
    """Return the open race here. An auto-play race that nobody has entered is taken down."""
    for run in await ctx.tx.runs.open_at(ctx.place):
        if run.details.entered or not run.state(RaceState).is_unasked:
            return run
        ctx.take_back(await _card_slot(ctx, run))
        await discard_run(ctx, run)
    return None


async def make_way(ctx: PlaceContext) -> bool:
    """End auto-play's last race, and return whether the place is then free for the next."""
    run = await race_in_the_way(ctx)
    if run and run.state(RaceState).is_unasked:
        await close_run(ctx, run)
    return run is None or run.closed_at is not None


async def post_unasked(ctx: PlaceContext, options: Options, until: float) -> None:
    await start_race(ctx, None, options, RaceState(until - ctx.now, is_unasked=True))


async def show_card(ctx: PlaceContext, run: Run) -> None:
    t, runners = ctx.t, ctx.tx.runners
    when = t(
        "race-until",
        length=duration(t, run.state(RaceState).seconds),
        time=day_and_time(t, closing_time(ctx, run), ctx.zone, ctx.chat.time_zone),
    )
    best, count = await runners.in_run(run.token, views.MOST_SHOWN), await runners.count(run.token)
    if count >= MOST_RACERS:
        when = lines([when, t("race-full", limit=MOST_RACERS)])
    ctx.owe(await _card_slot(ctx, run), views.card(t, run, best, count, when, ctx.link(run.token)))


async def _card_slot(ctx: PlaceContext, run: Run) -> Slot:
    return await ctx.tx.outbox.slot(run.place, f"race/{run.token}", Kind.CARD)
