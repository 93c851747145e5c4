"""The stretches of time that scores are kept for."""

from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum


def day_of(now: float, zone: tzinfo = UTC) -> date:
    return datetime.fromtimestamp(now, zone).date()


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, now: float, zone: tzinfo = UTC) -> str:
        """Name the day, week or month that `now` falls in."""
        return self.key_of(day_of(now, zone))

    def key_of(self, day: date) -> str:
        formats = {Period.DAY: "%Y-%m-%d", Period.WEEK: "%G-W%V", Period.MONTH: "%Y-%m"}
        return day.strftime(formats[self]) if self in formats else self.value


def last_week(now: float, zone: tzinfo = UTC) -> str:
    return Period.WEEK.key_of(day_of(now, zone) - timedelta(weeks=1))


def is_week(key: str) -> bool:
    return "-W" in key


def monday_of(week: str) -> date:
    return date.fromisoformat(f"{week}-1")


def is_over(key: str, now: float) -> bool:
    """Tell whether a period is so far past that no chat, in any zone, can still ask for it."""
    yesterday = now - 24 * 60 * 60
    shown = (Period.DAY.key(yesterday), last_week(yesterday), Period.MONTH.key(yesterday))
    return key[:1].isdigit() and any(len(key) == len(each) and key < each for each in shown)
