-- The highest night won against each boss, and the best score on it.
CREATE TABLE nights (
    player INTEGER NOT NULL REFERENCES players,
    boss TEXT NOT NULL,
    night INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, boss)
) WITHOUT ROWID;

CREATE TABLE feats (player INTEGER NOT NULL REFERENCES players, gift TEXT NOT NULL, PRIMARY KEY (player, gift)) WITHOUT ROWID;

DROP INDEX runs_won;
CREATE INDEX runs_by_boss ON seats (player, kind, boss, score) WHERE boss NOT NULL;
