"""Games, scores, secrets and what is owed to each chat."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _table(
    name: str,
    key: dict[str, Any],
    required: dict[str, Any],
    optional: dict[str, Any] | None = None,
    indexes: tuple[str, ...] = (),
) -> None:
    op.create_table(
        name,
        *(sa.Column(n, kind, primary_key=True, autoincrement=False) for n, kind in key.items()),
        *(sa.Column(n, kind, nullable=False) for n, kind in required.items()),
        *(sa.Column(n, kind) for n, kind in (optional or {}).items()),
    )
    for column in indexes:
        op.create_index(f"ix_{name}_{column}", name, [column])


def upgrade() -> None:
    game = {
        "mode": sa.Text,
        "language": sa.Text,
        "strict": sa.Boolean,
        "attempts": sa.Integer,
        "word": sa.Text,
        "moves": sa.JSON,
        "names": sa.JSON,
        "details": sa.JSON,
        "started_at": sa.Double,
    }
    dialogue = {"purpose": sa.Text, "place": sa.Text, "title": sa.Text, "expires_at": sa.Double}
    _table(
        "handled_updates", {"fingerprint": ID}, {"handled_at": sa.Double}, indexes=("handled_at",)
    )
    _table(
        "errands",
        {"fingerprint": ID},
        {"question": sa.Text, "payload": sa.JSON, "asked_at": sa.Double},
    )
    _table("chats", {"id": ID}, {"muted": sa.Boolean}, {"language": sa.Text, "moved_to": ID})
    _table("players", {"id": ID}, {"name": sa.Text})
    _table(
        "running_games",
        {"place": sa.Text},
        {"id": ID, **game, "last_move_at": sa.Double},
        {"deadline": sa.Double},
        indexes=("id", "deadline"),
    )
    _table(
        "finished_games",
        {"id": ID},
        {"place": sa.Text, **game, "outcome": sa.Text, "finished_at": sa.Double},
        indexes=("place",),
    )
    _table(
        "participants",
        {"game_id": ID, "player_id": ID},
        {"points": sa.Integer},
        {"won": sa.Boolean},
        indexes=("player_id",),
    )
    _table(
        "scores",
        {"board": sa.Text, "period": sa.Text, "player_id": ID},
        dict.fromkeys(("points", "wins", "losses", "streak", "best_streak"), sa.Integer),
    )
    _table("invitations", {"token": sa.Text}, {"player_id": ID, **dialogue}, indexes=("player_id",))
    _table("dialogues", {"player_id": ID}, dialogue)
    _table(
        "queued_secrets",
        {"place": sa.Text, "player_id": ID},
        {"name": sa.Text, "word": sa.Text, "clue": sa.Text, "queued_at": sa.Double},
    )
    _table(
        "outbox",
        {"key": sa.Text},
        {
            "chat_id": ID,
            "place": sa.Text,
            "kind": sa.Text,
            "text": sa.Text,
            "keyboard": sa.Text,
            "summary": sa.Text,
            "news": sa.JSON,
            "revision": sa.Integer,
            "repost_revision": sa.Integer,
        },
        {"message_id": ID, "owed_since": sa.Double},
        indexes=("chat_id",),
    )
