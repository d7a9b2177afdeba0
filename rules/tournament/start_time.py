"""When an organiser means an event to start."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

_UNITS = {"d": 86400, "h": 3600, "m": 60, "日": 86400, "時間": 3600, "分": 60}
_SPAN = r"(\d{1,5}(?:\.\d+)?) ?(d|h|m|日|時間|分)(?:ays?|ours?|rs?|ins?|inutes?)?"
_DATE = r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)[日t ] ?(\d\d?):(\d\d)(?::00)? ?(am|pm)? ?(.*)"
_OFFSET = r"(?:utc|gmt)?([+-])(\d\d?):?(\d\d)?"
# Only abbreviations that mean one thing. CST and IST, for example, each mean three.
_HOURS_AHEAD = {"z": 0, "utc": 0, "gmt": 0, "jst": 9, "日本時間": 9, "kst": 9, "cet": 1, "cest": 2}
_HOURS_AHEAD |= {"est": -5, "edt": -4, "pst": -8, "pdt": -7}


class NoZone(ValueError):
    pass


def parse(typed: str, now: float) -> float:
    """`in 2h`, `1h 30m`, `2時間後`, or a date and time with its zone. `ValueError` for anything else."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().replace("−", "-").split())
    if re.fullmatch(rf"(?:in )?(?:{_SPAN},? ?(?:and )?)+後?", text):
        return now + sum(float(amount) * _UNITS[unit] for amount, unit in re.findall(_SPAN, text))
    if not (found := re.fullmatch(_DATE, text)):
        raise ValueError(typed)
    year, month, day, hour, minute = map(int, found.groups()[:5])
    hour = hour % 12 + 12 * (found[6] == "pm") if found[6] else hour
    return datetime(year, month, day, hour, minute, tzinfo=_zone(found[7].strip("()"))).timestamp()


def _zone(name: str) -> tzinfo:
    if name in _HOURS_AHEAD:
        return timezone(timedelta(hours=_HOURS_AHEAD[name])) if _HOURS_AHEAD[name] else UTC
    if found := re.fullmatch(_OFFSET, name):
        return timezone(int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0)))
    for known in available_timezones():
        if "/" in known and known.casefold() == name.replace(" ", "_"):
            return ZoneInfo(known)
    raise NoZone(name)
