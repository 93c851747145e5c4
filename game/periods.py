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
