import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from rules.engine.store.backups import Backups
from rules.engine.store.database import GROUP_SIZE, Database
from rules.engine.store.migrate import MIGRATIONS, UnusableDatabase
from rules.engine.values import BACKUP_DAYS

CURRENT = len(list(MIGRATIONS.glob("*.sql")))


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
async def path(tmp_path):
    db = await Database.open(tmp_path / "hoshi.db")
    await db.write("INSERT INTO meta VALUES ('kept', '1')")
    await db.close()
    return tmp_path / "hoshi.db"


@pytest.fixture
async def db(path):
    opened = await Database.open(path)
    yield opened
    await opened.close()


def with_next_migration(tmp_path, sql):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / f"{CURRENT + 1:03}_next.sql").write_text(sql)
    return folder


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
async def test_a_new_database_is_private_to_its_owner(path):
    assert path.stat().st_mode & 0o077 == 0


async def test_commits_are_durable(db):
    assert [(await db.write(f"PRAGMA {name}"))[0][0] for name in ("journal_mode", "synchronous")] == ["wal", 2]


async def test_a_migration_is_preceded_by_a_backup_which_expires(path, tmp_path):
    await (await Database.open(path, with_next_migration(tmp_path, "CREATE TABLE added (x);"))).close()
    backup = tmp_path / f"hoshi.db.schema-{CURRENT}.bak"
    assert [query(file, "PRAGMA user_version") for file in (path, backup)] == [[(CURRENT + 1,)], [(CURRENT,)]]
    assert [query(file, "SELECT key FROM meta") for file in (path, backup)] == [[("kept",)], [("backup",), ("kept",)]]
    os.utime(backup, (0, 0))
    Backups(path).keep_up(BACKUP_DAYS * 86400 - 1)
    assert backup.exists()
    Backups(path).keep_up(BACKUP_DAYS * 86400 + 1)
    assert not backup.exists() and path.exists()


async def test_a_failed_migration_changes_nothing(path, tmp_path):
    with pytest.raises(UnusableDatabase, match="no such table"):
        await Database.open(path, with_next_migration(tmp_path, "DELETE FROM meta; DELETE FROM nowhere;"))
    assert (query(path, "PRAGMA user_version"), query(path, "SELECT key FROM meta")) == ([(CURRENT,)], [("kept",)])


async def test_a_newer_database_is_refused(path):
    query(path, "PRAGMA user_version = 99")
    with pytest.raises(UnusableDatabase, match="written by a newer hoshi"):
        await Database.open(path)


async def test_files_that_are_not_ours_are_refused(tmp_path):
    query(tmp_path / "other.db", "CREATE TABLE theirs (x)")
    (tmp_path / "notes.db").write_text("not a database, but long enough to look like one" * 9)
    with pytest.raises(UnusableDatabase, match="another program's database"):
        await Database.open(tmp_path / "other.db")
    with pytest.raises(UnusableDatabase, match="not a database"):
        await Database.open(tmp_path / "notes.db")


async def test_a_cancelled_transaction_rolls_back_alone_and_is_never_seen(db):
    written = asyncio.Event()

    async def never_finishes():
        async with db.transaction() as tx:
            await tx.rows("DELETE FROM meta")
            written.set()
            await asyncio.Event().wait()

    stuck = asyncio.create_task(never_finishes())
    await written.wait()
    other = asyncio.create_task(db.write("INSERT INTO meta VALUES ('other', '1')"))
    assert await db.read.column("SELECT key FROM meta") == ["kept"]
    stuck.cancel()
    await other
    assert await db.read.column("SELECT key FROM meta") == ["kept", "other"]


ADD_META = "INSERT INTO meta VALUES {values} RETURNING key"


async def test_writes_that_wait_together_share_a_statement_and_each_is_written_once(db):
    keys = [f"key {number:02}" for number in range(GROUP_SIZE + 3)]
    answers = await asyncio.gather(*(db.write_in_group(ADD_META, (key, "1")) for key in keys))
    assert [len(rows) for rows in answers] == [GROUP_SIZE] * GROUP_SIZE + [3] * 3
    assert await db.read.column("SELECT key FROM meta") == ["kept", *keys]


async def test_a_group_fails_as_one_and_the_next_is_written(db):
    writes = [db.write_in_group(ADD_META, (key, "1")) for key in ("lost", "kept")]
    assert [type(each) for each in await asyncio.gather(*writes, return_exceptions=True)] == [
        sqlite3.IntegrityError
    ] * 2
    await db.write_in_group(ADD_META, ("next", "1"))
    assert await db.read.column("SELECT key FROM meta") == ["kept", "next"]


async def test_a_cancelled_writer_does_not_take_its_group_with_it(db):
    async with db.transaction():
        first, second = (asyncio.create_task(db.write_in_group(ADD_META, (key, "1"))) for key in ("a", "b"))
        await asyncio.sleep(0)
        first.cancel()
    await second
    assert await db.read.value("SELECT value FROM meta WHERE key = 'b'") == "1"
