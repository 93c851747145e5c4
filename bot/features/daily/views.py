"""How the daily word went, in a form that spoils nothing."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.board import HIT_SQUARE, MISS_SQUARE
from bot.views.names import tell_apart, user_text
from bot.views.ranks import and_others
from bot.views.view import Button, View, lines, link_button, paragraphs, share_button, tagged
from game import alphabet
from game.engine import DEFAULT_ATTEMPTS
from storage.modes.daily import DailyTry

_MOST_SHOWN = 15


def _row(attempt: DailyTry) -> str:
    return f"{attempt.squares} {'🎉' if attempt.won else '💀'}".strip()


def result(t: Translator, attempt: DailyTry) -> Markup:
    title = t("daily-title", day=attempt.day)
    return lines([title, _row(attempt), t("daily-streak", days=attempt.streak)])


def share(t: Translator, attempt: DailyTry, link: str) -> Button:
    text = f"{t.plain('daily-title', day=attempt.day)}\n{_row(attempt)}"
    return share_button(t.plain("button-share"), link, text)


def _ranking_key(attempt: DailyTry) -> tuple[int, ...]:
    """Sort winners by their misses, then those who played to the end, then those who gave up."""
    misses, hits = (attempt.squares.count(each) for each in (MISS_SQUARE, HIT_SQUARE))
    ending = 0 if attempt.won else 1 if misses >= DEFAULT_ATTEMPTS else 2
    return ending, misses if attempt.won else -hits, attempt.player_id


def group(t: Translator, day: str, tries: Sequence[tuple[DailyTry, str]], link: str) -> View:
    """Draw a group's results from `tries`, each of which comes with its player's tag."""
    ranked = sorted(tries, key=lambda row: _ranking_key(row[0]))
    shown = ranked[:_MOST_SHOWN]
    names = tell_apart({attempt.player_id: (attempt.name, tag) for attempt, tag in shown})
    # Each language has a word of its own, so their rows cannot be compared.
    is_mixed = any(attempt.language not in ("", t.language) for attempt, _ in shown)
    rows = [
        user_text(names[attempt.player_id])
        + (f" ({alphabet(attempt.language).name})" if is_mixed and attempt.language else "")
        + (f" ({attempt.day})" if attempt.day != day else "")
        + f" {_row(attempt)}"
        for attempt, _ in shown
    ]
    table = lines([*rows, and_others(t, len(ranked) - len(rows))])
    title = tagged("b", t("daily-title", day=day))
    text = paragraphs(title, table or t("daily-nobody"))
    return View(text, [[link_button(t.plain("button-daily"), link)]], people=names)
