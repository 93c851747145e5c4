"""Words that wait behind a link, and who has played each."""

from dataclasses import asdict, dataclass

from sqlalchemy import func, insert, select, update

from storage.db.repository import Repository
from storage.games.records import ERASED_PLAYER
from storage.schema import challenge_tries, challenges


@dataclass(frozen=True, kw_only=True, slots=True)
class Challenge:
    token: str
    player_id: int
    name: str
    word: str
    language: str
    clue: str
    expires_at: float


class Challenges(Repository):
    async def add(self, challenge: Challenge) -> None:
        await self._upsert(challenges, [asdict(challenge)])

    async def get(self, token: str, now: float) -> Challenge | None:
        live = select(challenges).where(challenges.c.token == token, challenges.c.expires_at > now)
        rows = await self._rows(live)
        return Challenge(**rows[0]) if rows else None

    async def count_live(self, player_id: int, now: float) -> int:
        theirs = (challenges.c.player_id == player_id) & (challenges.c.expires_at > now)
        return await self._scalar(select(func.count()).where(theirs)) or 0

    async def has_tried(self, token: str, player_id: int) -> bool:
        tried = select(challenge_tries).filter_by(token=token, player_id=player_id)
        return bool(await self._rows(tried))

    async def add_try(self, token: str, player_id: int) -> None:
        await self._execute(insert(challenge_tries).values(token=token, player_id=player_id))

    async def tried_by(self, player_id: int) -> list[Challenge]:
        tokens = select(challenge_tries.c.token).filter_by(player_id=player_id)
        rows = await self._rows(select(challenges).where(challenges.c.token.in_(tokens)))
        return [Challenge(**row) for row in rows]

    async def prune(self, now: float) -> bool:
        expired = challenges.c.expires_at <= now
        tries = challenge_tries.c.token.in_(select(challenges.c.token).where(expired))
        has_more_tries = await self._delete_some(challenge_tries, tries)
        return has_more_tries or await self._delete_some(challenges, expired)

    async def erase(self, player_id: int) -> None:
        """Blank and expire a player's links; `prune` clears their tries, which can be many."""
        blank = {"player_id": ERASED_PLAYER, "name": "", "word": "", "clue": "", "expires_at": 0}
        await self._execute(update(challenges).filter_by(player_id=player_id).values(blank))
        await self._delete_rows(challenge_tries, player_id=player_id)
