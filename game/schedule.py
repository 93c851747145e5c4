"""When a group's games start by themselves, by its own clocks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import IntEnum

from game.periods import day_of

INTERVALS = (1, 3, 6)  # hours
FIRST_HOUR, LAST_HOUR = 9, 21

EVENING_HOUR = 19
#: How many ignored posts come on the schedule, then once a day, and then once a week.
POSTS_AT_EACH_PACE = 3
_HOUR = 60 * 60
_QUARTER = _HOUR // 4


def moment(day: date, at: time, zone: tzinfo) -> float:
    """A time that the clocks skip comes as much later; one that they repeat, the first time."""
    return datetime.combine(day, at, zone).timestamp()


@dataclass(frozen=True)
class Schedule:
    """A schedule posts every few hours of the day or, without `every`, once a day."""

    every: int = 0
    hour: int = 0
    minute: int = 0

    @property
    def daily_at(self) -> time:
        return time(self.hour, self.minute)

    def next_slot(self, now: float, zone: tzinfo) -> float:
        return min(slot for slot in self._slots_around(now, zone) if slot > now)

    def open_until(self, now: float, zone: tzinfo) -> float:
        """Return how late the last slot's game may be posted: not by night, nor near the next."""
        slot = max(slot for slot in self._slots_around(now, zone) if slot <= now)
        day = day_of(slot, zone)
        is_by_day = moment(day, time(FIRST_HOUR), zone) <= max(slot, now)
        evening = moment(day, time(LAST_HOUR), zone) if is_by_day else slot
        grace = _QUARTER if self.every else _HOUR
        return max(slot + grace, min(evening, self.next_slot(now, zone) - _QUARTER))

    def _slots_around(self, now: float, zone: tzinfo) -> list[float]:
        times = [self.daily_at]
        if self.every:
            times = [time(hour) for hour in range(FIRST_HOUR, LAST_HOUR + 1, self.every)]
        days = (day_of(now, zone) + timedelta(days=n) for n in range(-2, 3))
        return [moment(day, at, zone) for day in days for at in times]


class Pace(IntEnum):
    """Auto-play slows as it is ignored, and has stopped after about a month."""

    AS_SET, DAILY, WEEKLY, STOPPED = range(4)

    @classmethod
    def after(cls, ignored_posts: int) -> "Pace":
        return cls(min(ignored_posts // POSTS_AT_EACH_PACE, cls.STOPPED))


def at_the_best_hour(schedule: Schedule, times_played: Iterable[float], zone: tzinfo) -> Schedule:
    """Return a daily schedule for the hour at which a group has played most, if it ever has."""
    moments = (datetime.fromtimestamp(at, zone) for at in times_played)
    # By days, so that one long night does not outweigh many evenings.
    hours = Counter(hour for _, hour in {(each.date(), each.hour) for each in moments})
    if not hours:
        return Schedule(hour=EVENING_HOUR) if schedule.every else schedule
    best = max(hours, key=lambda hour: (hours[hour], -abs(hour - EVENING_HOUR)))
    return schedule if best == schedule.hour and not schedule.every else Schedule(hour=best)
