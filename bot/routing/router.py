"""Putting each conversation in its stored state, and offering it the update."""

from contextlib import suppress

from bot.base.api import TelegramApplication
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.conversations import Conversations
from bot.routing.routes import State
from bot.routing.sight import count_below_board, replied_game
from bot.routing.stored_conversation import StoredConversation
from bot.views.questions import waiting_for
from game import Refused
from game.text import is_one_letter
from storage.invitations import Dialogue


class Router:
    def __init__(self, application: TelegramApplication, conversations: Conversations) -> None:
        self._game = StoredConversation(
            application, conversations.game_states, conversations.game_fallbacks
        )
        self._question = StoredConversation(
            application, conversations.question_states, conversations.question_fallbacks
        )

    async def route(self, ctx: UpdateContext) -> None:
        can_answer = ctx.place.is_private and (ctx.update.message or ctx.tap)
        if not (can_answer and await self._route_to_question(ctx)):
            record = await ctx.running()
            if record and ctx.update.message and not ctx.place.is_private:
                await count_below_board(ctx, record, ctx.message)
            await self._game.route(ctx, State.PLAYING if record else State.IDLE)
        if ctx.tap and not ctx.response and ctx.last_shown:
            # Every tap says what it did, if only by the heading of what it brought up.
            ctx.toast(ctx.last_shown.text.splitlines()[0].striptags())

    async def _route_to_question(self, ctx: UpdateContext) -> bool:
        dialogue = await ctx.tx.dialogues.get(ctx.place.chat_id)
        is_open = dialogue is not None and dialogue.is_open
        answered = ctx.seen.question if ctx.seen else None
        if answered is not None and not (dialogue and is_open and dialogue.id == answered):
            if dialogue and dialogue.id == answered and ctx.update.message:
                await ctx.reply("late", dialogues.pointer_of(dialogue))
            else:
                await ctx.notify("question-gone")
            return True
        if dialogue is None:
            return False
        if not is_open:
            return await _point_out_late_answer(ctx, dialogue)
        if await _replies_to_a_board(ctx):
            await ctx.reply("question-first", waiting_for(ctx.t, dialogue))
            return True
        return await self._question.route(ctx, dialogue.purpose)


async def _replies_to_a_board(ctx: UpdateContext) -> bool:
    return ctx.update.message is not None and await replied_game(ctx, ctx.message) is not None


async def _point_out_late_answer(ctx: UpdateContext, closed: Dialogue) -> bool:
    """Text or /exit that follows an answer was probably meant for the question, not for a game."""
    text = (ctx.update.message and ctx.message.text) or ""
    is_late = text.partition("@")[0] == "/exit" or not (
        text[:1] in ("", "/") or is_one_letter(text) or await _replies_to_a_board(ctx)
    )
    record = await ctx.running()
    if is_late and record:
        with suppress(Refused):
            is_late = not record.game.consider(text).revealed
    if record or not is_late:
        ctx.tx.dialogues.delete(closed.player_id)  # sent again, it goes to the game
    if is_late:
        await ctx.reply("late", dialogues.pointer_of(closed))
    return is_late
