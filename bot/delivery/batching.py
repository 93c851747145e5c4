"""Choosing what goes out next, and packing several owed messages into one when room is short."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from bot.views.view import to_json
from storage.messaging.outbox import NOTHING, Content, Kind, Slot

# With a group's interval on top, a reply waits some 12 s at most behind boards.
_REPLY_PATIENCE_SECONDS = 8
# These keep a shared message under Telegram's 4,096 characters and 100 entities.
_MOST_CHARACTERS = 3500
_MOST_PARTS = {Kind.REPLY: 8, Kind.RESULT: 12}
_MOST_DELETIONS = 10
_KIND_ORDER = list(Kind)


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Outgoing:
    """One call to Telegram, which settles `slots` as they stood when it was packed."""

    slots: Sequence[Slot]
    content: Content = NOTHING
    message_id: int | None = None  # the message to edit or delete; None to send a new one

    @property
    def kind(self) -> Kind:
        return self.slots[0].kind

    @property
    def is_first_board(self) -> bool:
        return self.kind is Kind.BOARD and self.slots[0].first_message_id is None

    @property
    def is_notice(self) -> bool:
        return all(slot.is_notice for slot in self.slots)

    @property
    def is_silent(self) -> bool:
        """A notice makes no sound, and nor does a board that a group has heard once already."""
        return all(
            (slot.is_notice and not slot.is_loud)
            or (slot.first_message_id is not None and not slot.place.is_private)
            for slot in self.slots
        )


def deletions(owed: Sequence[Slot]) -> list[Outgoing]:
    slots = [slot for slot in owed if slot.kind is Kind.DELETION][:_MOST_DELETIONS]
    return [Outgoing(slots=[slot], message_id=slot.message_id) for slot in slots]


def next_message(
    owed: Sequence[Slot], *, room: int, now: float, after_reply: bool
) -> Outgoing | None:
    """Go in order if there is room for all, or else boards first until a reply is overdue."""
    queue = sorted(
        (slot for slot in owed if slot.kind is not Kind.DELETION),
        key=lambda slot: (
            slot.kind in (Kind.PIN, Kind.UNPIN),
            slot.owed_since,
            _KIND_ORDER.index(slot.kind),
            slot.key,
        ),
    )
    if not queue or not room:
        return None
    if len(queue) <= room:
        return _alone(queue[0])
    replies = [slot for slot in queue if slot.kind is Kind.REPLY]
    boards = [slot for slot in queue if slot.kind is Kind.RESULT or slot.kind.is_kept_current]
    if not (boards or replies):
        return _alone(queue[0])
    overdue = replies and now - (replies[0].owed_since or now) >= _REPLY_PATIENCE_SECONDS
    # In private the wait is a second, and a reply would bury the new board that it introduces.
    introduces = (
        queue[0].place.is_private
        and queue[0].kind is Kind.REPLY
        and all(_alone(s).message_id is None for s in boards)
    )
    first = replies[0] if not boards or introduces or (overdue and not after_reply) else boards[0]
    sharing = _companions(first, queue)
    return _shared(sharing) if len(sharing) > 1 else _alone(first)


def _alone(slot: Slot) -> Outgoing:
    editing = None if slot.repost_revision else slot.message_id
    return Outgoing(slots=[slot], content=slot.content, message_id=editing)


def _can_share(slot: Slot) -> bool:
    is_new_text = slot.message_id is None and not (slot.content.picture or slot.content.document)
    return slot.kind is Kind.RESULT or (slot.kind is Kind.REPLY and is_new_text)


def _companions(first: Slot, queue: Sequence[Slot]) -> list[Slot]:
    if not _can_share(first):
        return [first]
    alike = [s for s in queue if (s.place, s.kind) == (first.place, first.kind) and _can_share(s)]
    sharing = alike[: _MOST_PARTS[first.kind]]
    while len(sharing) > 1 and len(_shared(sharing).content.text) > _MOST_CHARACTERS:
        sharing.pop()
    return sharing


def _shared(slots: Sequence[Slot]) -> Outgoing:
    contents = [slot.content for slot in slots]
    if slots[0].kind is Kind.RESULT:
        *earlier, latest = contents
        texts = [latest.text, *(content.summary for content in reversed(earlier))]
        keyboard = latest.keyboard
    else:
        texts = [content.text for content in contents]
        keyboard = to_json([row for content in contents for row in json.loads(content.keyboard)])
    return Outgoing(slots=slots, content=Content("\n\n".join(texts), keyboard))
