"""/results, with its periods, the global board and the picture card."""

from bot.features.results import views
from bot.features.results.views import CARD_BUTTON, LISTING_BUTTON, RESULTS_BUTTON, Scope
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext, add_news
from bot.play.timers import NoPayload, Timer
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.views.card import stats_card
from game.periods import Period
from game.scoring import Tally
from storage.scores import GLOBAL_SCOREBOARD, chat_scoreboard

TOP = 10


async def results_command(ctx: UpdateContext) -> None:
    await _show(ctx, Scope.CHAT, Period.ALL)


async def results_button(ctx: UpdateContext) -> None:
    match ctx.args:
        case [scope, period] if scope in list(Scope) and period in list(Period):
            await _show(ctx, Scope(scope), Period(period))
        case _:
            await ctx.notify("button-expired")


async def change_listing(ctx: UpdateContext) -> None:
    player, listed = ctx.person, ctx.args[:1] == ["join"]
    await ctx.tx.scores.set_listed(player.id, player.name, listed)
    period = next((each for each in Period if ctx.args[1:] == [each]), Period.ALL)
    has_scored = await ctx.tx.scores.tally(GLOBAL_SCOREBOARD, player.id) != Tally()
    joined = "global-joined" if has_scored else "global-joined-unscored"
    await ctx.notify(joined if listed else "global-left")
    await _show(ctx, Scope.GLOBAL, period)


async def send_card(ctx: UpdateContext) -> None:
    player = ctx.person
    tally = await ctx.tx.scores.tally(chat_scoreboard(ctx.chat.id), player.id)
    if tally.wins or tally.losses:
        await ctx.reply(f"card/{player.id}", stats_card(ctx.t, player.name, tally))
    else:
        await ctx.notify("card-empty")


async def _show(ctx: UpdateContext, scope: Scope, period: Period) -> None:
    scores, during = ctx.tx.scores, period.key(ctx.now)
    scoreboard = GLOBAL_SCOREBOARD if scope is Scope.GLOBAL else chat_scoreboard(ctx.chat.id)
    slot = await ctx.reply_slot("results", ctx.message_id if ctx.tap else None)
    if ctx.place.is_private and scope is Scope.CHAT:
        view = views.own(ctx.t, await scores.tally(scoreboard, ctx.person.id, during), period)
    else:
        # Requests that merge into one message each get their own row in it.
        askers = add_news(slot, [str(ctx.player.id)] if ctx.player else [], TOP)
        standings = await ctx.tx.standings.get(scoreboard, during, TOP, list(map(int, askers)))
        listed = scope is Scope.GLOBAL and await scores.is_listed(ctx.person.id)
        view = views.leaderboard(ctx.t, standings, scope, period, is_listed=listed)
    if ctx.tap or not await ctx.is_repeat(view):
        ctx.owe(slot, view)


async def _reset(ctx: PlaceContext, _payload: NoPayload) -> bool:
    """True if it goes on in another transaction."""
    goes_on = await ctx.tx.scores.reset_some(chat_scoreboard(ctx.chat.id))
    if goes_on:
        await GO_ON_RESETTING.set(ctx, ctx.now, NoPayload())
    return goes_on


GO_ON_RESETTING = Timer("reset", NoPayload, _reset)


class ResetPage(SettingsPage):
    name, rank, where = "reset", 210, Where.GROUPS

    async def choices(self, ctx: UpdateContext) -> Choices:
        return Choices(labelled(ctx, ["reset"]))

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        goes_on = await _reset(ctx, NoPayload())
        await ctx.notify("scores-being-erased" if goes_on else "scores-erased")


FEATURE = Feature(
    menu=[MenuEntry("results", 80, is_basic=True)],
    settings=[ResetPage()],
    timers=[GO_ON_RESETTING],
    routes=[
        Command("results", results_command, during_questions=True),
        Tap(RESULTS_BUTTON, results_button, during_questions=True),
        Tap(LISTING_BUTTON, change_listing, during_questions=True),
        Tap(CARD_BUTTON, send_card, during_questions=True),
    ],
)
