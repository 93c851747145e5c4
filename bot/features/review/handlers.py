"""/review: the coach's view of a finished game."""

from bot.features.review.views import review_text
from bot.play.mode import mode_of
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import finished_game
from bot.routing.routes import Command, State, Tap
from bot.views.board import REVIEW_BUTTON
from bot.views.view import View
from game.coach import review


async def show_review(ctx: UpdateContext) -> None:
    record = await (finished_game(ctx) if ctx.tap else ctx.tx.history.latest(ctx.place))
    if record is None or not record.game.moves:
        await ctx.notify("review-nothing")
        return
    found = review(record.game, ctx.services.lexicon.index(record.game.alphabet))
    text = review_text(ctx.t, record.game, found, word_was_fixed=mode_of(ctx, record).word_is_fixed)
    await ctx.reply("review", View(text))


async def not_during_a_game(ctx: UpdateContext) -> None:
    await ctx.notify("review-not-now")


FEATURE = Feature(
    menu=[MenuEntry("review", 70)],
    routes=[
        Command("review", show_review, when=State.IDLE, during_questions=True),
        Tap(REVIEW_BUTTON, show_review, when=State.IDLE),
        Command("review", not_during_a_game, when=State.PLAYING, during_questions=True),
        Tap(REVIEW_BUTTON, not_during_a_game, when=State.PLAYING),
    ],
)
