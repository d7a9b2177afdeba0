"""Which puzzles each person has answered, and how far they have come."""

from rules.engine.people import Person
from rules.engine.store.database import Database
from rules.puzzles.progress import Progress

_PROGRESS = ", ".join(Progress._fields)
# They may have deleted their data while their answer was being proved.
_IF_STORED = "FROM players WHERE key = ? AND identity NOT NULL"


class PuzzleStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def progress(self, person: Person) -> Progress:
        row = await self._db.read.row(f"SELECT {_PROGRESS} FROM puzzlers WHERE player = ?", (person.key,))
        return Progress(*row or ())

    async def answered(self, person: Person) -> set[str]:
        return set(await self._db.read.column("SELECT puzzle FROM answers WHERE player = ?", (person.key,)))

    async def save(self, person: Person, puzzle: str, progress: Progress) -> None:
        await self._db.write(f"INSERT INTO answers SELECT key, ? {_IF_STORED}", (puzzle, person.key))
        await self._db.write(
            f"INSERT OR REPLACE INTO puzzlers (player, {_PROGRESS}) SELECT key, ?, ?, ?, ? {_IF_STORED}",
            (*progress, person.key),
        )
