"""Removing a player from everything but running games. Other players' figures stay."""

from typing import Any

from sqlalchemy import RowMapping, bindparam, delete, select, update

from storage import schema
from storage.games import ERASED_NAME, ERASED_PLAYER
from storage.repository import Repository
from storage.schema import finished_games, participants
from storage.scores import chat_board

_BY_PLAYER = (
    schema.participants,
    schema.scores,
    schema.invitations,
    schema.dialogues,
    schema.queued_secrets,
    schema.daily_tries,
    schema.challenges,
    schema.challenge_tries,
)
# A private chat has its player's id.
_BY_CHAT = (schema.word_lists, schema.seen_words, schema.outbox)


class Erasure(Repository):
    async def erase(self, player_id: int) -> None:
        """It writes directly, so the transaction must be flushed first."""
        await self._erase_history(player_id)
        their_links = select(schema.challenges.c.token).filter_by(player_id=player_id)
        addressed_to_them = schema.outbox.c.key.like(f"%/{player_id}")
        for statement in (
            delete(schema.challenge_tries).where(schema.challenge_tries.c.token.in_(their_links)),
            *(delete(table).filter_by(player_id=player_id) for table in _BY_PLAYER),
            *(delete(table).filter_by(chat_id=player_id) for table in _BY_CHAT),
            *(delete(table).filter_by(id=player_id) for table in (schema.players, schema.chats)),
            delete(schema.scores).filter_by(board=chat_board(player_id)),
            delete(schema.outbox).where(addressed_to_them, schema.outbox.c.kind == "reply"),
        ):
            await self._connection.execute(statement)

    async def _erase_history(self, player_id: int) -> None:
        theirs = finished_games.c.id.in_(
            select(participants.c.game_id).filter_by(player_id=player_id)
        )
        private = finished_games.c.place.like(f"{player_id}:%")
        for game in await self._rows(select(finished_games).where(theirs & ~private)):
            shared = update(finished_games).filter_by(id=game["id"])
            await self._connection.execute(shared.values(_without(game, player_id)))
        alone = select(finished_games.c.id).where(theirs & private)
        gone = delete(finished_games).where(finished_games.c.id.in_(alone))
        if ids := (await self._connection.scalars(gone.returning(finished_games.c.id))).all():
            of_game = delete(participants).where(participants.c.game_id == bindparam("game"))
            await self._connection.execute(of_game, [{"game": game_id} for game_id in ids])

    async def erase_word(self, game_id: int) -> None:
        """For a game whose setter has already been replaced by `ERASED_PLAYER`."""
        (game,) = await self._rows(select(finished_games).filter_by(id=game_id))
        erased = update(finished_games).filter_by(id=game_id).values(_without(game, ERASED_PLAYER))
        await self._connection.execute(erased)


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
