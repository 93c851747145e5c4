"""What lessons and practice share: a course's word is judged by how well it was recalled."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.features.learning.cards import update_cards
from bot.features.learning.learner import note_answer
from bot.play.boards import Repost
from bot.play.context import PlaceContext
from bot.play.lifecycle import finish
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.play.runs.alone import AloneMode
from bot.play.runs.answers import recall_of
from bot.routing.context import UpdateContext
from bot.views.board import the_word
from bot.views.view import View, button
from game import Award, Outcome
from game.spacing import Recall
from storage.games.records import GameRecord

PASS_BUTTON = "pass"
_VERDICTS = {
    Recall.SURE: "recall-sure",
    Recall.SHAKY: "recall-shaky",
    Recall.FORGOTTEN: "recall-forgotten",
}


class Recalling(AloneMode):
    is_teaching = True
    is_practice: ClassVar[bool] = False

    def is_solved(self, record: GameRecord) -> bool:
        is_luck = bool(record.details.concept) and recall_of(record) is Recall.FORGOTTEN
        return super().is_solved(record) and not is_luck

    async def after_result(self, ctx: PlaceContext, record: GameRecord) -> None:
        # Both come before the summary, which says what is due next.
        await update_cards(ctx, record, is_practice=self.is_practice)
        if record.outcome is not Outcome.EXPIRED:
            note_answer(ctx)
        await super().after_result(ctx, record)

    def outcome_text(self, t: Translator, record: GameRecord) -> Markup:
        if not record.details.concept or record.outcome is Outcome.EXPIRED:
            return super().outcome_text(t, record)
        return t(_VERDICTS[recall_of(record)], word=the_word(record))

    def running_view(
        self, ctx: PlaceContext, record: GameRecord, notes: Sequence[Markup | None]
    ) -> View:
        if not record.details.concept:
            return super().running_view(ctx, record, notes)
        t, (news, how) = ctx.board_translator(record), notes
        view = super().running_view(ctx, record, [news, how and t("how-to-recall")])
        pass_ = button(t.plain("button-pass"), PASS_BUTTON, record.id)
        return replace(view, keyboard=[*view.keyboard, [pass_]])


async def pass_word(ctx: UpdateContext) -> None:
    record = await ctx.current()
    if not (record.details.concept and isinstance(mode_of(ctx, record), Recalling)):
        raise NotPossible("button-expired")
    await finish(ctx, record, Outcome.LOST, repost=Repost.NEVER)
    await ctx.notify("recall-passed")


async def game_finished(ctx: PlaceContext, record: GameRecord, _earned: Sequence[Award]) -> None:
    if not isinstance(mode_of(ctx, record), Recalling):
        await update_cards(ctx, record)
