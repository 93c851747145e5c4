"""/exit, and giving up one game for another."""

from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.dialogues import withdraw
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import SWITCH_BUTTON, check_launch, give_up, launch
from bot.routing.routes import Command, State, Tap


async def exit_game(ctx: UpdateContext) -> None:
    if ctx.place.is_private or not await withdraw(ctx):
        await give_up(ctx, await ctx.current())


async def exit_nothing(ctx: UpdateContext) -> None:
    if not await withdraw(ctx):
        raise Refusal("no-game")


async def switch(ctx: UpdateContext) -> None:
    record, modes = await ctx.current(), ctx.services.hooks.modes
    match ctx.args:
        case [game_id, name, *arguments] if game_id == str(record.id) and name in modes:
            await check_launch(ctx, modes[name], arguments)
            await give_up(ctx, record)
            await launch(ctx, modes[name], arguments)
        case _:
            raise Refusal("button-expired")


FEATURE = Feature(
    menu=[MenuEntry("exit", 90)],
    routes=[
        Command("exit", exit_nothing, when=State.IDLE),
        Command("exit", exit_game, when=State.PLAYING),
        Tap(SWITCH_BUTTON, switch, when=State.PLAYING),
    ],
)
