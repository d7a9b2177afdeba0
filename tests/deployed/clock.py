"""The time that the loopback and the bot's process share: the real time, plus whatever a test has skipped."""

import asyncio
import mmap
import time
from datetime import UTC, datetime
from pathlib import Path

VARIABLE = "LOOPBACK_CLOCK"
"""Tells the launcher where the clock's file is. Without it, the process keeps to real time."""
_real_time = time.time


class Clock:
    def __init__(self, path):
        self.path = Path(path)
        with self.path.open("r+b") as file:
            file.truncate(8)
            self._skipped = memoryview(mmap.mmap(file.fileno(), 8)).cast("d")
        self.is_hurrying = False
        """Simulated people wait while it is, so that none of their clicks is cut short by a skip."""

    @property
    def skipped(self):
        return self._skipped[0]

    def skip(self, seconds):
        self._skipped[0] += seconds

    def time(self):
        return _real_time() + self.skipped

    async def sleep(self, seconds):
        end = self.time() + seconds
        while (left := end - self.time()) > 0:
            await asyncio.sleep(min(left, 0.02))

    def now(self):
        return datetime.fromtimestamp(self.time(), UTC)
