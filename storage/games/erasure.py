"""Removing a player from finished games. Other players' figures stay."""

from contextlib import suppress
from typing import Any

from sqlalchemy import RowMapping, bindparam, delete, select, update

from storage.db.repository import UNREADABLE, Repository
from storage.games.records import ERASED_NAME, ERASED_PLAYER
from storage.schema import finished_games, participants

_GAMES_A_SLICE = 50


class HistoryErasure(Repository):
    async def erase_some(self, player_id: int) -> bool:
        """Erase a player from a few games, and return whether there may be more."""
        theirs = select(participants.c.game_id).filter_by(player_id=player_id).limit(_GAMES_A_SLICE)
        ids = await self._scalars(theirs)
        shared = []
        for game in await self._rows(select(finished_games).where(finished_games.c.id.in_(ids))):
            with suppress(*UNREADABLE):
                if not game["place"].startswith(f"{player_id}:"):
                    shared.append(_without(game, player_id) | {"game": game["id"]})
        if shared:
            await self._execute(update(finished_games).filter_by(id=bindparam("game")), shared)
        # A private game goes whole, and so does one too damaged to take the player out of.
        whole = set(ids) - {game["game"] for game in shared}
        await self._execute(delete(finished_games).where(finished_games.c.id.in_(whole)))
        gone = (participants.c.player_id == player_id) | participants.c.game_id.in_(whole)
        await self._execute(delete(participants).where(participants.c.game_id.in_(ids), gone))
        return len(ids) == _GAMES_A_SLICE

    async def erase_word(self, game_id: int) -> None:
        """Erase the word of a game whose setter has already been replaced by `ERASED_PLAYER`."""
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
    moves = [
        [ERASED_PLAYER if player == player_id else player, kind, "" if set_the_word else text, n]
        for player, kind, text, n in game["moves"]
    ]
    return {
        "word": "" if set_the_word else game["word"],
        "moves": moves,  # blanked with the word, since the guesses would spell it out
        "names": names | {str(ERASED_PLAYER): ERASED_NAME},
        "details": details,
    }
