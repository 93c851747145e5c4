"""/daily: the game in private, and in a group how its players did."""

import hmac

from bot.features.daily import reminder, views
from bot.features.daily.mode import LINK, DailyWord, erase_player, today
from bot.play.fair_play import quoted
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch
from bot.routing.routes import GROUP, PRIVATE, Command, Link, Tap
from storage.scores import chat_scoreboard

DAILY = DailyWord()


async def play(ctx: UpdateContext) -> None:
    _refuse_options(ctx)
    await launch(ctx, DAILY)


async def open_link(ctx: UpdateContext) -> None:
    """A group's link also puts whoever follows it in that group's rows."""
    match ctx.args[0].split("_"):
        case [_, chat_id, _] if ctx.args[0] == _payload_for(ctx, int(chat_id)):
            group = await ctx.at_chat(int(chat_id))
            await ctx.tx.scores.enrol(chat_scoreboard(group.chat.id), ctx.person.id)
    await launch(ctx, DAILY)


async def show_group(ctx: UpdateContext) -> None:
    _refuse_options(ctx)
    scoreboard = chat_scoreboard(ctx.chat.id)
    if ctx.player:
        await ctx.tx.scores.enrol(scoreboard, ctx.player.id)
    tries = await ctx.tx.daily.finished_tries(today(ctx), scoreboard)
    link = ctx.link(_payload_for(ctx, ctx.chat.id))
    await ctx.reply_once("daily", views.group(ctx.t, today(ctx), tries, link))


def _refuse_options(ctx: UpdateContext) -> None:
    if ctx.args:
        raise Refusal("option-not-here", option=quoted(ctx, ctx.args[0]))


def _payload_for(ctx: UpdateContext, chat_id: int) -> str:
    """Signed, so that nobody can put their name in a group whose link they have not seen."""
    key = ctx.services.settings.token.encode()
    return f"{LINK}_{chat_id}_{hmac.digest(key, f'{LINK} {chat_id}'.encode(), 'sha256').hex()[:16]}"


FEATURE = Feature(
    modes=[DAILY],
    menu=[MenuEntry("daily", 30)],
    settings=[reminder.PAGE],
    timers=[reminder.TIMER],
    routes=[
        Tap(reminder.PLAY_BUTTON, play),
        Tap(reminder.REMINDER_BUTTON, reminder.tap, during_questions=True),
        Command("daily", play, PRIVATE),
        Command("daily", show_group, GROUP),
        Link(LINK + "(_-[0-9]{1,18}_[0-9a-f]{16})?", open_link),
    ],
    player_erased=erase_player,
    zone_changed=reminder.wait_for_next,
)
