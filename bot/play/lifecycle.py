"""A game's life at its place: it waits for moves, and ends. Each step owes a board."""

from markupsafe import Markup

from bot.play.context import PlaceContext, add_news
from bot.play.mode import mode_of
from bot.views.view import lines
from game import Outcome
from game.engine import DEFAULT_ATTEMPTS
from storage.games import ERASED_PLAYER, GameRecord
from storage.outbox import Kind, Slot
from storage.scores import GLOBAL_SCOREBOARD, chat_scoreboard

_MOST_NEWS = 12


def board_subject(record: GameRecord) -> str:
    return f"board/{record.id}"


async def await_move(
    ctx: PlaceContext, record: GameRecord, *, news: Markup | None = None, repost: bool = False
) -> None:
    """Store a new or changed game, give it a fresh deadline, and owe its board."""
    allowed = mode_of(ctx, record).seconds_allowed(record)
    record.deadline = None if allowed is None else ctx.now + allowed
    ctx.tx.games.save(record)
    await show_board(ctx, record, news=news, repost=repost)


async def time_out(ctx: PlaceContext, record: GameRecord) -> None:
    if not await mode_of(ctx, record).outlives_deadline(ctx, record):
        await finish(ctx, record, Outcome.EXPIRED, repost=True)


async def finish(
    ctx: PlaceContext,
    record: GameRecord,
    outcome: Outcome,
    *,
    repost: bool,
    quitter: int | None = None,
) -> None:
    """Score the game, owe its result, and let whatever was waiting for the place begin."""
    tx, mode = ctx.tx, mode_of(ctx, record)
    record.outcome = outcome
    earned = [a for a in await mode.score(ctx, record, quitter) if a.player != ERASED_PLAYER]
    tx.games.delete(record.place.key)
    tx.history.add(record, earned, ctx.now)
    for scoreboard in _scoreboards(record):
        tx.scores.add(scoreboard, earned, record.names, misses=record.game.misses, now=ctx.now)
    slot = await _board_slot(ctx, record, repost)
    slot.kind = Kind.RESULT
    ctx.owe(slot, mode.final_view(ctx, record, earned))
    await mode.after_result(ctx, record)
    for listener in ctx.services.hooks.game_finished:
        await listener(ctx, record, earned)


async def show_board(
    ctx: PlaceContext, record: GameRecord, *, news: Markup | None = None, repost: bool = False
) -> None:
    """Owe the current board: edited in place or, with `repost`, at the bottom of the chat."""
    slot = await _board_slot(ctx, record, repost)
    unseen = lines(map(Markup, add_news(slot, [news] if news else [], _MOST_NEWS)))
    notes = [unseen, _how_to_guess(ctx, record)]
    ctx.owe(slot, mode_of(ctx, record).running_view(ctx, record, notes))


def _scoreboards(record: GameRecord) -> list[str]:
    game = record.game
    is_standard = game.attempts == DEFAULT_ATTEMPTS and not game.alphabet.strict
    counts_globally = is_standard and record.details.dealt_from_pack
    return [
        chat_scoreboard(record.place.chat_id),
        *([GLOBAL_SCOREBOARD] if counts_globally else []),
    ]


def _how_to_guess(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    t = ctx.board_translator(record)
    if ctx.place.inline_id:
        return None
    if ctx.place.is_private:
        return None if record.game.moves else t("how-to-private")
    if not record.details.typed_guesses:
        return t("how-to-buttons")
    return t("how-to-group" if ctx.services.reads_group_messages else "how-to-privacy")


async def _board_slot(ctx: PlaceContext, record: GameRecord, repost: bool) -> Slot:
    slot = await ctx.tx.outbox.slot(record.place, board_subject(record), Kind.BOARD)
    if repost:
        slot.repost_revision = slot.revision + 1
    return slot
