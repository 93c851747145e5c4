"""The router puts each conversation in its stored state, and offers it the update."""

from bot.base.api import TelegramApplication
from bot.routing.context import UpdateContext
from bot.routing.conversations import Conversations
from bot.routing.late_answers import catch_late_text
from bot.routing.routes import State
from bot.routing.stored_conversation import StoredConversation
from bot.routing.visible_game import count_below_board, replied_game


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
            heading = ctx.last_shown.text.splitlines()[0].striptags()
            can_read_it = ctx.toast_t.language == ctx.language
            ctx.toast(heading if can_read_it else ctx.toast_t.plain("done"))

    async def _route_to_question(self, ctx: UpdateContext) -> bool:
        dialogue = await ctx.tx.dialogues.get(ctx.place.chat_id)
        is_open = dialogue is not None and dialogue.is_open
        if dialogue and not is_open and await catch_late_text(ctx, dialogue):
            return True
        # A button names its own question, so its route can say what became of that.
        answered = ctx.seen.question if ctx.seen and (is_open or not ctx.tap) else None
        if answered is not None and not (dialogue and is_open and dialogue.id == answered):
            await ctx.notify("question-gone")
            return True
        if dialogue is None or not is_open:
            return False
        if ctx.update.message and await replied_game(ctx, ctx.message) is not None:
            await ctx.reply("question-first", ctx.waiting_for(dialogue))
            return True
        return await self._question.route(ctx, dialogue.purpose)
