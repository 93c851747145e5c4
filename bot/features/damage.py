"""Tell a chat that a stored row of its was damaged, and clear up what depended on it."""

from bot.play.boards import show_board
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name
from bot.play.runs.closing import end_word
from bot.play.runs.mode import run_mode
from bot.play.timers import Timer
from bot.routing.feature import Feature
from bot.views.names import user_text
from storage.db.session import Damage
from storage.games.runs import NOWHERE
from storage.messaging.outbox import slot_key
from storage.messaging.timers import DAMAGE_TIMER


async def _clear_up(ctx: PlaceContext, damage: Damage) -> None:
    if ctx.chat.moved_to:  # the move itself met the row
        ctx = await ctx.at_chat(ctx.chat.id)
    match damage.table:
        case "running_games" | "aside_games":
            await _take_down(ctx, f"board/{damage.subject}")
            await ctx.tell("damaged-game")
            for listener in ctx.services.hooks.game_dropped:
                await listener(ctx)
        case "runs":
            for kind in ctx.services.hooks.modes:  # its own may be what was damaged
                await _take_down(ctx, f"{kind}/{damage.subject}")
            await _end_run(ctx, damage.subject)
        case "runners":
            await _stop_runner(ctx, damage.subject)
        case "chats":
            await ctx.tell("damaged-settings")
        case "dialogues":
            await ctx.tell("damaged-question")
        case "list_words" if own := await ctx.tx.lists.get(int(damage.subject)):
            await ctx.tell("damaged-list", name=user_text(list_name(ctx.t, own)))
        case "outbox" if record := await ctx.running():
            await show_board(ctx, record)


async def _take_down(ctx: PlaceContext, subject: str) -> None:
    if slot := await ctx.tx.outbox.get(slot_key(ctx.place, subject)):
        ctx.take_back(slot)


async def _end_run(ctx: PlaceContext, token: str) -> None:
    """Remove a damaged run and tell its chat, or its runners if it belongs to no chat."""
    places = [ctx.place]
    if ctx.place == NOWHERE:
        places = [runner.home for runner in await ctx.tx.runners.in_run(token)]
    await ctx.tx.runs.remove(token)
    for place in places:
        await (await ctx.at(place)).tell("damaged-run")


async def _stop_runner(ctx: PlaceContext, token: str) -> None:
    run, runner = await ctx.tx.runs.get(token), await ctx.tx.runners.find(token, ctx.chat.id)
    if run and runner and not run.closed_at:
        await end_word(ctx, runner)
        await ctx.tell("damaged-runner")
        await run_mode(ctx, run).changed(ctx, run)


FEATURE = Feature(timers=[Timer(DAMAGE_TIMER, Damage, _clear_up)])
