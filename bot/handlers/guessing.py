"""Moves: guesses by button, by /guess and as plain text, and hints."""

import math
from collections.abc import Callable

from markupsafe import escape
from telegram.ext import filters

from bot.i18n import Translator
from bot.intake.routing import PRIVATE, Routes, State
from bot.lifecycle import board_subject, record_move, show_board
from bot.turn import Turn
from bot.views.board import GUESS_BUTTON, HINT_BUTTON, hint_clue, move_toast
from bot.views.names import inert
from game import Move, Refused
from game.text import is_one_letter
from storage.games import GameRecord
from storage.outbox import slot_key

COOL_DOWN_SECONDS = 5
PLAIN_TEXT = filters.TEXT & ~filters.COMMAND & ~filters.VIA_BOT & ~filters.IS_AUTOMATIC_FORWARD


async def tap_letter(turn: Turn) -> None:
    record = await turn.current()
    keys = {str(index): letter for index, letter in enumerate(record.game.alphabet.letters)}
    match turn.args:
        case [game_id, index] if game_id == str(record.id) and index in keys:
            await guess(turn, record, keys[index])
        case [game_id, *_] if game_id == str(record.id):
            await turn.notify("button-expired")
        case _:
            await game_is_over(turn)


async def guess_command(turn: Turn) -> None:
    record = await turn.current()
    if turn.args:
        await guess(turn, record, " ".join(turn.args))
    else:
        await refuse(turn, record, turn.t.plain("guess-usage"))


async def plain_text(turn: Turn) -> None:
    record = await turn.current()
    text = turn.message.text or ""
    meant = turn.place.is_private or is_one_letter(text) or await _replies_to_board(turn, record)
    if meant and record.details.typed_guesses:
        await guess(turn, record, text)


async def guess(turn: Turn, record: GameRecord, text: str) -> None:
    await _move(turn, record, lambda player: turn.mode_of(record).guess(turn, record, text, player))


async def hint(turn: Turn) -> None:
    record = await turn.current()
    if turn.tap and turn.args != [str(record.id)]:
        await game_is_over(turn)
        return
    if not turn.mode_of(record).gives_hints:
        await refuse(turn, record, turn.t.plain("no-hints-here"))
        return
    has_clue = bool(hint_clue(turn.t, record.details))
    await _move(turn, record, lambda player: record.game.hint(player, has_clue=has_clue))


async def _move(turn: Turn, record: GameRecord, play: Callable[[int], Move]) -> None:
    t = turn.board_translator(record)
    if objection := _objection(turn, record, t):
        await refuse(turn, record, objection)
        return
    try:
        move = play(turn.person.id)
    except Refused as refused:
        await refuse(turn, record, t.refusal(refused))
        return
    turn.toast(move_toast(t, record.game, move))
    await record_move(turn, record, move, turn.person, repost=not turn.tap)


def _objection(turn: Turn, record: GameRecord, t: Translator) -> str | None:
    """Why this player may not move now."""
    if turn.player is None:
        return t.plain("use-the-buttons")
    missed_at = record.details.missed_at.get(str(turn.player.id), -math.inf)
    wait = missed_at + COOL_DOWN_SECONDS - turn.now
    if wait > 0 and len(record.game.guessers) > 1:
        return t.plain("cooling-down", seconds=math.ceil(wait))
    return turn.mode_of(record).objection(t, record, turn.player.id)


async def refuse(turn: Turn, record: GameRecord, why: str) -> None:
    """A typed guess is answered on the board: in a group, a reply would use up its turn."""
    if turn.tap:
        turn.toast(why)
        return
    note = escape(why)
    if turn.player and not turn.place.is_private:
        note = inert(turn.player.name) + ": " + note
    await show_board(turn, record, news=note, repost=True)


async def game_is_over(turn: Turn) -> None:
    await turn.notify("refused-game-over")


async def no_game(turn: Turn) -> None:
    await turn.notify("no-game")


async def _replies_to_board(turn: Turn, record: GameRecord) -> bool:
    target = turn.message.reply_to_message
    if not target or not target.from_user or target.from_user.id != turn.services.bot_id:
        return False
    # Its buttons identify an earlier copy of the board, which a repost has since replaced.
    rows = target.reply_markup.inline_keyboard if target.reply_markup else ()
    if rows and str(rows[0][0].callback_data).startswith(f"{GUESS_BUTTON}:{record.id}:"):
        return True
    board = await turn.tx.outbox.get(slot_key(record.place, board_subject(record)))
    return board is not None and board.message_id == target.message_id


def setup(routes: Routes) -> None:
    routes.tap(GUESS_BUTTON, tap_letter, State.PLAYING, inline=True)
    routes.message(PLAIN_TEXT, plain_text, State.PLAYING)
    routes.command("guess", guess_command, State.PLAYING)
    routes.tap(GUESS_BUTTON, game_is_over, State.IDLE, inline=True)
    routes.message(PLAIN_TEXT & PRIVATE, no_game, State.IDLE)
    routes.command("guess", no_game, State.IDLE)
    routes.command("hint", hint, State.PLAYING)
    routes.tap(HINT_BUTTON, hint, State.PLAYING, inline=True)
    routes.command("hint", no_game, State.IDLE)
    routes.tap(HINT_BUTTON, game_is_over, State.IDLE, inline=True)
