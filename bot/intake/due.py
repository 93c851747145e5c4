"""The things that fall due. Each checks again when it runs, since an update may have come first.

If that fails, `give_up` tells whoever was waiting, as far as it can, and `drop` removes it.
"""

import math
from dataclasses import dataclass

from bot.play import lifecycle
from bot.play.broken_games import drop_game
from bot.play.context import PlaceContext
from bot.routing import dialogues
from storage.messaging.timers import TimerKey
from storage.place import Place
from storage.transaction import Transaction


@dataclass(frozen=True)
class GameDeadline:
    place_key: str

    async def run(self, ctx: PlaceContext) -> None:
        record = await ctx.running()
        if record and record.deadline and record.deadline <= ctx.deadline_now:
            await lifecycle.time_out(ctx, record)

    async def give_up(self, ctx: PlaceContext) -> None:
        if record := await ctx.running():
            drop_game(ctx, record)

    async def drop(self, tx: Transaction) -> None:
        tx.games.delete(self.place_key)


@dataclass(frozen=True)
class QuestionDeadline:
    player_id: int

    @property
    def place_key(self) -> str:
        return Place(self.player_id).key

    async def run(self, ctx: PlaceContext) -> None:
        dialogue = await ctx.tx.dialogues.get(self.player_id)
        if dialogue and dialogue.expires_at <= ctx.deadline_now:
            await dialogues.time_out(ctx, dialogue)

    async def give_up(self, ctx: PlaceContext) -> None:
        ctx.tx.dialogues.report_damage(self.place_key)

    async def drop(self, tx: Transaction) -> None:
        tx.dialogues.delete(self.player_id)


@dataclass(frozen=True)
class DueTimer:
    key: TimerKey

    @property
    def place_key(self) -> str:
        return self.key.place

    async def run(self, ctx: PlaceContext) -> None:
        timer = ctx.services.hooks.timers[self.key.name]
        now = ctx.deadline_now if timer.is_deadline else ctx.now
        if (payload := await ctx.tx.timers.take(self.key, now)) is not None:
            await timer.fire(ctx, payload)

    async def give_up(self, ctx: PlaceContext) -> None:
        payload = await ctx.tx.timers.take(self.key, math.inf)
        await ctx.services.hooks.timers[self.key.name].give_up(ctx, payload)

    async def drop(self, tx: Transaction) -> None:
        await tx.timers.cancel(self.key)


Due = GameDeadline | QuestionDeadline | DueTimer


async def deadlines_due(tx: Transaction, by_deadline_clock: float, limit: int) -> list[Due]:
    """Return up to `limit` passed deadlines of each kind."""
    return [
        *map(GameDeadline, await tx.games.due(by_deadline_clock, limit)),
        *map(QuestionDeadline, await tx.dialogues.due(by_deadline_clock, limit)),
        *map(DueTimer, await tx.timers.due(by_deadline_clock, limit, is_deadline=True)),
    ]
