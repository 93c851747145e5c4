"""Removing a player from finished games. Other players' figures stay."""

from typing import Any

from sqlalchemy import RowMapping, bindparam, delete, select, update

from storage.games import ERASED_NAME, ERASED_PLAYER
from storage.repository import Repository
from storage.schema import finished_games, participants


class HistoryErasure(Repository):
    async def erase(self, player_id: int) -> None:
        theirs = finished_games.c.id.in_(
            select(participants.c.game_id).filter_by(player_id=player_id)
        )
        private = finished_games.c.place.like(f"{player_id}:%")
        for game in await self._rows(select(finished_games).where(theirs & ~private)):
            shared = update(finished_games).filter_by(id=game["id"])
            await self._execute(shared.values(_without(game, player_id)))
        alone = select(finished_games.c.id).where(theirs & private)
        gone = delete(finished_games).where(finished_games.c.id.in_(alone))
        if ids := (await self._execute(gone.returning(finished_games.c.id))).scalars().all():
            of_game = delete(participants).where(participants.c.game_id == bindparam("game"))
            await self._execute(of_game, [{"game": game_id} for game_id in ids])
        await self._execute(delete(participants).filter_by(player_id=player_id))

    async def erase_word(self, game_id: int) -> None:
        """For a game whose setter has already been replaced by `ERASED_PLAYER`."""
        (game,) = await self._rows(select(finished_games).filter_by(id=game_id))
        erased = update(finished_games).filter_by(id=game_id).values(_without(game, ERASED_PLAYER))
        await self._execute(erased)


def _without(game: RowMapping, player_id: int) -> dict[str, Any]:
    details = game["details"] | {"missed_at": {}, "state": {}}
    set_the_word = details.get("setter") == player_id
    for role in ("starter", "setter"):
        if details.get(role) == player_id:
            details[role] = ERASED_PLAYER
    if set_the_word:
        details.update(clue="", definition="", category="")
    names = {key: name for key, name in game["names"].items() if key != str(player_id)}
    return {
        "word": "" if set_the_word else game["word"],
        # The guesses would spell the word out.
        "moves": [
            [
                ERASED_PLAYER if player == player_id else player,
                kind,
                "" if set_the_word else text,
                n,
            ]
            for player, kind, text, n in game["moves"]
        ],
        "names": names | {str(ERASED_PLAYER): ERASED_NAME},
        "details": details,
    }
