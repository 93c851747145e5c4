"""The two conversations that every update goes through.

    A question    in a private chat, while the player is being asked for something.
                  Its state is the question. What it does not take goes on to the game.
    The game      at every place. Its states are those of `State`.

`describe` lists each state's inputs; docs/architecture.md has that table.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from telegram.ext import filters

from bot.play.not_possible import NotPossible
from bot.routing import dialogues
from bot.routing.context import UpdateContext
from bot.routing.routes import (
    PRIVATE,
    STARTS_WITH_SLASH,
    AnyRoute,
    Command,
    Handler,
    Link,
    Message,
    Question,
    State,
    Tap,
)
from bot.views.questions import CANCEL_BUTTON

# What a person has sent, rather than a notice from Telegram or a game posted through inline mode.
_SENT_IN_PRIVATE = PRIVATE & ~filters.StatusUpdate.ALL & ~filters.VIA_BOT


def refusing(key: str) -> Handler:
    async def refuse(_ctx: UpdateContext) -> None:
        raise NotPossible(key)

    return refuse


async def answer_first(ctx: UpdateContext) -> None:
    raise NotPossible("question-first", ctx.waiting_for(await dialogues.current_dialogue(ctx)))


def _checking_first(route: AnyRoute, question: Question) -> AnyRoute:
    async def handler(ctx: UpdateContext) -> None:
        await dialogues.check_answer(ctx, question)
        await route.handler(ctx)

    return replace(route, handler=handler)


def _label(route: AnyRoute) -> str:
    match route:
        case Command():
            return f"/{route.name}"
        case Link():
            return "link " + re.split(r"\W", route.payload)[0]
        case Tap():
            return f"tap {route.name}" if route.name else "unknown tap"
        case _:
            return route.kind


class Conversations:
    def __init__(self, routes: Iterable[AnyRoute]) -> None:
        # Links go first, since each is also a /start.
        routes = sorted([*routes, dialogues.INVITATION], key=lambda r: not isinstance(r, Link))
        for_the_game = [route for route in routes if not isinstance(route.when, Question)]
        self.game_states = {s: [r for r in for_the_game if r.when is s] for s in State}
        self.game_fallbacks: list[AnyRoute] = [
            *(route for route in for_the_game if route.when is None),
            Tap(CANCEL_BUTTON, refusing("question-gone")),
            Tap(None, refusing("button-expired"), inline=True),
            Message(refusing("unknown-command"), PRIVATE & STARTS_WITH_SLASH, "unknown command"),
            Message(refusing("cannot-take-that"), _SENT_IN_PRIVATE, "anything else in private"),
        ]
        self.question_states: dict[str, list[AnyRoute]] = defaultdict(list)
        for route in routes:
            if isinstance(route.when, Question):
                self.question_states[route.when.name].append(_checking_first(route, route.when))
        self.question_fallbacks: list[AnyRoute] = [
            Command("cancel", dialogues.cancel),
            Command("exit", dialogues.cancel),
            Tap(CANCEL_BUTTON, dialogues.cancel),
            *(
                replace(route, handler=answer_first)
                for route in for_the_game
                if isinstance(route, Command | Link | Tap) and not route.during_questions
            ),
            Message(answer_first, _SENT_IN_PRIVATE & ~filters.COMMAND, "anything else in private"),
        ]

    def describe(self) -> str:
        rows = {
            **{f"Game: {s.name.lower()}": routes for s, routes in self.game_states.items()},
            "Game: any": self.game_fallbacks,
            **{f"Question: {name}": routes for name, routes in self.question_states.items()},
            "Question: any (each cancels it, or is refused)": self.question_fallbacks,
        }
        labels = {state: sorted({_label(r) for r in routes}) for state, routes in rows.items()}
        table = (f"| {state} | `{'`, `'.join(inputs)}` |" for state, inputs in labels.items())
        return "\n".join(["| State | Inputs |", "|---|---|", *table])
