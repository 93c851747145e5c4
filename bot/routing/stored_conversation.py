"""A PTB `ConversationHandler` whose state follows the database.

Its own state is in memory, where a restart, a rollback or a game begun from another chat would
leave it wrong. So here a state lives for one update: a marker update puts the conversation in the
stored state, the real update is routed, and the conversation ends.
"""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

from telegram import Update, User, ext

from bot.base.api import TelegramApplication
from bot.play.being_erased import check_not_being_erased
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.routes import (
    PRIVATE,
    AnyRoute,
    Command,
    InlineQuery,
    Link,
    Membership,
    Message,
    Tap,
)
from game.text import one_line


class _Context(ext.CallbackContext[Any, Any, Any, Any]):
    ours: UpdateContext


class _Marker(Update):
    """An update that sets a conversation's state. One is reused, as they are slow to make."""

    __slots__ = ("_state", "_user")

    def saying(self, state: object, about: Update) -> Self:
        self._state, self._user = state, about.effective_user
        return self

    @property
    def effective_user(self) -> User | None:
        return self._user

    async def state(self, _context: _Context) -> object:
        return self._state


def _telegram_handler(route: AnyRoute) -> ext.BaseHandler[Update, Any, Any]:
    async def callback(_update: Update, context: _Context) -> int:
        ctx = context.ours
        if ctx.tap:
            ctx.args = one_line(ctx.tap.data or "").split(":")[1:]
            if isinstance(route, Tap) and route.names_game:
                ctx.named_game, *ctx.args = ctx.args or [""]
        else:
            # Completing a command on a phone can put a space before the bot's name.
            own_name = f"@{ctx.services.username}".lower()
            ctx.args = [word for word in context.args or () if word.lower() != own_name]
        try:
            if ctx.place.inline_id and not route.inline:
                raise NotPossible("button-expired")
            if not route.despite_erasure and (ctx.tap or ctx.update.message):
                await check_not_being_erased(ctx, ctx.player_id)
            await route.handler(ctx)
        except NotPossible as refusal:
            await ctx.refuse(refusal)
        return ext.ConversationHandler.END

    match route:
        case Command():
            return ext.CommandHandler(route.name, callback, route.only)
        case Link():
            has_payload = ext.filters.Regex(rf"^\S+ {route.payload}$")
            return ext.CommandHandler("start", callback, PRIVATE & has_payload)
        case Tap():
            return ext.CallbackQueryHandler(callback, pattern=route.name and f"{route.name}(:|$)")
        case Message():
            return ext.MessageHandler(route.which, callback)
        case InlineQuery():
            return ext.InlineQueryHandler(callback)
        case Membership():
            return ext.ChatMemberHandler(callback)


class StoredConversation:
    def __init__(
        self,
        application: TelegramApplication,
        states: Mapping[Any, Sequence[AnyRoute]],
        fallbacks: Sequence[AnyRoute],
    ) -> None:
        self._application = application
        self._marker = _Marker(0)
        with warnings.catch_warnings():
            # It warns that taps are not tracked per message, which is what we want.
            warnings.filterwarnings("ignore", message="If 'per_message=False'")
            self._handler = ext.ConversationHandler(
                entry_points=[ext.TypeHandler(_Marker, _Marker.state)],  # type: ignore[arg-type]
                states={s: list(map(_telegram_handler, routes)) for s, routes in states.items()},
                fallbacks=list(map(_telegram_handler, fallbacks)),
                allow_reentry=True,
                per_chat=False,
            )

    async def route(self, ctx: UpdateContext, state: object) -> bool:
        """Return whether a handler took the update. A handler's errors reach the caller."""
        context = _Context(self._application)
        context.ours = ctx
        await self._offer(self._marker.saying(state, ctx.update), context)
        taken = False
        try:
            taken = await self._offer(ctx.update, context)
        finally:
            if not taken:
                await self._offer(
                    self._marker.saying(ext.ConversationHandler.END, ctx.update), context
                )
        return taken

    async def _offer(self, update: Update, context: _Context) -> bool:
        match = self._handler.check_update(update)
        if match is not None:
            await self._handler.handle_update(update, self._application, match, context)
        return match is not None
