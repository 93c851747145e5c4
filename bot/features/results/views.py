"""Scores, for one player and as a group's table."""

from collections.abc import Sequence
from enum import StrEnum

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.names import isolate, tell_apart
from bot.views.tally import own_results
from bot.views.view import Keyboard, View, aligned, button, lines
from game.gallows import MAX_COLUMNS
from game.periods import Period
from game.scoring import Tally
from storage.standings import LOWEST_RANK, Standing

RESULTS_BUTTON = "results"
LISTING_BUTTON = "listing"
CARD_BUTTON = "card"

_NARROWEST_NAME = 8


class Scope(StrEnum):
    CHAT = "chat"
    GLOBAL = "global"


def own(t: Translator, tally: Tally, period: Period) -> View:
    text = lines([_title(t, "own", period), own_results(t, tally)])
    return View(text, _keyboard(t, Scope.CHAT, period))


def leaderboard(
    t: Translator, standings: Sequence[Standing], scope: Scope, period: Period, *, is_listed: bool
) -> View:
    body = _table(t, standings) if standings else t(f"results-empty-{scope}")
    note = t("global-rules") if scope is Scope.GLOBAL else None
    return View(
        lines([_title(t, scope, period), body, note]), _keyboard(t, scope, period, is_listed)
    )


def _title(t: Translator, subject: str, period: Period) -> Markup:
    return t(f"results-title-{subject}") + " · " + t(f"period-{period}")


def _keyboard(t: Translator, scope: Scope, period: Period, is_listed: bool = False) -> Keyboard:
    # No tick: four labels barely fit a phone, and the title names the period.
    periods = [
        button(
            t.plain(f"period-{each}"),
            RESULTS_BUTTON,
            scope,
            each,
            style="success" if each is period else None,
        )
        for each in Period
    ]
    other = Scope.GLOBAL if scope is Scope.CHAT else Scope.CHAT
    rows = [periods]
    if scope is Scope.GLOBAL:
        action = "leave" if is_listed else "join"
        rows.append([button(t.plain(f"button-global-{action}"), LISTING_BUTTON, action, period)])
    elsewhere = button(t.plain(f"button-{other}"), RESULTS_BUTTON, other, period)
    return [*rows, [elsewhere, button(t.plain("button-card"), CARD_BUTTON)]]


def _table(t: Translator, standings: Sequence[Standing]) -> Markup:
    """Names go last: how wide an emoji is drawn varies, and nothing after it could line up."""
    titles = ["#", *(t.plain(f"column-{name}") for name in ("points", "wins", "losses"))]
    cells = [
        [
            "10k+" if row.rank >= LOWEST_RANK else str(row.rank),
            *map(str, (row.tally.points, row.tally.wins, row.tally.losses)),
        ]
        for row in standings
    ]
    header, *figures = aligned([titles, *cells])
    name_width = max(MAX_COLUMNS - len(header) - 1, _NARROWEST_NAME)
    rows = [f"{header} {t.plain('column-player')}"]
    names = tell_apart({row.player_id: (row.name, row.tag) for row in standings}, name_width)
    previous_rank = 0
    for row, start in zip(standings, figures, strict=True):
        if row.rank > previous_rank + 1:
            rows.append(" …")
        rows.append(f"{start} {isolate(names[row.player_id])}")
        previous_rank = row.rank
    return Markup("<pre>{}</pre>").format(lines(rows))
