"""/secret: one player sets the word in private, and the group guesses it."""

from bot.handlers.guessing import PLAIN_TEXT
from bot.handlers.invitations import (
    INVITATION_MINUTES,
    current_dialogue,
    invite,
)
from bot.intake.routing import Routes
from bot.lifecycle import known_entry, start_secret
from bot.turn import Turn
from bot.views.names import inert
from bot.views.view import View, lines, link_button, paragraphs
from game import Refused, parse_secret
from game.secret import parse_clue
from storage.chats import Who
from storage.secret_queue import Secret

PURPOSE = "secret"
MOST_WAITING = 10


async def ask_for_secret(turn: Turn) -> None:
    if turn.place.is_private:
        await turn.tell("secret-needs-group")
        return
    allowed = await turn.may_start(turn.chat.preferences.setters)
    if turn.args:
        turn.delete_message()
    if not allowed:
        return
    exposed = turn.t("secret-exposed") if turn.args else None
    if turn.player is None:
        await turn.reply(PURPOSE, View(paragraphs(exposed, turn.t("secret-needs-person"))))
        return
    turn.keep_language()
    name = turn.player.name
    text = turn.t("secret-invitation", name=inert(name), minutes=INVITATION_MINUTES)
    link = link_button(turn.t.plain("button-secret", name=name), await invite(turn, PURPOSE))
    await turn.reply(f"{PURPOSE}/{turn.player.id}", View(paragraphs(exposed, text), [[link]]))


async def take_secret(turn: Turn) -> None:
    dialogue = await current_dialogue(turn)
    group = await turn.at(dialogue.place)
    if group.chat.preferences.setters == Who.NOBODY:
        turn.tx.dialogues.delete(dialogue.player_id)
        await turn.notify("secrets-are-off")
        return
    first_line, _, rest = (turn.message.text or "").strip().partition("\n")
    try:
        word, _ = parse_secret(first_line, group.language)
        clue = parse_clue(rest, word)
    except Refused as refused:
        await turn.reply(PURPOSE, View(lines([turn.t.refusal(refused), turn.t("try-again")])))
        return
    player, title = turn.person, inert(dialogue.title)
    secret = Secret(player_id=player.id, name=player.name, word=word, clue=clue, queued_at=turn.now)
    if await group.running():
        others = [s for s in await turn.tx.secrets.waiting(group.place) if s.player_id != player.id]
        if len(others) >= MOST_WAITING:
            await turn.tell("secret-queue-full", limit=MOST_WAITING)
            return
        await turn.tx.secrets.put(group.place, secret)
        status = turn.t("secret-queued", title=title, ahead=len(others))
    else:
        await start_secret(group, secret)
        status = turn.t("secret-started", title=title)
    warning = None if known_entry(group, word) else turn.t("secret-unknown")
    await turn.reply(PURPOSE, View(lines([status, warning])))
    turn.tx.dialogues.delete(player.id)


def setup(game: Routes, dialogue: Routes) -> None:
    game.command("secret", ask_for_secret)
    dialogue.message(PLAIN_TEXT, take_secret, PURPOSE)
