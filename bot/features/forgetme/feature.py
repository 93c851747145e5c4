"""The /forgetme command, its question, and the timer that erases in slices."""

from dataclasses import dataclass

from bot.features.forgetme.farewell import FAREWELL, say_done
from bot.play.being_erased import ERASURE_TIMER
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.erasure import Erasure, erase_some
from bot.play.not_possible import NotPossible
from bot.play.timers import Timer
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.views.names import user_text
from bot.views.view import View, button, paragraphs

_FORGET_BUTTON = "forget"


async def ask_to_forget(ctx: UpdateContext) -> None:
    if ctx.player is None:
        await ctx.notify("forget-needs-person")
        return
    t, player = ctx.t, ctx.player
    yes = button(t.plain("button-forget"), _FORGET_BUTTON, player.id, "yes", style="danger")
    no = button(t.plain("button-keep"), _FORGET_BUTTON, player.id, "no")
    question = t("forget-ask", name=user_text(player.name))
    warnings = [await warn(ctx, player.id) for warn in ctx.services.hooks.erasure_warnings]
    await ctx.reply(f"forget/{player.id}", View(paragraphs(question, *warnings), [[yes], [no]]))


async def answer(ctx: UpdateContext) -> None:
    if ctx.args[:1] != [str(ctx.person.id)]:
        raise NotPossible("question-not-yours")
    await ctx.claim_buttons()
    if ctx.args[1:] != ["yes"]:
        await ctx.reply("forgetme", View(ctx.t("forget-cancelled")), editing=ctx.message_id)
        return
    await ctx.notify("forget-under-way")
    request = Request(ctx.person.id, ctx.language, ctx.chat.id, ctx.message_id)
    here = await ctx.at(ctx.place)  # with no player, whose id its reply would carry
    if await _erase(here, request):
        text = ctx.t("forget-under-way")
        await here.reply("forgetme", View(text), editing=ctx.message_id)


@dataclass
class Request(Erasure):
    language: str  # their chat's own is erased too
    chat_id: int
    message_id: int | None  # the question
    has_taken_long: bool = False


async def _erase(ctx: PlaceContext, request: Request) -> bool:
    """Erase one slice. Return True if the erasure goes on in another transaction."""
    if await erase_some(ctx, request):
        request.has_taken_long = True
        await GO_ON.set(ctx, ctx.now, request, str(request.player_id))
        return True
    question = request.message_id if request.chat_id == ctx.chat.id else None
    await say_done(ctx, request.language, question, has_taken_long=request.has_taken_long)
    return False


async def _say_failed(ctx: PlaceContext, request: Request) -> None:
    await ctx.reply("forgetme", View(ctx.services.translator(request.language)("forget-failed")))


GO_ON = Timer(ERASURE_TIMER, Request, _erase, if_it_fails=_say_failed)

FEATURE = Feature(
    menu=[MenuEntry("forgetme", "command-forgetme", 210, Where.PRIVATE)],
    timers=[GO_ON, FAREWELL],
    routes=[
        Command("forgetme", ask_to_forget, during_questions=True, despite_bans=True),
        Tap(_FORGET_BUTTON, answer, during_questions=True, despite_bans=True),
    ],
)
