"""When a word should be played again, by FSRS."""

from contextlib import suppress
from datetime import UTC, datetime
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from game.engine import Game, MoveKind, Outcome

if TYPE_CHECKING:
    from fsrs import Scheduler

#: What FSRS knows of how well a player remembers a word. It can be stored as JSON.
Memory = dict[str, Any]

_AFTER_A_MISS_SECONDS = 60
_TRUSTED_DAYS = 30


class Recall(IntEnum):
    """How well a word came to mind. The values are FSRS's ratings."""

    FORGOTTEN = 1
    SHAKY = 2
    SURE = 3


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # With steps of its own, FSRS would hold a word that needs a hint on the first for ever.
    return Scheduler(learning_steps=[], relearning_steps=[], enable_fuzzing=False)


def recall_in(game: Game, wrong_answers: int = 0) -> Recall:
    """Judge a word that was asked for by its meaning. Spelling it by buttons is like typing it.

    `wrong_answers` are those that cost no attempt, because they did not fit the board.
    """
    misses = game.misses + wrong_answers
    if game.outcome is not Outcome.WON or misses > 1 or any(m.is_hint for m in game.moves):
        return Recall.FORGOTTEN
    tapped = [move.text for move in game.moves if move.kind is MoveKind.LETTER]
    keys = list(dict.fromkeys(key for cell in game.cells for key in cell.keys))
    is_in_order = tapped == keys[: len(tapped)]
    return Recall.SURE if is_in_order and not misses else Recall.SHAKY


def review(memory: Memory | None, now: float, recall: Recall) -> tuple[Memory, float]:
    """Return the new memory, and when the word is next due."""
    from fsrs import Card, Rating

    card = Card(card_id=0)
    with suppress(ValueError, TypeError, LookupError):  # none yet, or a damaged one: start afresh
        card = Card.from_dict(cast(Any, memory))
    # A clock that has been set back must not put this review before the last.
    at = max(filter(None, [datetime.fromtimestamp(now, UTC), card.last_review]))
    card, _ = _scheduler().review_card(card, Rating(recall), at)
    is_missed = recall is Recall.FORGOTTEN
    return dict(card.to_dict()), now + _AFTER_A_MISS_SECONDS if is_missed else card.due.timestamp()


def known_already(now: float) -> tuple[Memory, float]:
    """Trust a player who says that they know a word, and check only after a month."""
    memory, due_at = review(None, now, Recall.SURE)
    return memory | {"stability": _TRUSTED_DAYS}, due_at + _TRUSTED_DAYS * 24 * 60 * 60
