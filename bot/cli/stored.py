"""Reaching the database from a command, beside a bot that may be running."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from bot.base.settings import load_settings

if TYPE_CHECKING:
    from storage.transaction import Transaction

T = TypeVar("T")


def read(work: Callable[["Transaction"], Awaitable[T]]) -> T:
    from storage.admin.export import reading

    async def in_a_snapshot() -> T:
        async with reading(load_settings().hangman_database) as tx:
            return await work(tx)

    return asyncio.run(in_a_snapshot())


def change(work: Callable[["Transaction"], Awaitable[T]], location: str | None = None) -> T:
    """Commit `work` at `location`, or else in the bot's database, which must be up to date."""
    from storage.admin.export import snapshot
    from storage.database import open_database

    async def in_a_transaction() -> T:
        where = location or load_settings().hangman_database
        if location is None:
            async with snapshot(where):
                pass
        async with open_database(where) as database, database.transaction() as tx:
            return await work(tx)

    return asyncio.run(in_a_transaction())
