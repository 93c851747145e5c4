"""A game's life at its place: it starts, takes moves, and ends. Each step owes a board."""

from dataclasses import asdict

from markupsafe import Markup

from bot.dealing import deal_word
from bot.options import Options
from bot.scene import Scene, add_news
from bot.turn import Player
from bot.views.board import final_board, move_news, running_board
from game import Game, Move, Outcome, alphabet, awards
from game.alphabets import language_for
from game.words import Entry
from storage.games import Details, GameRecord
from storage.outbox import Kind, Slot
from storage.scores import chat_board
from storage.secret_queue import Secret

GROUP_IDLE_SECONDS = 30 * 60
_MOST_NEWS = 12


def board_subject(record: GameRecord) -> str:
    return f"board/{record.id}"


async def start_classic(scene: Scene, starter: Player | None, options: Options) -> None:
    deal = await deal_word(scene, options)
    record = await _new_record(scene, "classic", deal.entry, starter, deal.language)
    record.details.options = asdict(options)
    record.details.announced = deal.announced
    await _begin(scene, record)


async def start_secret(scene: Scene, secret: Secret) -> None:
    setter = Player(secret.player_id, secret.name)
    entry = known_entry(scene, secret.word) or Entry(secret.word)
    record = await _new_record(scene, "secret", entry, setter, scene.language)
    record.details.setter = setter.id
    record.details.clue = secret.clue
    await _begin(scene, record)


def known_entry(scene: Scene, word: str, language: str | None = None) -> Entry | None:
    fitting = language_for(word, language or scene.language) or scene.language
    return scene.services.lexicon.look_up(word, fitting)


async def _new_record(
    scene: Scene, mode: str, entry: Entry, starter: Player | None, language: str
) -> GameRecord:
    """A game under the chat's settings as they stand. Later changes do not reach it."""
    scene.keep_language()
    preferences = scene.chat.preferences
    fitting = language_for(entry.word, language) or language
    return GameRecord(
        id=await scene.tx.games.new_id(scene.now),
        place=scene.place,
        mode=mode,
        game=Game(entry.word, alphabet(fitting, strict=preferences.strict_accents), scene.attempts),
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


async def _begin(scene: Scene, record: GameRecord) -> None:
    _keep_alive(scene, record)
    await show_board(scene, record)


async def record_move(
    scene: Scene, record: GameRecord, move: Move, player: Player, *, repost: bool
) -> None:
    """Store and show a move that the record's engine has just accepted."""
    record.names[player.id] = player.name
    if move.costs_attempt and record.details.cool_down:
        record.details.missed_at[str(player.id)] = scene.now
    if outcome := record.game.outcome:
        await finish(scene, record, outcome, repost=repost)
        return
    _keep_alive(scene, record)
    t = scene.translator(record.details.locale)
    news = None if scene.place.is_private else move_news(t, record, move)
    await show_board(scene, record, news=news, repost=repost)


async def finish(
    scene: Scene, record: GameRecord, outcome: Outcome, *, repost: bool, quitter: int | None = None
) -> None:
    """Score the game, owe its result, and start the next secret that is waiting."""
    record.outcome = outcome
    game, setter = record.game, record.details.setter
    # Gibberish beats any group, so only a known word earns its setter anything.
    if setter is not None and not known_entry(scene, game.word, game.alphabet.language):
        setter = None
    earned = awards(game, setter=setter, quitter=quitter)
    scene.tx.games.delete(record.place.key)
    scene.tx.history.add(record, earned, scene.now)
    scene.tx.scores.add(chat_board(record.place.chat_id), earned, record.names)
    slot = await _board_slot(scene, record, repost)
    slot.kind = Kind.RESULT
    scene.owe(slot, final_board(scene.translator(record.details.locale), record, earned))
    if not scene.place.is_private and (waiting := await scene.tx.secrets.waiting(scene.place)):
        await scene.tx.secrets.remove(scene.place, waiting[0])
        await start_secret(scene, waiting[0])


async def show_board(
    scene: Scene, record: GameRecord, *, news: Markup | None = None, repost: bool = False
) -> None:
    """Owe the current board: edited in place or, with `repost`, at the bottom of the chat."""
    slot = await _board_slot(scene, record, repost)
    unseen = [Markup(item) for item in add_news(slot, [news] if news else [], _MOST_NEWS)]
    t = scene.translator(record.details.locale)
    scene.owe(slot, running_board(t, record, unseen, _how_to_guess(scene, record)))


def _how_to_guess(scene: Scene, record: GameRecord) -> Markup | None:
    t = scene.translator(record.details.locale)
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


def _keep_alive(scene: Scene, record: GameRecord) -> None:
    record.last_move_at = scene.now
    record.deadline = None if scene.place.is_private else scene.now + GROUP_IDLE_SECONDS
    scene.tx.games.save(record)
