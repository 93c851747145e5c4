"""Moves: guesses by button, by /guess and as plain text, and hints."""

from collections.abc import Awaitable, Callable

from markupsafe import escape

from bot.play import moves
from bot.play.chat_settings import COOL_DOWN, TYPED_GUESSES, Where
from bot.play.lifecycle import board_subject, show_board
from bot.play.player import Player
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import PLAIN_TEXT, PRIVATE, Command, Message, State, Tap
from bot.views.board import GUESS_BUTTON, HINT_BUTTON, move_toast
from bot.views.names import user_text
from game import Move
from game.text import is_one_letter
from storage.games import GameRecord
from storage.outbox import slot_key


async def tap_letter(ctx: UpdateContext) -> None:
    record = await ctx.current()
    keys = {str(index): letter for index, letter in enumerate(record.game.alphabet.letters)}
    match ctx.args:
        case [game_id, index] if game_id == str(record.id) and index in keys:
            await _guess(ctx, record, keys[index])
        case [game_id, *_] if game_id == str(record.id):
            raise Refusal("button-expired")
        case _:
            await game_is_over(ctx)


async def guess_command(ctx: UpdateContext) -> None:
    record = await ctx.current()
    if ctx.args:
        await _guess(ctx, record, " ".join(ctx.args))
    else:
        await _refuse(ctx, record, Refusal("guess-usage"))


async def plain_text(ctx: UpdateContext) -> None:
    record = await ctx.current()
    text = ctx.message.text or ""
    meant = ctx.place.is_private or is_one_letter(text) or await _replies_to_board(ctx, record)
    if meant and record.details.typed_guesses:
        await _guess(ctx, record, text)


async def hint(ctx: UpdateContext) -> None:
    record = await ctx.current()
    if ctx.tap and ctx.args != [str(record.id)]:
        await game_is_over(ctx)
    await _move(ctx, record, lambda who: moves.take_hint(ctx, record, who, repost=not ctx.tap))


async def _guess(ctx: UpdateContext, record: GameRecord, text: str) -> None:
    await _move(ctx, record, lambda who: moves.guess(ctx, record, who, text, repost=not ctx.tap))


async def _move(
    ctx: UpdateContext, record: GameRecord, play: Callable[[Player], Awaitable[Move]]
) -> None:
    try:
        if ctx.player is None:
            raise Refusal("use-the-buttons")
        move = await play(ctx.player)
    except Refusal as refusal:
        await _refuse(ctx, record, refusal)
    else:
        ctx.toast(move_toast(ctx.board_translator(record), record.game, move))


async def _refuse(ctx: UpdateContext, record: GameRecord, refusal: Refusal) -> None:
    """A typed guess is answered on the board: in a group, a reply would use up its turn."""
    why = refusal.text(ctx.board_translator(record))
    if ctx.tap:
        ctx.toast(why)
        return
    note = escape(why)
    if ctx.player and not ctx.place.is_private:
        note = user_text(ctx.player.name) + ": " + note
    await show_board(ctx, record, news=note, repost=True)


async def game_is_over(ctx: UpdateContext) -> None:
    raise Refusal("refused-game-over")


async def no_game(ctx: UpdateContext) -> None:
    raise Refusal("no-game")


async def _replies_to_board(ctx: UpdateContext, record: GameRecord) -> bool:
    target = ctx.message.reply_to_message
    if not target or not target.from_user or target.from_user.id != ctx.services.bot_id:
        return False
    # Its buttons identify an earlier copy of the board, which a repost has since replaced.
    rows = target.reply_markup.inline_keyboard if target.reply_markup else ()
    if rows and str(rows[0][0].callback_data).startswith(f"{GUESS_BUTTON}:{record.id}:"):
        return True
    board = await ctx.tx.outbox.get(slot_key(record.place, board_subject(record)))
    return board is not None and board.message_id == target.message_id


FEATURE = Feature(
    menu=[MenuEntry("guess", 50, in_help=Where.GROUPS), MenuEntry("hint", 60)],
    settings=[TYPED_GUESSES, COOL_DOWN],
    routes=[
        Tap(GUESS_BUTTON, tap_letter, when=State.PLAYING, inline=True),
        Tap(HINT_BUTTON, hint, when=State.PLAYING, inline=True),
        Message(plain_text, when=State.PLAYING),
        Command("guess", guess_command, when=State.PLAYING),
        Command("hint", hint, when=State.PLAYING),
        Tap(GUESS_BUTTON, game_is_over, when=State.IDLE, inline=True),
        Tap(HINT_BUTTON, game_is_over, when=State.IDLE, inline=True),
        Message(no_game, PLAIN_TEXT & PRIVATE, when=State.IDLE),
        Command("guess", no_game, when=State.IDLE),
        Command("hint", no_game, when=State.IDLE),
    ],
)
