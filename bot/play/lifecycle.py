"""A game's life at its place: it waits for moves, and ends. Each step owes a board."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, tzinfo

from markupsafe import Markup

from bot.play.boards import Repost, board_key, board_slot, new_board_slot, owe_board, show_board
from bot.play.context import PlaceContext
from bot.play.mode import GROUP_IDLE_SECONDS, mode_of
from bot.play.word_choice import put_back
from bot.views.view import View, lines
from game import Outcome
from game.engine import DEFAULT_ATTEMPTS
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.messaging.outbox import Kind, Slot
from storage.scores.tallies import GLOBAL_SCOREBOARD, chat_scoreboard

_LOOK_AGAIN_SECONDS = 5  # the wait at a deadline whose board has not gone out yet


async def begin(ctx: PlaceContext, record: GameRecord) -> None:
    """Put a new game in its place, where no other may be in the way."""
    if untouched := await ctx.running():
        await take_down(ctx, untouched)
    if not record.gives_way:
        ctx.tx.activity.note(record, ctx.now)
    ctx.tx.outbox.save(new_board_slot(record))  # or it would be looked for in the database
    await await_move(ctx, record)
    for listener in ctx.services.hooks.game_started:
        await listener(ctx, record)


async def take_down(ctx: PlaceContext, record: GameRecord) -> None:
    """Remove a game that nobody has touched, with its board, as if it had never been."""
    ctx.tx.games.delete(record.place.key)
    ctx.take_back(await board_slot(ctx, record))
    await put_back(ctx, record)


async def board_was_dropped(ctx: PlaceContext) -> None:
    """Take down an untouched game whose first board could not be posted."""
    if (record := await ctx.running()) and record.gives_way:
        await take_down(ctx, record)


async def await_move(
    ctx: PlaceContext,
    record: GameRecord,
    *,
    news: Markup | None = None,
    repost: Repost = Repost.NEVER,
) -> None:
    """Store a changed game, give it a fresh deadline, and owe its board."""
    record.deadline = mode_of(ctx, record).deadline(ctx, record)
    ctx.tx.games.save(record)
    await show_board(ctx, record, news=news, repost=repost)


def hurry(ctx: PlaceContext, record: GameRecord) -> None:
    """Cut the game's idle time to the usual, because another game is waiting."""
    record.details.is_holding_up = True
    if record.deadline:
        record.deadline = min(record.deadline, ctx.deadline_now + GROUP_IDLE_SECONDS)
    ctx.tx.games.save(record)


async def board_is_out(ctx: PlaceContext, board: Slot, message_id: int) -> None:
    if (record := await ctx.running()) and board.key == board_key(record):
        await mode_of(ctx, record).board_is_out(ctx, record, message_id)


async def board_arrived_late(ctx: PlaceContext) -> None:
    record = await ctx.running()
    if record and (mode := mode_of(ctx, record)).waits_afresh_after_outage:
        record.deadline = ctx.deadline_now + (mode.seconds_allowed(record) or 0)
        ctx.tx.games.save(record)


async def time_out(ctx: PlaceContext, record: GameRecord) -> None:
    mode = mode_of(ctx, record)
    afresh = ctx.services.deadline_clock.resumed_at + (mode.seconds_allowed(record) or 0)
    if (await board_slot(ctx, record)).owed_since is not None and not ctx.chat.muted:
        afresh = max(afresh, ctx.deadline_now + _LOOK_AGAIN_SECONDS)
    if mode.waits_afresh_after_outage and afresh > (record.deadline or 0):
        record.deadline = afresh
        ctx.tx.games.save(record)
    elif record.gives_way:
        await take_down(ctx, record)
    elif not await mode.handle_deadline(ctx, record):
        await finish(ctx, record, Outcome.EXPIRED, repost=Repost.IF_BURIED)


async def finish(
    ctx: PlaceContext,
    record: GameRecord,
    outcome: Outcome,
    *,
    repost: Repost = Repost.NEVER,
    quitter: int | None = None,
    instead: View | None = None,
    then: Callable[[], Awaitable[object]] | None = None,
) -> None:
    """Score the game, owe its result, and tell the features.

    `instead` takes the result's place, for a word that must not be shown. `then` has the first
    claim on the place that is now free.
    """
    tx, mode = ctx.tx, mode_of(ctx, record)
    record.outcome = outcome
    unscored = {ERASED_PLAYER, *record.details.unscored}
    earned = [a for a in await mode.score(ctx, record, quitter) if a.player not in unscored]
    tx.games.delete(record.place.key)
    tx.history.add(record, earned, ctx.now)
    tx.activity.note(record, ctx.now)
    for scoreboard, zone in await scoreboards(ctx, record):
        tx.scores.add_game(scoreboard, record, earned, ctx.acted_at, zone)
    slot = await board_slot(ctx, record, repost)
    slot.kind = Kind.RESULT
    if instead:
        ctx.owe(slot, instead)
    else:
        result = mode.final_view(ctx, record, earned)
        notes = [await note(ctx, record) for note in ctx.services.hooks.result_notes]
        owe_board(ctx, slot, record, replace(result, text=lines([result.text, *notes])))
    await mode.after_result(ctx, record)
    if then:
        await then()
    for listener in ctx.services.hooks.game_finished:
        await listener(ctx, record, earned)


async def withdraw_word(ctx: PlaceContext, record: GameRecord, why: str) -> None:
    """End the game of a player's word, which is then neither shown nor kept. `why` is a message."""
    record.details.setter = ERASED_PLAYER
    ending = ctx.board_translator(record)(why)
    await finish(ctx, record, Outcome.GIVEN_UP, instead=View(ending, summary=ending))
    await ctx.tx.history_erasure.erase_word(record.id)


async def scoreboards(ctx: PlaceContext, record: GameRecord) -> list[tuple[str, tzinfo]]:
    chats = [ctx, await mode_of(ctx, record).also_scores_at(ctx, record)]
    boards = [(chat_scoreboard(each.chat.id), each.zone) for each in chats if each]
    game = record.game
    if record.details.dealt_from_pack and is_standard(game.attempts, game.alphabet.strict):
        boards.append((GLOBAL_SCOREBOARD, UTC))
    return boards


def is_standard(attempts: int, strict_accents: bool) -> bool:
    return attempts == DEFAULT_ATTEMPTS and not strict_accents
