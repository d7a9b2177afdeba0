-- Times are Unix seconds. Those marked "uptime" are on the clock of rules/engine/uptime.py.

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE players (
    key INTEGER PRIMARY KEY,
    language TEXT,
    text_board INTEGER NOT NULL DEFAULT 0,
    unavailable INTEGER NOT NULL DEFAULT 0,
    solo_best INTEGER,
    streak INTEGER NOT NULL DEFAULT 0,
    streak_day INTEGER
);

-- The only place where a person's Discord id and name are kept.
CREATE TABLE identities (
    player INTEGER PRIMARY KEY,
    discord_id INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL
);

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    language TEXT,
    channels TEXT NOT NULL DEFAULT '[]',
    live_seconds INTEGER,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);

-- Who has used the bot in which server. solo_best repeats the player's, so that a server's board is one index.
CREATE TABLE members (
    player INTEGER NOT NULL REFERENCES players,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    solo_best INTEGER,
    PRIMARY KEY (player, guild)
) WITHOUT ROWID;
CREATE INDEX members_by_score ON members (guild, solo_best DESC);

CREATE TABLE contents (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, json TEXT NOT NULL);

-- AUTOINCREMENT, because old buttons must never reach a new game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild INTEGER REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    parent INTEGER,
    owner INTEGER NOT NULL, -- 0 for a duel, which has its channel to itself
    day INTEGER,
    language TEXT NOT NULL,
    content INTEGER NOT NULL REFERENCES contents,
    seed BLOB NOT NULL,
    setup TEXT NOT NULL,
    revision INTEGER NOT NULL,
    due REAL, -- uptime
    updated_at REAL NOT NULL,
    shown TEXT NOT NULL,
    ending TEXT,
    checksum INTEGER NOT NULL, -- CRC-32 of snapshot
    snapshot BLOB NOT NULL,
    log TEXT NOT NULL -- JSON lines, only ever appended to
);
CREATE UNIQUE INDEX live_games ON games (channel, kind, owner) WHERE ending IS NULL;
CREATE INDEX live_games_by_guild ON games (guild) WHERE ending IS NULL;
CREATE INDEX live_dailies ON games (day) WHERE ending IS NULL AND day IS NOT NULL;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_by_update ON games (updated_at);
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;

-- One row for each person in a game. It becomes their result when the game ends.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    opponent INTEGER,
    kind TEXT NOT NULL,
    guild INTEGER,
    day INTEGER,
    started_at REAL NOT NULL,
    rated INTEGER NOT NULL,
    finished_at REAL,
    score REAL,
    season INTEGER,
    rating INTEGER,
    points INTEGER,
    boss TEXT,
    card TEXT,
    rolls TEXT,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, finished_at);
CREATE INDEX seats_by_pair ON seats (player, opponent, guild) WHERE opponent IS NOT NULL;
CREATE INDEX seats_by_day ON seats (day, points DESC, player) WHERE day IS NOT NULL;

CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    opponents INTEGER NOT NULL,
    merit INTEGER NOT NULL, -- the rating, lowered while it is provisional so that one index orders the board
    PRIMARY KEY (player, guild, season)
) WITHOUT ROWID;
CREATE INDEX standings_by_merit ON standings (guild, season, merit DESC);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    parent INTEGER,
    challenger INTEGER NOT NULL REFERENCES players,
    invitee INTEGER REFERENCES players,
    language TEXT NOT NULL,
    slow INTEGER NOT NULL,
    threaded INTEGER NOT NULL,
    expires REAL NOT NULL, -- uptime
    status TEXT NOT NULL,
    updated_at REAL,
    message INTEGER,
    game INTEGER
);
CREATE INDEX challenges_by_pair ON challenges (challenger, invitee);
CREATE UNIQUE INDEX open_challenges ON challenges (challenger) WHERE status = 'open';

CREATE TABLE dailies (
    day INTEGER PRIMARY KEY,
    seed BLOB NOT NULL,
    content INTEGER NOT NULL REFERENCES contents,
    salt BLOB NOT NULL
);

-- A keyed hash of who has played. It outlives a deletion, and goes when its day closes.
CREATE TABLE daily_tries (
    day INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    token BLOB NOT NULL,
    PRIMARY KEY (day, token)
) WITHOUT ROWID;
