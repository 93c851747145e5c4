"""Facts that matter for a short while, such as "this player has had today's try".

Only a keyed hash of each is kept, so the table names nobody.
"""

import hashlib

from sqlalchemy import select

from storage.db.repository import Repository
from storage.schema import recent_facts


def digest(*parts: object) -> int:
    """Return 64 bits that stand for these strings and numbers."""
    hashed = hashlib.blake2b(repr(parts).encode(), digest_size=8)
    return int.from_bytes(hashed.digest(), signed=True)


class RecentFacts(Repository):
    def key_of(self, fact: tuple[object, ...]) -> int:
        return self._session.keyed(digest(*fact))

    async def key_the_unkeyed(self) -> None:
        """Schema 0007 stored plain hashes, and a migration does not have the secret."""
        plain = await self._take_rows(recent_facts, is_keyed=False)
        await self._store({row["digest"]: row["expires_at"] for row in plain})

    async def put(self, fact: tuple[object, ...], until: float) -> None:
        await self._store({digest(*fact): until})

    async def _store(self, expiries: dict[int, float]) -> None:
        rows = [
            {"digest": self._session.keyed(plain), "expires_at": until, "is_keyed": True}
            for plain, until in expiries.items()
        ]
        await self._upsert(recent_facts, rows)

    async def has(self, fact: tuple[object, ...], now: float) -> bool:
        stored = select(recent_facts).filter_by(digest=self.key_of(fact))
        return bool(await self._rows(stored.where(recent_facts.c.expires_at > now)))

    async def claim(self, fact: tuple[object, ...], now: float, seconds: float) -> bool:
        """Store a fact for this long and return True, unless it is stored already."""
        is_new = not await self.has(fact, now)
        if is_new:
            await self.put(fact, now + seconds)
        return is_new

    async def prune(self, now: float) -> bool:
        return await self._delete_some(recent_facts, recent_facts.c.expires_at <= now)
