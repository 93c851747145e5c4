"""A list's link: anyone plays it through in private."""

from dataclasses import replace

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name, owner_of
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import AloneMode
from bot.play.runs.words import MOST_IN_A_RUN, list_rules, list_words
from bot.routing.context import UpdateContext
from bot.routing.launching import launch
from bot.views.names import user_text
from bot.views.view import Button, Keyboard, View, button, lines
from storage.games.records import GameRecord
from storage.games.runs import Run, Runner
from storage.lists.own_lists import OwnList, numbers_in

LINK_PREFIX = "l"
STUDY_BUTTON = "study"


class Study(AloneMode):
    name, title, prefix = "study", "mode-study", "s"

    def titles(self, t: Translator, record: GameRecord) -> list[Markup]:
        """The rest would only say again that it is a list."""
        return super().titles(t, record)[:2]

    async def check_runner(
        self, ctx: PlaceContext, run: Run, player_id: int, *, is_new: bool
    ) -> None:
        await super().check_runner(ctx, run, player_id, is_new=is_new)
        _check_open(ctx, await ctx.tx.lists.get(run.details.list_id), player_id)

    async def catch_up(self, ctx: PlaceContext, run: Run, runner: Runner | None) -> None:
        rules, own = run.details, await ctx.tx.lists.get(run.details.list_id)
        if own and 0 < rules.joining_from < own.next_number and not run.closed_at:
            added = numbers_in(own.present >> rules.joining_from << rules.joining_from)
            rules.words += await list_words(ctx, own, added, MOST_IN_A_RUN - len(rules.words))
            rules.joining_from = own.next_number
            ctx.tx.runs.save(run)
        await super().catch_up(ctx, run, runner)

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, Keyboard]:
        own = await ctx.tx.lists.get(run.details.list_id)
        if own and own.size > MOST_IN_A_RUN:
            return None, [[button(ctx.t.plain("button-continue"), STUDY_BUTTON, own.token)]]
        return None, []


STUDY = Study()


def study_button(t: Translator, own: OwnList) -> Button:
    return button(t.plain("button-play"), STUDY_BUTTON, own.token, style="primary")


async def study(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("button-expired")
    own = _check_open(ctx, await ctx.tx.lists.by_token("".join(ctx.args)), ctx.person.id)
    begun = await STUDY.begun_by(ctx, ctx.person.id)
    run = next((each for each in begun if each.details.list_id == own.id), None)
    await launch(ctx, STUDY, [(run or await _new_run(ctx, own)).token])


def _check_open(ctx: PlaceContext, own: OwnList | None, player_id: int) -> OwnList:
    if own is None or own.player_id in ctx.services.banned:
        raise NotPossible("list-gone")
    if not own.is_shared and own.player_id != player_id:
        raise NotPossible("list-closed")
    return own


async def _new_run(ctx: UpdateContext, own: OwnList) -> Run:
    t, numbers = ctx.t, own.numbers
    if own.size > MOST_IN_A_RUN:
        played = await ctx.tx.list_results.numbers_played(own.id, ctx.person.id)
        unplayed = await list_words(ctx, own, [n for n in numbers if n not in played])
    else:
        unplayed = []
    if not (words := unplayed or await list_words(ctx, own, numbers)):
        raise NotPossible("list-empty")
    details = replace(list_rules(ctx, own, words), joining_from=own.next_number)
    if own.player_id != ctx.person.id:
        heading = t("list-heading", name=user_text(list_name(t, own)), count=own.size)
        await ctx.reply(
            "list-notice", View(lines([heading, t("list-owner-sees")]), people=owner_of(own))
        )
    return await STUDY.begin_run(ctx, ctx.person, details)
