"""The JSON in a game's row. Tuples are stored by position, so a new field goes last and has a default."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from rules.engine.session import Ending, Setup, Shown
from rules.engine.snapshot import Snapshot
from rules.game import Entry

SETUP = TypeAdapter(Setup)
SHOWN = TypeAdapter(Shown)
ENDING = TypeAdapter(Ending)
SNAPSHOT = TypeAdapter(Snapshot)
_ENTRY = TypeAdapter(Entry)


def log_text(entries: Iterable[Entry]) -> str:
    return "".join([f"{_ENTRY.dump_json(entry).decode()}\n" for entry in entries])


def log_entries(text: str) -> list[Entry]:
    return [_ENTRY.validate_json(line) for line in text.splitlines()]
