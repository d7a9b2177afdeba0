"""The process's one table of locks."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class Locks:
    """`locks(key)` is the lock for any key. It is forgotten when nobody holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __call__(self, *key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
