"""The flag on a finished board, which reports a built-in word or its clue to the operator."""

from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.launching import finished_game
from bot.routing.routes import Tap
from bot.views.view import Button, button
from storage.games.records import GameRecord

_FLAG_BUTTON = "flag"


def _is_built_in(ctx: PlaceContext, record: GameRecord) -> bool:
    lexicon, game = ctx.services.lexicon, record.game
    is_players = record.details.setter is not None or record.details.chosen_category == OWN_LIST
    is_ours = lexicon.is_built_in and not is_players
    return is_ours and lexicon.look_up(game.word, game.alphabet.language) is not None


def flag(ctx: PlaceContext, record: GameRecord) -> Button | None:
    return button("⚑", _FLAG_BUTTON, record.id) if _is_built_in(ctx, record) else None


async def report(ctx: UpdateContext) -> None:
    record = await finished_game(ctx)
    if record is None or not _is_built_in(ctx, record):
        raise NotPossible("button-expired")
    game = record.game
    is_new = await ctx.tx.moderation.report(ctx.person.id, game.alphabet.language, game.word)
    await ctx.notify("word-reported" if is_new else "word-reported-already")


FEATURE = Feature(
    routes=[Tap(_FLAG_BUTTON, report, inline=True, during_questions=True)],
    result_button=flag,
    player_erased=lambda tx, player_id: tx.moderation.erase_reports(player_id),
)
