-- The only place where a person's Discord id, name and nicknames are kept. SQLite leaves copies of a row behind when it
-- moves one, so these never move: each is padded to one size, appended, and erased by writing blanks over it.
CREATE TABLE names (id INTEGER PRIMARY KEY, discord_id TEXT NOT NULL, name TEXT NOT NULL);
ALTER TABLE players ADD COLUMN identity INTEGER;
ALTER TABLE players ADD COLUMN bucket INTEGER; -- 16 bits of the id, for finding it; an index entry cannot be erased
ALTER TABLE members ADD COLUMN nickname INTEGER;

INSERT INTO names SELECT player, printf('%-20d', discord_id), printf('%-128s', name) FROM identities ORDER BY player;
UPDATE players SET identity = key, bucket = discord_id % 65521 FROM identities WHERE player = key;
CREATE INDEX players_by_bucket ON players (bucket) WHERE bucket NOT NULL;
DROP TABLE identities;
CREATE VIEW identities AS
SELECT key AS player, CAST(discord_id AS INTEGER) AS discord_id, rtrim(name) AS name
FROM players JOIN names ON id = identity;

CREATE TRIGGER identity_erased AFTER UPDATE OF identity ON players WHEN new.identity IS NULL BEGIN
    UPDATE names SET discord_id = printf('%20s', ''), name = printf('%128s', '') WHERE id = old.identity;
END;
CREATE TRIGGER nickname_erased AFTER DELETE ON members BEGIN
    UPDATE names SET name = printf('%128s', '') WHERE id = old.nickname;
END;

-- A salted hash of someone who played rated duels on the day that they deleted their data. It goes when the day does.
CREATE TABLE erased_today (player INTEGER PRIMARY KEY, since REAL NOT NULL, salt BLOB NOT NULL, token BLOB NOT NULL);

-- Someone who has left a server keeps their standing there, and has no rank.
ALTER TABLE standings ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER standing_added;
DROP TRIGGER standing_changed;
DROP TRIGGER standing_removed;
CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN NOT new.absent BEGIN
    INSERT INTO count_changes VALUES (new.guild, new.season, new.merit, 1);
END;
CREATE TRIGGER standing_changed AFTER UPDATE ON standings BEGIN
    INSERT INTO count_changes VALUES
        (old.guild, old.season, iif(old.absent, NULL, old.merit), -1),
        (new.guild, new.season, iif(new.absent, NULL, new.merit), 1);
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings WHEN NOT old.absent BEGIN
    INSERT INTO count_changes VALUES (old.guild, old.season, old.merit, -1);
END;

ALTER TABLE games ADD COLUMN outside INTEGER;
CREATE INDEX finished_games ON games (kind, updated_at) WHERE ending NOT NULL;
CREATE INDEX seats_by_season ON seats (player, guild, season, opponent, score) WHERE season NOT NULL;
CREATE INDEX runs_won ON seats (player, kind, boss) WHERE boss NOT NULL AND score = 1;
CREATE INDEX runs_by_player ON seats (player, day) WHERE day NOT NULL;
ALTER TABLE challenges ADD COLUMN outside INTEGER;
