"""Classes, their members, and their homework."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, *names: str, index: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, index=index) for name in names]


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", ID, primary_key=True, autoincrement=False),
        *_required(sa.Text, "name"),
        *_required(sa.Text, "token", "teacher_token", index=True),
        *_required(sa.Boolean, "is_open", "is_archived"),
        *_required(sa.Double, "used_at", index=True),
    )
    op.create_table(
        "class_members",
        sa.Column("class_id", ID, primary_key=True, autoincrement=False),
        sa.Column("player_id", ID, primary_key=True, autoincrement=False, index=True),
        *_required(sa.Text, "role", "name", "tag", "real_name"),
        *_required(sa.Boolean, "is_muted"),
        *_required(sa.Double, "joined_at"),
        sa.Column("left_at", sa.Double, index=True),
    )
    op.create_table(
        "assignments",
        sa.Column("token", sa.Text, primary_key=True),
        *_required(ID, "class_id", index=True),
        *_required(sa.Text, "source", "due_day", "zone"),
        *_required(sa.Double, "due_at", index=True),
        *_required(sa.Double, "set_at"),
        *_required(sa.Boolean, "is_reported", "is_withdrawn"),
    )
