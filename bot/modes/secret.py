"""/secret in a group: one player sets the word in private, and the others guess it."""

from bot.handlers.guessing import PLAIN_TEXT
from bot.handlers.invitations import INVITATION_MINUTES, current_dialogue, invite, read_secret
from bot.i18n import Translator
from bot.intake.routing import GROUP, Routes
from bot.lifecycle import carry_on, new_record
from bot.modes.base import Mode
from bot.scene import Scene
from bot.turn import Player, Turn
from bot.views.names import inert
from bot.views.view import View, lines, link_button, paragraphs
from game import Award, Entry, awards
from game.alphabets import alphabet_for
from storage.chats import Who
from storage.games import GameRecord
from storage.secret_queue import Secret

_MOST_WAITING = 10


class SecretWord(Mode):
    name = "secret"

    def setup(self, game: Routes, dialogue: Routes) -> None:
        game.command("secret", self._invite, only=GROUP)
        dialogue.message(PLAIN_TEXT, self._take_secret, self.name)

    def objection(self, t: Translator, record: GameRecord, player: int) -> str | None:
        return t.plain("setter-cannot-guess") if player == record.details.setter else None

    async def score(self, scene: Scene, record: GameRecord, quitter: int | None) -> list[Award]:
        # Gibberish beats any group, so only a known word earns its setter anything.
        known = scene.services.lexicon.look_up(record.game.word, record.game.alphabet.language)
        return awards(record.game, setter=record.details.setter if known else None, quitter=quitter)

    async def place_freed(self, scene: Scene) -> None:
        if not scene.place.is_private and (waiting := await scene.tx.secrets.waiting(scene.place)):
            await scene.tx.secrets.remove(scene.place, waiting[0])
            await self._begin(scene, waiting[0])

    async def _invite(self, turn: Turn) -> None:
        allowed = await turn.may_start(turn.chat.preferences.setters)
        if turn.args:
            turn.delete_message()
        if not allowed:
            return
        t = turn.t
        exposed = t("secret-exposed") if turn.args else None
        if turn.player is None:
            await turn.reply(self.name, View(paragraphs(exposed, t("secret-needs-person"))))
            return
        turn.keep_language()
        name = turn.player.name
        text = t("secret-invitation", name=inert(name), minutes=INVITATION_MINUTES)
        link = link_button(t.plain("button-secret", name=name), await invite(turn, self.name))
        await turn.reply(f"secret/{turn.player.id}", View(paragraphs(exposed, text), [[link]]))

    async def _take_secret(self, turn: Turn) -> None:
        dialogue, player = await current_dialogue(turn), turn.person
        group, title = await turn.at(dialogue.place), inert(dialogue.title)
        if group.chat.preferences.setters == Who.NOBODY:
            turn.tx.dialogues.delete(player.id)
            await turn.notify("secrets-are-off")
            return
        entry = await read_secret(turn, turn.message.text or "", group.language)
        if entry is None:
            return
        secret = Secret(
            player_id=player.id,
            name=player.name,
            word=entry.word,
            clue=entry.clue,
            queued_at=turn.now,
        )
        if await group.running():
            waiting = await turn.tx.secrets.waiting(group.place)
            ahead = sum(other.player_id != player.id for other in waiting)
            if ahead >= _MOST_WAITING:
                await turn.tell("secret-queue-full", limit=_MOST_WAITING)
                return
            await turn.tx.secrets.put(group.place, secret)
            status = turn.t("secret-queued", title=title, ahead=ahead)
        else:
            await self._begin(group, secret)
            status = turn.t("secret-started", title=title)
        turn.tx.dialogues.delete(player.id)
        warning = None if _known(group, secret.word) else turn.t("secret-unknown")
        await turn.reply(self.name, View(lines([status, warning])))

    async def _begin(self, scene: Scene, secret: Secret) -> None:
        entry = _known(scene, secret.word) or Entry(secret.word)
        record = await new_record(scene, self, entry, Player(secret.player_id, secret.name))
        record.details.setter, record.details.clue = secret.player_id, secret.clue
        await carry_on(scene, record)


def _known(scene: Scene, word: str) -> Entry | None:
    language = alphabet_for(word, scene.language).language
    return scene.services.lexicon.look_up(word, language)
