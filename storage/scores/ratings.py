"""Each player's rating, and what has passed between two players."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import select

from game.rating import Rating
from storage.db.repository import Repository
from storage.schema import ratings, rivalries


@dataclass(slots=True)
class Rivalry:
    """Two players' record against each other, as one of them sees it."""

    wins: int = 0  # in duels
    losses: int = 0
    draws: int = 0
    rated: int = 0  # games of any kind between these two alone


class Ratings(Repository):
    async def of(self, player_ids: Sequence[int]) -> list[Rating]:
        rows = await self._execute(select(ratings).where(ratings.c.player_id.in_(player_ids)))
        stored = {row.player_id: Rating(row.mu, row.sigma, row.games) for row in rows}
        return [stored.get(player_id, Rating()) for player_id in player_ids]

    async def put(self, rated: Mapping[int, Rating]) -> None:
        await self._upsert(ratings, [asdict(r) | {"player_id": id_} for id_, r in rated.items()])

    async def rivalry(self, player_id: int, rival_id: int) -> Rivalry:
        counts = select(*rivalries.c["wins", "losses", "draws", "rated"])
        rows = await self._rows(counts.filter_by(player_id=player_id, rival_id=rival_id))
        return Rivalry(**rows[0]) if rows else Rivalry()

    async def add_to_rivalry(self, player_id: int, rival_id: int, more: Rivalry) -> None:
        mine = asdict(more) | {"player_id": player_id, "rival_id": rival_id}
        swapped = {"wins": more.losses, "losses": more.wins}
        theirs = mine | swapped | {"player_id": rival_id, "rival_id": player_id}
        await self._upsert(rivalries, [mine, theirs], *asdict(more))

    async def erase_some(self, player_id: int) -> bool:
        """Erase a rating and some rivalries, and return whether there may be more."""
        await self._delete_rows(ratings, player_id=player_id)
        theirs = (rivalries.c.player_id == player_id) | (rivalries.c.rival_id == player_id)
        return await self._delete_some(rivalries, theirs)
