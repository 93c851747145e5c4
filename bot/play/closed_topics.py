"""Messages owed to a closed topic wait for it to open."""

from bot.play.context import PlaceContext
from bot.play.timers import NoPayload, Timer
from storage.messaging.outbox import Slot

# Telegram sends a notice when a topic opens, but the bot may be down for longer than that is kept.
_TRY_AGAIN_SECONDS = 15 * 60

TRY_TOPIC_AGAIN = Timer("closed-topic", NoPayload, lambda ctx, _: ctx.tx.outbox.unpark(ctx.place))


async def park(ctx: PlaceContext, slot: Slot) -> None:
    slot.is_parked = True
    ctx.tx.outbox.save(slot)
    await TRY_TOPIC_AGAIN.set(ctx, ctx.now + _TRY_AGAIN_SECONDS, NoPayload())
