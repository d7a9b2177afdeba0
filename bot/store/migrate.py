"""Bringing a database file up to date, and copying it safely."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.values import BACKUP_DAYS
from rules.files import BadInput

MIGRATIONS = Path(__file__).parent / "migrations"


class UnusableDatabase(BadInput):
    pass


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Apply each numbered script that the file has not seen, after a backup of anything that it holds."""
    scripts = sorted(migrations.glob("[0-9][0-9][0-9]_*.sql"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)  # it holds live seeds
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise UnusableDatabase(
                f"{path} was written by a newer hoshi (schema {version}; this one knows up to {len(scripts)}). "
                "Upgrade hoshi, or restore a backup from before the upgrade."
            )
        if version == 0 and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
            raise UnusableDatabase(f"{path} is another program's database. Set HOSHI_DATABASE to a new file.")
        connection.execute("PRAGMA journal_mode = WAL")
        if 0 < version < len(scripts):
            back_up(path, path.with_name(f"{path.name}.schema-{version}.bak"))
        for number, script in enumerate(scripts[version:], version + 1):
            # executescript commits first, so the transaction has to be inside the script.
            sql = script.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN IMMEDIATE;\n{sql}\nPRAGMA user_version = {number};\nCOMMIT;")


def back_up(source: Path, target: Path) -> None:
    """Write one consistent copy, even while games are being played. `target` appears only when it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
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
