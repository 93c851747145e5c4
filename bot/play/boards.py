"""A game's one message: when it is edited in place, and when it is posted again."""

from dataclasses import dataclass
from enum import Enum, auto

from markupsafe import Markup

from bot.play.context import PlaceContext, add_news
from bot.play.mode import mode_of
from bot.play.timers import Timer
from bot.views.view import View, lines
from storage.games.records import GameRecord
from storage.messaging.outbox import Kind, Slot, slot_key

BURIED_UNDER = 4  # messages

_MOST_NEWS = 12
# Deleting a message cancels the replies to it that are being typed.
_OLD_COPY_SECONDS = 30


class Repost(Enum):
    NEVER = auto()
    IF_BURIED = auto()  # in private, by a single message
    ALWAYS = auto()


@dataclass
class OldCopy:
    message_id: int


async def _delete(ctx: PlaceContext, old: OldCopy) -> None:
    ctx.tx.outbox.owe_deletion(ctx.place, old.message_id, ctx.now)


DELETE_OLD_COPY = Timer("old-board", OldCopy, _delete)


async def retire_copy(ctx: PlaceContext, message_id: int) -> None:
    """Delete a copy of the board that a newer one has replaced."""
    old = OldCopy(message_id)
    if ctx.place.is_private:
        await _delete(ctx, old)
    else:
        await DELETE_OLD_COPY.set(ctx, ctx.now + _OLD_COPY_SECONDS, old, str(message_id))


def board_key(record: GameRecord) -> str:
    return slot_key(record.place, f"board/{record.id}")


def game_id_of(slot: Slot) -> int | None:
    _, is_a_board, game_id = slot.key.rpartition("/board/")
    return int(game_id) if is_a_board else None


def new_board_slot(record: GameRecord) -> Slot:
    return Slot(key=board_key(record), place=record.place, kind=Kind.BOARD)


async def board_slot(ctx: PlaceContext, record: GameRecord, repost: Repost = Repost.NEVER) -> Slot:
    slot = await ctx.tx.outbox.get(board_key(record)) or new_board_slot(record)
    is_buried = record.place.is_private or slot.messages_below >= BURIED_UNDER
    if repost is Repost.ALWAYS or (repost is Repost.IF_BURIED and is_buried):
        slot.repost_revision = slot.revision + 1
    return slot


async def show_board(
    ctx: PlaceContext,
    record: GameRecord,
    *,
    news: Markup | None = None,
    repost: Repost = Repost.NEVER,
) -> None:
    if not mode_of(ctx, record).has_board(record):
        return
    slot = await board_slot(ctx, record, repost)
    unseen = lines(map(Markup, add_news(slot, [news] if news else [], _MOST_NEWS)))
    notes = [unseen, _how_to_guess(ctx, record)]
    owe_board(ctx, slot, record, mode_of(ctx, record).running_view(ctx, record, notes))


def owe_board(ctx: PlaceContext, slot: Slot, record: GameRecord, view: View) -> None:
    ctx.owe(slot, view)
    slot.people |= record.people


def hears_talk(ctx: PlaceContext) -> bool:
    """Return whether plain messages reach the bot, by its own setting until Telegram has said."""
    known = ctx.chat.hears_talk
    return ctx.services.reads_group_messages if known is None else known


def _how_to_guess(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    t = ctx.board_translator(record)
    if ctx.place.inline_id:
        return None
    if ctx.place.is_private:
        return None if record.game.moves else t("how-to-private")
    if not record.details.typed_guesses:
        return t("how-to-buttons")
    return t("how-to-group" if hears_talk(ctx) else "how-to-privacy")
