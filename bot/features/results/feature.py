"""/results, with its periods, the global board and the picture card."""

from dataclasses import replace
from datetime import UTC

from bot.features.results import views
from bot.features.results.views import CARD_BUTTON, LISTING_BUTTON, RESULTS_BUTTON, Scope, Tab
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext, add_news
from bot.play.lifecycle import scoreboards
from bot.play.not_possible import NotNow
from bot.play.timers import NoPayload, Timer
from bot.routing.context import UpdateContext
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import Command, Tap
from bot.routing.settings_pages import Choices, SettingsPage, labelled
from bot.routing.visible_game import Seen
from bot.views.card import stats_card
from bot.views.view import View
from game.periods import Period, last_week
from game.scoring import Tally
from storage.scores.tallies import GLOBAL_SCOREBOARD, chat_scoreboard

TOP = 10
_CHAMPIONS_SHOWN = 12


async def results_command(ctx: UpdateContext) -> None:
    await _show(ctx, Scope.CHAT, Tab.ALL)


async def results_button(ctx: UpdateContext) -> None:
    match ctx.args:
        case [scope, tab] if scope in list(Scope) and tab in list(Tab):
            await _show(ctx, Scope(scope), Tab(tab))
        case _:
            await ctx.notify("button-expired")


async def change_listing(ctx: UpdateContext) -> None:
    player, listed = ctx.person, ctx.args[:1] == ["join"]
    await ctx.tx.scores.set_listed(player.id, player.name, listed)
    tab = next((each for each in Tab if ctx.args[1:] == [each]), Tab.ALL)
    has_scored = await ctx.tx.scores.tally(GLOBAL_SCOREBOARD, player.id) != Tally()
    joined = "global-joined" if has_scored else "global-joined-unscored"
    await ctx.notify(joined if listed else "global-left")
    await _show(ctx, Scope.GLOBAL, tab)


async def send_card(ctx: UpdateContext) -> None:
    player, scoreboard = ctx.person, chat_scoreboard(ctx.chat.id)
    await _check_not_being_reset(ctx, scoreboard)
    tally = await ctx.tx.scores.tally(scoreboard, player.id)
    if tally.wins or tally.losses:
        (rating,) = await ctx.tx.ratings.of([player.id])
        await ctx.reply(f"card/{player.id}", stats_card(ctx.t, player.name, tally, rating))
    else:
        await ctx.notify("card-empty")


async def _show(ctx: UpdateContext, scope: Scope, tab: Tab) -> None:
    scoreboard = GLOBAL_SCOREBOARD if scope is Scope.GLOBAL else chat_scoreboard(ctx.chat.id)
    await _check_not_being_reset(ctx, scoreboard)
    tx, zone = ctx.tx, UTC if scope is Scope.GLOBAL else ctx.zone
    slot = await ctx.reply_slot("results", ctx.message_id if ctx.tap else None)
    is_alone = ctx.place.is_private and scope is Scope.CHAT
    if is_alone and tab is Tab.CHAMPIONS:
        tab = Tab.ALL
    is_past = tab in (Tab.LAST_WEEK, Tab.CHAMPIONS)
    during = last_week(ctx.now, zone) if is_past else Period(tab).key(ctx.now, zone)
    if is_alone:
        tally = await tx.scores.tally(scoreboard, ctx.person.id, during)
        (rating,) = await tx.ratings.of([ctx.person.id])
        view = views.own(ctx.t, tally, rating, tab)
    else:
        # Requests that merge into one message each get their own row in it.
        askers = add_news(slot, [str(ctx.player.id)] if ctx.player else [], TOP)
        standings = await tx.standings.get(scoreboard, during, TOP, list(map(int, askers)))
        wanted = _CHAMPIONS_SHOWN if tab is Tab.CHAMPIONS else 1
        titles = await tx.seasons.titles(scoreboard, ctx.now, zone, wanted)
        listed = scope is Scope.GLOBAL and await tx.scores.is_listed(ctx.person.id)
        view = views.leaderboard(ctx.t, standings, titles, scope, tab, is_listed=listed)
    view = view if ctx.tap else replace(view, keyboard=views.first_buttons(ctx.t))
    if ctx.tap or not await ctx.is_repeat(view):
        ctx.owe(slot, view)


async def _check_not_being_reset(ctx: UpdateContext, scoreboard: str) -> None:
    if await ctx.tx.scores.is_being_reset(scoreboard):
        raise NotNow("scores-being-erased")


async def _reset(ctx: PlaceContext, _payload: NoPayload) -> bool:
    """Reset one slice of the scores. Return True if the reset goes on in another transaction."""
    goes_on = await ctx.tx.scores.reset_some(chat_scoreboard(ctx.chat.id))
    if goes_on:
        await GO_ON_RESETTING.set(ctx, ctx.now, NoPayload())
    return goes_on


GO_ON_RESETTING = Timer("reset", NoPayload, _reset)


async def _rescore_recent_games(ctx: PlaceContext, seen: Seen) -> None:
    """The games that ended while Telegram was asked about the admin belong to the new scores."""
    scoreboard = chat_scoreboard(ctx.chat.id)
    for record in await ctx.tx.history.ended_since(seen.at or ctx.now, seen.game):
        there = await ctx.at_chat(record.place.chat_id)
        if scoreboard in dict(await scoreboards(there, record)):
            earned = await ctx.tx.history.awards_in(record.id)
            ctx.tx.scores.add_game(scoreboard, record, earned, record.last_move_at, ctx.zone)


class ResetPage(SettingsPage):
    name, rank, where = "reset", 210, Where.GROUPS
    texts = "setting-reset", "about-reset"

    async def choices(self, ctx: UpdateContext) -> Choices:
        return Choices(labelled(ctx, ["reset"]))

    async def view(self, ctx: UpdateContext) -> View:
        await ctx.reopen_buttons()
        return await super().view(ctx)

    async def choose(self, ctx: UpdateContext, choice: str) -> None:
        await ctx.claim_buttons()
        await ctx.tx.scores.begin_reset(chat_scoreboard(ctx.chat.id))
        if ctx.seen:
            await _rescore_recent_games(ctx, ctx.seen)
        goes_on = await _reset(ctx, NoPayload())
        await ctx.notify("scores-being-erased" if goes_on else "scores-erased")


FEATURE = Feature(
    menu=[MenuEntry("results", "command-results", 11, is_basic=True, in_menu=Where.ANYWHERE)],
    settings=[ResetPage()],
    timers=[GO_ON_RESETTING],
    routes=[
        Command("results", results_command, during_questions=True),
        Tap(RESULTS_BUTTON, results_button, during_questions=True),
        Tap(LISTING_BUTTON, change_listing, during_questions=True),
        Tap(CARD_BUTTON, send_card, during_questions=True),
    ],
)
