"""Text or /exit that follows a question was probably meant for it, and not for a solo game."""

from dataclasses import dataclass

from markupsafe import Markup

from bot.routing.context import UpdateContext
from bot.routing.routes import SEVERAL_LINES
from bot.routing.visible_game import replied_game
from bot.views.view import Button, View, paragraphs
from game.text import is_one_letter
from storage.db.typed_json import from_json, to_json
from storage.messaging.invitations import Dialogue
from storage.messaging.recent_facts import digest


@dataclass
class LateTextReply:
    """A closed question's reply to text that is still sent for it."""

    text: str
    keyboard: list[list[Button]]
    said_to: int | None = None  # a digest of the text that it last answered


async def catch_late_text(ctx: UpdateContext, closed: Dialogue) -> bool:
    """Answer text meant for a closed question, or end its lingering and return False."""
    late_reply, record = from_json(LateTextReply, closed.state), await ctx.running()
    text = (ctx.update.message and ctx.message.text) or ""
    is_exit = text.partition("@")[0] == "/exit"
    is_short_text = text[:1] not in ("", "/") and not SEVERAL_LINES.check_update(ctx.update)
    is_late = is_exit or (is_short_text and not await _is_plainly_a_guess(ctx, text))
    is_insisted_on = record is not None and late_reply.said_to == digest(text)
    if not is_late or is_insisted_on or (is_exit and not (record or late_reply.keyboard)):
        ctx.tx.dialogues.delete(closed.player_id)
        return False
    late_reply.said_to = digest(text)
    closed.state = to_json(late_reply)
    ctx.tx.dialogues.save(closed)
    how_to_insist = ctx.t("exit-again" if is_exit else "guess-again") if record else None
    said = paragraphs(Markup(late_reply.text), how_to_insist)
    await ctx.reply("late", View(said, late_reply.keyboard))
    return True


async def _is_plainly_a_guess(ctx: UpdateContext, text: str) -> bool:
    if is_one_letter(text) or await replied_game(ctx, ctx.message) is not None:
        return True
    record = await ctx.running()
    return record is not None and record.game.is_surely_a_guess(text)
