"""Questions that the bot asks in private, often for a group that must not see the answer."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.play.context import PlaceContext
from bot.play.fair_play import check_not_benched
from bot.play.not_possible import NotNow, NotPossible
from bot.routing.context import UpdateContext
from bot.routing.late_answers import LateTextReply
from bot.routing.routes import Link, Question
from bot.views.names import user_text
from bot.views.questions import cancellable
from bot.views.view import View
from storage.db.typed_json import to_json
from storage.messaging.invitations import Dialogue
from storage.place import Place

QUESTION_MINUTES = 10

_INVITATION_PREFIX = "i"
_SHORT_LINGER_SECONDS = 3


def new_id() -> int:
    """Make a random id, so that a button fits one thing and never its successor."""
    return 1 + secrets.randbits(40)


def new_dialogue(ctx: UpdateContext, question: Question) -> Dialogue:
    return Dialogue(
        player_id=ctx.person.id,
        purpose=question.name,
        place=ctx.place,
        title=ctx.title,
        expires_at=_deadline(ctx),
        id=new_id(),
    )


async def invite(ctx: UpdateContext, question: Question) -> str:
    """Return a link to the question for this player alone. Asking again renews the same link."""
    await check_not_benched(ctx, ctx.player_id)
    dialogue = new_dialogue(ctx, question)
    token = await ctx.tx.invitations.token_for(dialogue, ctx.now)
    token = token or _INVITATION_PREFIX + secrets.token_urlsafe(16)
    await _keep_invitation(ctx, token, dialogue)
    return ctx.link(token)


async def _keep_invitation(ctx: UpdateContext, token: str, dialogue: Dialogue) -> None:
    # By the wall clock, since a link is judged by the date of the message that opens it.
    expires_at = ctx.now + QUESTION_MINUTES * 60
    await ctx.tx.invitations.add(token, replace(dialogue, expires_at=expires_at))


def _deadline(ctx: PlaceContext) -> float:
    return ctx.deadline_now + QUESTION_MINUTES * 60


async def _open_invitation(ctx: UpdateContext) -> None:
    (token,) = ctx.args
    dialogue = await ctx.tx.invitations.get(token, ctx.acted_at)
    if dialogue is None:
        raise NotPossible("invitation-expired")
    if dialogue.player_id != ctx.player_id:
        raise NotPossible("invitation-not-yours")
    await ask(ctx, dialogue)
    await _keep_invitation(ctx, token, dialogue)  # it leads back here while the question is open


INVITATION = Link(_INVITATION_PREFIX + "[A-Za-z0-9_-]{22}", _open_invitation, during_questions=True)


async def ask(ctx: UpdateContext, dialogue: Dialogue) -> None:
    """Open a question, or put the open one again. Refuses while a different one is open."""
    question, there = ctx.registry.questions[dialogue.purpose], await ctx.at(dialogue.place)
    already = await open_dialogue(ctx)
    if already and (already.purpose, already.place) != (dialogue.purpose, dialogue.place):
        raise NotPossible("question-first", ctx.waiting_for(already))
    await _check_right(ctx, question, there)
    dialogue.id = already.id if already else new_id()
    keep_open(ctx, dialogue)
    text = ctx.t(question.texts.ask, title=user_text(dialogue.title))
    warning = await question.warning(ctx, there) if question.warning else None
    answers = await question.answers(ctx, dialogue) if question.answers else []
    offer = ctx.t("or-choose") if answers else None
    view = cancellable(ctx.t, dialogue, text, warning, offer)
    await ctx.reply("question", replace(view, keyboard=[*answers, *view.keyboard]))


async def ask_about(ctx: UpdateContext, question: Question, title: str, state: object) -> None:
    """Ask here about the thing that `title` names, and keep `state` for the answer."""
    await ask(ctx, replace(new_dialogue(ctx, question), title=title, state=to_json(state)))


def keep_open(ctx: PlaceContext, dialogue: Dialogue) -> None:
    """Store the question, and give it its whole time again."""
    ctx.keep_language()
    dialogue.expires_at = _deadline(ctx)
    ctx.tx.dialogues.save(dialogue)


async def _check_right(ctx: UpdateContext, question: Question, there: PlaceContext) -> None:
    await check_not_benched(there, ctx.player_id)
    question.check(ctx, there)


async def open_dialogue(ctx: PlaceContext) -> Dialogue | None:
    dialogue = await ctx.tx.dialogues.get(ctx.place.chat_id)
    return dialogue if dialogue and dialogue.is_open else None


async def current_dialogue(ctx: UpdateContext) -> Dialogue:
    """Return the open question, in a handler that is reached only while there is one."""
    dialogue = await open_dialogue(ctx)
    assert dialogue is not None
    return dialogue


async def check_answer(ctx: UpdateContext, question: Question) -> None:
    """Check the player's right to answer, and close the question if they have lost it."""
    dialogue = await current_dialogue(ctx)
    try:
        await _check_right(ctx, question, await ctx.at(dialogue.place))
    except NotPossible as refusal:
        if not isinstance(refusal, NotNow):
            await close(ctx, dialogue)
        raise


