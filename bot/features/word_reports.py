"""Reporting a built-in word, or its clue, to the operator."""

from bot.play.context import PlaceContext
from bot.play.not_possible import NotPossible
from bot.play.options import OWN_LIST
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature
from bot.routing.launching import finished_game
from bot.routing.routes import Tap
from bot.views.board import the_word
from bot.views.view import Button, View, button
from storage.games.records import GameRecord

_FLAG_BUTTON = "flag"
_REPORT_BUTTON = "flag-it"
_SURE_SECONDS = 30


def _is_built_in(ctx: PlaceContext, record: GameRecord) -> bool:
    lexicon, game = ctx.services.lexicon, record.game
    is_players = record.details.setter is not None or record.details.chosen_category == OWN_LIST
    is_ours = lexicon.is_built_in and not is_players
    return is_ours and lexicon.look_up(game.word, game.alphabet.language) is not None


def flag(ctx: PlaceContext, record: GameRecord) -> Button | None:
    label = ctx.board_translator(record).plain("button-report-word")
    return button(label, _FLAG_BUTTON, record.id) if _is_built_in(ctx, record) else None


async def ask_first(ctx: UpdateContext) -> None:
    record = await _reportable(ctx)
    if not ctx.place.inline_id:
        yes = button(ctx.t.plain("button-report-yes"), _REPORT_BUTTON, record.id, style="danger")
        view = View(ctx.t("word-report-ask", word=the_word(record)), [[yes]])
        await ctx.reply_to_button(view)
    elif await ctx.tx.recent_facts.claim(
        ("flag", record.id, ctx.person.id), ctx.now, _SURE_SECONDS
    ):
        await ctx.notify("word-report-again")  # there is no chat to ask in
    else:
        await report(ctx)


async def report(ctx: UpdateContext) -> None:
    game = (await _reportable(ctx)).game
    is_new = await ctx.tx.moderation.report(ctx.person.id, game.alphabet.language, game.word)
    await ctx.notify("word-reported" if is_new else "word-reported-already")
    if ctx.place.is_private and not ctx.place.inline_id:  # in a group, others may add their voice
        await ctx.reply("reported", View(ctx.t("word-reported")), editing=ctx.message_id)


async def _reportable(ctx: UpdateContext) -> GameRecord:
    record = await finished_game(ctx)
    if record is None or not _is_built_in(ctx, record):
        raise NotPossible("button-expired")
    return record


FEATURE = Feature(
    routes=[
        Tap(_FLAG_BUTTON, ask_first, inline=True, during_questions=True),
        Tap(_REPORT_BUTTON, report, during_questions=True),
    ],
    result_button=flag,
    player_erased=lambda tx, player_id: tx.moderation.erase_reports(player_id),
)
