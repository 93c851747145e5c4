import pytest

from bot.sandbox.server import BotApiServer


@pytest.fixture
async def server():
    """On the real clock, which is the one that a real process has."""
    async with BotApiServer() as server:
        yield server
