-- The locked relics that a player's runs have opened.
CREATE TABLE relics (player INTEGER NOT NULL REFERENCES players, relic TEXT NOT NULL, PRIMARY KEY (player, relic)) WITHOUT ROWID;

-- Each night, gift and set of locked relics is a content of its own. This finds those that no game needs any more.
CREATE INDEX games_by_content ON games (content);
