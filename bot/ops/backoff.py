"""Slowing a crash loop down. Discord resets the token of a bot that logs in 1,000 times in a day."""

from contextlib import suppress
from pathlib import Path

FREE_STARTS = 5
LONGEST_WAIT = 15 * 60
STABLE_SECONDS = 15 * 60


class Backoff:
    """Counts the starts since the last run that ended cleanly or lasted, as one byte each in a file."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def note_start(self) -> int:
        """Returns the seconds to wait before logging in."""
        try:
            with self._file.open("ab", buffering=0) as tally:
                tally.write(b".")
                extra = tally.tell() - FREE_STARTS
        except OSError:
            return LONGEST_WAIT // 10  # the count cannot be kept, as on a full disk, so a loop is assumed
        return min(LONGEST_WAIT, 1 << extra) if extra > 0 else 0

    def reset(self) -> None:
        with suppress(OSError):
            self._file.unlink()
