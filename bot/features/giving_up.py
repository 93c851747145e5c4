"""/exit, and giving up one game for another."""

from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.dialogues import withdraw
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import SWITCH_BUTTON, check_launch, give_up, launch, refuse_for_no_game
from bot.routing.routes import Command, State, Tap
from bot.views.names import user_text
from bot.views.view import View, lines


async def exit_game(ctx: UpdateContext) -> None:
    if ctx.place.is_private or not await _withdraw_links(ctx):
        await give_up(ctx)


async def exit_nothing(ctx: UpdateContext) -> None:
    if not await _withdraw_links(ctx):
        await refuse_for_no_game(ctx)


async def _withdraw_links(ctx: UpdateContext) -> bool:
    purposes = await withdraw(ctx)
    if purposes:
        name = user_text(ctx.person.name)
        said = [ctx.t(f"{purpose}-withdrawn", name=name) for purpose in sorted(purposes)]
        goes_on = ctx.t("game-goes-on") if await ctx.running() else None
        await ctx.reply(f"withdrawn/{ctx.person.id}", View(lines([*said, goes_on])))
    return bool(purposes)


async def switch(ctx: UpdateContext) -> None:
    await ctx.current()
    name, *arguments = ctx.args or [""]
    mode = ctx.services.hooks.modes.get(name)
    if mode is None:
        raise Refusal("button-expired")
    await check_launch(ctx, mode, arguments)
    await give_up(ctx, then=lambda: launch(ctx, mode, arguments))


FEATURE = Feature(
    menu=[MenuEntry("exit", 12, is_basic=True)],
    routes=[
        Command("exit", exit_nothing, when=State.IDLE),
        Command("exit", exit_game, when=State.PLAYING),
        Tap(SWITCH_BUTTON, switch, names_game=True),
    ],
)
