"""A game's life at its place: it starts, takes moves, and ends. Each step owes a board."""

from markupsafe import Markup

from bot.modes.base import Mode
from bot.scene import Scene, add_news
from bot.turn import Player
from bot.views.board import move_news
from bot.views.view import lines
from game import Entry, Game, Move, Outcome
from game.alphabets import alphabet_for
from game.engine import DEFAULT_ATTEMPTS
from storage.games import ERASED_PLAYER, Details, GameRecord
from storage.outbox import Kind, Slot
from storage.scores import GLOBAL_BOARD, chat_board

_MOST_NEWS = 12


def board_subject(record: GameRecord) -> str:
    return f"board/{record.id}"


async def new_record(
    scene: Scene,
    mode: Mode,
    entry: Entry,
    starter: Player | None,
    *,
    language: str | None = None,
    attempts: int | None = None,
    strict: bool | None = None,
) -> GameRecord:
    """A game under the chat's settings as they stand. Later changes do not reach it."""
    scene.keep_language()
    preferences, preferred = scene.chat.preferences, language or scene.language
    letters = alphabet_for(
        entry.word,
        preferred,
        strict=preferences.strict_accents if strict is None else strict,
    )
    return GameRecord(
        id=await scene.tx.games.new_id(scene.now),
        place=scene.place,
        mode=mode.name,
        game=Game(entry.word, letters, attempts or scene.attempts),
        details=Details(
            locale=scene.language,
            starter=starter.id if starter else None,
            definition=entry.clue,
            category=entry.category,
            typed_guesses=preferences.typed_guesses,
            cool_down=preferences.cool_down and not scene.place.is_private,
        ),
        names={starter.id: starter.name} if starter else {},
        started_at=scene.now,
        last_move_at=scene.now,
    )


async def carry_on(
    scene: Scene, record: GameRecord, *, news: Markup | None = None, repost: bool = False
) -> None:
    """Store a new or changed game, give it a fresh deadline, and owe its board."""
    allowed = scene.mode_of(record).seconds_allowed(record)
    record.deadline = None if allowed is None else scene.now + allowed
    scene.tx.games.save(record)
    await show_board(scene, record, news=news, repost=repost)


async def record_move(
    scene: Scene, record: GameRecord, move: Move, player: Player, *, repost: bool
) -> None:
    """Store and show a move that the record's engine has just accepted."""
    record.names[player.id] = player.name
    record.last_move_at = scene.now
    if move.costs_attempt and record.details.cool_down:
        record.details.missed_at[str(player.id)] = scene.now
    if outcome := record.game.outcome:
        await finish(scene, record, outcome, repost=repost)
    else:
        t = scene.board_translator(record)
        news = None if scene.place.is_private else move_news(t, record, move)
        await carry_on(scene, record, news=news, repost=repost)


async def time_out(scene: Scene, record: GameRecord) -> None:
    if not await scene.mode_of(record).outlives_deadline(scene, record):
        await finish(scene, record, Outcome.EXPIRED, repost=True)


async def finish(
    scene: Scene, record: GameRecord, outcome: Outcome, *, repost: bool, quitter: int | None = None
) -> None:
    """Score the game, owe its result, and let whatever was waiting for the place begin."""
    tx, mode = scene.tx, scene.mode_of(record)
    record.outcome = outcome
    earned = [a for a in await mode.score(scene, record, quitter) if a.player != ERASED_PLAYER]
    tx.games.delete(record.place.key)
    tx.history.add(record, earned, scene.now)
    for board in _scoreboards(record):
        tx.scores.add(board, earned, record.names, misses=record.game.misses, now=scene.now)
    slot = await _board_slot(scene, record, repost)
    slot.kind = Kind.RESULT
    scene.owe(slot, mode.final_view(scene, record, earned))
    await mode.after_result(scene, record)
    for other in scene.services.modes.values():
        if not await scene.running():
            await other.place_freed(scene)


async def show_board(
    scene: Scene, record: GameRecord, *, news: Markup | None = None, repost: bool = False
) -> None:
    """Owe the current board: edited in place or, with `repost`, at the bottom of the chat."""
    slot = await _board_slot(scene, record, repost)
    unseen = lines(map(Markup, add_news(slot, [news] if news else [], _MOST_NEWS)))
    notes = [unseen, _how_to_guess(scene, record)]
    scene.owe(slot, scene.mode_of(record).running_view(scene, record, notes))


def _scoreboards(record: GameRecord) -> list[str]:
    game = record.game
    is_standard = game.attempts == DEFAULT_ATTEMPTS and not game.alphabet.strict
    counts_globally = is_standard and record.details.dealt_from_pack
    return [chat_board(record.place.chat_id), *([GLOBAL_BOARD] if counts_globally else [])]


def _how_to_guess(scene: Scene, record: GameRecord) -> Markup | None:
    t = scene.board_translator(record)
    if scene.place.inline_id:
        return None
    if scene.place.is_private:
        return None if record.game.moves else t("how-to-private")
    if not record.details.typed_guesses:
        return t("how-to-buttons")
    return t("how-to-group" if scene.services.reads_group_messages else "how-to-privacy")


async def _board_slot(scene: Scene, record: GameRecord, repost: bool) -> Slot:
    slot = await scene.tx.outbox.slot(record.place, board_subject(record), Kind.BOARD)
    if repost:
        slot.repost_revision = slot.revision + 1
    return slot
