"""The daily word, challenges, the global board and picture cards."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("outbox", sa.Column("picture", sa.Text, nullable=False, server_default=""))
    op.add_column(
        "scores", sa.Column("wins_by_misses", sa.JSON, nullable=False, server_default="[]")
    )
    op.add_column(
        "players", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "daily_words",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("player_id", ID, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("squares", sa.Text, nullable=False),
        sa.Column("won", sa.Boolean),
        sa.Column("streak", sa.Integer, nullable=False),
    )
    op.create_table(
        "challenges",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("player_id", ID, nullable=False, index=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("name", "word", "language", "clue")
        ),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "challenge_tries",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("player_id", ID, primary_key=True, autoincrement=False),
    )
