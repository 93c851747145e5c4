"""The two conversations that every update goes through.

    A question    in a private chat, while the player is being asked for something.
                  Its state is the question. What it does not take goes on to the game.
    The game      at every place. Its states are those of `State`.

`describe` lists each state's inputs; docs/architecture.md has that table.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from telegram.ext import filters

from bot.base.api import TelegramApplication
from bot.play.refusal import Refusal
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.routes import PRIVATE, AnyRoute, Command, Link, Message, Question, State, Tap
from bot.routing.stored_conversation import StoredConversation


async def _unknown_command(ctx: UpdateContext) -> None:
    addressee = (ctx.message.text or "").split()[0].partition("@")[2]
    if addressee.lower() in ("", ctx.services.username.lower()):
        raise Refusal("unknown-command")


async def _unknown_button(ctx: UpdateContext) -> None:
    raise Refusal("button-expired")


_UNCLAIMED: Sequence[AnyRoute] = (
    Message(_unknown_command, filters.COMMAND & PRIVATE, "unknown command"),
    Tap(None, _unknown_button, inline=True),
)


class Conversations:
    def __init__(self, routes: Iterable[AnyRoute]) -> None:
        # Links go first, since each is also a /start.
        routes = sorted([*routes, dialogues.LINK], key=lambda route: not isinstance(route, Link))
        for_the_game = [route for route in routes if not isinstance(route.when, Question)]
        self.game_states = {s: [r for r in for_the_game if r.when is s] for s in State}
        self.game_fallbacks = [*(r for r in for_the_game if r.when is None), *_UNCLAIMED]
        self.question_states: dict[str, list[AnyRoute]] = {}
        for route in routes:
            if isinstance(route.when, Question):
                self.question_states.setdefault(route.when.name, []).append(route)
        self.question_fallbacks: list[AnyRoute] = [
            Command("exit", dialogues.leave),
            *(
                replace(route, handler=dialogues.answer_first)
                for route in for_the_game
                if isinstance(route, Command) and not route.during_questions
            ),
        ]

    def describe(self) -> str:
        rows = {
            **{f"Game: {s.name.lower()}": routes for s, routes in self.game_states.items()},
            "Game: any": self.game_fallbacks,
            **{f"Question: {name}": routes for name, routes in self.question_states.items()},
            "Question: any, refused or ending it": self.question_fallbacks,
        }
        labels = {state: sorted({r.label for r in routes}) for state, routes in rows.items()}
        table = (f"| {state} | `{'`, `'.join(inputs)}` |" for state, inputs in labels.items())
        return "\n".join(["| State | Inputs |", "|---|---|", *table])


class Router:
    def __init__(self, application: TelegramApplication, conversations: Conversations) -> None:
        self._game = StoredConversation(
            application, conversations.game_states, conversations.game_fallbacks
        )
        self._question = StoredConversation(
            application, conversations.question_states, conversations.question_fallbacks
        )

    async def route(self, ctx: UpdateContext) -> None:
        if ctx.place.is_private and ctx.update.message:
            dialogue = await ctx.tx.dialogues.get(ctx.place.chat_id)
            if dialogue and await self._question.route(ctx, dialogue.purpose):
                return
        await self._game.route(ctx, State.PLAYING if await ctx.running() else State.IDLE)
