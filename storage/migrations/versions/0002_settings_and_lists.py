"""Each chat's settings, its own word list, and the words that it has seen."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("chats", sa.Column("preferences", sa.JSON, nullable=False, server_default="{}"))
    op.create_table(
        "word_lists",
        sa.Column("chat_id", ID, primary_key=True, autoincrement=False),
        sa.Column("entries", sa.JSON, nullable=False),
    )
    op.create_table(
        "seen_words",
        sa.Column("chat_id", ID, primary_key=True, autoincrement=False),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
