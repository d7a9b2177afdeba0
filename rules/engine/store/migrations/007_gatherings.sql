ALTER TABLE guilds ADD COLUMN role INTEGER;
ALTER TABLE guilds ADD COLUMN role_pinged_at REAL;
ALTER TABLE guilds ADD COLUMN daily_channel INTEGER;
CREATE INDEX guilds_with_a_daily ON guilds (id) WHERE daily_channel NOT NULL;

CREATE TABLE meets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    live INTEGER NOT NULL,
    due REAL, -- uptime
    starts_at REAL,
    revision INTEGER NOT NULL DEFAULT 1,
    state TEXT NOT NULL,
    -- Delivery's own: the revision that it has acted on, and its messages.
    shown INTEGER NOT NULL DEFAULT 0,
    display TEXT NOT NULL DEFAULT '{}'
);
CREATE UNIQUE INDEX live_meets ON meets (channel) WHERE live;
CREATE INDEX owed_meets ON meets (id) WHERE shown < revision;
CREATE INDEX meets_by_guild ON meets (guild);

CREATE TABLE entrants (
    player INTEGER NOT NULL REFERENCES players,
    meet INTEGER NOT NULL REFERENCES meets ON DELETE CASCADE,
    PRIMARY KEY (player, meet)
) WITHOUT ROWID;
CREATE INDEX entrants_by_meet ON entrants (meet);

-- For an event, which has a name, or for a season.
CREATE TABLE trophies (
    player INTEGER NOT NULL REFERENCES players,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    rank INTEGER NOT NULL,
    won_at REAL NOT NULL,
    name TEXT,
    season INTEGER
);
CREATE INDEX trophies_by_player ON trophies (player, guild);
CREATE INDEX trophies_by_guild ON trophies (guild);

-- The servers in which a daily run was started, or to which its player posted it.
CREATE TABLE shown_runs (
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (guild, day, game)
) WITHOUT ROWID;
CREATE INDEX shown_runs_by_game ON shown_runs (game);

CREATE TABLE daily_posts (
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel INTEGER,
    message INTEGER,
    revision INTEGER NOT NULL DEFAULT 1,
    shown INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, day)
) WITHOUT ROWID;
CREATE INDEX owed_daily_posts ON daily_posts (day) WHERE shown < revision;

-- A day's results are also in the next day's post.
CREATE TRIGGER run_shown AFTER INSERT ON shown_runs BEGIN
    UPDATE daily_posts SET revision = revision + 1 WHERE guild = new.guild AND day - new.day IN (0, 1);
END;
CREATE TRIGGER run_hidden AFTER DELETE ON shown_runs BEGIN
    UPDATE daily_posts SET revision = revision + 1 WHERE guild = old.guild AND day - old.day IN (0, 1);
END;
CREATE TRIGGER shown_run_ended AFTER UPDATE OF finished_at ON seats WHEN new.day NOT NULL BEGIN
    UPDATE daily_posts SET revision = revision + 1
    WHERE day - new.day IN (0, 1) AND guild IN (SELECT guild FROM shown_runs WHERE game = new.game);
END;

-- A challenge can now be outside any server, and one person can have several open.
CREATE TABLE new_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    parent INTEGER,
    challenger INTEGER NOT NULL REFERENCES players,
    invitee INTEGER REFERENCES players,
    language TEXT NOT NULL,
    slow INTEGER NOT NULL,
    apart INTEGER NOT NULL,
    expires REAL NOT NULL, -- uptime
    status TEXT NOT NULL,
    updated_at REAL,
    message INTEGER,
    game INTEGER,
    outside INTEGER,
    terms TEXT NOT NULL DEFAULT '{}'
);
-- Old buttons must never reach a new challenge, so the count goes on from where it was.
INSERT INTO sqlite_sequence SELECT 'new_challenges', seq FROM sqlite_sequence WHERE name = 'challenges';
INSERT INTO new_challenges SELECT * FROM challenges;
DROP TABLE challenges;
ALTER TABLE new_challenges RENAME TO challenges;
CREATE INDEX challenges_by_pair ON challenges (challenger, invitee);
CREATE INDEX open_challenges ON challenges (expires) WHERE status = 'open';
