"""The erasure of a player from everything that is stored."""

from dataclasses import dataclass, field, replace

from markupsafe import Markup

from bot.play.boards import board_key, game_id_of, show_board
from bot.play.broken_games import drop_game, is_broken
from bot.play.context import PlaceContext
from bot.play.lifecycle import withdraw_word
from bot.play.mode import mode_of
from bot.play.paused_games import drop_paused_game
from bot.play.runs.leaving import close_a_contest_on, erase_runner
from bot.views.board import the_word
from bot.views.view import View
from storage.games.records import ERASED_NAME, ERASED_PLAYER, GameRecord
from storage.messaging.outbox import Kind, Slot

_RUNNING_GAMES_A_SLICE = 10
_MESSAGES_A_SLICE = 20


@dataclass
class Erasure:
    player_id: int
    is_in_history: bool = field(default=False, kw_only=True)


async def erase_some(ctx: PlaceContext, erasure: Erasure) -> bool:
    """Do one short slice of the erasure. Return True if another transaction must go on."""
    tx, player_id = ctx.tx, erasure.player_id
    # A long history is nearly all of the work, so its slices look at nothing else.
    if erasure.is_in_history and await tx.history_erasure.erase_some(player_id):
        return True
    their_lists = [own.id for own in await tx.lists.of_player(player_id)]
    if await close_a_contest_on(ctx, their_lists, without=player_id):
        return True
    # Features go first, so that ending one of the player's games cannot start another of theirs.
    if any([await listener(tx, player_id) for listener in ctx.services.hooks.player_erased]):
        return True
    if await _erase_paused_games(ctx, player_id) or await erase_runner(ctx, player_id):
        return True
    running = await tx.games.involving(player_id, _RUNNING_GAMES_A_SLICE)
    for record in filter(None, [await tx.games.get(place_key) for place_key in running]):
        there = await ctx.notice_at(record.place)
        if record.place.chat_id == player_id:
            tx.games.delete(record.place.key)
        elif is_broken(there, record):
            drop_game(there, record)
        else:
            await _take_out_of(there, record, player_id)
    if len(running) == _RUNNING_GAMES_A_SLICE:
        return True
    erasure.is_in_history = await tx.history_erasure.erase_some(player_id)
    if erasure.is_in_history or await tx.scores.erase_some(player_id):
        return True
    if await _erase_from_owed_messages(ctx, player_id):
        return True
    tx.dialogues.delete(player_id)
    await tx.waiting_updates.erase(player_id)
    # A private chat has its player's id.
    for repository in (tx.invitations, tx.activity, tx.words, tx.timers, tx.outbox, tx.chats):
        await repository.erase(player_id)
    return False


async def _erase_paused_games(ctx: PlaceContext, player_id: int) -> bool:
    """Erase a slice of paused games, theirs or with a word of theirs. Return True if more."""
    waiting = await ctx.tx.paused_games.involving(player_id, _RUNNING_GAMES_A_SLICE)
    for record in filter(None, [await ctx.tx.paused_games.get(game_id) for game_id in waiting]):
        if player_id in record.names:
            await drop_paused_game(await ctx.notice_at(record.place), record)
        else:
            _forget_list_of(record, player_id)
            ctx.tx.paused_games.save(record)
    return len(waiting) == _RUNNING_GAMES_A_SLICE


def _forget_list_of(record: GameRecord, player_id: int) -> None:
    details = record.details
    if details.list_owner == player_id:
        details.list_owner, details.list_name, details.definition = None, "", ""


async def _erase_from_owed_messages(ctx: PlaceContext, player_id: int) -> bool:
    """Take the player out of a slice of unsent messages. Return True if there may be more.

    Cards need nothing here: they have been drawn again by now, without the player.
    """
    slots = await ctx.tx.outbox.naming(player_id, _MESSAGES_A_SLICE)
    for slot in slots:
        there = await ctx.notice_at(slot.place)
        slot.people, slot.news = slot.people - {player_id}, []
        ctx.tx.outbox.save(slot)
        if slot.kind is Kind.REPLY and (slot.is_notice or slot.key.endswith(f"/{player_id}")):
            ctx.tx.outbox.delete(slot.key)
        elif slot.kind is Kind.REPLY:
            there.owe(slot, View(there.t("ask-again")))
        elif slot.kind is Kind.RESULT:
            ending = await _ending_without_names(there, slot)
            there.owe(slot, View(ending, summary=ending))
        elif (record := await there.running()) and slot.key == board_key(record):
            await show_board(there, record)
    return len(slots) == _MESSAGES_A_SLICE


async def _ending_without_names(ctx: PlaceContext, result: Slot) -> Markup:
    if record := await ctx.tx.history.get(game_id_of(result) or 0):
        return ctx.t("ending-given-up", word=the_word(record))
    return ctx.t("game-over")


async def _take_out_of(ctx: PlaceContext, record: GameRecord, player_id: int) -> None:
    game, details = record.game, record.details
    moves = (replace(m, player=ERASED_PLAYER) if m.player == player_id else m for m in game.moves)
    record.game = type(game)(game.word, game.alphabet, game.attempts, moves)
    if record.names.pop(player_id, None) is not None:
        record.names[ERASED_PLAYER] = ERASED_NAME
    _forget_list_of(record, player_id)
    details.unscored = [each for each in details.unscored if each != player_id]
    details.missed_at.pop(str(player_id), None)
    details.active_at.pop(str(player_id), None)
    details.tags.pop(str(player_id), None)
    if details.starter == player_id:
        details.starter = None
    if details.opener == player_id:
        details.opener = None
    if board := await ctx.tx.outbox.get(board_key(record)):
        board.news = []
    if details.setter == player_id:
        await withdraw_word(ctx, record, "ending-withdrawn")
    else:
        ctx.tx.games.save(record)
        await mode_of(ctx, record).remove_player(ctx, record, player_id)
        if record.outcome is None:
            await show_board(ctx, record)
