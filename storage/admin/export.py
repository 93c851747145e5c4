"""Reading out the history and the scores, while games go on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import RowMapping, select
from sqlalchemy.ext.asyncio import AsyncConnection

from game.periods import Period
from storage import migrations
from storage.database import connect_to_read
from storage.db.backend import backend_for
from storage.db.session import Session
from storage.errors import StorageError
from storage.games.records import ERASED_PLAYER
from storage.place import Place
from storage.schema import finished_games, participants, players, practice_cards, scores
from storage.scores.tallies import GLOBAL_SCOREBOARD
from storage.transaction import Transaction

SCORE_COLUMNS = ("chat_id", "player_id", "name", "points", "wins", "losses", "best_streak")

_GAMES_AT_ONCE = 500


@asynccontextmanager
async def snapshot(location: str) -> AsyncIterator[AsyncConnection]:
    backend = backend_for(location)
    async with connect_to_read(backend) as (connection, revision):
        if revision != migrations.revisions()[-1]:
            raise StorageError(f"The database at {backend} is empty or older: run the bot first.")
        yield connection


@asynccontextmanager
async def reading(location: str) -> AsyncIterator[Transaction]:
    """Yield the repositories over one consistent view, which holds up no running bot."""
    async with snapshot(location) as connection:
        yield Transaction(Session(connection))


async def export_games(location: str) -> AsyncIterator[dict[str, Any]]:
    """Yield the finished games, in the order that they began."""
    async with snapshot(location) as connection:
        page = select(finished_games).order_by(finished_games.c.id).limit(_GAMES_AT_ONCE)
        last_id = -1
        while games := (await connection.execute(page.where(finished_games.c.id > last_id))).all():
            last_id = games[-1].id
            took_part = select(participants).where(
                participants.c.game_id.between(games[0].id, last_id)
            )
            by_game: dict[int, list[RowMapping]] = {game.id: [] for game in games}
            for row in (await connection.execute(took_part)).mappings():
                by_game[row["game_id"]].append(row)
            for game in games:
                yield _game(game, by_game[game.id])


def _game(game: Any, took_part: list[RowMapping]) -> dict[str, Any]:
    place = Place.from_key(game.place)
    return {
        "id": game.id,
        "chat_id": None if place.inline_id else place.chat_id,
        "topic_id": place.topic_id,
        "mode": game.mode,
        "language": game.language,
        "word": game.word or None,
        "attempts": game.attempts,
        "outcome": game.outcome,
        "started_at": _iso(game.started_at),
        "finished_at": _iso(game.finished_at),
        "setter_id": game.details.get("setter") or None,
        "moves": [
            {
                "player_id": None if player == ERASED_PLAYER else player,
                "kind": kind,
                "text": text,
                "revealed": revealed,
            }
            for player, kind, text, revealed in game.moves
        ],
        "players": [
            {
                "id": row["player_id"],
                "name": game.names.get(str(row["player_id"])),
                "points": row["points"],
                "won": row["won"],
            }
            for row in sorted(took_part, key=lambda row: row["player_id"])
        ],
    }


def _iso(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


async def export_scores(location: str) -> AsyncIterator[dict[str, Any]]:
    """Yield the rows of each chat's all-time scoreboard, with the keys of `SCORE_COLUMNS`."""
    async with snapshot(location) as connection:
        rows = await connection.stream(
            select(scores, players.c.name, scores.c.board.label("chat_id"))
            .join(players, players.c.id == scores.c.player_id)
            .where(scores.c.period == Period.ALL, scores.c.board != GLOBAL_SCOREBOARD)
            .order_by(scores.c.board, scores.c.points.desc(), scores.c.player_id)
        )
        async for row in rows.mappings():
            yield {column: row[column] for column in SCORE_COLUMNS}


async def export_courses(location: str) -> AsyncIterator[dict[str, Any]]:
    """Yield each word that a player has met in a course."""
    cards = practice_cards.c
    met = select(*cards["player_id", "language", "concept", "is_known", "due_at"])
    met = met.filter_by(word="", is_removed=False).order_by(*practice_cards.primary_key)
    async with snapshot(location) as connection:
        async for row in (await connection.stream(met)).mappings():
            yield {**row, "due_at": _iso(row["due_at"])}
