-- What each game looks like in Discord. It is owed from any change to the game until that change has been shown.
CREATE TABLE displays (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owed INTEGER NOT NULL DEFAULT 1,
    display TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX owed_displays ON displays (game) WHERE owed;

-- A move made just before the last heartbeat may have been saved and never shown.
INSERT INTO displays
SELECT id, updated_at >= coalesce((SELECT json_extract(value, '$[0]') - 120 FROM meta WHERE key = 'uptime'), 0),
    json_object('board', json_extract(shown, '$[0]'), 'pings', json_extract(shown, '$[1]'))
FROM games;
ALTER TABLE games DROP COLUMN shown;
DROP INDEX games_by_update;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO displays (game) VALUES (new.id);
END;
CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games BEGIN
    UPDATE displays SET owed = 1 WHERE game = new.id AND NOT owed;
END;

-- A daily run closes on the uptime clock, like any other deadline. 90,000 s is its day and the hour after.
CREATE TEMP VIEW lag AS
SELECT coalesce((SELECT json_extract(value, '$[1]') FROM meta WHERE key = 'uptime'), 0) AS seconds;
ALTER TABLE dailies ADD COLUMN closes REAL; -- uptime
UPDATE dailies SET closes = day * 86400 + 90000 - (SELECT seconds FROM lag);
UPDATE games SET setup = json_set(setup, '$.closes', day * 86400 + 90000 - (SELECT seconds FROM lag))
WHERE day NOT NULL AND json_valid(setup);
UPDATE games SET due = day * 86400 + 90000 - (SELECT seconds FROM lag) WHERE day NOT NULL AND ending IS NULL;
DROP VIEW lag;
DROP INDEX live_dailies;

ALTER TABLE challenges RENAME COLUMN threaded TO apart;
