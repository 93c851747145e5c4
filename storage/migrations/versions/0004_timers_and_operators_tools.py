"""Timers, marks, lists in pages, what an input was for, ranks by index, the operator's tools."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


ENTRIES_A_PAGE = 100


def upgrade() -> None:
    _add_tables()
    _add_columns()
    _page_the_lists()
    _add_indexes()
    _add_moderation()
    _add_activity()


def _add_indexes() -> None:
    op.create_index("ix_challenge_tries_player_id", "challenge_tries", ["player_id"])
    op.create_index("ix_scores_period", "scores", ["period"])
    op.create_index("ix_scores_player_id", "scores", ["player_id"])
    best_first = [sa.text("points DESC"), sa.text("wins DESC")]
    op.create_index(
        "ix_scores_rank",
        "scores",
        ["board", "period", "listed", *best_first, "losses", "player_id"],
    )
    op.drop_index("ix_finished_games_place", "finished_games")
    op.create_index("ix_finished_games_place_id", "finished_games", ["place", "id"])


def _add_defaulted(table: str, name: str, kind: Any, default: Any) -> None:
    op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))


def _add_columns() -> None:
    op.add_column("errands", sa.Column("seen", sa.JSON))
    op.add_column("chats", sa.Column("hears_talk", sa.Boolean))
    op.add_column("chats", sa.Column("is_forum", sa.Boolean))
    _add_defaulted("scores", "listed", sa.Boolean, sa.true())
    op.execute(
        "UPDATE scores SET listed = false WHERE board = 'global' "
        "AND NOT EXISTS (SELECT 1 FROM players WHERE id = player_id AND players.listed)"
    )
    _add_defaulted("players", "tag", sa.Text, "")
    _add_defaulted("dialogues", "id", ID, "0")
    _add_defaulted("dialogues", "is_open", sa.Boolean, sa.true())
    _add_defaulted("dialogues", "state", sa.JSON, "{}")
    _add_defaulted("queued_secrets", "id", ID, "0")
    _add_defaulted("daily_tries", "language", sa.Text, "")
    op.execute(
        "UPDATE daily_tries SET language = "
        "coalesce((SELECT language FROM chats WHERE id = player_id), '')"
    )
    op.add_column("outbox", sa.Column("first_message_id", ID))
    _add_defaulted("outbox", "messages_below", sa.Integer, "0")
    _add_defaulted("outbox", "is_notice", sa.Boolean, sa.false())
    # A board that is out has been out since before any message that is still to come.
    op.execute("UPDATE outbox SET first_message_id = 0 WHERE message_id IS NOT NULL")


def _page_the_lists() -> None:
    pages = op.create_table(
        "list_pages",
        sa.Column("chat_id", ID, primary_key=True, autoincrement=False),
        sa.Column("is_draft", sa.Boolean, primary_key=True),
        sa.Column("page", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entries", sa.JSON, nullable=False),
    )
    for name in ("size", "dealt", "start", "step"):
        _add_defaulted("word_lists", name, sa.Integer, "0")
    columns: tuple[Any, ...] = (
        sa.column("chat_id", ID),
        sa.column("entries", sa.JSON),
        sa.column("size"),
    )
    lists, connection = sa.table("word_lists", *columns), op.get_bind()
    for chat_id in connection.scalars(sa.select(lists.c.chat_id)).all():
        this = lists.c.chat_id == chat_id
        entries = connection.execute(sa.select(lists.c.entries).where(this)).scalar_one()
        connection.execute(lists.update().where(this).values(size=len(entries)))
        for page, first in enumerate(range(0, len(entries), ENTRIES_A_PAGE)):
            row = {"chat_id": chat_id, "is_draft": False, "page": page}
            some = entries[first : first + ENTRIES_A_PAGE]
            connection.execute(pages.insert().values(entries=some, **row))
    op.drop_column("word_lists", "entries")


def _add_tables() -> None:
    op.create_table(
        "deadline_clock",
        sa.Column("id", ID, primary_key=True, autoincrement=False),
        sa.Column("reading", sa.Double, nullable=False),
    )
    # Deadlines were in wall-clock time, and the last update is the last sign of the bot hearing.
    op.execute(
        "INSERT INTO deadline_clock "
        "SELECT 1, handled_at FROM handled_updates ORDER BY handled_at DESC LIMIT 1"
    )
    op.create_table(
        "marks",
        sa.Column("digest", ID, primary_key=True, autoincrement=False),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "timers",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("name", "place", "subject")),
        sa.Column("chat_id", ID, nullable=False, index=True),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("payload", sa.JSON, nullable=False),
    )


def _add_moderation() -> None:
    op.create_table(
        "bans",
        sa.Column("id", ID, primary_key=True, autoincrement=False),
        sa.Column("banned_at", sa.Double, nullable=False),
        sa.Column("told", sa.Boolean, nullable=False),
    )
    op.create_table(
        "blocked_words",
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("blocked_at", sa.Double, nullable=False),
    )
    op.create_table(
        "word_reports",
        sa.Column("player_id", ID, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("language", "word")),
    )


def _add_activity() -> None:
    op.create_table(
        "game_counts",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("mode", "language")),
        sa.Column("games", sa.Integer, nullable=False),
    )
    for who in ("player", "chat"):
        op.create_table(
            f"{who}_activity",
            sa.Column(f"{who}_id", ID, primary_key=True, autoincrement=False),
            sa.Column("games", sa.Integer, nullable=False),
            sa.Column("last_at", sa.Double, nullable=False),
        )
    op.execute(
        "INSERT INTO game_counts "
        "SELECT mode, language, count(*) FROM finished_games GROUP BY mode, language"
    )
    op.execute(
        "INSERT INTO player_activity SELECT player_id, count(*), max(finished_at) "
        "FROM participants JOIN finished_games ON id = game_id GROUP BY player_id"
    )
    find = "instr" if op.get_bind().dialect.name == "sqlite" else "strpos"
    # An inline game's place has its message's id after the last colon, and no real chat.
    op.get_bind().exec_driver_sql(
        "INSERT INTO chat_activity "
        f"SELECT CAST(substr(place, 1, {find}(place, ':') - 1) AS BIGINT), "
        "count(*), max(finished_at) FROM finished_games "
        "WHERE substr(place, length(place)) = ':' GROUP BY 1"
    )
