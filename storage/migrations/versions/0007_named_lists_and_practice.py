"""Lists with names and owners, how their words went, practice, and files that the bot sends."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(name: str, kind: Any, *, index: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False, index=index)


def _required(kind: Any, *names: str, **options: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, **options) for name in names]


def upgrade() -> None:
    op.add_column("outbox", *_required(sa.Text, "document", server_default=""))
    lists = op.create_table(
        "lists",
        _key("id", ID),
        sa.Column("player_id", ID, index=True),
        *_required(sa.Text, "name", "language"),
        *_required(sa.Integer, "size"),
        *_required(sa.Text, "token", index=True),
        *_required(sa.Boolean, "is_shared"),
    )
    op.create_table(
        "list_words", _key("list_id", ID), _key("page", sa.Integer), *_required(sa.JSON, "entries")
    )
    op.create_table(
        "attached_lists",
        _key("chat_id", ID),
        _key("list_id", ID, index=True),
        *_required(sa.Boolean, "is_current"),
        *_required(sa.Integer, "dealt", "start", "step", server_default="0"),
    )
    op.create_table(
        "list_players",
        _key("list_id", ID),
        _key("player_id", ID, index=True),
        *_required(sa.Text, "name", "tag"),
    )
    op.create_table(
        "list_results",
        _key("list_id", ID),
        _key("player_id", ID, index=True),
        _key("word", sa.Text),
        *_required(sa.Integer, "tries", "failed", "hints"),
    )
    op.create_table(
        "practice_cards",
        _key("player_id", ID),
        _key("language", sa.Text),
        _key("word", sa.Text),
        *_required(sa.Text, "clue"),
        sa.Column("owner_id", ID, index=True),
        *_required(sa.Double, "due_at"),
        *_required(sa.JSON, "memory"),
    )
    _carry_lists_over(lists)
    op.drop_table("list_pages")
    op.drop_table("word_lists")


def _carry_lists_over(lists: sa.Table) -> None:
    """A private chat's list becomes its player's. Who sent a group's was never stored."""
    connection = op.get_bind()
    old = connection.execute(sa.text("SELECT chat_id, size FROM word_lists")).all()
    for list_id, (chat_id, size) in enumerate(old, 1):
        row = {"id": list_id, "player_id": chat_id if chat_id > 0 else None, "size": size}
        token = "l" + secrets.token_urlsafe(12)
        connection.execute(
            lists.insert().values(name="", language="", token=token, is_shared=True, **row)
        )
        op.execute(
            f"INSERT INTO list_words SELECT {list_id}, page, entries FROM list_pages "
            f"WHERE chat_id = {chat_id} AND NOT is_draft"
        )
        op.execute(
            f"INSERT INTO attached_lists SELECT chat_id, {list_id}, TRUE, dealt, start, step "
            f"FROM word_lists WHERE chat_id = {chat_id}"
        )
