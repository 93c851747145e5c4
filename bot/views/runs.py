"""What the summaries of runs share."""

from datetime import datetime, tzinfo

from babel.dates import format_datetime
from babel.units import format_unit
from markupsafe import Markup

from bot.base.i18n import Translator
from bot.views.view import lines
from game.alphabets import in_capitals
from storage.games.runs import Run, Runner

_MINUTES_IN = {"day": 24 * 60, "hour": 60, "minute": 1}


def figures(t: Translator, runner: Runner) -> Markup:
    return t("run-figures", solved=runner.solved, misses=runner.misses)


def the_words(t: Translator, run: Run) -> Markup:
    words = [in_capitals(w.word, run.details.language) for w in run.details.words if w.word]
    named = t("run-words", words=t.comma.join(words)) if words else None
    return lines([withdrawal(t, run), named])


def withdrawal(t: Translator, run: Run) -> Markup | None:
    return t("list-gone") if run.details.is_withdrawn else None


def rating_line(t: Translator, rating: object, *, is_provisional: bool) -> str:
    return t.plain("rating-provisional" if is_provisional else "rating", rating=str(rating))


def new_rating(t: Translator, runner: Runner) -> str | None:
    if (rated := runner.progress.rated) is None:
        return None
    return rating_line(t, f"{rated.rating} ({rated.change:+})", is_provisional=rated.is_provisional)


def duration(t: Translator, seconds: float) -> str:
    """Write a duration in the largest unit that divides it evenly."""
    minutes = max(1, round(seconds / 60))
    unit, size = next(each for each in _MINUTES_IN.items() if minutes % each[1] == 0)
    return format_unit(minutes // size, f"duration-{unit}", locale=t.language)


def day_and_time(t: Translator, at: float, zone: tzinfo, zone_name: str) -> str:
    local = datetime.fromtimestamp(at, zone)
    return f"{format_datetime(local, 'EEE HH:mm', locale=t.language)} ({zone_name})"
