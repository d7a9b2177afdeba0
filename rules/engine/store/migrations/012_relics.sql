-- The locked relics that a player's runs have opened.
CREATE TABLE relics (player INTEGER NOT NULL REFERENCES players, relic TEXT NOT NULL, PRIMARY KEY (player, relic)) WITHOUT ROWID;
