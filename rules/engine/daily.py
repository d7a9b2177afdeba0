"""The daily run's calendar. Days are UTC, counted from 1970-01-01."""

from datetime import date, timedelta
from typing import NamedTuple

from rules.content.schema import Content

DAY = 24 * 60 * 60
GRACE = 60 * 60


class Daily(NamedTuple):
    """Fixed by the day's first player, so that an update cannot split a day in two."""

    day: int
    seed: bytes
    content: Content


def day_of(now: float) -> int:
    return int(now // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def closes_at(day: int) -> int:
    """When unfinished runs close, and the seed and records come out."""
    return (day + 1) * DAY + GRACE


def last_closed_day(now: float) -> int:
    return day_of(now - GRACE) - 1


def live_streak(streak: int, last_day: int | None, now: float) -> int:
    """A streak stands until the day after its last run has closed."""
    return streak if last_day is not None and now < closes_at(last_day + 1) else 0
