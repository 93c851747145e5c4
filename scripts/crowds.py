"""Filling a database with what years of play would leave, for tests and the benchmark."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from sqlalchemy import Table, text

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


async def add_handled_updates(location: str, count: int, handled_at: float) -> None:
    # Scattered, as real fingerprints are.
    fingerprints = (n * 0x9E3779B97F4A7C15 % 2**63 for n in range(count))
    rows = ({"fingerprint": each, "handled_at": handled_at} for each in fingerprints)
    await _insert(location, schema.handled_updates, rows)
