"""Keeping shared work short, and one bad item from spoiling the rest."""

import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from storage.errors import StorageUnavailable

T = TypeVar("T")


def for_one_slice(items: Iterable[T], seconds: float) -> Iterator[T]:
    """Yield items until the work on them has taken `seconds`, and always at least one."""
    # Real time, whatever the bot's clock says: it is what other chats wait.
    ends_at = time.perf_counter() + seconds
    for item in items:
        yield item
        if time.perf_counter() >= ends_at:
            return


async def together_or_alone(
    items: Sequence[T],
    work: Callable[[Sequence[T]], Awaitable[None]],
    failed: Callable[[T, Exception], Awaitable[None]],
) -> None:
    """Do the work on all at once. If that fails, halve them until the bad one stands alone."""
    try:
        await work(items)
    except StorageUnavailable:
        raise
    except Exception as error:
        if len(items) == 1:
            await failed(items[0], error)
        else:
            await together_or_alone(items[: len(items) // 2], work, failed)
            await together_or_alone(items[len(items) // 2 :], work, failed)
