-- A snapshot that lists its fields by position is dropped. The engine rebuilds it from the log.
UPDATE games SET snapshot = x'' WHERE substr(CAST(snapshot AS BLOB), 1, 1) = CAST('[' AS BLOB);

-- A tournament is called one everywhere, and keeps the content of its first game.
ALTER TABLE meets RENAME TO tournaments;
ALTER TABLE entrants RENAME COLUMN meet TO tournament;
UPDATE games SET setup = json_remove(json_set(setup, '$.tournament', json_extract(setup, '$.meet')), '$.meet')
WHERE kind = 'event' AND json_valid(setup);
UPDATE tournaments SET due = iif(live, 0, NULL), state = json_remove(
    json_set(state, '$.sheet', json(json_extract(state, '$.tournament')), '$.content', (
        SELECT digest FROM games JOIN contents ON contents.id = content
        WHERE games.guild = tournaments.guild AND kind = 'event' AND json_extract(setup, '$.tournament') = tournaments.id
        ORDER BY games.id LIMIT 1
    )), '$.tournament'
);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    podium TEXT, -- [rank, player] for each place; NULL until the season's last duel has ended
    UNIQUE (guild, number)
);

DROP TRIGGER run_shown;
DROP TRIGGER run_hidden;
DROP TRIGGER shown_run_ended;
ALTER TABLE daily_posts RENAME TO old_posts;
CREATE TABLE daily_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    UNIQUE (guild, day)
);
INSERT INTO daily_posts (guild, day, channel) SELECT guild, day, channel FROM old_posts WHERE message NOT NULL;

