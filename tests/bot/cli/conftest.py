import pytest


class Load:
    """Ten chats playing whole games, each with one miss."""

    def __init__(self, server):
        self._server = server
        self.users = [server.add_user(f"P{number}") for number in range(10)]
        self.games_each = 0

    async def more(self, games=2):
        """Queue some games, and return once the bot is part of the way through them."""
        for _ in range(games):
            self.games_each += 1
            for text in ("/play", "z", *"elphant"):
                for user in self.users:
                    self._server.say(user, user.chat, text)
        queued = self._server.unconfirmed
        await self._server.until(lambda: self._server.unconfirmed < queued, timeout=30)

    async def assert_all_scored(self):
        for user in self.users:
            self._server.say(user, user.chat, "/results")
        for user in self.users:
            texts = user.chat.messages.values()
            await self._server.until(lambda texts=texts: "Wins: " in str(list(texts)), timeout=60)
            assert f"Wins: {self.games_each}\\nLosses: 0" in str(list(texts))
            user.chat.messages.clear()


@pytest.fixture
def load(server, tmp_path):
    (tmp_path / "words.txt").write_text("elephant")
    return Load(server)
