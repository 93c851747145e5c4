"""Trouble on demand: calls that fail, and calls that hang."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.errors import Json

DROP_CONNECTION = 0


@dataclass(frozen=True, slots=True)
class Fault:
    """An error to answer with. With `after_effect`, the call is carried out first."""

    status: int
    description: str = ""
    parameters: Json | None = None
    after_effect: bool = False
    from_proxy: bool = False  # an HTML page with that status, and not the Bot API's answer


@dataclass(eq=False)
class _Rule:
    method: str
    chat_id: int | None

    def matches(self, method: str, chat_id: int | None) -> bool:
        return self.method.lower() == method.lower() and self.chat_id in (None, chat_id)


@dataclass(eq=False)
class _Failure(_Rule):
    fault: Fault
    times: int


@dataclass(eq=False)
class Hold(_Rule):
    after_effect: bool = False  # the call is carried out, and only its answer waits
    lets_through: int = 0  # this many calls first
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        self.released.set()


class Trouble:
    """The part of the server that keeps the faults and holds that have been asked for."""

    def __init__(self) -> None:
        self._failures: list[_Failure] = []
        self._holds: list[Hold] = []

    def fail(
        self,
        method: str,
        status: int,
        description: str = "",
        *,
        times: int = 1,
        chat: Chat | None = None,
        parameters: Json | None = None,
        after_effect: bool = False,
    ) -> None:
        """Answer the next matching calls with this error. Status 0 hangs up instead."""
        if times > 0:
            fault = Fault(status, description, parameters, after_effect)
            self._failures.append(_Failure(method, chat.id if chat else None, fault, times))

    def stop_failing(self) -> None:
        self._failures.clear()

    def _take_fault(self, method: str, chat_id: int | None) -> Fault | None:
        for failure in self._failures:
            if failure.matches(method, chat_id):
                failure.times -= 1
                if not failure.times:
                    self._failures.remove(failure)
                return failure.fault
        return None

    def hold(self, method: str, chat: Chat | None = None, *, after_effect: bool = False) -> Hold:
        """Keep matching calls waiting until the hold is released."""
        hold = Hold(method, chat.id if chat else None, after_effect)
        self._holds = [*(old for old in self._holds if not old.released.is_set()), hold]
        return hold

    def _holds_on(self, method: str, chat_id: int | None, after_effect: bool) -> Iterator[Hold]:
        for hold in self._holds:
            if hold.matches(method, chat_id) and hold.after_effect == after_effect:
                hold.lets_through -= 1
                if hold.lets_through < 0:
                    yield hold

    def _release_all(self) -> None:
        for hold in self._holds:
            hold.release()
