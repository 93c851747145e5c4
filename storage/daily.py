"""Each day's words, and each player's latest try."""

from dataclasses import asdict, dataclass

from sqlalchemy import delete, select

from game.periods import Period
from storage.repository import Repository
from storage.schema import daily_tries, daily_words, players, scores
from storage.scores import NO_PERIOD


@dataclass(kw_only=True, slots=True)
class DailyTry:
    player_id: int
    day: str
    name: str
    language: str = ""
    squares: str = ""
    won: bool | None = None  # None while it is being played
    streak: int = 0  # days won in a row, this one included once it is won


class Daily(Repository):
    async def word(self, day: str, language: str) -> str | None:
        chosen = select(daily_words.c.word).filter_by(day=day, language=language)
        word: str | None = await self._scalar(chosen)
        return word

    async def set_word(self, day: str, language: str, word: str) -> None:
        await self._execute(delete(daily_words).where(daily_words.c.day < day))
        await self._upsert(daily_words, [{"day": day, "language": language, "word": word}])

    async def latest_try(self, player_id: int) -> DailyTry | None:
        rows = await self._rows(select(daily_tries).filter_by(player_id=player_id))
        return DailyTry(**rows[0]) if rows else None

    async def save_try(self, attempt: DailyTry) -> None:
        await self._upsert(daily_tries, [asdict(attempt)])

    async def erase(self, player_id: int) -> None:
        await self._execute(delete(daily_tries).filter_by(player_id=player_id))

    async def finished_tries(self, day: str, board: str) -> list[tuple[DailyTry, str]]:
        """Of everyone who is on this scoreboard, each with the player's tag."""
        members = select(scores.c.player_id).where(
            scores.c.board == board, scores.c.period.in_([Period.ALL, NO_PERIOD])
        )
        tagged = daily_tries.outerjoin(players, players.c.id == daily_tries.c.player_id)
        finished = (
            select(daily_tries, players.c.tag)
            .select_from(tagged)
            .where(
                daily_tries.c.player_id.in_(members),
                daily_tries.c.day == day,
                daily_tries.c.won.is_not(None),
            )
        )
        return [
            (DailyTry(**{column.name: row[column] for column in daily_tries.c}), row["tag"] or "")
            for row in await self._rows(finished)
        ]
