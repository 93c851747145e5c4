"""A list's link: anyone plays it through in private."""

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name, owner_of
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST
from bot.play.runs.alone import AloneMode, abandon, own_rules
from bot.routing.context import UpdateContext
from bot.routing.launching import launch
from bot.views.names import user_text
from bot.views.view import Button, View, button, lines
from storage.games.records import GameRecord
from storage.games.runs import Run, RunWord
from storage.lists.own_lists import OwnList

LINK_PREFIX = "l"
STUDY_BUTTON = "study"

_MOST_IN_A_RUN = 100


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

    async def next_steps(self, ctx: PlaceContext, run: Run) -> tuple[Markup | None, list[Button]]:
        own = await ctx.tx.lists.get(run.details.list_id)
        if own and own.size > _MOST_IN_A_RUN:
            return None, [button(ctx.t.plain("button-continue"), STUDY_BUTTON, own.token)]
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
    if run and not await _is_still_the_list(ctx, run, own):
        await abandon(ctx, run)
        run = None
    await launch(ctx, STUDY, [(run or await _new_run(ctx, own)).token])


async def _is_still_the_list(ctx: PlaceContext, run: Run, own: OwnList) -> bool:
    words = {entry.word for entry in await ctx.tx.lists.entries(own)}
    return all(each.word in words for each in run.details.words)


def _check_open(ctx: PlaceContext, own: OwnList | None, player_id: int) -> OwnList:
    if own is None or own.player_id in ctx.services.banned:
        raise NotPossible("list-gone")
    if not own.is_shared and own.player_id != player_id:
        raise NotPossible("list-closed")
    return own


async def _new_run(ctx: UpdateContext, own: OwnList) -> Run:
    t, blocked = ctx.t, ctx.services.lexicon.blocked
    entries = [entry for entry in await ctx.tx.lists.entries(own) if entry.word not in blocked]
    if not entries:
        raise NotPossible("list-empty")
    if len(entries) > _MOST_IN_A_RUN:
        played = await ctx.tx.list_results.words_of(own.id, ctx.person.id)
        entries = ([entry for entry in entries if entry.word not in played] or entries)[
            :_MOST_IN_A_RUN
        ]
    words = [RunWord(entry.word, entry.clue) for entry in entries]
    details = own_rules(ctx, words, own.language or word_language(ctx))
    details.list_id, details.list_name, details.chosen_category = own.id, own.name, OWN_LIST
    details.list_owner = own.player_id
    if own.player_id != ctx.person.id:
        heading = t("list-heading", name=user_text(list_name(t, own)), count=own.size)
        await ctx.reply(
            "list-notice", View(lines([heading, t("list-owner-sees")]), people=owner_of(own))
        )
    return await STUDY.begin_run(ctx, ctx.person, details)