-- Whatever has messages in Discord. It is owed while shown < revision.
CREATE TABLE subjects (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0, -- a live board's is its game's
    shown INTEGER NOT NULL DEFAULT -1,
    failing_since REAL, -- uptime
    due REAL, -- uptime; when it wants to be looked at again
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;
CREATE INDEX owed_subjects ON subjects (kind, id) WHERE shown < revision;
CREATE INDEX failing_subjects ON subjects (kind, id) WHERE failing_since NOT NULL;
CREATE INDEX due_subjects ON subjects (due) WHERE due NOT NULL;

CREATE TABLE messages (
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    slot TEXT NOT NULL,
    channel INTEGER NOT NULL,
    outside INTEGER,
    message INTEGER,
    edition INTEGER NOT NULL DEFAULT 0,
    digest INTEGER,
    nonce TEXT,
    PRIMARY KEY (kind, id, slot),
    FOREIGN KEY (kind, id) REFERENCES subjects ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX messages_by_id ON messages (message) WHERE message NOT NULL;

INSERT INTO subjects (kind, id, revision, shown, failing_since)
SELECT 'board', id, revision, revision - owed, json_extract(display, '$.failing_since') FROM games JOIN displays ON game = id
UNION ALL SELECT 'challenge', id, 0, 0, NULL FROM challenges
UNION ALL SELECT 'tournament', id, revision, shown, NULL FROM tournaments
UNION ALL SELECT 'daily-post', id, revision, shown, NULL FROM daily_posts JOIN old_posts USING (guild, day);

CREATE TEMP VIEW boards AS SELECT id, channel, parent, outside, display FROM games JOIN displays ON game = id;
INSERT INTO messages (kind, id, slot, channel, outside, message, edition)
SELECT 'board', id, 'board', channel, outside, json_extract(display, '$.board'), 0 FROM boards
WHERE json_extract(display, '$.board') NOT NULL
UNION ALL SELECT 'board', id, 'opener', parent, NULL, channel, 0 FROM boards WHERE json_extract(display, '$.origin') = channel
UNION ALL SELECT 'board', boards.id, 'ping-' || key, channel, outside,
    coalesce(json_extract(value, '$.message'), json_extract(value, '$[1]')),
    coalesce(json_extract(value, '$.prompt'), json_extract(value, '$[0]'))
FROM boards, json_each(display, '$.pings') WHERE value NOT NULL
UNION ALL SELECT 'challenge', id, 'challenge', channel, outside, message, 0 FROM challenges WHERE message NOT NULL
UNION ALL SELECT 'tournament', id, 'card', channel, NULL, json_extract(display, '$.card'), 0 FROM tournaments
WHERE json_extract(display, '$.card') NOT NULL
UNION ALL SELECT 'tournament', id, 'podium', channel, NULL, NULL, 0 FROM tournaments WHERE json_extract(display, '$.has_podium')
-- These have had their moment, so they count as posted.
UNION ALL SELECT 'tournament', id, 'called-off', channel, NULL, NULL, 0 FROM tournaments
WHERE json_extract(state, '$.stage') = 'cancelled'
UNION ALL SELECT 'tournament', id, 'bye', channel, NULL, NULL, json_array_length(state, '$.sheet.rounds') FROM tournaments WHERE live
UNION ALL SELECT 'tournament', tournaments.id, 'claim-' || key, channel, NULL, NULL, json_array_length(state, '$.sheet.rounds')
FROM tournaments, json_each(state, '$.tables')
WHERE json_extract(value, '$.claim.until') IN (SELECT value FROM json_each(display, '$.claims'))
UNION ALL SELECT 'daily-post', id, 'post', daily_posts.channel, NULL, message, daily_posts.channel FROM daily_posts JOIN old_posts USING (guild, day);
DROP VIEW boards;

DROP TRIGGER game_added;
DROP TRIGGER game_changed;
DROP TABLE displays;
DROP TABLE old_posts;
ALTER TABLE challenges DROP COLUMN message;
CREATE INDEX challenges_by_game ON challenges (game) WHERE game NOT NULL;

CREATE TABLE new_tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    live INTEGER NOT NULL,
    due REAL, -- uptime
    starts_at REAL,
    state TEXT NOT NULL
);
INSERT INTO sqlite_sequence SELECT 'new_tournaments', seq FROM sqlite_sequence WHERE name = 'tournaments';
INSERT INTO new_tournaments SELECT id, guild, channel, live, due, starts_at, state FROM tournaments;
DROP TABLE tournaments;
ALTER TABLE new_tournaments RENAME TO tournaments;
CREATE UNIQUE INDEX live_tournaments ON tournaments (channel) WHERE live;
CREATE INDEX tournaments_by_guild ON tournaments (guild);

-- A move is one statement, so a trigger owes its board.
CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games BEGIN
    UPDATE subjects SET revision = new.revision WHERE (kind, id) = ('board', new.id);
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    DELETE FROM subjects WHERE (kind, id) = ('board', old.id);
END;
CREATE TRIGGER challenge_deleted AFTER DELETE ON challenges BEGIN
    DELETE FROM subjects WHERE (kind, id) = ('challenge', old.id);
END;
CREATE TRIGGER tournament_deleted AFTER DELETE ON tournaments BEGIN
    DELETE FROM subjects WHERE (kind, id) = ('tournament', old.id);
END;
CREATE TRIGGER season_deleted AFTER DELETE ON seasons BEGIN
    DELETE FROM subjects WHERE (kind, id) = ('season', old.id);
END;
CREATE TRIGGER daily_post_deleted AFTER DELETE ON daily_posts BEGIN
    DELETE FROM subjects WHERE (kind, id) = ('daily-post', old.id);
END;

ALTER TABLE guilds ADD COLUMN member_events INTEGER;
ALTER TABLE guilds ADD COLUMN champion_role INTEGER;
CREATE TABLE champions (
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (guild, player)
) WITHOUT ROWID;
CREATE INDEX champions_by_player ON champions (player);
INSERT OR IGNORE INTO champions SELECT guild, player FROM trophies AS own
WHERE rank = 1 AND won_at > (SELECT max(won_at) - 1 FROM trophies WHERE guild = own.guild AND rank = 1);

-- Whom the bot has given a role. After a deletion, the id stays only until the role has been taken back.
CREATE TABLE role_holders (
    guild INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    role INTEGER NOT NULL,
    discord_id INTEGER NOT NULL,
    PRIMARY KEY (guild, role, discord_id)
) WITHOUT ROWID;
CREATE TRIGGER guild_deleted AFTER DELETE ON guilds BEGIN
    DELETE FROM subjects WHERE kind IN ('welcome', 'champion') AND id = old.id;
END;
