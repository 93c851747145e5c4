"""Running counts for the operator, so that `stats` never reads the history."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Table, func, select, true

from storage.db.repository import Repository
from storage.db.session import Session
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.schema import chat_activity, game_counts, player_activity, players

DAYS = (1, 7, 30)

_BUSIEST = 10


class Activity(Repository):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.add_buffer(self, game_counts, player_activity, chat_activity)
        self._held: dict[Table, Counter[Any]] = {}
        self._now = 0.0

    def note(self, record: GameRecord, now: float) -> None:
        """Count a game that has begun or, if it has an outcome, finished."""
        self._now, games = now, int(record.outcome is not None)
        chats = [] if record.place.inline_id else [(record.place.chat_id,)]
        for table, keys in (
            (game_counts, [(record.mode, record.game.alphabet.language)] * games),
            (player_activity, [(player,) for player in record.names if player != ERASED_PLAYER]),
            (chat_activity, chats),
        ):
            for key in keys:
                self._held.setdefault(table, Counter())[key] += games

    async def write_held(self) -> None:
        held, self._held = self._held, {}
        for table, counts in held.items():
            names = table.primary_key.columns.keys()
            when = {"last_at": self._now} if "last_at" in table.c else {}
            rows = [
                dict(zip(names, key, strict=True), games=n, **when) for key, n in counts.items()
            ]
            await self._upsert(table, rows, "games")

    async def erase(self, player_id: int) -> None:
        await self._delete_rows(player_activity, player_id=player_id)
        await self._delete_rows(chat_activity, chat_id=player_id)

    async def move(self, old_id: int, new_id: int) -> None:
        old = await self._take_rows(chat_activity, chat_id=old_id)
        await self._upsert(chat_activity, [{**row, "chat_id": new_id} for row in old], "games")

    async def summary(self, now: float) -> dict[str, Any]:
        counts = await self._rows(select(game_counts))
        top_players = select(player_activity.c.player_id).order_by(player_activity.c.games.desc())
        busiest_players = (
            select(player_activity.c.player_id.label("id"), players.c.name, player_activity.c.games)
            .outerjoin_from(player_activity, players, players.c.id == player_activity.c.player_id)
            .where(player_activity.c.player_id.in_(top_players.limit(_BUSIEST)))
        )
        busiest_chats = select(chat_activity.c.chat_id.label("id"), chat_activity.c.games)
        busiest_chats = busiest_chats.order_by(chat_activity.c.games.desc()).limit(_BUSIEST)
        return {
            "active_players": await self._active(player_activity, now, true()),
            "active_chats": await self._active(chat_activity, now, true()),
            "active_groups": await self._active(chat_activity, now, chat_activity.c.chat_id < 0),
            "games": sum(row["games"] for row in counts),
            "games_by_mode": _totals(counts, "mode"),
            "games_by_language": _totals(counts, "language"),
            "busiest_chats": _busiest_first(await self._rows(busiest_chats)),
            "busiest_players": _busiest_first(await self._rows(busiest_players)),
        }

    async def _active(self, table: Table, now: float, which: ColumnElement[bool]) -> dict[str, int]:
        counts = (func.count().filter(table.c.last_at > now - days * 86400) for days in DAYS)
        row = (await self._execute(select(*counts).select_from(table).where(which))).one()
        return dict(zip(map(str, DAYS), row, strict=True))


def _totals(counts: Sequence[RowMapping], by: str) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for row in counts:
        totals[row[by]] += row["games"]
    return dict(totals.most_common())


def _busiest_first(rows: Sequence[RowMapping]) -> list[dict[str, Any]]:
    ranked = sorted(rows, key=lambda row: (-row["games"], row["id"]))
    return [dict(row) for row in ranked if row["games"]]
