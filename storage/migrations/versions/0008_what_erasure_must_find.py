"""Whose name or list each row holds, daily tries by date, and a challenge's link in its game."""

import html
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_ROWS_AT_ONCE = 1000


def _defaulted(name: str, kind: Any, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def upgrade() -> None:
    op.add_column("marks", _defaulted("is_keyed", sa.Boolean, sa.false()))
    op.add_column("outbox", _defaulted("people", sa.Text, ""))
    op.add_column("outbox", _defaulted("is_parked", sa.Boolean, sa.false()))
    op.add_column("queued_secrets", _defaulted("language", sa.Text, ""))
    op.add_column("queued_secrets", _defaulted("title", sa.Text, ""))
    op.add_column("runs", sa.Column("list_owner", ID, index=True))
    op.add_column("finished_games", sa.Column("message_id", ID))
    _keep_daily_tries_by_date()
    _note_who_is_in_owed_messages()
    owners = dict(_rows("SELECT id, player_id FROM lists"))
    _rewrite("runs", "token", lambda row: _run(row, owners), "kind")
    for table, key in (("running_games", "place"), ("aside_games", "id")):
        _rewrite(table, key, lambda row: _game(row, owners), "mode", "word", "language", "place")
    _rewrite("finished_games", "id", _finished_game, "mode")


def _keep_daily_tries_by_date() -> None:
    columns = ["player_id", "day", "name", "squares", "won", "streak", "language"]
    old = _rows(f"SELECT {', '.join(columns)} FROM daily_tries")
    op.drop_table("daily_tries")
    tries = op.create_table(
        "daily_tries",
        sa.Column("player_id", ID, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("tried_at", sa.Double, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("squares", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean),
        sa.Column("streak", sa.Integer, nullable=False),
        _defaulted("language", sa.Text, ""),
    )
    # The dates were UTC's. Taken at its last moment, a try keeps its streak in every zone.
    rows = [
        dict(zip(columns, row, strict=True))
        | {"tried_at": datetime.fromisoformat(f"{row.day}T23:59Z").timestamp()}
        for row in old
    ]
    op.bulk_insert(tries, rows)


def _note_who_is_in_owed_messages() -> None:
    """By name, which is all that these rows have. A namesake's message may be counted too."""
    known: dict[str, set[int]] = {}
    for named in (
        "id, name FROM players",
        "player_id, name FROM runners",
        "player_id, name FROM list_players",
        "player_id, name FROM lists",
    ):
        for player_id, name in _rows(f"SELECT {named}"):
            if player_id and name:
                known.setdefault(name, set()).add(player_id)
    owed = "SELECT key, text, keyboard, document FROM outbox WHERE owed_since IS NOT NULL"
    for key, text, keyboard, document in _rows(owed):
        in_tags = re.findall(r">\u2068?([^<]+?)\u2069?(?: \w\.| @\w+)?<", text)
        in_tables = re.findall(r"\d \u2068?([^\d<\n][^<\n]*?)\u2069?(?: 👑)?(?:\n|</pre>)", text)
        in_reports = re.findall(r"\\n'?([^,]+?)(?: \w\.| @\w+)?,", document)
        names = map(html.unescape, in_tags + in_tables + in_reports)
        people = set().union(*(known.get(name, ()) for name in names))
        people.update(map(int, re.findall(r'"bench:\w+:(\d+)"', keyboard)))
        op.get_bind().execute(
            sa.text("UPDATE outbox SET people = :people WHERE key = :key"),
            {"people": " ".join(map(str, people)), "key": key},
        )


def _rewrite(name: str, key: str, change: Callable[[Any], dict[str, Any]], *more: str) -> None:
    """Give each row the columns that `change` returns. A damaged row is left as it is."""
    columns: list[Any] = [sa.column(each) for each in {key, "list_owner", *more}]
    table = sa.table(name, sa.column("details", sa.JSON), *columns)
    page = sa.select(*table.c[*dict.fromkeys([key, "details", *more])]).order_by(table.c[key])
    connection, page = op.get_bind(), page.limit(_ROWS_AT_ONCE)
    rows = connection.execute(page).all()
    while rows:
        for row in rows:
            try:
                changes = change(row)
            except (TypeError, LookupError, AttributeError):
                continue
            if changes:
                connection.execute(table.update().where(table.c[key] == row[0]).values(changes))
        rows = connection.execute(page.where(table.c[key] > rows[-1][0])).all()


def _run(row: Any, owners: dict[int, int | None]) -> dict[str, Any]:
    details, list_id = row.details, row.details.get("list_id")
    if list_id in owners:
        owner = {"list_owner": owners[list_id]}
        return {"details": details | owner, **owner}
    if list_id or row.kind == "practice":  # a card has its own clue, and a list has gone
        words = [word | {"clue": ""} for word in details["words"]]
        return {"details": details | {"list_name": "", "words": words}}
    return {}


def _game(row: Any, owners: dict[int, int | None]) -> dict[str, Any]:
    details, list_id = row.details, row.details.get("list_id")
    if list_id in owners:
        return {"details": details | {"list_owner": owners[list_id]}}
    if list_id:
        return {"details": details | {"list_name": "", "definition": ""}}
    if row.mode == "practice":
        card = _rows(
            "SELECT owner_id FROM practice_cards "
            "WHERE CAST(player_id AS TEXT) = :player AND language = :language AND word = :word",
            player=row.place.partition(":")[0],
            language=row.language,
            word=row.word,
        )
        return {"details": details | ({"list_owner": card[0][0]} if card else {"definition": ""})}
    if row.mode == "challenge":
        links = _rows(
            "SELECT token FROM challenges JOIN challenge_tries USING (token) "
            "WHERE challenges.player_id = :setter AND word = :word "
            "AND CAST(challenge_tries.player_id AS TEXT) = :player ORDER BY expires_at DESC",
            setter=details["setter"],
            word=row.word,
            player=row.place.partition(":")[0],
        )
        return {"details": details | {"state": {"token": links[0][0]}}} if links else {}
    return {}


def _finished_game(row: Any) -> dict[str, Any]:
    """Nothing shows a finished game's title or clue, and its list's owner could not erase them."""
    is_from_a_list = row.details.get("list_id") or row.details.get("chosen_category") == "list"
    if is_from_a_list or row.mode == "practice":
        return {"details": row.details | {"list_name": "", "definition": ""}}
    return {}
