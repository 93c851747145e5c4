"""A practice card can be for a concept, which is then part of its key."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_KEPT = "player_id, language, word, clue, owner_id, due_at, memory, list_id, number, is_removed"


def upgrade() -> None:
    op.execute(f"CREATE TABLE old_cards AS SELECT {_KEPT} FROM practice_cards")
    op.drop_table("practice_cards")
    op.create_table(
        "practice_cards",
        sa.Column("player_id", ID, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("language", "word")),
        sa.Column("concept", sa.Text, primary_key=True, server_default=""),
        sa.Column("clue", sa.Text, nullable=False),
        sa.Column("owner_id", ID, index=True),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("memory", sa.JSON, nullable=False),
        sa.Column("list_id", ID),
        sa.Column("number", sa.Integer),
        sa.Column("is_removed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("is_known", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Index("ix_practice_cards_due_at", "player_id", "due_at"),
        sa.Index("ix_practice_cards_list_id", "list_id", "number", "player_id"),
    )
    op.execute(f"INSERT INTO practice_cards ({_KEPT}) SELECT {_KEPT} FROM old_cards")
    op.drop_table("old_cards")
