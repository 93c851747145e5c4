"""Bringing a database up to today's schema, with Alembic."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from storage.errors import StorageError

_FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """Every schema version, oldest first. A migration's file name starts with its revision."""
    return sorted(path.name.split("_")[0] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def stored_revision(connection: Connection) -> str | None:
    """The database's schema version, or None for an empty one. Refuses a newer one."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in revisions():
        raise StorageError(
            f"it was written by a newer version of hangman-bot (schema {revision}; this one "
            f"knows up to {revisions()[-1]}). It has not been changed. Upgrade hangman-bot."
        )
    return revision


def upgrade(connection: Connection, target: str = "head") -> None:
    """Runs in the caller's transaction, so a failed migration leaves nothing behind."""
    # Imported here because it is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, target)
