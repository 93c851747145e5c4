"""/secret in private: a link that lets each friend play the word alone, once."""

import secrets
from collections.abc import Sequence

from bot.handlers.guessing import PLAIN_TEXT
from bot.handlers.invitations import begin_dialogue, new_dialogue, read_secret
from bot.handlers.playing import launch
from bot.intake.routing import PRIVATE, Routes
from bot.lifecycle import carry_on, new_record
from bot.modes.base import Mode
from bot.scene import Scene
from bot.turn import Turn
from bot.views.board import squares
from bot.views.names import inert
from bot.views.view import View, lines, share_button
from game import Entry
from game.text import capitals
from storage.challenges import Challenge
from storage.games import GameRecord
from storage.place import Place

_LINK_PREFIX = "c"
_LINK_SECONDS = 7 * 24 * 60 * 60
_MOST_LINKS = 50


class FriendChallenge(Mode):
    name = "challenge"

    def setup(self, game: Routes, dialogue: Routes) -> None:
        game.command("secret", self._ask, only=PRIVATE)
        game.link(_LINK_PREFIX, lambda turn: launch(turn, self.name, turn.args))
        dialogue.message(PLAIN_TEXT, self._take_word, self.name)

    async def may_start(self, turn: Turn, arguments: Sequence[str]) -> bool:
        challenge = await turn.tx.challenges.get("".join(arguments), turn.now)
        if challenge is None or not turn.place.is_private:
            await turn.notify("challenge-expired")
        elif challenge.player_id == turn.player_id:
            await turn.notify("challenge-own")
        elif await turn.tx.challenges.has_tried(challenge.token, turn.person.id):
            await turn.notify("challenge-tried")
        else:
            return True
        return False

    async def start(self, turn: Turn, arguments: Sequence[str]) -> None:
        challenge = await turn.tx.challenges.get("".join(arguments), turn.now)
        assert challenge is not None
        await turn.tx.challenges.add_try(challenge.token, turn.person.id)
        known = turn.services.lexicon.look_up(challenge.word, challenge.language)
        # Every friend plays by the same rules, whatever their own settings.
        record = await new_record(
            turn,
            self,
            known or Entry(challenge.word),
            turn.player,
            language=challenge.language,
            attempts=turn.services.settings.hangman_attempts,
            strict=False,
        )
        record.details.setter, record.details.clue = challenge.player_id, challenge.clue
        record.names[challenge.player_id] = challenge.name
        await carry_on(turn, record)

    async def after_result(self, scene: Scene, record: GameRecord) -> None:
        if not record.details.setter:
            return
        home = await scene.at(Place(record.details.setter))
        report = home.t(
            "challenge-report",
            outcome=str(record.outcome),
            name=inert(record.names[record.place.chat_id]),
            word=capitals(record.game.word),
        )
        await home.reply(f"challenge/{record.id}", View(lines([report, squares(record.game)])))

    async def _ask(self, turn: Turn) -> None:
        if await turn.tx.challenges.count_live(turn.person.id, turn.now) >= _MOST_LINKS:
            await turn.tell("challenge-limit", limit=_MOST_LINKS)
        elif turn.args:
            turn.tx.dialogues.save(new_dialogue(turn, self.name))  # in case it is refused
            await self._make_link(turn, (turn.message.text or "").split(maxsplit=1)[1])
        else:
            await begin_dialogue(turn, new_dialogue(turn, self.name))

    async def _take_word(self, turn: Turn) -> None:
        await self._make_link(turn, turn.message.text or "")

    async def _make_link(self, turn: Turn, text: str) -> None:
        entry = await read_secret(turn, text, turn.language)
        if entry is None:
            return
        player, token = turn.person, _LINK_PREFIX + secrets.token_urlsafe(12)
        turn.keep_language()
        turn.tx.dialogues.delete(player.id)
        await turn.tx.challenges.add(
            Challenge(
                token=token,
                player_id=player.id,
                name=player.name,
                word=entry.word,
                language=turn.language,
                clue=entry.clue,
                expires_at=turn.now + _LINK_SECONDS,
            )
        )
        t, link = turn.t, turn.link(token)
        share = share_button(t.plain("button-share"), link, t.plain("challenge-share"))
        await turn.reply(f"challenge/{token}", View(t("challenge-link", link=link), [[share]]))
