"""/results, with its periods, the global board and the picture card."""

from bot.intake.routing import Routes
from bot.scene import add_news
from bot.turn import Turn
from bot.views import results as views
from bot.views.card import stats_card
from bot.views.results import CARD_BUTTON, LISTING_BUTTON, RESULTS_BUTTON, Scope
from game.periods import Period
from storage.outbox import Kind
from storage.scores import GLOBAL_BOARD, chat_board

TOP = 10


async def results_command(turn: Turn) -> None:
    await _show(turn, Scope.CHAT, Period.ALL)


async def results_button(turn: Turn) -> None:
    match turn.args:
        case [scope, period] if scope in list(Scope) and period in list(Period):
            await _show(turn, Scope(scope), Period(period))
        case _:
            await turn.notify("button-expired")


async def change_listing(turn: Turn) -> None:
    listed = turn.args == ["join"]
    await turn.tx.scores.set_listed(turn.person.id, turn.person.name, listed)
    await turn.notify("global-joined" if listed else "global-left")
    await _show(turn, Scope.GLOBAL, Period.ALL)


async def send_card(turn: Turn) -> None:
    player = turn.person
    tally = await turn.tx.scores.tally(chat_board(turn.chat.id), player.id)
    if tally.wins or tally.losses:
        await turn.reply(f"card/{player.id}", stats_card(turn.t, player.name, tally))
    else:
        await turn.notify("card-empty")


async def _show(turn: Turn, scope: Scope, period: Period) -> None:
    scores, during = turn.tx.scores, period.key(turn.now)
    board = GLOBAL_BOARD if scope is Scope.GLOBAL else chat_board(turn.chat.id)
    slot = await turn.tx.outbox.slot(
        turn.place, "results-edit" if turn.tap else "results", Kind.REPLY
    )
    slot.message_id = turn.message_id if turn.tap else None
    if turn.place.is_private and scope is Scope.CHAT:
        view = views.own(turn.t, await scores.tally(board, turn.person.id, during), period)
    else:
        # Requests that merge into one message each get their own row in it.
        askers = add_news(slot, [str(turn.player.id)] if turn.player else [], TOP)
        standings = await scores.standings(board, during, TOP, map(int, askers))
        view = views.leaderboard(turn.t, standings, scope, period)
    turn.owe(slot, view)


def setup(routes: Routes) -> None:
    routes.command("results", results_command)
    routes.tap(RESULTS_BUTTON, results_button)
    routes.tap(LISTING_BUTTON, change_listing)
    routes.tap(CARD_BUTTON, send_card)
