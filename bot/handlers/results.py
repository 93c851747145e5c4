"""/results."""

from bot.intake.routing import Routes
from bot.scene import add_news
from bot.turn import Turn
from bot.views.results import own_results, table
from bot.views.view import View, lines
from storage.outbox import Kind
from storage.scores import chat_board

TOP = 10


async def show_results(turn: Turn) -> None:
    t, board = turn.t, chat_board(turn.chat.id)
    if turn.place.is_private:
        tally = await turn.tx.scores.tally(board, turn.person.id)
        await turn.reply("results", View(lines([t("results-title-own"), own_results(t, tally)])))
        return
    # Requests that merge into one message each get their own row in it.
    slot = await turn.tx.outbox.slot(turn.place, "results", Kind.REPLY)
    askers = add_news(slot, [str(turn.player.id)] if turn.player else [], TOP)
    standings = await turn.tx.scores.standings(board, TOP, map(int, askers))
    body = table(t, standings) if standings else t("results-empty")
    turn.owe(slot, View(lines([t("results-title-group"), body])))


def setup(routes: Routes) -> None:
    routes.command("results", show_results)
