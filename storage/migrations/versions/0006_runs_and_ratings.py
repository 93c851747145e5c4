"""Runs of words, ratings, games put aside, and the words that a player has found."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(name: str, kind: Any, *, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False, index=index)


def _required(kind: Any, *names: str, index: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, index=index) for name in names]


def upgrade() -> None:
    op.add_column(
        "timers", sa.Column("is_deadline", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "aside_games",
        _key("id", ID),
        *_required(sa.Text, "place", index=True),
        *_required(sa.Text, "mode", "language", "word"),
        *_required(sa.Boolean, "strict"),
        *_required(sa.Integer, "attempts"),
        *_required(sa.JSON, "moves", "names", "details"),
        *_required(sa.Double, "started_at", "last_move_at"),
    )
    op.create_table(
        "runs",
        _key("token", sa.Text),
        *_required(sa.Text, "kind", "place"),
        sa.Column("player_id", ID, index=True),
        *_required(sa.JSON, "details"),
        sa.Column("closed_at", sa.Double, index=True),
        sa.Index("ix_runs_place_closed_at", "place", "closed_at"),
    )
    op.create_table(
        "runners",
        _key("key", sa.Text),
        *_required(sa.Text, "token", index=True),
        *_required(ID, "player_id", index=True),
        *_required(sa.Text, "name", "tag"),
        *_required(sa.Integer, "solved", "misses"),
        *_required(sa.Double, "seconds"),
        *_required(sa.Boolean, "is_told"),
        *_required(sa.JSON, "progress"),
    )
    op.create_table(
        "ratings",
        _key("player_id", ID),
        *_required(sa.Double, "mu", "sigma"),
        *_required(sa.Integer, "games"),
    )
    op.create_table(
        "rivalries",
        _key("player_id", ID),
        _key("rival_id", ID, index=True),
        *_required(sa.Integer, "wins", "losses", "draws", "rated"),
    )
    op.create_table(
        "found_words", _key("player_id", ID), _key("language", sa.Text), _key("word", sa.Text)
    )
    op.execute(
        "INSERT INTO found_words SELECT DISTINCT p.player_id, g.language, g.word "
        "FROM finished_games g JOIN participants p ON p.game_id = g.id "
        "WHERE p.won AND g.mode IN ('classic', 'evil') "
        "AND g.place LIKE CAST(p.player_id AS TEXT) || ':%'"
    )
