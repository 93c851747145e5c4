"""Writing down what became of a call."""

from collections.abc import Sequence
from functools import partial

from bot.delivery.sending import Receipt, SendResult
from bot.play.boards import game_id_of, retire_copy
from bot.play.closed_topics import park
from bot.play.context import MAY_PIN, PlaceContext
from bot.play.lifecycle import board_arrived_late, board_is_out, board_was_dropped
from bot.play.services import Services
from bot.play.supergroup import follow_upgrade
from bot.views.card import card_as_text
from storage.messaging.outbox import NOTHING, Content, Kind, Slot
from storage.transaction import Transaction

_LATE_SECONDS = 10  # more than a busy group's own pace explains


async def settle(
    tx: Transaction, services: Services, now: float, receipts: Sequence[Receipt]
) -> None:
    await _preload(tx, now, receipts)
    for receipt in receipts:
        place = receipt.outgoing.slots[0].place
        if receipt.result is SendResult.CHAT_MOVED:
            ctx = await PlaceContext.open(tx, services, now, place)
            await follow_upgrade(ctx, place.chat_id, receipt.new_chat_id)
        elif receipt.result is SendResult.CHAT_CLOSED and await _is_worth_keeping(tx, receipt):
            chat = await tx.chats.get_or_new(place.chat_id)
            chat.muted = True
            tx.chats.save(chat)
        elif receipt.result not in (SendResult.THROTTLED, SendResult.FAILED):
            for sent in receipt.outgoing.slots:
                await _note_outcome(tx, services, now, receipt, sent)


async def _preload(tx: Transaction, now: float, receipts: Sequence[Receipt]) -> None:
    sent = [slot for receipt in receipts for slot in receipt.outgoing.slots]
    late = [
        slot.place for slot in sent if _is_late_board(slot, now) or _is_groups_first_board(slot)
    ]
    reposted = [slot.place for slot in sent if slot.repost_revision]
    await tx.outbox.preload(slot.key for slot in sent)
    await tx.chats.preload(place.chat_id for place in (*late, *reposted))
    await tx.games.preload(place.key for place in late)


async def _is_worth_keeping(tx: Transaction, receipt: Receipt) -> bool:
    """An erased player's id must not come back for a reply, or for what was already on its way."""
    slots, place = receipt.outgoing.slots, receipt.outgoing.slots[0].place
    if not place.is_private or await tx.chats.get(place.chat_id):
        return True
    return any([await tx.outbox.get(slot.key) for slot in slots if slot.kind is not Kind.REPLY])


def _is_groups_first_board(sent: Slot) -> bool:
    return sent.kind is Kind.BOARD and sent.first_message_id is None and sent.place.chat_id < 0


def _is_late_board(sent: Slot, now: float) -> bool:
    return sent.kind is Kind.BOARD and now - (sent.owed_since or now) > _LATE_SECONDS


async def _note_outcome(
    tx: Transaction, services: Services, now: float, receipt: Receipt, sent: Slot
) -> None:
    here = partial(PlaceContext.open, tx, services, now, sent.place)
    current = await tx.outbox.get(sent.key)
    if current is None:
        if sent.kind.is_kept_current and receipt.new_message_id:  # taken down while on its way
            tx.outbox.owe_deletion(sent.place, receipt.new_message_id, now)
        return
    is_worth_waiting = current.kind is Kind.RESULT or (
        current.kind is Kind.REPLY and current.is_notice
    )
    if receipt.result is SendResult.TOPIC_CLOSED and is_worth_waiting:
        await park(await here(), current)
        return
    replaced = _settle_slot(tx, now, receipt, sent, current)
    if replaced is not None:
        await retire_copy(await here(), replaced)
    if current.is_pinned and receipt.new_message_id:
        tx.outbox.owe_pinning(Kind.PIN, sent.place, receipt.new_message_id, now)
        if replaced is not None:
            tx.outbox.owe_pinning(Kind.UNPIN, sent.place, replaced, now)
    if receipt.result is SendResult.NO_PINS:
        chat = (await here()).chat
        chat.preferences[MAY_PIN] = False
        tx.chats.save(chat)
    if receipt.new_message_id and _is_groups_first_board(sent):
        await board_is_out(await here(), sent, receipt.new_message_id)
    is_dropped = receipt.result in (SendResult.UNDELIVERABLE, SendResult.TOPIC_CLOSED)
    if is_dropped and receipt.outgoing.is_first_board:
        await board_was_dropped(await here())
    elif _is_late_board(sent, now):
        await board_arrived_late(await here())


def _settle_slot(
    tx: Transaction, now: float, receipt: Receipt, sent: Slot, slot: Slot
) -> int | None:
    """Settle what was `sent`. Any revisions that `slot` has gained since are still owed.

    Returns the id of a message that has been replaced by a new one.
    """
    tx.outbox.save(slot)
    if receipt.result is SendResult.MESSAGE_GONE:
        if slot.message_id == sent.message_id:
            slot.message_id = None
        return None
    if receipt.result is SendResult.NO_PICTURES and slot.content.picture:
        slot.content = Content(str(card_as_text(slot.content.text, slot.content.picture)))
        return None
    replaced = None
    if receipt.new_message_id is not None and slot.kind is not Kind.REPLY:
        replaced, slot.message_id, slot.messages_below = slot.message_id, receipt.new_message_id, 0
        if slot.first_message_id is None:
            slot.first_message_id = receipt.new_message_id
    if slot.repost_revision <= sent.revision:
        slot.repost_revision = 0
    slot.news = [(revision, item) for revision, item in slot.news if revision > sent.revision]
    if slot.revision > sent.revision:
        if slot.kind.is_kept_current:  # a result keeps its place above what has followed it
            slot.owed_since = now
    elif slot.kind.is_kept_current:
        slot.content, slot.owed_since, slot.people = NOTHING, None, frozenset()
    else:
        tx.outbox.delete(slot.key)
        if slot.message_id and (game_id := game_id_of(slot)):
            tx.history.note_message(game_id, slot.message_id)
    return replaced
