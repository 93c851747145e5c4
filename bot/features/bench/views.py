"""The lists of players, and what an admin is told of one."""

from collections.abc import Mapping
from itertools import islice

from bot.base.i18n import Translator
from bot.features.bench.players import MOST_LISTED
from bot.views.names import user_text
from bot.views.view import Button, Keyboard, View, button, in_rows

BENCH_BUTTON = "bench"
#: In seconds.
TERMS = {"hour": 60 * 60, "day": 24 * 60 * 60, "open": None}
DEFAULT_TERM = "day"


def _names(players: Mapping[int, str], action: str) -> Keyboard:
    listed = islice(players.items(), MOST_LISTED)
    return in_rows([button(name, BENCH_BUTTON, action, id_) for id_, name in listed], 2)


def _button(t: Translator, label: str, *data: object, style: str | None = None) -> Button:
    return button(t.plain(label), BENCH_BUTTON, *data, style=style)


def whom_to_bench(t: Translator, players: Mapping[int, str], term: str) -> View:
    scores = _button(t, "button-remove-scores", "scores")
    return View(t("bench-choose", term=term), [*_names(players, term), [scores]], people=players)


def whom_to_unbench(t: Translator, players: Mapping[int, str]) -> View:
    return View(t("unbench-choose"), _names(players, "lift"), people=players)


def whose_scores(t: Translator, players: Mapping[int, str]) -> View:
    return View(
        t("scores-choose"),
        [*_names(players, "ask"), [_button(t, "button-back", "list")]],
        people=players,
    )


def benched(t: Translator, player: int, name: str, term: str) -> View:
    terms = [
        button(
            t.plain("button-bench", term=each),
            BENCH_BUTTON,
            each,
            player,
            style="success" if each == term else None,
        )
        for each in TERMS
    ]
    others = [
        _button(t, "button-unbench", "lift", player),
        _button(t, "button-remove-scores", "ask", player),
    ]
    return View(t("bench-done", name=user_text(name), term=term), [terms, others], people=[player])


def remove_scores(t: Translator, player: int, name: str) -> View:
    yes = _button(t, "button-remove-their-scores", "remove", player, style="danger")
    back = _button(t, "button-back", "scores")
    return View(t("scores-remove-ask", name=user_text(name)), [[yes], [back]], people=[player])


def about(t: Translator, key: str, player: int, name: str) -> View:
    return View(t(key, name=user_text(name)), people=[player])
