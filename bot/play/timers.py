"""Timers do something at a place later, whether or not the bot restarts meanwhile."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.play.context import PlaceContext
from storage.db.typed_json import from_json, to_json
from storage.messaging.timers import TimerKey

Payload = TypeVar("Payload")


@dataclass
class NoPayload:
    """The payload of a timer that needs nothing but its place."""


@dataclass(frozen=True)
class Timer(Generic[Payload]):
    """A kind of timer. Each one fires once, and follows its group to a supergroup."""

    name: str
    payload_type: type[Payload]  # a dataclass, stored as typed JSON
    action: Callable[[PlaceContext, Payload], Awaitable[object]]
    #: Whether its time is by the deadline clock, and what players sent before it comes first.
    is_deadline: bool = False
    #: What to do instead, so that nothing is left waiting for an action that has failed.
    if_it_fails: Callable[[PlaceContext, Payload], Awaitable[object]] | None = None

    async def set(
        self, ctx: PlaceContext, due_at: float, payload: Payload, subject: str = ""
    ) -> None:
        """Set the timer, replacing the place's timer of this kind and subject."""
        key = TimerKey(self.name, ctx.place.key, subject)
        await ctx.tx.timers.put(key, due_at, to_json(payload), self.is_deadline)

    async def cancel(self, ctx: PlaceContext, subject: str = "") -> None:
        await ctx.tx.timers.cancel(TimerKey(self.name, ctx.place.key, subject))

    async def cancel_all(self, ctx: PlaceContext) -> None:
        await ctx.tx.timers.cancel_all(self.name, ctx.place)

    async def fire(self, ctx: PlaceContext, stored: object) -> None:
        await self.action(ctx, from_json(self.payload_type, stored))

    async def give_up(self, ctx: PlaceContext, stored: object) -> None:
        if self.if_it_fails:
            await self.if_it_fails(ctx, from_json(self.payload_type, stored))
