import gc
import sqlite3
import weakref
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect, text

from game import Award
from storage import schema
from storage.chats.settings import Chat
from storage.database import connect_to_write, open_database
from storage.db.backend import backend_for
from storage.errors import StorageError
from storage.modes.daily import DailyTry

pytestmark = pytest.mark.new_database


def layout(connection):
    """All that reflection shows, but for the order of columns."""
    found = inspect(connection)
    return {
        table: (
            {column["name"]: repr(column) for column in found.get_columns(table)},
            found.get_pk_constraint(table),
            sorted(map(repr, found.get_indexes(table))),
            sorted(map(repr, found.get_unique_constraints(table))),
            found.get_foreign_keys(table),
            found.get_check_constraints(table),
            connection.execute(text(f"SELECT * FROM {table}")).all(),
        )
        for table in found.get_table_names()
    }


async def test_the_migrations_build_what_a_new_database_has(database_location):
    backend = backend_for(database_location)
    async with connect_to_write(backend) as new, new.begin():
        created = await new.run_sync(layout)
        for table in created:
            await new.exec_driver_sql(f"DROP TABLE {table}")
    async with connect_to_write(backend, revision="0001"):
        pass
    async with connect_to_write(backend) as migrated:
        assert await migrated.run_sync(layout) == created
    assert created.keys() > schema.metadata.tables.keys()


async def test_a_newer_database_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "db"
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = Path(path).read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        async with open_database(str(path)):
            pass
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


async def test_a_failed_migration_leaves_nothing_behind(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("CREATE TABLE outbox (mine)")
        with pytest.raises(StorageError, match="outbox already exists"):
            async with open_database(str(tmp_path / "db")):
                pass
        assert other.execute("SELECT name FROM sqlite_master").fetchall() == [("outbox",)]


async def test_a_transaction_that_raises_changes_nothing(database_location):
    async with open_database(database_location) as database:
        with pytest.raises(ZeroDivisionError):
            async with database.transaction() as tx:
                tx.chats.save(Chat(2**52, "es"))
                await tx.chats.write_held()
                raise ZeroDivisionError
        async with database.transaction() as tx:
            assert await tx.chats.get(2**52) is None


async def test_moving_a_scoreboard_adds_it_to_the_other(database_location):
    win = Award(player=1, points=5, won=True)
    async with open_database(database_location) as database, database.transaction() as tx:
        tx.scores.add("old", [win, win], {1: "Ana"}, misses=1, now=0)
        tx.scores.add("new", [win], {1: "Ana"}, misses=1, now=0)
        await tx.scores.move("old", "new")
        moved = await tx.scores.tally("new", 1)
        assert (moved.points, moved.wins, moved.best_streak) == (15, 3, 3)
        assert moved.wins_by_misses == [0, 3]
        assert (await tx.scores.tally("old", 1)).wins == 0


async def test_no_statement_misses_a_write_that_is_held_back(database_location):
    async with open_database(database_location) as database, database.transaction() as tx:
        await tx.daily.save_try(
            DailyTry(player_id=1, day="2026-06-03", tried_at=0, name="Ana", won=True)
        )
        tx.scores.add("club", [Award(player=1, points=5, won=True)], {1: "Ana"}, misses=0, now=0)
        assert len(await tx.daily.finished_tries("2026-06-03", "club")) == 1  # by way of a subquery
        tx.chats.save(Chat(1, "es"))
        await tx.chats.erase(1)
        assert await tx.chats.get(1) is None


async def test_a_finished_transaction_is_freed_without_the_collector(database_location):
    async with open_database(database_location) as database:
        gc.disable()
        try:
            async with database.transaction() as tx:
                tx.chats.save(Chat(id=1))
                held = weakref.ref(tx.chats)
            del tx
            assert held() is None
        finally:
            gc.enable()


async def test_a_move_during_a_reset_keeps_what_was_won_on_either_board(database_location):
    def win(tx, board, player):
        tx.scores.add(
            board, [Award(player=player, points=5, won=True)], {player: "P"}, misses=0, now=0
        )

    async with open_database(database_location) as database, database.transaction() as tx:
        for player in (1, 2, 3):
            win(tx, "old", player)
        await tx.scores.begin_reset("old")
        win(tx, "old", 1)
        win(tx, "new", 2)
        await tx.scores.move("old", "new")
        assert not await tx.scores.reset_some("new")
        assert [(await tx.scores.tally("new", player)).wins for player in (1, 2, 3)] == [1, 1, 0]
