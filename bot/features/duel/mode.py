"""A duel's two seats, and its end."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from bot.features.duel import views
from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.runs.closing import close_run, closing_time
from bot.play.runs.mode import RunMode
from bot.views.board import play_button
from bot.views.names import user_text
from bot.views.runs import day_and_time, figures, new_rating, the_words
from bot.views.view import Button, View, button, lines, paragraphs, share_button
from storage.games.runs import Run, Runner
from storage.scores.ratings import Rivalry

REMATCH_BUTTON = "rematch"
SEATS = 2


@dataclass
class DuelState:
    rematch: str = ""  # the token of the rematch's run


class Duel(RunMode):
    name, title, prefix = "duel", "mode-duel", "d"
    tip = "tip-duel"
    is_reported = False

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        if is_new and run.player_id in ctx.services.banned:
            raise NotPossible("run-over")
        if is_new and run.details.entered >= SEATS:
            raise NotPossible("duel-taken")

    async def entered(self, ctx: PlaceContext, run: Run, runner: Runner) -> None:
        if rival := await rival_of(ctx, run, runner.player_id):
            text = terms(ctx, run, "duel-entered", rival.name)
            await ctx.reply(f"duel-{run.token}", View(text, people=[rival.player_id]))

    async def changed(self, ctx: PlaceContext, run: Run) -> None:
        runners = await ctx.tx.runners.in_run(run.token)
        is_seat_free = run.details.entered < SEATS and runners
        if not is_seat_free and not any(runner.words_left for runner in runners):
            await close_run(ctx, run)

    async def closed(self, ctx: PlaceContext, run: Run, runners: Sequence[Runner]) -> None:
        if _was_fought(run, runners):
            first, second = runners
            is_draw = first.progress.place == second.progress.place
            result = Rivalry(draws=1) if is_draw else Rivalry(wins=1)
            await ctx.tx.ratings.add_to_rivalry(first.player_id, second.player_id, result)

    async def summary(self, ctx: PlaceContext, run: Run, runner: Runner) -> View:
        t, rival = ctx.t, await rival_of(ctx, run, runner.player_id)
        own = lines([t("duel-title"), figures(t, runner)])
        if not run.closed_at and rival:
            waiting = terms(ctx, run, "duel-wait", rival.name)
            return View(paragraphs(own, waiting), [[play_button(t)]], people=[rival.player_id])
        if not run.closed_at:
            return View(paragraphs(own, invitation(ctx, run)), [[share(ctx, run)]])
        if not (rival and _was_fought(run, [runner, rival])):
            return View(paragraphs(t("duel-unfought"), the_words(t, run)), [[play_button(t)]])
        rivalry = await ctx.tx.ratings.rivalry(runner.player_id, rival.player_id)
        standing = [views.tally(t, rivalry, rival), new_rating(t, runner)]
        result = lines([views.verdict(t, runner, rival), views.side_by_side(t, run, runner, rival)])
        rematch = button(t.plain("button-rematch"), REMATCH_BUTTON, run.token, style="primary")
        return View(paragraphs(result, lines(standing)), [[rematch]], people=[rival.player_id])


DUEL = Duel()


async def rival_of(ctx: PlaceContext, run: Run, player_id: int) -> Runner | None:
    runners = await ctx.tx.runners.in_run(run.token)
    return next((runner for runner in runners if runner.player_id != player_id), None)


def terms(ctx: PlaceContext, run: Run, key: str, rival: str) -> Markup:
    return lines([ctx.t(key, name=user_text(rival)), _rules(ctx, run)])


def invitation(ctx: PlaceContext, run: Run) -> Markup:
    link = ctx.t("duel-link", link=ctx.link(run.token))
    return paragraphs(link, lines([ctx.t("duel-forward"), _rules(ctx, run)]))


def share(ctx: PlaceContext, run: Run) -> Button:
    return share_button(ctx.t.plain("button-share"), ctx.link(run.token), ctx.t.plain("duel-share"))


def _rules(ctx: PlaceContext, run: Run) -> Markup:
    until = day_and_time(ctx.t, closing_time(ctx, run), ctx.zone, ctx.chat.time_zone)
    return ctx.t("duel-rules", count=len(run.details.words), time=until)


def _was_fought(run: Run, runners: Sequence[Runner]) -> bool:
    """Return whether both played and the list stayed, which its owner could pull while ahead."""
    played = sum(bool(runner.progress.results) for runner in runners)
    return played == SEATS and not run.details.is_withdrawn
