"""/review: the coach's view of a finished game."""

from bot.features.review.views import review_text
from bot.play.context import PlaceContext
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import finished_game
from bot.routing.routes import Command, Tap
from bot.views.view import Button, View, button
from game.coach import review
from storage.games.records import PARTY, GameRecord

_REVIEW_BUTTON = "review"
_GAMES_LOOKED_BACK = 50


def _can_be_reviewed(record: GameRecord) -> bool:
    return record.game.has_guesses and record.mode != PARTY  # which may have a hundred guesses


def review_button(ctx: PlaceContext, record: GameRecord) -> Button | None:
    if not _can_be_reviewed(record) or record.place.inline_id:
        return None
    return button(ctx.board_translator(record).plain("button-review"), _REVIEW_BUTTON, record.id)


async def show_review(ctx: UpdateContext) -> None:
    if await ctx.game_in_the_way():
        raise NotPossible("review-not-now")
    if ctx.tap:
        games = [record] if (record := await finished_game(ctx)) else []
    else:
        games = await ctx.tx.history.recent(ctx.place, _GAMES_LOOKED_BACK)
    record = next((each for each in games if _can_be_reviewed(each)), None)
    if record is None:
        raise NotPossible("review-nothing")
    found = review(record.game, ctx.services.lexicon.index(record.game.alphabet))
    fixed = mode_of(ctx, record).word_is_fixed
    text = review_text(ctx.t, record.game, found, word_was_fixed=fixed)
    await ctx.reply_once(f"review-{record.id}", View(text, people=record.people))


FEATURE = Feature(
    menu=[MenuEntry("review", "command-review", 70)],
    routes=[
        Command("review", show_review, during_questions=True),
        Tap(_REVIEW_BUTTON, show_review, during_questions=True),
    ],
    result_button=review_button,
)
