-- How many players hold each score, so that a rank adds up scores instead of counting players.
CREATE TABLE score_counts (
    guild INTEGER NOT NULL,
    season INTEGER NOT NULL, -- 0 for the solo board
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild, season, score)
) WITHOUT ROWID;

-- Inserting here adds `players` to a count. INSERT OR REPLACE on a counted table would skip its delete trigger.
CREATE VIEW count_changes AS SELECT * FROM score_counts;
CREATE TRIGGER change_count INSTEAD OF INSERT ON count_changes WHEN new.score NOT NULL BEGIN
    INSERT INTO score_counts VALUES (new.guild, new.season, new.score, new.players)
    ON CONFLICT DO UPDATE SET players = players + new.players;
    DELETE FROM score_counts WHERE (guild, season, score, players) = (new.guild, new.season, new.score, 0);
END;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
    INSERT INTO count_changes VALUES (new.guild, new.season, new.merit, 1);
END;
CREATE TRIGGER standing_changed AFTER UPDATE ON standings BEGIN
    INSERT INTO count_changes VALUES (old.guild, old.season, old.merit, -1), (new.guild, new.season, new.merit, 1);
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    INSERT INTO count_changes VALUES (old.guild, old.season, old.merit, -1);
END;

CREATE TRIGGER member_added AFTER INSERT ON members BEGIN
    INSERT INTO count_changes VALUES (new.guild, 0, new.solo_best, 1);
END;
CREATE TRIGGER member_changed AFTER UPDATE ON members BEGIN
    INSERT INTO count_changes VALUES (old.guild, 0, old.solo_best, -1), (new.guild, 0, new.solo_best, 1);
END;
CREATE TRIGGER member_removed AFTER DELETE ON members BEGIN
    INSERT INTO count_changes VALUES (old.guild, 0, old.solo_best, -1);
END;

INSERT INTO count_changes SELECT guild, season, merit, 1 FROM standings;
INSERT INTO count_changes SELECT guild, 0, solo_best, 1 FROM members;
