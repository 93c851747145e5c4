"""The move of a group that has become a supergroup, and so has a new id."""

from dataclasses import dataclass, replace

from bot.play.boards import DELETE_OLD_COPY, board_slot, new_board_slot, show_board
from bot.play.context import PlaceContext
from bot.play.lifecycle import finish
from bot.play.timers import Timer
from game import Outcome
from storage.games.records import GameRecord
from storage.place import Place
from storage.scores.tallies import chat_scoreboard

SEEN_IN_THE_OLD_GROUP = 0  # as a board's first id, it is before any message


@dataclass
class OldGroup:
    chat_id: int


async def _move_history(ctx: PlaceContext, old: OldGroup) -> None:
    """Move one slice of the history, which may hold years of games."""
    if await ctx.tx.history.move_some(Place(old.chat_id), ctx.place):
        await MOVE_HISTORY.set(ctx, ctx.now, old)


MOVE_HISTORY = Timer("old-group", OldGroup, _move_history)


async def follow_upgrade(ctx: PlaceContext, old_id: int, new_id: int) -> None:
    """Move everything, once, however many notices and errors report the upgrade."""
    tx = ctx.tx
    # Only a basic group is upgraded, and those have no topics.
    old, new = await ctx.at(Place(old_id)), await ctx.at(Place(new_id))
    if old_id == new_id:
        return
    if old.chat.moved_to:
        await tx.outbox.move(old.place, new.place, ctx.now)  # whatever has been owed to it since
        return
    if old.chat.language is not None:
        new.chat = replace(old.chat, id=new_id, muted=False)
        tx.chats.save(new.chat)
    old.chat.moved_to = new_id
    tx.chats.save(old.chat)

    # Features go first, so that ending a game in the old chat cannot start another there.
    for listener in ctx.services.hooks.chat_moved:
        await listener(old, new)
    record = await old.running()
    if record and await new.running():
        await finish(old, record, Outcome.EXPIRED)
    await tx.scores.move(chat_scoreboard(old_id), chat_scoreboard(new_id))
    await tx.words.move(old_id, new_id)
    await _move_history(new, OldGroup(old_id))
    await tx.activity.move(old_id, new_id)
    await tx.moderation.move_ban(old_id, new_id, ctx.now)
    await DELETE_OLD_COPY.cancel_all(old)  # message ids mean nothing in the new chat
    for repository in (tx.invitations, tx.dialogues, tx.timers):
        await repository.move(old.place, new.place)
    if record and record.outcome is None:
        await _move_game(old, new, record)
    await tx.outbox.move(old.place, new.place, ctx.now)


async def _move_game(old: PlaceContext, new: PlaceContext, record: GameRecord) -> None:
    was_seen = (await board_slot(old, record)).first_message_id is not None
    old.tx.games.delete(old.place.key)
    record.place = new.place
    new.tx.games.save(record)
    slot = new_board_slot(record)
    slot.first_message_id = SEEN_IN_THE_OLD_GROUP if was_seen else None
    new.tx.outbox.save(slot)
    new.is_prompted &= not record.gives_way
    await show_board(new, record)
