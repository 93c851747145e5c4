"""Taking a player from a group to the private chat, to ask for something the group must not see."""

import secrets

from bot.play.context import PlaceContext
from bot.play.refusal import Refusal
from bot.routing.context import UpdateContext
from bot.routing.routes import Link, Question
from bot.views.names import user_text
from bot.views.view import View, lines
from game import Entry, Refused, parse_secret
from game.secret import parse_clue
from storage.invitations import Dialogue

_INVITATION_PREFIX = "i"
INVITATION_MINUTES = 10


def new_dialogue(ctx: UpdateContext, question: Question) -> Dialogue:
    return Dialogue(
        player_id=ctx.person.id,
        purpose=question.name,
        place=ctx.place,
        title=ctx.title,
        expires_at=ctx.now + INVITATION_MINUTES * 60,
    )


async def invite(ctx: UpdateContext, question: Question) -> str:
    """A link that works once, and only for this player. Asking again renews the same link."""
    dialogue = new_dialogue(ctx, question)
    token = await ctx.tx.invitations.token_for(dialogue, ctx.now)
    token = token or _INVITATION_PREFIX + secrets.token_urlsafe(16)
    await ctx.tx.invitations.add(token, dialogue)
    return ctx.link(token)


async def open_invitation(ctx: UpdateContext) -> None:
    (token,) = ctx.args
    dialogue = await ctx.tx.invitations.get(token, ctx.now)
    if dialogue is None:
        await ctx.tell("invitation-expired")
    elif dialogue.player_id != ctx.player_id:
        await ctx.tell("invitation-not-yours")
    else:
        await ctx.tx.invitations.use_up(token)
        await begin_dialogue(ctx, dialogue)


async def begin_dialogue(ctx: UpdateContext, dialogue: Dialogue) -> None:
    ctx.keep_language()
    dialogue.expires_at = ctx.now + INVITATION_MINUTES * 60
    ctx.tx.dialogues.save(dialogue)
    await ctx.tell(f"{dialogue.purpose}-ask", title=user_text(dialogue.title))


async def current_dialogue(ctx: UpdateContext) -> Dialogue:
    dialogue = await ctx.tx.dialogues.get(ctx.person.id)
    assert dialogue is not None
    return dialogue


async def read_secret(ctx: UpdateContext, text: str, language: str) -> Entry | None:
    """A word, with its clue on a second line. If it will not do, the player is told why."""
    first_line, _, rest = text.strip().partition("\n")
    try:
        word, _ = parse_secret(first_line, language)
        return Entry(word, parse_clue(rest, word))
    except Refused as refused:
        await ctx.reply("secret", View(lines([ctx.t.refusal(refused), ctx.t("try-again")])))
        return None


async def withdraw(ctx: UpdateContext) -> bool:
    """Cancel what this player was asked for: for this place, or in private for any."""
    if ctx.player is None:
        return False
    place = None if ctx.place.is_private else ctx.place
    withdrawn = await ctx.tx.invitations.cancel(ctx.player.id, ctx.now, place)
    dialogue = await ctx.tx.dialogues.get(ctx.player.id)
    if dialogue and place in (None, dialogue.place):
        ctx.tx.dialogues.delete(ctx.player.id)
        withdrawn = True
    if withdrawn:
        await ctx.tell("invitation-cancelled")
    return withdrawn


async def leave(ctx: UpdateContext) -> None:
    await withdraw(ctx)


async def answer_first(ctx: UpdateContext) -> None:
    raise Refusal("dialogue-first")


async def time_out(ctx: PlaceContext, dialogue: Dialogue) -> None:
    ctx.tx.dialogues.delete(dialogue.player_id)
    await ctx.tell(f"{dialogue.purpose}-timed-out")


LINK = Link(f"{_INVITATION_PREFIX}[A-Za-z0-9_-]*", open_invitation)
