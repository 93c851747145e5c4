"""The lists of players, and what an admin is told of one."""

from collections.abc import Mapping
from itertools import islice

from bot.base.i18n import Translator
from bot.features.bench.players import MOST_LISTED
from bot.play.player import Player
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
    back = _button(t, "button-back", "list")
    return View(t("scores-choose"), [*_names(players, "ask"), [back]], people=players)


def benched(t: Translator, player: Player, term: str) -> View:
    def term_button(each: str) -> Button:
        label, style = t.plain("button-bench", term=each), "success" if each == term else None
        return button(label, BENCH_BUTTON, each, player.id, style=style)

    lift = _button(t, "button-unbench", "lift", player.id)
    scores = _button(t, "button-remove-scores", "ask", player.id)
    text = t("bench-done", name=user_text(player.name), term=term)
    return View(text, [list(map(term_button, TERMS)), [lift, scores]], people=[player.id])


def remove_scores(t: Translator, player: Player) -> View:
    yes = _button(t, "button-remove-their-scores", "remove", player.id, style="danger")
    back = _button(t, "button-back", "scores")
    return about(t, "scores-remove-ask", player, [[yes], [back]])


def about(t: Translator, key: str, player: Player, keyboard: Keyboard = ()) -> View:
    return View(t(key, name=user_text(player.name)), keyboard, people=[player.id])
