"""A private game can be put aside for another, so that none need be given up."""

from collections.abc import Sequence

from bot.play.boards import Repost, board_slot, show_board
from bot.play.context import PlaceContext
from bot.play.mended_words import mend_game
from bot.play.mode import mode_of
from bot.views.board import UNPAUSE_BUTTON
from bot.views.view import View, button
from storage.games.records import GameRecord
from storage.messaging.outbox import Kind

MOST_PAUSED = 20


async def pause_game(ctx: PlaceContext, record: GameRecord) -> None:
    """Put a game aside, and turn its board into a button that brings it back."""
    ctx.tx.games.delete(record.place.key)
    ctx.tx.paused_games.save(record)
    t = ctx.board_translator(record)
    text = mode_of(ctx, record).paused_text(t, record)
    back = button(t.plain("button-resume"), UNPAUSE_BUTTON, record.id)
    ctx.owe(await board_slot(ctx, record), View(text, [[back]]))


async def unpause_game(ctx: PlaceContext, record: GameRecord) -> None:
    """Bring a paused game back, and put the running game aside if there is one."""
    if running := await ctx.running():
        await pause_game(ctx, running)
    ctx.tx.paused_games.delete(record.id)
    record.details.opener = record.place.chat_id
    news = await mend_game(ctx, record)
    ctx.tx.games.save(record)
    await show_board(ctx, record, news=news, repost=Repost.ALWAYS)


async def drop_paused_game(ctx: PlaceContext, record: GameRecord) -> None:
    """End a paused game that can no longer be played."""
    ctx.tx.paused_games.delete(record.id)
    slot, over = await board_slot(ctx, record), ctx.board_translator(record)("game-over")
    slot.kind, slot.news = Kind.RESULT, []
    ctx.owe(slot, View(over, summary=over))


async def paused_games_here(ctx: PlaceContext) -> Sequence[GameRecord]:
    return await ctx.tx.paused_games.at(ctx.place) if ctx.place.is_private else []
