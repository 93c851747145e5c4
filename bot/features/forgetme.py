"""/forgetme."""

from bot.play.chat_settings import Where
from bot.play.erasure import erase_player
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.views.names import user_text
from bot.views.view import View, button

_FORGET_BUTTON = "forget"


async def ask_to_forget(ctx: UpdateContext) -> None:
    if ctx.player is None:
        await ctx.notify("forget-needs-person")
        return
    t, player = ctx.t, ctx.player
    yes = button(t.plain("button-forget"), _FORGET_BUTTON, player.id, "yes", style="danger")
    no = button(t.plain("button-keep"), _FORGET_BUTTON, player.id, "no")
    await ctx.reply(
        f"forget/{player.id}", View(t("forget-ask", name=user_text(player.name)), [[yes], [no]])
    )


async def answer(ctx: UpdateContext) -> None:
    if ctx.args[:1] != [str(ctx.person.id)]:
        raise Refusal("forget-not-yours")
    await ctx.claim_buttons()
    outcome = "forget-cancelled"
    if ctx.args[1:] == ["yes"]:
        await erase_player(ctx, ctx.person.id)
        outcome = "forget-done"
    await ctx.reply("forgotten", View(ctx.t(outcome)), editing=ctx.message_id)


FEATURE = Feature(
    menu=[MenuEntry("forgetme", 210, Where.PRIVATE)],
    routes=[
        Command("forgetme", ask_to_forget, during_questions=True),
        Tap(_FORGET_BUTTON, answer, during_questions=True),
    ],
)