async def try_again(ctx: UpdateContext, why: str, advice: str = "try-again") -> None:
    view = cancellable(ctx.t, await current_dialogue(ctx), why, ctx.t(advice))
    await ctx.reply("try-again", view)


async def close(
    ctx: PlaceContext, dialogue: Dialogue, late_reply: View | None = None, *, lingers: bool = True
) -> None:
    """Close a question. While it lingers, more text gets `late_reply` and is not a guess."""
    await ctx.tx.invitations.use_up(dialogue)
    if not lingers:
        ctx.tx.dialogues.delete(dialogue.player_id)
        return
    view = late_reply or View(ctx.t("question-gone"))
    dialogue.state = to_json(LateTextReply(str(view.text), [list(row) for row in view.keyboard]))
    dialogue.is_open, dialogue.expires_at = False, _deadline(ctx)
    ctx.tx.dialogues.save(dialogue)


async def close_softly(ctx: PlaceContext, dialogue: Dialogue) -> None:
    """Close a question, and let it linger only for what was already on its way."""
    await close(ctx, dialogue)
    dialogue.expires_at = ctx.deadline_now + _SHORT_LINGER_SECONDS
    ctx.tx.dialogues.save(dialogue)


async def cancel(ctx: UpdateContext) -> None:
    """Cancel the open question, for /cancel, /exit or the question's own button."""
    dialogue = await current_dialogue(ctx)
    if ctx.tap and ctx.args != [str(dialogue.id)]:
        raise NotPossible("question-gone")
    await close_softly(ctx, dialogue)
    await ctx.tell("question-cancelled")


async def withdraw(ctx: UpdateContext) -> set[str]:
    """Cancel a player's links and question for this place, or in private for any place.

    Return the names of the questions that were cancelled.
    """
    if ctx.player is None:
        return set()
    here = ctx.place
    return await _withdraw(ctx, ctx.player.id, lambda place: here.is_private or place == here)


async def withdraw_all(ctx: PlaceContext, player_id: int) -> None:
    """Cancel a player's links and question for every topic of this group."""
    await _withdraw(ctx, player_id, lambda place: place.chat_id == ctx.chat.id)


async def _withdraw(
    ctx: PlaceContext, player_id: int, is_meant: Callable[[Place], bool]
) -> set[str]:
    pending = await ctx.tx.invitations.live_for(player_id, ctx.now)
    pending = [each for each in pending if is_meant(each.place)]
    for dialogue in pending:
        await ctx.tx.invitations.use_up(dialogue)
    home = await ctx.at(Place(player_id))
    asked = await open_dialogue(home)
    if asked and is_meant(asked.place):
        await close(home, asked)
        pending.append(asked)
    return {dialogue.purpose for dialogue in pending}


async def time_out(ctx: PlaceContext, dialogue: Dialogue) -> None:
    if dialogue.is_open:
        await ctx.tell(ctx.services.hooks.questions[dialogue.purpose].timed_out)
        await close(ctx, dialogue)
    else:
        ctx.tx.dialogues.delete(dialogue.player_id)
