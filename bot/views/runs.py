"""What the summaries of runs share."""

from datetime import datetime, tzinfo

from babel.dates import format_datetime
from markupsafe import Markup

from bot.base.i18n import Translator
from game.rating import Rating
from game.text import capitals
from storage.runs import Run, Runner


def figures(t: Translator, runner: Runner) -> Markup:
    return t("run-figures", solved=runner.solved, misses=runner.misses)


def the_words(t: Translator, run: Run) -> Markup:
    return t("run-words", words=", ".join(capitals(each.word) for each in run.details.words))


def rating_line(t: Translator, rating: Rating, change: int | None = None) -> str:
    shown = str(rating.shown) + ("" if change is None else f" ({change:+})")
    return t.plain("rating-provisional" if rating.is_provisional else "rating", rating=shown)


def day_and_time(t: Translator, at: float, zone: tzinfo, zone_name: str) -> str:
    local = datetime.fromtimestamp(at, zone)
    return f"{format_datetime(local, 'EEE HH:mm', locale=t.language)} ({zone_name})"
