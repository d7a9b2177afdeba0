"""The daily run's calendar. Days are UTC, counted from 1970-01-01."""

from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from rules.content.schema import Content

DAY = 24 * 60 * 60
GRACE = 60 * 60


class Day(NamedTuple):
    """Fixed by the day's first player, so that an update cannot split a day in two."""

    number: int
    seed: bytes
    content: Content
    closes: float
    """On the uptime clock, so that an outage leaves a begun run all its time."""


def day_of(now: float) -> int:
    return int(now // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def closes_at(day: int) -> int:
    """When unfinished runs close, and the seed and records come out, unless the bot is away before then."""
    return (day + 1) * DAY + GRACE


def week_of(day: int) -> range:
    monday = day - date_of(day).weekday()
    return range(monday, monday + 7)


def month_of(day: int) -> range:
    first = day - date_of(day).day + 1
    return range(first, first + monthrange(date_of(day).year, date_of(day).month)[1])
