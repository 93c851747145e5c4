"""/forgetme."""

from dataclasses import dataclass

from bot.play.being_erased import ERASURE_TIMER
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.erasure import Erasure, erase_some
from bot.play.refusal import Refusal
from bot.play.timers import Timer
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
    if ctx.args[1:] != ["yes"]:
        await ctx.reply("forgetme", View(ctx.t("forget-cancelled")), editing=ctx.message_id)
        return
    request = Request(ctx.person.id, ctx.language, ctx.chat.id, ctx.message_id)
    said = "forget-under-way" if await _erase(ctx, request) else "forget-done"
    await _say(ctx, request, said, editing=ctx.message_id)


@dataclass
class Request(Erasure):
    language: str  # their chat's own is erased too
    chat_id: int
    message_id: int | None  # the question


async def _erase(ctx: PlaceContext, erasure: Request) -> bool:
    """True if it goes on in another transaction."""
    if await erase_some(ctx, erasure):
        await GO_ON.set(ctx, ctx.now, erasure, str(erasure.player_id))
        return True
    return False


async def _go_on(ctx: PlaceContext, erasure: Request) -> None:
    if await _erase(ctx, erasure):
        return
    if erasure.message_id and erasure.chat_id == ctx.chat.id:
        # This edit is erased with the rest if it had not gone out.
        await _say(ctx, erasure, "forget-under-way", editing=erasure.message_id)
    await _say(ctx, erasure, "forget-done")  # below any "try again" that was said meanwhile


async def _say(ctx: PlaceContext, erasure: Request, key: str, editing: int | None = None) -> None:
    text = ctx.services.translator(erasure.language)(key)
    await ctx.reply("forgetme", View(text), editing=editing)


GO_ON = Timer(ERASURE_TIMER, Request, _go_on)

FEATURE = Feature(
    menu=[MenuEntry("forgetme", 210, Where.PRIVATE)],
    timers=[GO_ON],
    routes=[
        Command("forgetme", ask_to_forget, during_questions=True, despite_bans=True),
        Tap(_FORGET_BUTTON, answer, during_questions=True, despite_bans=True),
    ],
)
