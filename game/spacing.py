"""When a word should be played again, by FSRS."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from fsrs import Scheduler

#: What FSRS knows of how well a player remembers a word. It can be stored as JSON.
Memory = dict[str, Any]


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(learning_steps=[timedelta(minutes=1)], enable_fuzzing=False)


def review(
    memory: Memory | None, now: float, *, solved: bool, hinted: bool
) -> tuple[Memory, float]:
    """The new memory, and when the word is next due."""
    from fsrs import Card, Rating

    card = Card.from_dict(cast(Any, memory)) if memory else Card(card_id=0)
    rating = Rating.Again if not solved else Rating.Hard if hinted else Rating.Good
    # A clock that has been set back must not put this review before the last.
    at = max(filter(None, [datetime.fromtimestamp(now, UTC), card.last_review]))
    card, _ = _scheduler().review_card(card, rating, at)
    return dict(card.to_dict()), card.due.timestamp()
