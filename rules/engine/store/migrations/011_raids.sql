-- A week goes by the day of its Monday. Only the latest week's seed is kept: each game has its own copy.
CREATE TABLE weeks (
    week INTEGER PRIMARY KEY,
    seed BLOB NOT NULL
);

-- Set for a try at the boss of the week.
ALTER TABLE seats ADD COLUMN week INTEGER;
CREATE INDEX tries_by_player ON seats (player, week, game) WHERE week NOT NULL;
CREATE INDEX tries_by_guild ON seats (guild, week) WHERE week NOT NULL;

-- A salted hash of someone who tried that week's boss and then deleted their data. It goes when the week does.
CREATE TABLE erased_tries (week INTEGER NOT NULL, salt BLOB NOT NULL, token BLOB NOT NULL);
