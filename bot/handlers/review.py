"""/review: the coach's view of a finished game."""

from bot.handlers.playing import finished_game
from bot.intake.routing import Routes, State
from bot.turn import Turn
from bot.views.board import REVIEW_BUTTON
from bot.views.review import review_text
from bot.views.view import View
from game.coach import review


async def show_review(turn: Turn) -> None:
    record = await (finished_game(turn) if turn.tap else turn.tx.history.latest(turn.place))
    if record is None or not record.game.moves:
        await turn.notify("review-nothing")
        return
    found = review(record.game, turn.services.lexicon.index(record.game.alphabet))
    text = review_text(turn.t, record.game, found, is_fair=turn.mode_of(record).is_fair)
    await turn.reply("review", View(text))


async def not_during_a_game(turn: Turn) -> None:
    await turn.notify("review-not-now")


def setup(routes: Routes) -> None:
    for state, step in ((State.IDLE, show_review), (State.PLAYING, not_during_a_game)):
        routes.command("review", step, state)
        routes.tap(REVIEW_BUTTON, step, state)
