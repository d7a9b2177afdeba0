"""Bringing a database file up to date, and copying it safely."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from rules.engine.values import BACKUP_DAYS
from rules.files import BadInput

MIGRATIONS = Path(__file__).parent / "migrations"
OLDEST_SQLITE = (3, 35)


class UnusableDatabase(BadInput):
    pass


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Apply each numbered script that the file has not seen, after a backup of anything that it holds."""
    check_sqlite()
    scripts = _scripts(migrations)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds live seeds
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = _schema(connection, path, len(scripts))
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA secure_delete = ON")
        if 0 < version < len(scripts):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.bak"))
        for number, script in enumerate(scripts[version:], version + 1):
            # executescript commits first, so the transaction has to be inside the script.
            sql = script.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN IMMEDIATE;\n{sql}\nPRAGMA user_version = {number};\nCOMMIT;")


def check_sqlite() -> str:
    """Returns its version."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise UnusableDatabase(
            f"Python has SQLite {sqlite3.sqlite_version}, and {needed} is needed. Use a newer Python or system."
        )
    return sqlite3.sqlite_version


def examine(path: Path) -> str:
    """What state a database is in, without changing it. Safe while the bot is running."""
    folder = next(each for each in path.resolve().parents if each.exists())
    if not os.access(folder, os.W_OK) or not folder.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
        raise UnusableDatabase(f"{path} cannot be written. Give this user its folder, or set HOSHI_DATABASE.")
    if not path.exists():
        return f"{path} will be created"
    latest = len(_scripts(MIGRATIONS))
    try:
        with closing(_read_only(path)) as connection:
            version = _schema(connection, path, latest)
            if (damage := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(damage)
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{path} cannot be read ({error}). Restore a backup.") from error
    return f"{path} is sound, at schema {version}" + (f"; a start brings it to {latest}" if version < latest else "")


def _scripts(migrations: Path) -> list[Path]:
    return sorted(migrations.glob("[0-9][0-9][0-9]_*.sql"))


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _schema(connection: sqlite3.Connection, path: Path, latest: int) -> int:
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > latest:
        raise UnusableDatabase(
            f"{path} was written by a newer hoshi (schema {version}; this one knows up to {latest}). "
            "Upgrade hoshi, or restore a backup from before the upgrade."
        )
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise UnusableDatabase(f"{path} is another program's database. Set HOSHI_DATABASE to a new file.")
    return version


def back_up(source: Path, target: Path) -> None:
    """Write one consistent copy, even while games are being played. `target` appears only when it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(_read_only(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise UnusableDatabase(f"Cannot back up {source} to {target}: {error}") from error


def expire_backups(path: Path, now: float) -> None:
    """Automatic backups hold people who may since have asked to be deleted."""
    for backup in path.parent.glob("*.schema-*.bak"):
        if backup.name.startswith(f"{path.name}.") and now - backup.stat().st_mtime > BACKUP_DAYS * 24 * 60 * 60:
            backup.unlink()
