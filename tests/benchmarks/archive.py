"""Filling a database with a year's history: copies of games that the bot really played, dealt out to many players."""

import time

from rules.engine.daily import DAY, day_of

_YEAR = 365 * DAY
_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT :first UNION ALL SELECT n + 1 FROM numbers WHERE n < :last) "

_ADD_PLAYERS = (
    _NUMBERS + "INSERT INTO players (key, identity, bucket, solo_best)"
    " SELECT n, n + :shift, n % 65521, abs(random()) % 500 FROM numbers",
    "INSERT INTO names SELECT identity, printf('%-20d', key), printf('%-128s', 'player' || key)"
    " FROM players WHERE key >= :first",
    "INSERT INTO members (player, guild, solo_best) SELECT key, :guild, solo_best FROM players WHERE key >= :first",
    "INSERT INTO standings SELECT key, :guild, 1, 25 + solo_best / 40.0, 4, 7, 7, 0, 9, 1500 + solo_best, 0"
    " FROM players WHERE key >= :first",
)
_DEAL = _NUMBERS + (
    "INSERT INTO deals SELECT n, 1 + n % :models, 1 + abs(random()) % :players, 1 + abs(random()) % :players,"
    " abs(random()) % 365, :now - :year + (n - :first) * (:year - 86400.0) / (:last - :first + 1) FROM numbers"
)
_CHANGED = {
    "games": {"id": "n", "day": "iif(day, :today - days_ago, NULL)", "updated_at": "moment"},
    "seats": {
        "game": "n",
        "player": "iif(seat, b, a)",
        "opponent": "iif(opponent, iif(seat, a, b), NULL)",
        "day": "iif(day, :today - days_ago, NULL)",
        "started_at": "moment",
        "finished_at": "moment",
    },
}


def add_players(connection, guild, total):
    """All in one server, each with a settled rating and a best score. A player's Discord id is their key."""
    ((last, shift),) = connection.execute("SELECT max(key), (SELECT max(id) FROM names) - max(key) FROM players")
    for statement in _ADD_PLAYERS:
        connection.execute(statement, {"first": last + 1, "last": total, "guild": guild, "shift": shift})


def add_games(connection, models, copies):
    """`models` are the ids of finished games. Returns the bytes that the file grew by."""
    before, now = _bytes_used(connection), time.time()
    connection.executescript(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
        "CREATE TEMP TABLE models (number INTEGER PRIMARY KEY, model);"
        "CREATE TEMP TABLE deals (n INTEGER PRIMARY KEY, number, a, b, days_ago, moment)"
    )
    connection.executemany("INSERT INTO models (model) VALUES (?)", [(model,) for model in models])
    ((last, players),) = connection.execute("SELECT max(id), (SELECT max(key) FROM players) FROM games")
    numbers = {"first": last + 1, "last": last + copies, "models": len(models), "players": players}
    connection.execute(_DEAL, numbers | {"now": now, "year": _YEAR})
    for (table, changed), key in zip(_CHANGED.items(), ("id", "game"), strict=True):
        columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        connection.execute(
            f"INSERT INTO {table} SELECT {', '.join(changed.get(name, name) for name in columns)}"
            f" FROM deals CROSS JOIN models USING (number) CROSS JOIN {table} ON {key} = model",
            {"today": day_of(now)},
        )
    connection.execute(
        "INSERT OR IGNORE INTO subjects (kind, id, revision, shown) SELECT 'board', id, revision, revision FROM games"
    )
    connection.executescript("DROP TABLE models; DROP TABLE deals; PRAGMA journal_mode = WAL")
    return _bytes_used(connection) - before


def _bytes_used(connection):
    pages, free, size = (
        connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size
