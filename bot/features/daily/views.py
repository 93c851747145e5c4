"""How the daily word went, in a form that spoils nothing."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.board import MISS_SQUARE
from bot.views.names import user_text
from bot.views.view import Button, View, lines, link_button, paragraphs, share_button
from storage.daily import DailyTry

_MOST_SHOWN = 15


def _row(attempt: DailyTry) -> str:
    return f"{attempt.squares} {'🎉' if attempt.won else '💀'}".strip()


def result(t: Translator, attempt: DailyTry) -> Markup:
    title = t("daily-title", day=attempt.day)
    return lines([title, _row(attempt), t("daily-streak", days=attempt.streak)])


def share(t: Translator, attempt: DailyTry, link: str) -> Button:
    text = f"{t.plain('daily-title', day=attempt.day)}\n{_row(attempt)}"
    return share_button(t.plain("button-share"), link, text)


def group(t: Translator, day: str, tries: Sequence[DailyTry], link: str) -> View:
    ranked = sorted(tries, key=lambda a: (not a.won, a.squares.count(MISS_SQUARE), a.player_id))
    rows = [user_text(attempt.name) + " " + _row(attempt) for attempt in ranked[:_MOST_SHOWN]]
    if len(ranked) > len(rows):
        rows.append(t("credit-others", count=len(ranked) - len(rows)))
    title = Markup("<b>{}</b>").format(t("daily-title", day=day))
    text = paragraphs(title, lines(rows) or t("daily-nobody"))
    return View(text, [[link_button(t.plain("button-daily"), link)]])
