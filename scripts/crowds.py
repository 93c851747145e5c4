"""Filling a database with what years of play would leave, for tests and the benchmark."""

import asyncio
import os
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import Table, text

from game.courses import course
from game.spacing import Recall, review
from storage import schema
from storage.database import connect_to_write
from storage.db.backend import backend_for

_ROWS_AT_ONCE = 5000
_GROUPS = 500


async def _insert(location: str, table: Table, rows: Iterable[dict[str, Any]]) -> None:
    remaining = iter(rows)
    async with connect_to_write(backend_for(location)) as connection, connection.begin():
        while some := list(islice(remaining, _ROWS_AT_ONCE)):
            await connection.execute(table.insert(), some)
        if connection.dialect.name == "postgresql":
            await connection.execute(text(f"ANALYZE {table.name}"))  # as it would have by then


def _score(board: str, player_id: int, points: int) -> dict[str, Any]:
    figures = {"points": points, "wins": 1, "losses": 0, "streak": 1, "best_streak": 1}
    return {"board": board, "period": "all", "player_id": player_id, **figures}


async def add_games(location: str, player_id: int, count: int) -> None:
    """Finished group games that one player has won, and their scores in those groups."""
    game = {
        "mode": "classic",
        "language": "en",
        "strict": False,
        "attempts": 6,
        "word": "background",
        "moves": [[player_id, "letter", letter, 1] for letter in "background"],
        "names": {str(player_id): "Zora"},
        "details": {"locale": "en", "starter": player_id},
        "outcome": "won",
        "started_at": 0,
        "finished_at": 0,
    }
    ids = range(1, count + 1)
    games = (game | {"id": id_, "place": f"-{1 + id_ % _GROUPS}:0:"} for id_ in ids)
    await _insert(location, schema.finished_games, games)
    parts = ({"game_id": id_, "player_id": player_id, "points": 15, "won": True} for id_ in ids)
    await _insert(location, schema.participants, parts)
    await _insert(
        location, schema.scores, (_score(f"-{1 + n}", player_id, 15) for n in range(_GROUPS))
    )


async def add_listed_players(location: str, count: int, board: str) -> None:
    """Each with 20 points or more."""
    ids = range(1, count + 1)
    await _insert(
        location, schema.players, ({"id": i, "name": f"P{i}", "listed": True} for i in ids)
    )
    await _insert(location, schema.scores, (_score(board, i, 20 + i % 1000) for i in ids))


async def add_learners(location: str, ids: range, words: int, remind_at: float) -> None:
    """Each has met so many words of Spanish, a tenth of them due, and has a reminder."""
    preferences = {"learner": {"levels": {"es": "A1"}}, "learning-reminder": {"hour": 18}}
    chat = {"language": "en", "muted": False, "preferences": preferences}
    await _insert(location, schema.chats, (chat | {"id": id_} for id_ in ids))
    timer = {"name": "learning-reminder", "subject": "", "due_at": remind_at}
    timers = (timer | {"place": f"{i}:0:", "chat_id": i, "payload": {"at": remind_at}} for i in ids)
    await _insert(location, schema.timers, timers)
    met = [concept.id for lesson in course("A1") for concept in lesson.concepts][:words]
    memory, _ = review(None, remind_at, Recall.SURE)
    card = {"player_id": 0, "language": "es", "word": "", "clue": "", "memory": memory}
    due = (remind_at + (n - words / 10) * 3600 for n in range(words))
    cards = [
        card | {"concept": c, "due_at": at, "is_known": True}
        for c, at in zip(met, due, strict=True)
    ]
    await _insert(location, schema.practice_cards, cards)
    rest = "c.language, word, concept, clue, memory, due_at, is_known"
    async with connect_to_write(backend_for(location)) as connection, connection.begin():
        await connection.exec_driver_sql(
            f"INSERT INTO practice_cards (player_id, {rest[2:]}) SELECT chats.id, {rest} "
            "FROM chats CROSS JOIN practice_cards c WHERE c.player_id = 0"
        )
        await connection.exec_driver_sql("ANALYZE practice_cards")
    await _settle(location)


async def _settle(location: str) -> None:
    """Finish writing gigabytes that would really have come over years, before anything is timed."""
    async with connect_to_write(backend_for(location)) as connection:
        if connection.dialect.name == "postgresql":
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            for statement in ("VACUUM", "CHECKPOINT"):
                await connection.exec_driver_sql(statement)
    os.sync()
    await asyncio.sleep(30)  # a disk goes on discarding the deleted log, which slows every fsync


async def add_pupils(location: str, class_id: int, ids: Sequence[int]) -> None:
    pupil = {"class_id": class_id, "role": "pupil", "name": "Pupil", "tag": "", "real_name": ""}
    pupils = (pupil | {"player_id": id_, "is_muted": False, "joined_at": 0} for id_ in ids)
    await _insert(location, schema.class_members, pupils)


async def add_handled_updates(location: str, count: int, handled_at: float) -> None:
    # Scattered, as real fingerprints are.
    fingerprints = (n * 0x9E3779B97F4A7C15 % 2**63 for n in range(count))
    rows = ({"fingerprint": each, "handled_at": handled_at} for each in fingerprints)
    await _insert(location, schema.handled_updates, rows)
