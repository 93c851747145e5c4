"""Bringing a database up to today's schema, with Alembic."""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    inspect,
    select,
)

from storage import schema
from storage.errors import StorageError

_FOLDER = Path(__file__).parent
# This matches the table that Alembic makes.
_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def revisions() -> list[str]:
    """List the schema versions, oldest first. A migration's file name starts with its own."""
    return sorted(path.name.split("_")[0] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def stored_revision(connection: Connection) -> str | None:
    """Return the schema version, or None for an empty database. Refuse a newer one."""
    if not inspect(connection).has_table(_VERSION.name):
        return None
    revision: str | None = connection.scalar(select(_VERSION))
    if revision is not None and revision not in revisions():
        raise StorageError(
            f"it was written by a newer version of hangman-bot (schema {revision}; this one "
            f"knows up to {revisions()[-1]}). It has not been changed. Upgrade hangman-bot."
        )
    return revision


def upgrade(connection: Connection, target: str) -> None:
    """Migrate in the caller's transaction, so that a failure leaves nothing behind."""
    stored = stored_revision(connection)
    if stored is None and target == revisions()[-1]:
        _create_todays(connection)
    elif stored != target:
        _migrate(connection, target)


def _create_todays(connection: Connection) -> None:
    schema.metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection, checkfirst=True)
    connection.execute(_VERSION.insert().values(version_num=revisions()[-1]))


def _migrate(connection: Connection, target: str) -> None:
    # Imported here, since Alembic keeps 10 MB for as long as the bot runs.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, target)
