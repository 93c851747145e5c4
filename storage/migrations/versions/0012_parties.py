"""Members who want to be called to a party, and messages that are pinned or make a sound."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for name in ("is_pinned", "is_loud"):
        op.add_column(
            "outbox", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_table(
        "party_calls",
        sa.Column("chat_id", ID, primary_key=True, autoincrement=False),
        sa.Column("player_id", ID, primary_key=True, autoincrement=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("unanswered", sa.Integer, nullable=False),
    )
