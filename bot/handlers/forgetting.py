"""/forgetme."""

from dataclasses import replace

from bot.intake.routing import Routes
from bot.lifecycle import board_subject, finish, show_board
from bot.scene import Scene
from bot.turn import Turn
from bot.views.names import inert
from bot.views.view import View, button
from game import Game, Outcome
from storage.games import ERASED_NAME, ERASED_PLAYER, GameRecord
from storage.outbox import slot_key

_FORGET_BUTTON = "forget"


async def ask_to_forget(turn: Turn) -> None:
    if turn.player is None:
        await turn.notify("forget-needs-person")
        return
    t, player = turn.t, turn.player
    yes = button(t.plain("button-forget"), _FORGET_BUTTON, player.id, "yes", style="danger")
    no = button(t.plain("button-keep"), _FORGET_BUTTON, player.id, "no")
    await turn.reply(
        f"forget/{player.id}", View(t("forget-ask", name=inert(player.name)), [[yes], [no]])
    )


async def answer(turn: Turn) -> None:
    player_id = turn.person.id
    match turn.args:
        case [asked, "yes"] if asked == str(player_id):
            await _forget(turn, player_id)
            outcome = "forget-done"
        case [asked, "no"] if asked == str(player_id):
            outcome = "forget-cancelled"
        case _:
            await turn.notify("forget-not-yours")
            return
    await turn.reply(f"forgotten/{turn.message_id}", View(turn.t(outcome)), editing=turn.message_id)


async def _forget(turn: Turn, player_id: int) -> None:
    tx = turn.tx
    await tx.secrets.withdraw(player_id)  # or ending one of their games would start the next
    for record in await tx.games.involving(player_id):
        if record.place.chat_id == player_id:
            tx.games.delete(record.place.key)
        else:
            await _take_out_of(await turn.at(record.place), record, player_id)
    await tx.erase(player_id)


async def _take_out_of(scene: Scene, record: GameRecord, player_id: int) -> None:
    game, details = record.game, record.details
    moves = (replace(m, player=ERASED_PLAYER) if m.player == player_id else m for m in game.moves)
    record.game = Game(game.word, game.alphabet, game.attempts, moves)
    del record.names[player_id]
    record.names[ERASED_PLAYER] = ERASED_NAME
    details.missed_at.pop(str(player_id), None)
    if details.starter == player_id:
        details.starter = None
    if board := await scene.tx.outbox.get(slot_key(record.place, board_subject(record))):
        board.news = []
    if details.setter == player_id:
        # The game cannot go on without its word.
        details.setter = ERASED_PLAYER
        await finish(scene, record, Outcome.GIVEN_UP, repost=False)
        await scene.tx.history.flush()
        await scene.tx.erasure.erase_word(record.id)
    else:
        scene.tx.games.save(record)
        await scene.mode_of(record).forget(scene, record, player_id)
        if record.outcome is None:
            await show_board(scene, record)


def setup(routes: Routes) -> None:
    routes.command("forgetme", ask_to_forget)
    routes.tap(_FORGET_BUTTON, answer)
