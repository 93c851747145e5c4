"""The bench, time zones, and notices that are not worth sending late."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("outbox", sa.Column("stale_at", sa.Double))
    op.add_column("chats", sa.Column("time_zone", sa.Text, nullable=False, server_default="UTC"))
    op.create_table(
        "benched",
        sa.Column("chat_id", ID, primary_key=True, autoincrement=False),
        sa.Column("player_id", ID, primary_key=True, autoincrement=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("until", sa.Double),
    )
