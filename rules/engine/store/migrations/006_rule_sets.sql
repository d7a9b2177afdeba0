ALTER TABLE guilds ADD COLUMN rules TEXT;
ALTER TABLE guilds ADD COLUMN pack TEXT;
ALTER TABLE seats ADD COLUMN rules TEXT; -- NULL for Classic
CREATE INDEX seats_by_rules ON seats (player, rules) WHERE rules NOT NULL;
