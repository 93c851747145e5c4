"""Each day's words, and each player's latest tries."""

from dataclasses import asdict, dataclass
from datetime import date, timedelta

from sqlalchemy import delete, select

from game.periods import Period
from storage.db.repository import Repository
from storage.schema import chats, daily_tries, daily_words, players, scores
from storage.scores.tallies import NO_PERIOD


@dataclass(kw_only=True, slots=True)
class DailyTry:
    player_id: int
    day: str
    tried_at: float
    name: str
    language: str = ""
    squares: str = ""
    won: bool | None = None  # None while it is being played
    streak: int = 0  # days won in a row, this one included once it is won


def _earliest_beside(day: str) -> str:
    """Return the earliest date that it can be anywhere, while somewhere it is this one."""
    return str(date.fromisoformat(day) - timedelta(days=2))


class Daily(Repository):
    async def word(self, day: str, language: str) -> str | None:
        chosen = select(daily_words.c.word).filter_by(day=day, language=language)
        word: str | None = await self._scalar(chosen)
        return word

    async def set_word(self, day: str, language: str, word: str) -> None:
        await self._execute(delete(daily_words).where(daily_words.c.day < _earliest_beside(day)))
        await self._upsert(daily_words, [{"day": day, "language": language, "word": word}])

    async def tries(self, player_id: int) -> dict[str, DailyTry]:
        theirs = select(daily_tries).filter_by(player_id=player_id).order_by(daily_tries.c.day)
        return {row["day"]: DailyTry(**row) for row in await self._rows(theirs)}

    async def save_try(self, attempt: DailyTry) -> None:
        theirs = delete(daily_tries).filter_by(player_id=attempt.player_id)
        await self._execute(theirs.where(daily_tries.c.day < _earliest_beside(attempt.day)))
        await self._upsert(daily_tries, [asdict(attempt)])

    async def erase(self, player_id: int) -> None:
        await self._delete_rows(daily_tries, player_id=player_id)

    async def finished_tries(self, day: str, board: str) -> list[tuple[DailyTry, str, str]]:
        """Return a scoreboard's tries around this date, each with its player's tag and zone."""
        members = select(scores.c.player_id).where(
            scores.c.board == board, scores.c.period.in_([Period.ALL, NO_PERIOD])
        )
        finished = (
            select(daily_tries, players.c.tag, chats.c.time_zone)
            .outerjoin(players, players.c.id == daily_tries.c.player_id)
            .outerjoin(chats, chats.c.id == daily_tries.c.player_id)
            .where(
                daily_tries.c.player_id.in_(members),
                daily_tries.c.day >= _earliest_beside(day),
                daily_tries.c.won.is_not(None),
            )
        )
        return [
            (
                DailyTry(**{column.name: row[column] for column in daily_tries.c}),
                row["tag"] or "",
                row["time_zone"] or "UTC",
            )
            for row in await self._rows(finished)
        ]
