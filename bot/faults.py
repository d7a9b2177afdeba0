"""What goes wrong outside the rules, and work that must not stop for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeVar

import aiohttp
import discord

from bot.metrics import Metrics
from rules.engine.refusal import Refusal
from rules.engine.store.database import StoreUnavailable

log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 15
Answer = TypeVar("Answer")
_AT_ONCE = 8


def describe(error: BaseException) -> str:
    """A failed request for the log. The exception's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {error.text[:300]}"
    return type(error).__name__


async def timed(request: Awaitable[Answer], seconds: float = REQUEST_SECONDS) -> Answer:
    """Every request to Discord goes through here. The limit covers discord.py's own retries and waits."""
    async with asyncio.timeout(seconds):
        return await request


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_temporary(error: BaseException) -> bool:
    """Whether asking again could help. After such a failure, the request may have taken effect or not."""
    return not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429


class Background:
    """Work that nobody is waiting on: an error is logged, and stops only that work."""

    def __init__(self, metrics: Metrics) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._metrics, self._slots = metrics, asyncio.Semaphore(_AT_ONCE)

    @contextmanager
    def guarded(self, subject: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            log.debug("%s: %s", subject, refusal.reason)
        except Exception as error:
            self.report(subject, error)

    def report(self, subject: str, error: Exception, suffix: str = "") -> None:
        self._metrics.errors.inc()
        if isinstance(error, StoreUnavailable):
            log.error("%s: the database is unavailable: %s%s", subject, error, suffix)
        elif isinstance(error, (*DISCORD_FAILURES[:2], TimeoutError, ConnectionError)):
            log.warning("%s: a request to Discord failed: %s%s", subject, describe(error), suffix)
        else:
            log.error("%s: unexpected error%s", subject, suffix, exc_info=error)

    def run(self, subject: str, work: Callable[[], Awaitable[object]], *, is_long: bool = False) -> None:
        """Long work takes none of the few slots, which boards are waiting for."""

        async def in_turn() -> None:
            async with nullcontext() if is_long else self._slots:
                with self.guarded(subject):
                    await work()

        task = asyncio.create_task(in_turn())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
