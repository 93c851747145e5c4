"""Taking a player from a group to the private chat, to ask for something the group must not see."""

import secrets

from bot.intake.routing import Routes
from bot.turn import Turn
from bot.views.names import inert
from bot.views.view import View, lines
from game import Entry, Refused, parse_secret
from game.secret import parse_clue
from storage.invitations import Dialogue

_INVITATION_PREFIX = "i"
INVITATION_MINUTES = 10


def new_dialogue(turn: Turn, purpose: str) -> Dialogue:
    return Dialogue(
        player_id=turn.person.id,
        purpose=purpose,
        place=turn.place,
        title=turn.title,
        expires_at=turn.now + INVITATION_MINUTES * 60,
    )


async def invite(turn: Turn, purpose: str) -> str:
    """A link that works once, and only for this player. Asking again renews the same link."""
    dialogue = new_dialogue(turn, purpose)
    token = await turn.tx.invitations.token_for(dialogue, turn.now)
    token = token or _INVITATION_PREFIX + secrets.token_urlsafe(16)
    await turn.tx.invitations.add(token, dialogue)
    return turn.link(token)


async def open_invitation(turn: Turn) -> None:
    (token,) = turn.args
    dialogue = await turn.tx.invitations.get(token, turn.now)
    if dialogue is None:
        await turn.tell("invitation-expired")
    elif dialogue.player_id != turn.player_id:
        await turn.tell("invitation-not-yours")
    else:
        await turn.tx.invitations.use_up(token)
        await begin_dialogue(turn, dialogue)


async def begin_dialogue(turn: Turn, dialogue: Dialogue) -> None:
    turn.keep_language()
    dialogue.expires_at = turn.now + INVITATION_MINUTES * 60
    turn.tx.dialogues.save(dialogue)
    await turn.tell(f"{dialogue.purpose}-ask", title=inert(dialogue.title))


async def current_dialogue(turn: Turn) -> Dialogue:
    dialogue = await turn.tx.dialogues.get(turn.person.id)
    assert dialogue is not None
    return dialogue


async def read_secret(turn: Turn, text: str, language: str) -> Entry | None:
    """A word, with its clue on a second line. If it will not do, the player is told why."""
    first_line, _, rest = text.strip().partition("\n")
    try:
        word, _ = parse_secret(first_line, language)
        return Entry(word, parse_clue(rest, word))
    except Refused as refused:
        await turn.reply("secret", View(lines([turn.t.refusal(refused), turn.t("try-again")])))
        return None


async def withdraw(turn: Turn) -> bool:
    """Cancel what this player was asked for: for this place, or in private for any."""
    if turn.player is None:
        return False
    place = None if turn.place.is_private else turn.place
    withdrawn = await turn.tx.invitations.cancel(turn.player.id, turn.now, place)
    dialogue = await turn.tx.dialogues.get(turn.player.id)
    if dialogue and place in (None, dialogue.place):
        turn.tx.dialogues.delete(turn.player.id)
        withdrawn = True
    if withdrawn:
        await turn.tell("invitation-cancelled")
    return withdrawn


async def leave_dialogue(turn: Turn) -> None:
    await withdraw(turn)


async def finish_dialogue_first(turn: Turn) -> None:
    await turn.notify("dialogue-first")


def setup(game: Routes, dialogue: Routes) -> None:
    game.link(_INVITATION_PREFIX, open_invitation)
    dialogue.command("exit", leave_dialogue)
    for command in ("play", "guess", "hint", "daily", "secret"):
        dialogue.command(command, finish_dialogue_first)
