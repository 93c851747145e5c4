"""Starting a game of any mode, and ending one early."""

from collections.abc import Sequence

from bot.dealing import tell_choices
from bot.handlers.invitations import withdraw
from bot.intake.routing import Routes, State
from bot.lifecycle import finish, show_board
from bot.options import UnknownOption, parse_options
from bot.turn import Turn
from bot.views.board import AGAIN_BUTTON, PLAY_BUTTON
from bot.views.view import View, button
from game import Outcome
from storage.games import GameRecord

ABANDONED_AFTER_SECONDS = 5 * 60
_RESUME_BUTTON = "resume"
_SWITCH_BUTTON = "switch"


async def launch(turn: Turn, name: str, arguments: Sequence[str] = ()) -> None:
    """Start a mode or, if a game is in the way, offer to resume that or give it up."""
    mode, running = turn.services.modes[name], await turn.running()
    if not await mode.may_start(turn, arguments):
        return
    if running is None:
        await mode.start(turn, arguments)
        return
    resume = button(turn.t.plain("button-resume"), _RESUME_BUTTON, style="primary")
    switch = button(turn.t.plain("button-switch"), _SWITCH_BUTTON, running.id, name, *arguments)
    await turn.reply("busy", View(turn.t("already-playing"), [[resume], [switch]]))


async def play(turn: Turn) -> None:
    try:
        options = parse_options(turn.args)
    except UnknownOption as unknown:
        await tell_choices(turn, unknown)
    else:
        await launch(turn, options.variant or "classic", options.as_words())


async def play_again(turn: Turn) -> None:
    previous = await finished_game(turn)
    if previous:
        await launch(turn, turn.mode_of(previous).sequel, previous.details.options)
    else:
        await launch(turn, "classic")


async def finished_game(turn: Turn) -> GameRecord | None:
    """The game of this chat that a button names."""
    match turn.args:
        case [game_id] if game_id.isascii() and game_id.isdigit() and len(game_id) < 19:
            record = await turn.tx.history.get(int(game_id))
            return record if record and record.place.chat_id == turn.place.chat_id else None
    return None


async def resume(turn: Turn) -> None:
    await show_board(turn, await turn.current(), repost=True)


async def switch(turn: Turn) -> None:
    record = await turn.current()
    match turn.args:
        case [game_id, name, *arguments] if game_id == str(record.id):
            mode = turn.services.modes.get(name)
            allowed = mode and await mode.may_start(turn, arguments)
            if allowed and await _give_up(turn, record):
                await launch(turn, name, arguments)
        case _:
            await turn.notify("button-expired")


async def exit_game(turn: Turn) -> None:
    if turn.place.is_private or not await withdraw(turn):
        await _give_up(turn, await turn.current())


async def exit_nothing(turn: Turn) -> None:
    if not await withdraw(turn):
        await turn.notify("no-game")


async def _give_up(turn: Turn, record: GameRecord) -> bool:
    owners = {record.details.starter, record.details.setter} - {None}
    abandoned = turn.now - record.last_move_at >= ABANDONED_AFTER_SECONDS
    if not (turn.player_id in owners or abandoned or turn.is_admin()):
        await turn.notify("exit-not-yours", minutes=ABANDONED_AFTER_SECONDS // 60)
        return False
    await finish(turn, record, Outcome.GIVEN_UP, repost=True, quitter=turn.player_id)
    return True


def setup(routes: Routes) -> None:
    routes.command("play", play, State.IDLE)
    routes.tap(PLAY_BUTTON, play, State.IDLE, inline=True)
    routes.tap(AGAIN_BUTTON, play_again, State.IDLE, inline=True)
    routes.command("exit", exit_nothing, State.IDLE)

    routes.command("play", resume, State.PLAYING)
    for name in (PLAY_BUTTON, AGAIN_BUTTON, _RESUME_BUTTON):
        routes.tap(name, resume, State.PLAYING, inline=True)
    routes.tap(_SWITCH_BUTTON, switch, State.PLAYING)
    routes.command("exit", exit_game, State.PLAYING)
