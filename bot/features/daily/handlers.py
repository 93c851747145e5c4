"""/daily: the game in private, and in a group how its players did."""

from bot.features.daily import views
from bot.features.daily.mode import LINK, DailyState, DailyWord, today
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.launching import launch, resume
from bot.routing.routes import GROUP, PRIVATE, Command, Link
from storage.scores import chat_scoreboard

DAILY = DailyWord()


async def play(ctx: UpdateContext) -> None:
    running = await ctx.running()
    if running and running.mode == DAILY.name and running.state(DailyState).day == today(ctx):
        await resume(ctx)
    else:
        await launch(ctx, DAILY)


async def show_group(ctx: UpdateContext) -> None:
    scoreboard = chat_scoreboard(ctx.chat.id)
    if ctx.player:
        await ctx.tx.scores.enrol(scoreboard, ctx.player.id)
    tries = await ctx.tx.daily.finished_tries(today(ctx), scoreboard)
    await ctx.reply("daily", views.group(ctx.t, today(ctx), tries, ctx.link(LINK)))


FEATURE = Feature(
    modes=[DAILY],
    menu=[MenuEntry("daily", 30)],
    routes=[Command("daily", play, PRIVATE), Command("daily", show_group, GROUP), Link(LINK, play)],
    player_erased=lambda tx, player_id: tx.daily.erase(player_id),
)
