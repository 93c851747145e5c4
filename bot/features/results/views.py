"""Scores, for one player and as a group's table."""

from collections.abc import Container, Sequence
from enum import StrEnum

from babel.dates import format_date
from markupsafe import Markup

from bot.base.direction import isolate
from bot.base.i18n import Translator
from bot.views.names import tell_apart, user_text
from bot.views.ranks import CROWN, and_others
from bot.views.runs import rating_line
from bot.views.tally import own_results
from bot.views.view import Button, Keyboard, View, aligned, button, joined, lines, tagged
from game.gallows import MAX_COLUMNS
from game.periods import monday_of
from game.rating import Rating
from game.scoring import Tally
from storage.scores.seasons import Title
from storage.scores.standings import LOWEST_RANK, Standing

RESULTS_BUTTON = "results"
LISTING_BUTTON = "listing"
CARD_BUTTON = "card"

_NARROWEST_NAME = 8
_MOST_HOLDERS_SHOWN = 5


class Scope(StrEnum):
    CHAT = "chat"
    GLOBAL = "global"


class Tab(StrEnum):
    """A tab of the scoreboard. The first four share their values with `Period`."""

    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    LAST_WEEK = "last-week"
    CHAMPIONS = "champions"


def own(t: Translator, tally: Tally, rating: Rating, tab: Tab) -> View:
    points = t("results-points", points=str(tally.points))
    rated = (
        rating_line(t, rating.shown, is_provisional=rating.is_provisional) if rating.games else None
    )
    text = lines([_title(t, "results-title-own", tab), own_results(t, tally), points, rated])
    return View(text, _keyboard(t, Scope.CHAT, tab, is_alone=True))


def leaderboard(
    t: Translator,
    standings: Sequence[Standing],
    titles: Sequence[Title],
    scope: Scope,
    tab: Tab,
    *,
    is_listed: bool,
) -> View:
    """Draw a scoreboard, with a crown on the holders of the latest weekly title."""
    if tab is Tab.CHAMPIONS:
        body = _champions(t, titles) if titles else t("champions-none")
    elif standings:
        crowned = {row.player_id for title in titles[:1] for row in title.holders}
        body = _table(t, standings, crowned)
    else:
        in_chat = "results-empty-last-week" if tab is Tab.LAST_WEEK else "results-empty-chat"
        body = t(in_chat if scope is Scope.CHAT else "results-empty-global")
    note = t("global-rules") if scope is Scope.GLOBAL else None
    keyboard = _keyboard(t, scope, tab, is_listed=is_listed)
    named = [row.player_id for row in (*standings, *(r for t in titles for r in t.holders))]
    heading = "results-title-chat" if scope is Scope.CHAT else "results-title-global"
    return View(lines([_title(t, heading, tab), body, note]), keyboard, people=named)


def first_buttons(t: Translator) -> Keyboard:
    """Open with four buttons. Any of them brings all the rest."""
    week = button(t.plain("period-names", name=Tab.WEEK), RESULTS_BUTTON, Scope.CHAT, Tab.WEEK)
    more = button(t.plain("button-periods"), RESULTS_BUTTON, Scope.CHAT, Tab.ALL)
    return [[week, more], _keyboard(t, Scope.CHAT, Tab.ALL)[-1]]


def _title(t: Translator, key: str, tab: Tab) -> Markup:
    return t(key) + " · " + t("period-names", name=tab)


def _keyboard(
    t: Translator, scope: Scope, tab: Tab, *, is_listed: bool = False, is_alone: bool = False
) -> Keyboard:
    def tab_button(each: Tab) -> Button:
        # No tick: four labels barely fit a phone, and the title names the period.
        style = "success" if each is tab else None
        return button(t.plain("period-names", name=each), RESULTS_BUTTON, scope, each, style=style)

    tabs = [tab_button(each) for each in Tab if not (is_alone and each is Tab.CHAMPIONS)]
    rows = [tabs[:4], tabs[4:]]
    if scope is Scope.GLOBAL:
        label = t.plain("button-global-leave" if is_listed else "button-global-join")
        rows.append([button(label, LISTING_BUTTON, "leave" if is_listed else "join", tab)])
        elsewhere = button(t.plain("button-chat"), RESULTS_BUTTON, Scope.CHAT, tab)
    else:
        elsewhere = button(t.plain("button-global"), RESULTS_BUTTON, Scope.GLOBAL, tab)
    return [*rows, [elsewhere, button(t.plain("button-card"), CARD_BUTTON)]]


def _champions(t: Translator, titles: Sequence[Title]) -> Markup:
    names = tell_apart({r.player_id: (r.name, r.tag) for title in titles for r in title.holders})

    def holders(title: Title) -> Markup:
        shown = [user_text(names[row.player_id]) for row in title.holders[:_MOST_HOLDERS_SHOWN]]
        crown = f" {CROWN}" if title is titles[0] else ""
        return joined(t.comma, [*shown, and_others(t, len(title.holders) - len(shown))]) + crown

    return lines(
        t(
            "champion-row",
            monday=format_date(monday_of(title.week), locale=t.language),
            name=holders(title),
            points=t("points", points=title.holders[0].tally.points),
        )
        for title in titles
    )


def _table(t: Translator, standings: Sequence[Standing], crowned: Container[int]) -> Markup:
    """Names go last: how wide an emoji is drawn varies, and nothing after it could line up."""
    titles = ["#", *map(t.plain, ("column-points", "column-wins", "column-losses"))]
    cells = [
        [
            "10k+" if row.rank >= LOWEST_RANK else str(row.rank),
            *map(str, (row.tally.points, row.tally.wins, row.tally.losses)),
        ]
        for row in standings
    ]
    header, *figures = aligned([titles, *cells])
    name_width = max(MAX_COLUMNS - len(header) - 1, _NARROWEST_NAME)
    rows = [header + " " + t.plain("column-player")]
    people = {row.player_id: (row.name, row.tag) for row in standings}
    names, narrower = tell_apart(people, name_width), tell_apart(people, name_width - 3)
    passed = 0  # players, shown or not
    for row, start in zip(standings, figures, strict=True):
        if row.rank > passed + 1:
            rows.append(" …")
        name = isolate(names[row.player_id])
        if row.player_id in crowned:
            name = f"{isolate(narrower[row.player_id])} {CROWN}"
        rows.append(f"{start} {name}")
        passed = max(passed + 1, row.rank)
    return tagged("pre", lines(rows))
