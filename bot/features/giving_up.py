"""/exit and /cancel, and giving up one game for another."""

from bot.play.chat_settings import Where
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.dialogues import withdraw
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import SWITCH_BUTTON, check_launch, give_up, launch, refuse_for_no_game
from bot.routing.routes import Command, State, Tap
from bot.routing.visible_game import replied_game
from bot.views.names import user_text
from bot.views.questions import WITHDRAW_BUTTON
from bot.views.view import View, button, lines

_END_BUTTON = "end"


async def exit_game(ctx: UpdateContext) -> None:
    if ctx.place.is_private or not (await _withdraw_links(ctx) or await _ask_word_or_game(ctx)):
        await give_up(ctx)


async def exit_nothing(ctx: UpdateContext) -> None:
    if not (await _withdraw_links(ctx) or await _ask_word_or_game(ctx)):
        await refuse_for_no_game(ctx)


async def cancel(ctx: UpdateContext) -> None:
    """An open question in private takes its /cancel before this is reached."""
    if not await _withdraw_links(ctx):
        await ctx.reply_once("cancel", View(ctx.t("nothing-to-cancel")))


async def _ask_word_or_game(ctx: UpdateContext) -> bool:
    """Ask a player with a queued word which one /exit means, unless they reply to a board."""
    secret = await ctx.tx.secrets.of_player(ctx.place, ctx.player_id or 0)
    if secret is None or await replied_game(ctx, ctx.message) is not None:
        return False
    t, record = ctx.t, await ctx.running()
    address = (ctx.chat.id, ctx.place.thread_id, secret.id)
    keys = [[button(t.plain("button-withdraw-word"), WITHDRAW_BUTTON, *address)]]
    if record:
        keys.append([button(t.plain("button-end-game"), _END_BUTTON, record.id, ctx.person.id)])
    question = t("exit-which", name=user_text(ctx.person.name))
    await ctx.reply(f"exit/{ctx.person.id}", View(question, keys))
    return True


async def tap_end(ctx: UpdateContext) -> None:
    if ctx.args != [str(ctx.person.id)]:
        raise NotPossible("question-not-yours")
    await give_up(ctx)
    ctx.delete_message()


async def _withdraw_links(ctx: UpdateContext) -> bool:
    purposes = await withdraw(ctx)
    if purposes:
        name, questions = user_text(ctx.person.name), ctx.services.hooks.questions
        said = [ctx.t(questions[purpose].withdrawn, name=name) for purpose in sorted(purposes)]
        goes_on = ctx.t("game-goes-on") if await ctx.running() else None
        await ctx.reply(f"withdrawn/{ctx.person.id}", View(lines([*said, goes_on])))
    return bool(purposes)


async def switch(ctx: UpdateContext) -> None:
    await ctx.current()
    name, *arguments = ctx.args or [""]
    mode = ctx.services.hooks.modes.get(name)
    if mode is None:
        raise NotPossible("button-expired")
    await check_launch(ctx, mode, arguments)
    await give_up(ctx, then=lambda: launch(ctx, mode, arguments))


FEATURE = Feature(
    menu=[MenuEntry("exit", "command-exit", 12, is_basic=True, in_menu=Where.ANYWHERE)],
    routes=[
        Command("exit", exit_nothing, when=State.IDLE),
        Command("exit", exit_game, when=State.PLAYING),
        Command("cancel", cancel, during_questions=True),
        Tap(_END_BUTTON, tap_end, names_game=True),
        Tap(SWITCH_BUTTON, switch, names_game=True),
    ],
)
