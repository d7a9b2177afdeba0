-- A snapshot that lists its fields by position is dropped. The engine rebuilds it from the log.
UPDATE games SET snapshot = x'' WHERE substr(CAST(snapshot AS BLOB), 1, 1) = CAST('[' AS BLOB);
