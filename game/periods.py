"""The stretches of time that scores are kept for. Days begin at midnight UTC."""

from datetime import UTC, date, datetime
from enum import StrEnum


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, now: float) -> str:
        """Names the day, week or month that `now` falls in."""
        formats = {Period.DAY: "%Y-%m-%d", Period.WEEK: "%G-W%V", Period.MONTH: "%Y-%m"}
        return day_of(now).strftime(formats[self]) if self in formats else self.value


def is_over(key: str, now: float) -> bool:
    """Whether a key names a day, week or month before this one. A later one is not over."""
    current = (period.key(now) for period in (Period.DAY, Period.WEEK, Period.MONTH))
    return key[:1].isdigit() and any(len(key) == len(each) and key < each for each in current)
