-- What a challenge showed, and the season that a duel counts for, are settled beforehand.
ALTER TABLE challenges ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';
UPDATE games SET setup = json_set(setup, '$.season', (SELECT season FROM guilds WHERE id = guild))
WHERE kind = 'duel' AND ending IS NULL AND json_valid(setup);
