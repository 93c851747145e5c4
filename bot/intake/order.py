"""Which of a player's inputs must take effect in the order that they were sent.

Only those that wait for Telegram can be overtaken, and only their own sender ever waits for them.
"""

from collections.abc import Iterable, Sequence

from bot.intake.incoming import Incoming
from bot.intake.lookups import Asked
from bot.play.context import PlaceContext
from bot.routing.routes import AnyRoute, Command, Tap
from bot.routing.visible_game import FirstBoard
from game.text import is_one_letter

_LINK = "link"


class Order:
    def __init__(self, routes: Iterable[AnyRoute], username: str) -> None:
        named = [
            (f"/{route.name}" if isinstance(route, Command) else route.name, route)
            for route in routes
            if isinstance(route, Command | Tap)
        ]
        self._username = username.lower()
        self._known = {name for name, _ in named}
        self._moves = {name for name, route in named if route.is_move}
        # What an open question refuses is what would start, end or change a game.
        self._changing_games = {_LINK, *(n for n, route in named if not route.during_questions)}

    async def ahead_of(
        self, ctx: PlaceContext, incoming: Incoming, waiting: Sequence[Asked]
    ) -> list[Asked]:
        """Pick, from its sender's inputs `waiting` in any chat, those that this one must follow."""
        return [
            (lookup, other)
            for lookup, other in waiting
            if other.update.update_id < incoming.update.update_id
            and (await ctx.at_chat(other.place.chat_id)).chat.id == ctx.chat.id
            and self._follows(incoming, (lookup, other))
        ]

    def changes_game(self, asked: Asked) -> bool:
        lookup, incoming = asked
        is_groups_guess = not incoming.place.is_private and self.is_typed_guess(incoming)
        is_guess = is_groups_guess or isinstance(lookup, FirstBoard)
        return is_guess or self.name(incoming) in self._changing_games

    def _follows(self, incoming: Incoming, earlier: Asked) -> bool:
        name, message = self.name(incoming), incoming.update.message
        if incoming.place.is_private:
            # Text may answer anything before it, but a command must not wait for an upload.
            is_text = name is None and bool(message and message.text)
            return is_text or (name in self._changing_games and self.changes_game(earlier))
        if self.is_typed_guess(incoming):
            return self.changes_game(earlier)
        return name in self._known - self._moves

    def is_typed_guess(self, incoming: Incoming) -> bool:
        if not (message := incoming.update.message) or not message.text:
            return False
        if message.text.startswith("/"):
            return self.name(incoming) in self._moves
        target = message.reply_to_message.from_user if message.reply_to_message else None
        is_to_us = target is not None and (target.username or "").lower() == self._username
        return is_to_us or is_one_letter(message.text)

    def name(self, incoming: Incoming) -> str | None:
        """Return a button's name, or a command to this bot with its slash."""
        if tap := incoming.update.callback_query:
            return str(tap.data).partition(":")[0]
        text = (incoming.update.message and incoming.update.message.text) or ""
        if not text.startswith("/"):
            return None
        command, *arguments = text.lower().split()
        name, _, addressee = command.partition("@")
        if addressee not in ("", self._username):
            return ""
        return _LINK if name == "/start" and arguments else name
