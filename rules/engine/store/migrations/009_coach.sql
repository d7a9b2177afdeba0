CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    report BLOB NOT NULL -- JSON, deflated
);
ALTER TABLE seats ADD COLUMN accuracy INTEGER;

-- The highest level of the computer that they have beaten.
ALTER TABLE players ADD COLUMN beaten TEXT;

CREATE TABLE puzzlers (
    player INTEGER PRIMARY KEY REFERENCES players,
    skill INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
);

CREATE TABLE answers (player INTEGER NOT NULL REFERENCES players, puzzle TEXT NOT NULL, PRIMARY KEY (player, puzzle)) WITHOUT ROWID;
