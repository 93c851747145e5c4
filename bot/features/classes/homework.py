"""Homework is one run that a class shares. Each pupil has one try at each word."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.classes import results
from bot.features.classes.work import find, had_a_try
from bot.play.context import PlaceContext
from bot.play.mended_words import mend_run
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import AloneMode
from bot.play.runs.mode import part_in_run
from bot.views.board import has_clue_to_sell
from bot.views.view import Keyboard
from storage.classes.rolls import Role
from storage.games.records import GameRecord
from storage.games.runs import Run, Runner


class Retry(AloneMode):
    """The missed words of homework, which leave its mark as it is."""

    name, title, prefix = "homework-retry", "mode-practice", "x"
    is_reported = False

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        await super().check_runner(ctx, run, player_id, is_new=is_new)
        if run.details.list_id and not run.details.list_owner:
            raise NotPossible("list-gone")


class Homework(AloneMode):
    """Its run is never closed, since late work counts. `Runner.is_told` means finished."""

    name, title, prefix = "homework", "mode-homework", "h"
    is_reported = False

    @property
    def retried_as(self) -> AloneMode:
        return RETRY

    def has_hint(self, t: Translator, record: GameRecord) -> bool:
        """Sell the clue, where the teacher's rules do, but no letters: they would buy the mark."""
        game = record.game
        return not game.clue_taken and has_clue_to_sell(t, record.details, game)

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        work = await find(ctx, run.token)
        pupil = work and await ctx.tx.members.get(work.assignment.class_id, player_id)
        school_class = work and await ctx.tx.classes.get(work.assignment.class_id)
        if not (
            work and school_class and pupil and pupil.role == Role.PUPIL and work.is_for(pupil)
        ):
            raise NotPossible("homework-not-yours")
        if school_class.is_archived or not work.is_playable:
            raise NotPossible("homework-gone")

    async def entered(self, ctx: PlaceContext, run: Run, runner: Runner) -> None:
        fact = had_a_try(run.token, runner.player_id)
        runner.progress.is_second_try = await ctx.tx.recent_facts.has(fact, ctx.now)
        await self.catch_up(ctx, run, runner)

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        if (await part_in_run(ctx, record))[1] is None:  # it went while this word was in play
            await ctx.tell("homework-gone")
        await super().after_result(ctx, record)

    async def catch_up(self, ctx: PlaceContext, run: Run, runner: Runner | None) -> None:
        if runner is None or runner.is_told:
            await mend_run(ctx, run)
            return
        await super().catch_up(ctx, run, runner)
        runner.is_told = not runner.words_left
        ctx.tx.runners.save(runner)

    async def changed(self, ctx: PlaceContext, run: Run) -> None:
        mover = await ctx.tx.runners.find(run.token, ctx.chat.id)
        if mover and mover.is_told:
            await results.report_if_all_have_finished(ctx, run.token)

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        work, runner = await find(ctx, run.token), await ctx.tx.runners.find(run.token, ctx.chat.id)
        is_late = work and work.mark_of(runner).is_late
        return ctx.t("homework-handed-in-late" if is_late else "homework-handed-in"), []


HOMEWORK, RETRY = Homework(), Retry()
