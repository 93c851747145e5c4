"""Timers."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "timers",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("name", "place", "subject")),
        sa.Column("chat_id", ID, nullable=False, index=True),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("payload", sa.JSON, nullable=False),
    )
