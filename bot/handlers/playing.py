"""/play and /exit."""

from bot.dealing import categories, check_available
from bot.handlers.basics import PLAY_BUTTON
from bot.handlers.invitations import withdraw
from bot.intake.routing import Routes, State
from bot.lifecycle import finish, show_board, start_classic
from bot.options import Options, UnknownOption, parse_options
from bot.turn import Turn
from bot.views.board import AGAIN_BUTTON
from bot.views.options import list_options
from bot.views.view import View
from game import Outcome
from storage.games import GameRecord

ABANDONED_AFTER_SECONDS = 5 * 60


async def play(turn: Turn) -> None:
    if not await turn.may_start(turn.chat.preferences.starters):
        return
    try:
        options = parse_options([] if turn.tap else turn.args)
        await check_available(turn, options)
    except UnknownOption as unknown:
        await turn.reply("options", View(list_options(turn.t, unknown, await categories(turn))))
    else:
        await start_classic(turn, turn.player, options)


async def play_again(turn: Turn) -> None:
    if await turn.may_start(turn.chat.preferences.starters):
        previous = await finished_game(turn)
        options = Options(**previous.details.options) if previous else Options()
        await start_classic(turn, turn.player, options)


async def finished_game(turn: Turn) -> GameRecord | None:
    """The game of this chat that a button names."""
    match turn.args:
        case [game_id] if game_id.isascii() and game_id.isdigit() and len(game_id) < 19:
            record = await turn.tx.history.get(int(game_id))
            return record if record and record.place.chat_id == turn.place.chat_id else None
    return None


async def bring_board_back(turn: Turn) -> None:
    if turn.tap:
        await turn.notify("already-playing")
    await show_board(turn, await turn.current(), repost=True)


async def exit_game(turn: Turn) -> None:
    if not turn.place.is_private and await withdraw(turn):
        return
    record = await turn.current()
    if may_end(turn, record):
        await finish(turn, record, Outcome.GIVEN_UP, repost=True, quitter=turn.player_id)
    else:
        await turn.notify("exit-not-yours", minutes=ABANDONED_AFTER_SECONDS // 60)


async def exit_nothing(turn: Turn) -> None:
    if not await withdraw(turn):
        await turn.notify("no-game")


def may_end(turn: Turn, record: GameRecord) -> bool:
    owners = {record.details.starter, record.details.setter} - {None}
    abandoned = turn.now - record.last_move_at >= ABANDONED_AFTER_SECONDS
    return turn.player_id in owners or abandoned or turn.is_admin()


def setup(routes: Routes) -> None:
    for state, step in ((State.IDLE, play), (State.PLAYING, bring_board_back)):
        routes.command("play", step, state)
        routes.tap(PLAY_BUTTON, step, state)
    routes.tap(AGAIN_BUTTON, play_again, State.IDLE)
    routes.tap(AGAIN_BUTTON, bring_board_back, State.PLAYING)
    routes.command("exit", exit_game, State.PLAYING)
    routes.command("exit", exit_nothing, State.IDLE)
