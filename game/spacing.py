"""When a word should be played again, by FSRS."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from fsrs import Scheduler

#: What FSRS knows of how well a player remembers a word. It can be stored as JSON.
Memory = dict[str, Any]

_AFTER_A_MISS_SECONDS = 60


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # With steps of its own, FSRS would hold a word that needs a hint on the first for ever.
    return Scheduler(learning_steps=[], relearning_steps=[], enable_fuzzing=False)


def review(
    memory: Memory | None, now: float, *, solved: bool, hinted: bool
) -> tuple[Memory, float]:
    """Return the new memory, and when the word is next due."""
    from fsrs import Card, Rating

    card = Card(card_id=0)
    with suppress(ValueError, TypeError, LookupError):  # none yet, or a damaged one: start afresh
        card = Card.from_dict(cast(Any, memory))
    rating = Rating.Again if not solved else Rating.Hard if hinted else Rating.Good
    # A clock that has been set back must not put this review before the last.
    at = max(filter(None, [datetime.fromtimestamp(now, UTC), card.last_review]))
    card, _ = _scheduler().review_card(card, rating, at)
    is_missed = not solved or (hinted and memory is None)
    return dict(card.to_dict()), now + _AFTER_A_MISS_SECONDS if is_missed else card.due.timestamp()
