"""Many seeded games, played on every core."""

import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Played = TypeVar("Played")
_LARGEST_CHUNK = 50
_worker_play: Callable[[int, bytes], Any]


def run_batch(
    play: Callable[[int, bytes], Played], games: int, seed: int, label: str, workers: int | None = None
) -> list[Played]:
    """Call `play(number, game_seed)` for each game, numbered from 0, and return the results in that order.

    `play` must pickle: a module's function, or a `functools.partial` of one. Each worker receives it once, so
    caches keyed by its arguments last. Its result must depend on its arguments alone; then so does the batch's.
    """
    workers = max(1, min(workers or _cores(), games))
    chunk = max(1, min(_LARGEST_CHUNK, games // (workers * 8)))
    seeds = [f"{seed}/{number}".encode() for number in range(games)]
    pool = ProcessPoolExecutor(workers, initializer=_adopt, initargs=(play,))
    try:
        # The workers start here, before the bar's thread: forking beside a thread can deadlock.
        results = pool.map(_play, range(games), seeds, chunksize=chunk)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
            return list(progress.track(results, total=games, description=label))
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _adopt(play: Callable[[int, bytes], Any]) -> None:
    global _worker_play
    _worker_play = play
    # Ctrl-C is the parent's to handle, or every worker prints a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(number: int, seed: bytes) -> Any:
    return _worker_play(number, seed)
