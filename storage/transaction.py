from sqlalchemy.ext.asyncio import AsyncConnection

from storage.challenges import Challenges
from storage.chat_words import ChatWords
from storage.chats import Chats
from storage.daily import Daily
from storage.erasure import Erasure
from storage.games import History, RunningGames
from storage.invitations import Dialogues, Invitations
from storage.outbox import Outbox
from storage.scores import Scores
from storage.secret_queue import SecretQueue
from storage.updates import Errands, HandledUpdates


class Transaction:
    """Every repository, over changes that commit together or not at all."""

    def __init__(self, connection: AsyncConnection) -> None:
        self.updates = HandledUpdates(connection)
        self.errands = Errands(connection)
        self.chats = Chats(connection)
        self.games = RunningGames(connection)
        self.history = History(connection)
        self.scores = Scores(connection)
        self.invitations = Invitations(connection)
        self.dialogues = Dialogues(connection)
        self.secrets = SecretQueue(connection)
        self.outbox = Outbox(connection)
        self.daily = Daily(connection)
        self.challenges = Challenges(connection)
        self.erasure = Erasure(connection)
        self.words = ChatWords(connection)

    async def flush(self) -> None:
        """Write what the repositories have been holding back."""
        for held in (
            self.chats,
            self.games,
            self.history,
            self.scores,
            self.dialogues,
            self.outbox,
        ):
            await held.flush()

    async def erase(self, player_id: int) -> None:
        await self.flush()
        await self.erasure.erase(player_id)
        for tracked in (self.chats, self.dialogues, self.outbox):
            tracked.forget()
