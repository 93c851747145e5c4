"""What the operator has banned or blocked, and the words that players have reported."""

from sqlalchemy import func, select, update

from storage.db.repository import Repository
from storage.schema import bans, blocked_words, chats, players, scores, word_reports
from storage.scores.tallies import GLOBAL_SCOREBOARD

_VERSION = select(
    *(
        select(aggregate(column)).scalar_subquery()
        for column in (bans.c.banned_at, blocked_words.c.blocked_at)
        for aggregate in (func.count, func.max)
    ),
)


class Moderation(Repository):
    async def version(self) -> tuple[object, ...]:
        """Return a value that changes whenever the bans or the blocked words do."""
        return tuple((await self._execute(_VERSION)).one())

    async def bans(self) -> dict[int, float]:
        """Return each player's or chat's id, with when it was banned; oldest first."""
        rows = await self._rows(select(bans).order_by(bans.c.banned_at))
        return {row["id"]: row["banned_at"] for row in rows}

    async def ban(self, id_: int, now: float) -> bool:
        """Ban a player or a chat, or return False if it was banned already."""
        id_ = await self._current(id_)
        if await self._rows(select(bans).filter_by(id=id_)):
            return False
        await self._upsert(bans, [{"id": id_, "banned_at": now, "told": False}])
        await self._show_globally(id_, listed=False)
        return True

    async def unban(self, id_: int) -> bool:
        """Lift a ban, or return False if there was none."""
        id_ = await self._current(id_)
        listed = await self._scalar(select(players.c.listed).filter_by(id=id_))
        await self._show_globally(id_, listed=bool(listed))
        return await self._delete_rows(bans, id=id_)

    async def _current(self, id_: int) -> int:
        """Follow a group that has become a supergroup to its new id."""
        return await self._scalar(select(chats.c.moved_to).filter_by(id=id_)) or id_

    async def claim_telling(self, id_: int) -> bool:
        """Return True only the first time for each ban, so that its target is told once."""
        untold = update(bans).filter_by(id=id_, told=False).values(told=True)
        return (await self._execute(untold)).rowcount > 0

    async def move_ban(self, old_id: int, new_id: int, now: float) -> None:
        for row in await self._take_rows(bans, id=old_id):
            await self._upsert(bans, [{**row, "id": new_id, "banned_at": now}])

    async def _show_globally(self, player_id: int, *, listed: bool) -> None:
        theirs = update(scores).filter_by(board=GLOBAL_SCOREBOARD, player_id=player_id)
        await self._execute(theirs.values(listed=listed))

    async def blocked_words(self) -> set[str]:
        return set(await self._scalars(select(blocked_words.c.word)))

    async def block(self, word: str, now: float) -> None:
        await self._upsert(blocked_words, [{"word": word, "blocked_at": now}])

    async def unblock(self, word: str) -> bool:
        """Unblock a word, or return False if it was not blocked."""
        return await self._delete_rows(blocked_words, word=word)

    async def report(self, player_id: int, language: str, word: str) -> bool:
        """Store a report, and return False if this player had made it already."""
        report = {"player_id": player_id, "language": language, "word": word}
        is_new = not await self._rows(select(word_reports).filter_by(**report))
        await self._upsert(word_reports, [report])
        return is_new

    async def reports(self) -> list[tuple[int, str, str]]:
        """Count the reports of each language's words, the most reported first."""
        word = word_reports.c["language", "word"]
        counted = select(func.count(), *word).group_by(*word).order_by(func.count().desc(), *word)
        return [(count, language, word) for count, language, word in await self._execute(counted)]

    async def erase_reports(self, player_id: int) -> None:
        await self._delete_rows(word_reports, player_id=player_id)
