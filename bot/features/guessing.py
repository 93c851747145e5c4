"""Moves: guesses by button, by /guess and as plain text, and hints."""

from collections.abc import Awaitable, Callable

from markupsafe import escape

from bot.play import moves
from bot.play.boards import Repost, hears_talk, show_board
from bot.play.chat_settings import COOL_DOWN, FAIR_SHARE, TYPED_GUESSES, Where
from bot.play.fair_play import check_not_benched
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible, OnTheBench
from bot.play.player import Player
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import refuse_for_no_game
from bot.routing.routes import (
    GROUP,
    PLAIN_TEXT,
    PRIVATE,
    STARTS_WITH_SLASH,
    Command,
    Handler,
    Message,
    State,
    Tap,
)
from bot.routing.visible_game import replied_game
from bot.views.board import GUESS_BUTTON, HINT_BUTTON, move_toast, toast_with_game
from bot.views.names import user_text
from bot.views.view import numbers
from game import Game, Move
from game.text import is_one_letter
from storage.games.records import GameRecord

_TYPED = PLAIN_TEXT & ~STARTS_WITH_SLASH
_RUSH_SECONDS = 15  # after its last game


async def tap_letter(ctx: UpdateContext) -> None:
    letters = (await ctx.current()).game.alphabet.keys
    match numbers(ctx.args):
        case [index] if 0 <= index < len(letters):
            await _guess(ctx, letters[index])
        case _:
            raise NotPossible("button-expired")


async def guess_command(ctx: UpdateContext) -> None:
    if ctx.args:
        await _guess(ctx, " ".join(ctx.args))
    else:
        await check_not_benched(ctx, ctx.player_id)
        await _refuse(ctx, await ctx.current(), NotPossible("guess-usage"))


async def text_in_private(ctx: UpdateContext) -> None:
    await _guess(ctx, ctx.message.text or "")


def _quiet_amid_a_rush(handler: Handler) -> Handler:
    """Pass over a late guess in a group, where telling of each would hold up the next board."""

    async def handle(ctx: UpdateContext) -> None:
        try:
            await handler(ctx)
        except NotPossible as refusal:
            if isinstance(refusal, OnTheBench) or not await _is_amid_a_rush(ctx):
                raise

    return handle


async def _is_amid_a_rush(ctx: UpdateContext) -> bool:
    if ctx.place.is_private:
        return False
    running = await ctx.running()
    ended = [] if running else await ctx.tx.history.recent(ctx.place, 1)
    lately = (each for each in ended if ctx.acted_at - each.last_move_at < _RUSH_SECONDS)
    return any(mode_of(ctx, each).is_hectic for each in [*filter(None, [running]), *lately])


async def text_in_a_group(ctx: UpdateContext) -> None:
    """Whether text is a guess or talk goes by what the board shows, and never by its word."""
    text, record = ctx.message.text or "", await ctx.running()
    replied = await replied_game(ctx, ctx.message)
    if replied is not None and not (record and record.id == replied):
        finished = await ctx.tx.history.get(replied)
        if is_one_letter(text) or (
            finished and Game(finished.game.word, finished.game.alphabet).could_be(text)
        ):
            raise NotPossible("game-over")
    elif record and _is_a_guess(ctx, record, text, is_reply=replied is not None):
        if ctx.message.reply_to_message is None and not hears_talk(ctx):
            ctx.chat.hears_talk = True  # or this would not have reached us
            ctx.tx.chats.save(ctx.chat)
        if record.details.typed_guesses:
            await _guess(ctx, text)


def _is_a_guess(ctx: UpdateContext, record: GameRecord, text: str, *, is_reply: bool) -> bool:
    if not mode_of(ctx, record).shows_word(record):
        return is_one_letter(text)
    return record.game.is_surely_a_guess(text) or (is_reply and record.game.could_be(text))


async def hint(ctx: UpdateContext) -> None:
    await _move(ctx, lambda player, repost: moves.take_hint(ctx, player, repost))


async def _guess(ctx: UpdateContext, text: str) -> None:
    await _move(ctx, lambda player, repost: moves.guess(ctx, player, text, repost))


async def _move(ctx: UpdateContext, play: Callable[[Player, Repost], Awaitable[Move]]) -> None:
    record = await ctx.current()
    try:
        if ctx.player is None:
            raise NotPossible("use-the-buttons")
        move = await play(ctx.player, Repost.NEVER if ctx.tap else Repost.IF_BURIED)
    except OnTheBench:
        raise
    except NotPossible as refusal:
        await _refuse(ctx, record, refusal)
    else:
        if ctx.tap:
            news = move_toast(ctx.toast_t, record.game, move)
            ctx.toast(toast_with_game(news, record.game, ctx.person.id))


async def _refuse(ctx: UpdateContext, record: GameRecord, refusal: NotPossible) -> None:
    """Answer in a toast or on the board: in a group, a reply would delay the next board."""
    if ctx.tap:
        why, is_shown = refusal.text(ctx.toast_t), mode_of(ctx, record).shows_word(record)
        ctx.toast(toast_with_game(why, record.game, ctx.person.id) if is_shown else why)
        return
    note = escape(refusal.text(ctx.board_translator(record)))
    if ctx.player and not ctx.place.is_private:
        note = user_text(ctx.player.name) + ": " + note
    await show_board(ctx, record, news=note, repost=Repost.IF_BURIED)


FEATURE = Feature(
    menu=[
        MenuEntry("guess", "command-guess", 50, Where.GROUPS),
        MenuEntry("hint", "command-hint", 60),
    ],
    settings=[TYPED_GUESSES, COOL_DOWN, FAIR_SHARE],
    routes=[
        # The busiest routes are spared asking about an erasure, which erases a guess with the rest.
        Tap(
            GUESS_BUTTON,
            tap_letter,
            names_game=True,
            inline=True,
            during_questions=True,
            despite_erasure=True,
            is_move=True,
        ),
        Message(_quiet_amid_a_rush(text_in_a_group), _TYPED & GROUP, despite_erasure=True),
        Message(text_in_private, _TYPED & PRIVATE, when=State.PLAYING, despite_erasure=True),
        Tap(HINT_BUTTON, hint, names_game=True, inline=True, during_questions=True, is_move=True),
        Command(
            "guess",
            _quiet_amid_a_rush(guess_command),
            when=State.PLAYING,
            despite_erasure=True,
            is_move=True,
        ),
        Command("hint", hint, when=State.PLAYING, is_move=True),
        Message(refuse_for_no_game, _TYPED & PRIVATE, when=State.IDLE),
        Command("guess", _quiet_amid_a_rush(refuse_for_no_game), when=State.IDLE),
        Command("hint", refuse_for_no_game, when=State.IDLE),
    ],
)
