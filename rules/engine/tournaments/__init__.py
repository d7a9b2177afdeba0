"""Running tournaments, which players call events."""
