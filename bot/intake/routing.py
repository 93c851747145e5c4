"""Routing by PTB conversation handlers whose state follows the database.

A `ConversationHandler` keeps its state in memory, where a restart, a rollback or a game begun
from another chat would leave it wrong. So here a state lives for one update: a marker update
puts the conversation in the stored state, the real update is routed, and the conversation ends.
"""

import warnings
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from enum import Enum, auto
from typing import Any

from telegram import Update, User
from telegram.ext import (
    BaseHandler,
    CallbackContext,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    ConversationHandler,
    InlineQueryHandler,
    MessageHandler,
    TypeHandler,
    filters,
)

from bot.api import TelegramApplication
from bot.turn import Turn
from game.text import one_line

Step = Callable[[Turn], Awaitable[None]]

PRIVATE = filters.ChatType.PRIVATE
GROUP = filters.ChatType.GROUPS


class State(Enum):
    IDLE = auto()
    PLAYING = auto()


class _Context(CallbackContext[Any, Any, Any, Any]):
    turn: Turn


class _Marker(Update):
    __slots__ = ("_state", "_user")

    def __init__(self, update: Update, state: object) -> None:
        super().__init__(update.update_id)
        self._user = update.effective_user
        self._state = state

    @property
    def effective_user(self) -> User | None:
        return self._user

    async def state(self, _context: _Context) -> object:
        return self._state


_Handler = BaseHandler[Update, _Context, object]


def _callback(
    step: Step, *, inline: bool = False
) -> Callable[[Update, _Context], Coroutine[Any, Any, int]]:
    async def callback(update: Update, context: _Context) -> int:
        turn, tap = context.turn, update.callback_query
        turn.args = one_line(tap.data or "").split(":")[1:] if tap else context.args or []
        if inline or not turn.place.inline_id:
            await step(turn)
        return ConversationHandler.END

    return callback


class Routes:
    """One conversation's handlers. Those with no state apply in any, after the state's own."""

    def __init__(self) -> None:
        self.by_state: dict[object, list[_Handler]] = defaultdict(list)
        self.fallbacks: list[_Handler] = []
        self.commands: set[str] = set()

    def command(
        self, name: str, step: Step, state: object = None, *, only: filters.BaseFilter | None = None
    ) -> None:
        self.commands.add(name)
        self._add(CommandHandler(name, _callback(step), only), state)

    def link(self, prefix: str, step: Step) -> None:
        """A `t.me` link to the private chat, whose payload starts with `prefix`."""
        payload = filters.Regex(rf"^\S+ {prefix}[A-Za-z0-9_-]*$")
        self.command("start", step, only=PRIVATE & payload)

    def tap(
        self, name: str | None, step: Step, state: object = None, *, inline: bool = False
    ) -> None:
        """Buttons whose data starts with `name`, or any; with `inline`, on inline messages too."""
        pattern = None if name is None else f"{name}(:|$)"
        self._add(CallbackQueryHandler(_callback(step, inline=inline), pattern=pattern), state)

    def inline_query(self, step: Step) -> None:
        self._add(InlineQueryHandler(_callback(step)), None)

    def message(self, which: filters.BaseFilter, step: Step, state: object = None) -> None:
        self._add(MessageHandler(which, _callback(step)), state)

    def membership(self, step: Step) -> None:
        self._add(ChatMemberHandler(_callback(step)), None)

    def _add(self, handler: _Handler, state: object) -> None:
        (self.fallbacks if state is None else self.by_state[state]).append(handler)


class _StoredConversation:
    def __init__(self, application: TelegramApplication, routes: Routes) -> None:
        self._application = application
        with warnings.catch_warnings():
            # It warns that taps are not tracked per message, which is what we want.
            warnings.filterwarnings("ignore", message="If 'per_message=False'")
            self._handler = ConversationHandler(
                entry_points=[TypeHandler(_Marker, _Marker.state)],  # type: ignore[arg-type]
                states=dict(routes.by_state),
                fallbacks=routes.fallbacks,
                allow_reentry=True,
                per_chat=False,
            )

    async def route(self, turn: Turn, state: object) -> bool:
        """True if a handler took the update. Its errors reach the caller."""
        context = _Context(self._application)
        context.turn = turn
        await self._offer(_Marker(turn.update, state), context)
        taken = False
        try:
            taken = await self._offer(turn.update, context)
        finally:
            if not taken:
                await self._offer(_Marker(turn.update, ConversationHandler.END), context)
        return taken

    async def _offer(self, update: Update, context: _Context) -> bool:
        match = self._handler.check_update(update)
        if match is not None:
            await self._handler.handle_update(update, self._application, match, context)
        return match is not None


class Router:
    """A private dialogue has first claim on a message; the rest goes to the place's game."""

    def __init__(self, application: TelegramApplication, game: Routes, dialogue: Routes) -> None:
        self._game = _StoredConversation(application, game)
        self._dialogue = _StoredConversation(application, dialogue)

    async def route(self, turn: Turn) -> None:
        if turn.place.is_private and turn.update.message:
            dialogue = await turn.tx.dialogues.get(turn.place.chat_id)
            if dialogue and await self._dialogue.route(turn, dialogue.purpose):
                return
        await self._game.route(turn, State.PLAYING if await turn.running() else State.IDLE)
